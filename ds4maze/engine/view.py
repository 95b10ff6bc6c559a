"""The class that every game's view extends. A view shows a game to the player, and never changes the game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.graphics.geometry import Point, Size
from ds4maze.graphics.scene import Art, Look, Scene


class Verdict(NamedTuple):
    """What the result screen says of how a game ended."""

    headline: str
    detail: str = ""


class Meaning(NamedTuple):
    """One row of the help's legend: something on the board, and what it is or does."""

    art: Sequence[Art]  # its layers, lowest first
    look: Look
    words: str  # at most 28 columns


class GhostAt(NamedTuple):
    """Where another run of the board is. Where there are several, each has its own colour and mark."""

    position: Point  # from its `Progress`
    colour: str = ""
    mark: str = ""  # one character


class Moment(NamedTuple):
    """When a frame is for."""

    now_ms: float  # the clock of decoration: game time, which here goes on after the game has ended
    animated: bool = False  # if not, all is at its true place, there are no effects, and the scene is not moving
    ghosts: Sequence[GhostAt] = ()
    colour: str = ""  # of the player's own piece, in place of its usual look. It is one of the rainbow's
    may_show_solution: bool = True  # as a lost maze does. It must not while someone who can see it may still play


class View(ABC):
    """Shows one game, which it is given when it is made, and words its status and its ending."""

    min_size = Size(30, 10)  # the smallest canvas that it can be drawn on
    frame_cols = 0  # how many of those columns hold only a frame

    @abstractmethod
    def scene(self, moment: Moment) -> Scene:
        """What is where at this moment."""

    def shorten_to(self, rows: int | None) -> None:  # noqa: B027 (most boards can scroll, and need not be shortened)
        """Show a board that makes sense only as a whole in so many rows, if it can be. None is its true height."""

    def legend(self) -> list[Meaning]:
        """What can be met on this board."""
        return []

    def tip(self) -> str:
        """One short sentence that teaches what is needed just now. An action's name in braces stands for its key."""
        return ""

    def roll_speed(self) -> float:
        """How fast something is rolling, from 0 to 1, for its sound."""
        return 0

    @abstractmethod
    def status(self) -> str:
        """A few words for the status line."""

    def own_title(self) -> str:
        """The part of the status that is the title of a player's own level, and so may be of any length."""
        return ""

    def figures(self) -> list[str]:
        """The few figures that say most about the whole run, best first, for where the status has no room."""
        return self.status().split("  ")

    @abstractmethod
    def verdict(self) -> Verdict:
        """The words for a game that was won or lost."""
