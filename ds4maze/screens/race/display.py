"""Several games of one board as they are drawn: a pane for each, between the status line and the footer."""

import time
from collections.abc import Sequence
from math import inf

from ds4maze.engine.game import Outcome
from ds4maze.engine.match import Match
from ds4maze.engine.view import GhostAt
from ds4maze.graphics.canvas import Canvas, Cell
from ds4maze.graphics.geometry import Size
from ds4maze.play.race.ranking import is_for_points
from ds4maze.renderers.renderer import Graphics
from ds4maze.screens.race import status_line
from ds4maze.screens.race.header import Notice, draw_header
from ds4maze.screens.race.lanes import Lane, RaceClock, Standing, standings
from ds4maze.screens.race.layout import HEADER_ROWS, USUAL_NEEDS, Layout, choose_layout, needs_of, smallest_window
from ds4maze.screens.race.pane import Phase, RacePane
from ds4maze.screens.race.words import how_to_win
from ds4maze.widgets import bars, moments
from ds4maze.widgets.console import Console

_USUAL_WINDOW = Size(80, 24)
_DIVIDER: Cell = ("│", "dim")
_GO = Notice("GO!", "bold ink on yellow")
_PANES_IN_TURN = 2
_TURN_S = {Graphics.PIXELS: 1 / 60, Graphics.BLOCKS: 1 / 48}


def window_needed(match: Match, seats: int, window: Size = _USUAL_WINDOW) -> Size:
    """A least window in which so many can race on this board: one that fits in `window`, or else the nearest to it."""
    return smallest_window(needs_of(match.definition.view(match.start())), seats, window)


def pane_room(window: Size, seats: int) -> Size:
    """The room that each board has in this window, for a board that is made to fit."""
    return choose_layout(USUAL_NEEDS, seats, window).room


