"""The class that every game's view extends. A view shows a game to the player, and never changes the game."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Point, Size


class Verdict(NamedTuple):
    """What the result screen says of how a game ended."""

    headline: str
    detail: str = ""


class View(ABC):
    """Draws one game, which it is given when it is made, and words its status and its ending."""

    min_size = Size(30, 10)  # the smallest canvas that it can draw on

    @abstractmethod
    def draw(self, canvas: Canvas, ghost: Point | None = None) -> None:
        """Draw the game as it is now. `ghost` is the position of an earlier run, from its `Progress`."""

    @abstractmethod
    def status(self) -> str:
        """A few words for the status line."""

    @abstractmethod
    def verdict(self) -> Verdict:
        """The words for a game that was won or lost."""

    def cell_at(self, at: Point) -> Point | None:
        """The board's cell at a place on the canvas that was last drawn, for games that take the mouse."""
        return None
