"""Several games of one board as they are drawn: a pane for each, between the status line and the footer."""

from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.engine.game import Game
from ds4maze.engine.match import Match
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.input.player import Player
from ds4maze.play.race.entrants import SeatStyle
from ds4maze.widgets import bars
from ds4maze.widgets.board import BoardWidget
from ds4maze.widgets.console import Console


class Lane(NamedTuple):
    """What one pane shows."""

    style: SeatStyle
    name: str  # what steers, such as "WASD", "DualSense" or "computer, easy"; or a recording's name
    game: Game
    player: Player | None = None  # the person who steers


class RaceClock(NamedTuple):
    """The race's time."""

    now_ms: int
    ends_ms: int | None = None  # when those who are still playing are stopped
    is_decided: bool = False  # the winner is known, and the last few seconds are running
    label: str = ""  # for the right end of the status line, such as a replay's speed


def window_needed(match: Match, seats: int) -> Size:
    """The smallest window in which so many can race on this board."""
    size = match.definition.view(match.start()).min_size
    return bars.window_for(Size(size.cols * seats, size.rows))


def pane_room(window: Size, seats: int) -> Size:
    """The room that each board has in this window, for a board that is made to fit."""
    return Size(window.cols // seats, window.rows - bars.BAR_ROWS)


class RaceDisplay:
    """Draws all of the window but the footer, which is left to the caller."""

    def __init__(self, console: Console, match: Match, lanes: Sequence[Lane]) -> None:
        self.boards = [BoardWidget(console, lane.game, match.definition.view(lane.game)) for lane in lanes]
        self.needed = window_needed(match, len(lanes))
        self._match = match

    @property
    def ending_left_ms(self) -> float:
        """How much is still to come of the moments of the games that have ended."""
        return 0

    def say_go(self) -> None:
        """The countdown has just ended."""

    def draw(self, canvas: Canvas, clock: RaceClock, running: bool = True, countdown_s: float = 0) -> None:
        """`countdown_s` is what is left of the countdown."""
        area = bars.board_area(canvas)
        width = area.width // len(self.boards)
        for index, board in enumerate(self.boards):
            board.draw(area.part(index * width, 0, width, area.height), running=running)
        self.draw_status_line(canvas, clock)

    def draw_status_line(self, canvas: Canvas, clock: RaceClock) -> None:
        """Only this is shown of a race that is paused."""
        bars.draw_status_line(canvas, self._match.definition.name, "", "")