class RaceDisplay:
    """Draws all of the window but the footer, which is left to the caller."""

    def __init__(self, console: Console, match: Match, lanes: Sequence[Lane]) -> None:
        family = match.board_id
        self._panes = [RacePane(console, match, lane, family) for lane in lanes]
        self.boards = [pane.board for pane in self._panes]
        self._console = console
        self._match = match
        self._lanes = lanes
        self._needs = needs_of(match.definition.view(match.start()))
        self._layouts: dict[Size, Layout] = {}  # for the latest window only
        # A slow terminal is sent the last pane first, so that should be a person's.
        self._drawing_order = sorted(range(len(lanes)), key=lambda seat: lanes[seat].player is not None)
        self._go_at_s = -inf
        self._longest_waiting = list(range(len(lanes)))  # the seats, in the order of their turns

    @property
    def needed(self) -> Size:
        """It follows the window, since each layout needs another shape."""
        return smallest_window(self._needs, len(self._lanes), self._console.session.size)

    @property
    def ending_left_ms(self) -> float:
        """How much is still to come of the moments of the games that have ended."""
        return max(pane.ending_left_ms for pane in self._panes)

    def say_go(self) -> None:
        """The countdown has just ended."""
        self._go_at_s = time.monotonic()

    def draw(self, canvas: Canvas, clock: RaceClock, running: bool = True, countdown_s: float = 0) -> None:
        """`countdown_s` is what is left of the countdown."""
        layout = self._layout_for(Size(canvas.width, canvas.height))
        all_standings = standings([lane.game for lane in self._lanes], self._match.scoring)
        phase = Phase(running, countdown_s, (time.monotonic() - self._go_at_s) * 1000, clock.last_seconds)
        # The boards come last, since a renderer of pixels must look at all that is drawn after them.
        self._draw_status_line(canvas, clock, all_standings, is_counting_down=countdown_s > 0)
        self._draw_dividers(canvas, layout)
        for pane, standing, corner in zip(self._panes, all_standings, layout.corners, strict=True):
            self._draw_header(canvas.part(*corner, layout.header_cols, HEADER_ROWS), pane, standing, phase)
        ghosts = self._ghosts(canvas.ascii_only)
        is_animated = running and all(board.is_animated for board in self.boards)
        due = self._seats_due(canvas) if is_animated else []
        for seat in self._drawing_order:
            pane, (x, y) = self._panes[seat], layout.corners[seat]
            others = [ghost for other, ghost in ghosts.items() if other != seat]
            room = canvas.part(x, y + HEADER_ROWS, *layout.room)
            can_wait = is_animated and not self._take_turn(seat, due)
            pane.draw(room, all_standings[seat], others, phase, can_wait)

    def draw_status_line(self, canvas: Canvas, clock: RaceClock) -> None:
        """Only this is shown of a race that is paused."""
        all_standings = standings([lane.game for lane in self._lanes], self._match.scoring)
        self._draw_status_line(canvas, clock, all_standings, is_counting_down=False)

    def _seats_due(self, canvas: Canvas) -> list[int]:
        """Those whose moving panes this frame should bring up to date. A frame between the beats is only for a press.

        More than two take turns, on a quicker beat, so that no frame takes long.
        """
        if len(self._panes) > _PANES_IN_TURN:
            canvas.frame_s = _TURN_S.get(self._console.session.renderer.kind)
        return [] if self._console.is_between_frames else self._longest_waiting[:_PANES_IN_TURN]

    def _take_turn(self, seat: int, due: Sequence[int]) -> bool:
        """Whether this seat has its turn now. A press that is waiting goes before all but the first that is due."""
        if seat not in due or (seat != due[0] and self._console.has_input_waiting):
            return False
        self._longest_waiting.remove(seat)
        self._longest_waiting.append(seat)
        return True

    def _layout_for(self, window: Size) -> Layout:
        if window not in self._layouts:
            self._layouts = {window: choose_layout(self._needs, len(self._lanes), window)}
        return self._layouts[window]

    def _draw_status_line(
        self, canvas: Canvas, clock: RaceClock, all_standings: Sequence[Standing], is_counting_down: bool
    ) -> None:
        match = self._match
        if all(lane.game.outcome for lane in self._lanes):
            clock = clock._replace(ends_ms=None)
        line = status_line.draw_clock(canvas, match.definition.name, clock, is_for_points(match.scoring))
        if is_counting_down and not clock.now_ms and len(how_to_win(match)) <= line.width:
            line.centre(0, how_to_win(match), bars.on_bar("bold yellow"))
        else:
            status_line.draw_lead(line, self._lanes, all_standings, has_finish=not is_for_points(match.scoring))

    def _draw_dividers(self, canvas: Canvas, layout: Layout) -> None:
        for x, top in layout.dividers:
            canvas.part(x, top + HEADER_ROWS, 1, layout.room.rows).paste([[_DIVIDER]] * layout.room.rows)

    def _draw_header(self, row: Canvas, pane: RacePane, standing: Standing, phase: Phase) -> None:
        game = pane.lane.game
        figures = [] if phase.countdown_s and not game.now_ms else pane.board.view.figures()
        notice = None
        if phase.last_seconds and not game.outcome:
            notice = Notice(f"{phase.last_seconds} s left!", status_line.warning_style(phase.last_seconds))
        elif phase.go_age_ms < moments.GO_MS and not game.outcome:
            notice = _GO
        draw_header(row, pane.lane, figures, standing.place, self._console.settings.tilt, notice)

    def _ghosts(self, ascii_only: bool) -> dict[int, GhostAt]:
        """By seat. One who is out of the race has none, while one who has finished stays at the finish."""
        ghosts = {}
        for seat, lane in enumerate(self._lanes):
            if lane.game.outcome in (None, Outcome.WON) and (position := lane.game.position()):
                ghosts[seat] = GhostAt(position, lane.style.colour, lane.mark(ascii_only))
        return ghosts
