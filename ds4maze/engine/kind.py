"""All that the program knows about a game. Each game's package fills in one `Kind`."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from ds4maze.engine.canvas import Canvas
from ds4maze.engine.controls import Controls, Point
from ds4maze.engine.game import Game
from ds4maze.engine.grid import MAX_SIDE, Size
from ds4maze.engine.levels import Level
from ds4maze.engine.run import Hold, Script
from ds4maze.engine.steering import Tilting

GameT = TypeVar("GameT")


class Option(NamedTuple):
    """A flag of the command line. Those with `choices` are in the menu too, the default first."""

    flag: str
    help: str
    metavar: str = ""
    parse: Callable[[str], Any] | None = None  # raises ValueError with the reason; None for a switch
    choices: tuple[Any, ...] = ()

    @property
    def name(self) -> str:
        return self.flag.lstrip("-").replace("-", "_")


class Request(NamedTuple):
    """What the player asked for. `options` holds only those given, with "level" as a Level."""

    seed: int
    options: Mapping[str, Any]
    tilt: Tilting = Tilting()
    room: Size | None = None  # the columns and rows that the board has on screen, where there is one


class Deal(NamedTuple):
    setup: Any
    label: str  # the options as the scores name them
    following: Mapping[str, Any] | None = None  # the options of the run that a win offers


class View(ABC, Generic[GameT]):
    """Draws a game and never changes it."""

    min_size = Size(30, 10)

    def __init__(self, game: GameT) -> None:
        self.game = game

    @abstractmethod
    def draw(self, canvas: Canvas, ghost: Point | None = None) -> None: ...

    @abstractmethod
    def status(self) -> str:
        """A few words for the status line."""

    @abstractmethod
    def verdict(self) -> tuple[str, str]:
        """A headline and a line of detail for a game that was won or lost."""

    def cell_at(self, at: Point) -> Point | None:
        """The board's cell under a click, for games that take the mouse."""
        return None


class Kind(NamedTuple):
    name: str
    help: tuple[str, ...]
    options: tuple[Option, ...]
    setup: type
    deal: Callable[[Request], Deal]
    start: Callable[[Any], Game[Any]]
    view: Callable[[Any], View[Any]]
    autopilot: Callable[[Any], Script]
    unit: str = "ms"  # of the score
    better: Literal["lower", "higher"] = "lower"
    levels: Callable[[], Mapping[str, Level]] = dict  # what --level may name besides a file
    hints: Callable[[Any], Iterator[Controls | Hold]] | None = None  # yields the next hint each time it is asked
    rolling: bool = False  # continuous motion: without key releases, a direction lasts until another
    mouse: bool = False


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"[-+]?[0-9]{1,18}", text.strip()) or not low <= int(text) <= high:
            raise ValueError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return parse


def size_between(low: int, high: int = MAX_SIDE) -> Callable[[str], Size]:
    def parse(text: str) -> Size:
        if not (match := re.fullmatch(r"([0-9]{1,18})[xX]([0-9]{1,18})", text.strip())):
            raise ValueError(f"{text!r} is not COLSxROWS, such as {min(high, 20)}x{min(high, 10)}")
        size = Size(int(match[1]), int(match[2]))
        if not low <= min(size) <= max(size) <= high:
            raise ValueError(f"{text} is outside the limit of {low} x {low} to {high:,} x {high:,}")
        return size

    return parse


def level_option(*bundled: str) -> Option:
    also = f", or one of {', '.join(bundled)}" if bundled else ""
    return Option("--level", f"play a level file{also}", "FILE", str, (None, *bundled) if bundled else ())
