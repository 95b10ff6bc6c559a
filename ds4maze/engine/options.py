"""A game's own options, such as a maze's difficulty: how the command line and the menu offer them.

Each game has a NamedTuple that holds the values, and an `Option` that describes each of its fields.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from ds4maze.engine.grid import MAX_SIDE
from ds4maze.graphics.geometry import Size

OptionValue = bool | int | str | Size | tuple[int, ...] | None
GameOptions = tuple[object, ...]  # the NamedTuple of any game


class Option(NamedTuple):
    """One flag of a game. An option with `choices` is in the menu too, where the first choice is the default."""

    flag: str  # without dashes for an argument that is given by its position
    help: str
    metavar: str = ""
    parse: Callable[[str], OptionValue] | None = None  # raises ValueError with the reason; None for a switch
    choices: tuple[OptionValue, ...] = ()

    @property
    def name(self) -> str:
        """The field that holds its value."""
        return self.flag.lstrip("-").replace("-", "_")


def level_option(*bundled: str) -> Option:
    """`--level`. The game is given a `Level`, which the program has read by the name that the player gave."""
    if not bundled:
        return Option("--level", "play a level file", "FILE", str)
    return Option("--level", f"play a level file, or one of {', '.join(bundled)}", "FILE", str, (None, *bundled))


def stage_option(stages: int) -> Option:
    """`--stage`, for a campaign of this many stages. The menu has a map for it."""
    return Option("--stage", f"a stage of the campaign, 1 to {stages}", "N", whole_number(1, stages))


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """A parser for a whole number in a range that includes both ends."""

    def parse(text: str) -> int:
        if not re.fullmatch(r"[-+]?[0-9]{1,18}", text.strip()) or not low <= int(text) <= high:
            raise ValueError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return parse


def size_between(low: int, high: int = MAX_SIDE) -> Callable[[str], Size]:
    """A parser for COLSxROWS, with each side in a range that includes both ends."""

    def parse(text: str) -> Size:
        match = re.fullmatch(r"([0-9]{1,18})[xX]([0-9]{1,18})", text.strip())
        if not match:
            raise ValueError(f"{text!r} is not COLSxROWS, such as {min(high, 20)}x{min(high, 10)}")
        size = Size(int(match[1]), int(match[2]))
        if not low <= min(size) <= max(size) <= high:
            raise ValueError(f"{text} is outside the limit of {low} x {low} to {high:,} x {high:,}")
        return size

    return parse
