"""A game as it is drawn: the board, its ghost, any tip, the status line and the footer.

The game screen shows it, and the countdown, the pause screen, the help and the result show it behind their dialogs.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from ds4maze.engine.actions import Action
from ds4maze.engine.controls import Controls
from ds4maze.engine.match import Match
from ds4maze.engine.view import GhostAt
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.scene import Sprite
from ds4maze.input.sources.source import Source
from ds4maze.play.ghost import Ghost
from ds4maze.screens.next_screen import Next
from ds4maze.terminal.modes import Mouse
from ds4maze.widgets import bars
from ds4maze.widgets.board import BoardWidget
from ds4maze.widgets.console import Console
from ds4maze.widgets.wording import format_lead, format_time, key_hints, with_keys, written_hints


class GameDisplay:
    """Starts a game of the match, and draws it."""

    def __init__(self, console: Console, match: Match, source: Source) -> None:
        self.console = console
        self.match = match
        self.source = source
        self.game = match.start()
        self.view = match.definition.view(self.game)
        self.board = BoardWidget(console, self.game, self.view)
        self.ghost: Ghost | None = None
        self.needed = bars.window_for(self.view.min_size)
        self._tilt = console.settings.tilt
        self._play_keys = written_hints(console.keys, match.definition.play_keys(match.setup))
        self._hints = ""
        self._hinted: object = None  # the keys and the actions that those were written from

    @property
    def exit_choices(self) -> dict[str, Next]:
        """The buttons that lead out of this game, by label. Going back means the first."""
        if self.source.has_menu:
            return {"Menu": Next.MENU, "Quit": Next.QUIT}
        return {"Quit": Next.QUIT}

    @property
    def follows_pointer(self) -> bool:
        return self.match.definition.follows_pointer and self.source.live

    @property
    def needs_whole_board(self) -> bool:
        """Whether the countdown can cover none of it: a puzzle, or a racket at one edge and its blocks at the other."""
        return self.match.definition.is_puzzle or self.match.definition.follows_pointer

    @contextmanager
    def taking_mouse(self) -> Iterator[None]:
        """Take the mouse only in a game that uses it, since the player cannot select text meanwhile."""
        if self.follows_pointer and not self.game.outcome:
            self.console.session.set_mouse(Mouse.MOTION)
        elif self.follows_pointer or self.match.definition.takes_mouse:
            self.console.session.set_mouse(Mouse.CLICKS)
        try:
            yield
        finally:
            self.console.session.set_mouse(Mouse.OFF)

    def show_still(self) -> None:
        """Show it while game time stands still."""
        self.console.show(partial(self.draw, running=False), self.needed)

    def draw(self, canvas: Canvas, covered_rows: int = 0, overlay: Sequence[Sprite] = (), running: bool = True) -> None:
        """A dialog may cover some rows at the bottom. Where the board can spare them, it moves out from under it."""
        area = bars.board_area(canvas)
        if covered_rows and area.height - covered_rows >= self.view.min_size.rows:
            area = area.part(0, 0, area.width, area.height - covered_rows)
        ghost_position = self.ghost.follow(self.game) if self.ghost else None
        self.board.draw(area, [GhostAt(ghost_position)] if ghost_position else [], overlay, running)
        if self.source.live and not self.game.outcome and (tip := self.view.tip()):
            bars.draw_tip(area, with_keys(tip, self.console.keys))
        self.draw_without_board(canvas)

    def draw_without_board(self, canvas: Canvas) -> None:
        """The board is hidden while the game stands still, so that pausing gives no time to plan."""
        pad = self.console.player.pad
        status = f"{format_time(self.game.now_ms)}  {self.view.status()}"
        label = self.source.label or bars.pad_label(pad)
        lead = self._lead_in_words()
        bars.draw_status_line(canvas, self.match.definition.name, status, label, lead, self.view.own_title())
        self.draw_footer(canvas, self._key_hints())

    def draw_footer(self, canvas: Canvas, hints: str) -> None:
        play_keys = self._play_keys if self.source.live and not self.game.outcome else ""
        bars.draw_footer(canvas, self.console.player.pad, self._gauge_controls(), self._tilt, hints, play_keys)
        if self.game.outcome and self.match.is_seeded:
            bars.draw_footnote(canvas, f"seed {self.match.seed}", hints)

    def _lead_in_words(self) -> str:
        if not self.ghost or not self.ghost.has_lead:
            return ""
        return format_lead(self.ghost.lead_ms) if self.ghost.knows_lead else "ahead of ghost"

    def _key_hints(self) -> str:
        """They are written again only when they change, which is seldom."""
        keys, actions = self.console.keys, self._hinted_actions()
        if (keys, actions) != self._hinted:
            self._hinted = keys, actions
            self._hints = key_hints(keys, *actions)
        return self._hints

    def _hinted_actions(self) -> list[Action]:
        if self.game.outcome:
            return [Action.HELP, Action.QUIT]
        if self.console.player.pad.may_lack_buttons:
            return [Action.RECENTRE, Action.PAUSE, Action.HELP, Action.QUIT]
        return [Action.PAUSE, Action.HELP, Action.QUIT]

    def _gauge_controls(self) -> Controls | None:
        """The gauge shows the pad's tilt, or else a log's or the autopilot's. The keyboard has none."""
        player = self.console.player
        if player.pad.connected:
            return player.pad.grip.controls
        return None if self.source.live else self.game.controls
