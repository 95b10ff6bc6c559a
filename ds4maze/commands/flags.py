"""The flags that commands share, with their help and how their values are checked.

`arguments.py` gives each command its flags, and `options.py` turns their values into the options that the program uses.
A flag that belongs to one game is not here but in that game's `definition.py`. Released flags work for ever.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ds4input.pads import BACKENDS
from ds4input.shared.dsu_address import checked_address
from ds4maze.engine.dice import SEEDS
from ds4maze.engine.options import whole_number
from ds4maze.input.options import InputMode
from ds4maze.renderers.renderer import Graphics
from ds4maze.storage.settings import RANGES
from ds4maze.terminal.themes import Theme

MAX_AVERAGES = 4  # a figure has a style of line for each
MAX_AVERAGE_SAMPLES = 100_000


class Flag(NamedTuple):
    """How one flag is parsed and shown in `--help`. A flag with neither a parser nor choices is a switch."""

    help: str
    metavar: str | None = None
    parse: Callable[[str], object] | None = None  # raises ValueError with the reason
    choices: Sequence[str] | None = None
    default: object = None


def number(low: float, high: float) -> Callable[[str], float]:
    """A parser for a number in a range that includes both ends."""

    def parse(text: str) -> float:
        error = ValueError(f"{text!r} is not a number from {low:g} to {high:g}")
        try:
            value = float(text)
        except ValueError:
            raise error from None
        if not low <= value <= high:
            raise error
        return value

    return parse


def average_windows(text: str) -> list[int]:
    """Parse `--average`: the numbers of samples in each moving average. They are returned shortest first."""
    if text.endswith(",") or len(text.replace(", ", ",").split()) > 1:
        raise ValueError("give numbers with commas and no spaces between them: write 20,100")
    windows = sorted(set(map(whole_number(2, MAX_AVERAGE_SAMPLES), text.split(","))))
    if len(windows) > MAX_AVERAGES:
        raise ValueError(f"give at most {MAX_AVERAGES} numbers of samples, as in 20,100")
    return windows


_MODES = [mode.value for mode in InputMode]
_THEMES = [theme.value for theme in Theme]
_GRAPHICS = [graphics.value for graphics in Graphics]

# Every game takes all of these, and `--help` lists them in this order.
GAME_FLAGS = {
    "--seed": Flag("the same seed gives the same board", "N", whole_number(0, SEEDS - 1)),
    "--daily": Flag("today's board, by the UTC date"),
    "--players": Flag("a race for 2 to 4, on one screen", "N", whole_number(2, 4)),
    "--input": Flag("auto is a piped log, or else pad and keyboard", choices=_MODES, default=_MODES[0]),
    "--log": Flag("steer from a ds4rd log", "FILE|-", str),
    "--columns": Flag("a log's column groups, where they cannot be told", "t,g,b", str),
    "--speed": Flag("the pace of a log, a recording or the autopilot", "X", number(0.01, 1e6)),
    "--record": Flag("save the game as a recording; a race as FILE-p1, FILE-p2 and so on", "FILE", str),
    "--force": Flag("let --record overwrite"),
    "--ghost": Flag("in the maze or the labyrinth, race a recording on its board", "FILE", str),
    "--max-ms": Flag("end as unfinished after this much game time", "N", whole_number(0, 10**12)),
    "--headless": Flag("no terminal and no waiting: print the result as JSON"),
    "--countdown": Flag("before play starts (3); 0 skips it", "SECONDS", number(0, 3600), default=3.0),
    "--tolerance": Flag("the tilt that moves nothing (8)", "DEGREES", number(*RANGES["tolerance"])),
    "--backend": Flag("the library that reaches the pad", choices=BACKENDS),
    "--dsu": Flag("take pads from a DSU server, such as a phone; or off", "HOST[:PORT]", checked_address),
    "--device": Flag("which of several pads, from 1, as doctor lists them", "N", whole_number(1, 99)),
    "--no-rumble": Flag("keep the pad's motors off"),
    "--no-light": Flag("leave the pad's light bar alone"),
    "--graphics": Flag("auto takes the best that the terminal has", choices=_GRAPHICS),
    "--no-animation": Flag("no gliding and no effects"),
    "--no-sound": Flag("start with the sound off"),
    "--ascii": Flag("draw without Unicode"),
    "--theme": Flag(", ".join(_THEMES), "NAME", choices=_THEMES),
}
FLAGS = GAME_FLAGS | {"--json": Flag("print JSON")}
FIGURE_FLAGS = {
    "--plot": Flag("draw the logs in a .png, .svg or .pdf file", "FILE", str),
    "--average": Flag("add moving averages over so many samples, such as 20,100", "N,N", average_windows),
    "--force": Flag("let --plot overwrite a file that is not one of its figures"),
}
