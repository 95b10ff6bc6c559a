"""The signs on large buttons."""

from enum import Enum, auto
from math import cos, radians, sin
from typing import TYPE_CHECKING

from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.shapes import Polygon, Stroke

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush


class Icon(Enum):
    PLAY = auto()
    ONWARD = auto()
    AGAIN = auto()
    DICE = auto()
    FILM = auto()
    HELP = auto()
    LIST = auto()
    CROSS = auto()
    HOURGLASS = auto()


# In half blocks, each one's rows from the top.
_DOTS = {
    Icon.PLAY: "##.... ####.. #####. ###### #####. ####.. ##....",
    Icon.ONWARD: "#...#... ##..##.. ###.###. ######## ###.###. ##..##.. #...#...",
    Icon.AGAIN: "..####.# .####### ##...### ##..#### ##...... .######. ..####..",
    Icon.DICE: "####### #.###.# ####### ###.### ####### #.###.# #######",
    Icon.FILM: ".########. ####.##### ####..#### ####...### ####..#### ####.##### .########.",
    Icon.HELP: ".####. ##..## ....## ..###. ..##.. ...... ..##..",
    Icon.LIST: "##.##### ........ ........ ##.##### ........ ........ ##.#####",
    Icon.CROSS: "##....## .##..##. ..####.. ...##... ..####.. .##..##. ##....##",
    Icon.HOURGLASS: "####### .#...#. ..#.#.. ...#... ..###.. .#####. #######",
}
_WEIGHT = 0.26


def _arc(x: float, y: float, radius: float, first_deg: int, last_deg: int) -> list[Spot]:
    """Clockwise from the top."""
    angles = map(radians, range(first_deg, last_deg + 1, 10))
    return [(x + radius * sin(angle), y - radius * cos(angle)) for angle in angles]


def _outlines(icon: Icon) -> tuple[list[list[Spot]], list[list[Spot]]]:
    """The lines that are stroked, and those that are filled too. Both ways they run from -1 to 1."""
    match icon:
        case Icon.PLAY:
            return [], [[(-0.55, -0.8), (0.8, 0), (-0.55, 0.8)]]
        case Icon.ONWARD:
            return [], [[(x, -0.65), (x + 0.8, 0), (x, 0.65)] for x in (-0.9, 0.15)]
        case Icon.AGAIN:
            return [_arc(0, 0.05, 0.75, 100, 400)], [[(0.8, -0.75), (0.8, -0.3), (0.35, -0.3)]]
        case Icon.DICE:
            pips = [[(x, y), (x, y)] for x, y in ((-0.4, -0.4), (0.4, -0.4), (0, 0), (-0.4, 0.4), (0.4, 0.4))]
            return [_frame(0.85, 0.85), *pips], []
        case Icon.FILM:
            return [_frame(1.1, 0.8)], [[(-0.2, -0.28), (0.28, 0), (-0.2, 0.28)]]
        case Icon.HELP:
            return [[*_arc(0, -0.38, 0.47, 280, 510), (0, 0.15), (0, 0.3)], [(0, 0.82), (0, 0.82)]], []
        case Icon.LIST:
            return [
                [(left, y), (right, y)] for y in (-0.6, 0, 0.6) for left, right in ((-0.85, -0.8), (-0.3, 0.85))
            ], []
        case Icon.CROSS:
            return [[(-0.65, -0.65), (0.65, 0.65)], [(-0.65, 0.65), (0.65, -0.65)]], []
        case Icon.HOURGLASS:
            return [[(0, 0), (-0.6, -0.8), (0.6, -0.8), (0, 0)]], [[(0, 0), (-0.6, 0.8), (0.6, 0.8)]]


def _frame(right: float, bottom: float) -> list[Spot]:
    return [(-right, -bottom), (right, -bottom), (right, bottom), (-right, bottom), (-right, -bottom)]


def paint_icon(brush: "Brush", icon: Icon, colour: int) -> None:
    if brush.coarse:
        brush.dots(_DOTS[icon].split(), {"#": colour})
        return
    half = 0.38 * brush.height
    stroked, filled = _outlines(icon)

    def placed(line: list[Spot]) -> list[Spot]:
        return [(brush.width / 2 + x * half, brush.height / 2 + y * half) for x, y in line]

    for line in filled:
        brush.fill(Polygon(placed(line)), colour)
    for line in [*stroked, *([*line, line[0]] for line in filled)]:
        brush.fill(Stroke(placed(line), _WEIGHT * half), colour)
