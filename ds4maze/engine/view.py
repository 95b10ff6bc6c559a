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


class Moment(NamedTuple):
    """When a frame is for."""

    now_ms: float  # the clock of decoration: game time, which here goes on after the game has ended
    animated: bool = False  # if not, all is at its true place, there are no effects, and the scene is not moving
    ghost: Point | None = None  # the position of an earlier run, from its `Progress`


class View(ABC):
    """Shows one game, which it is given when it is made, and words its status and its ending."""

    min_size = Size(30, 10)  # the smallest canvas that it can be drawn on

    @abstractmethod
    def scene(self, moment: Moment) -> Scene:
        """What is where at this moment."""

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

    @abstractmethod
    def verdict(self) -> Verdict:
        """The words for a game that was won or lost."""
