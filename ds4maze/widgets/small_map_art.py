"""The art of a stage map in a small window of half blocks, where a stage is a plate with the terminal's own characters.

Places here are in cells, each of which is one pixel wide and two high.
"""

from math import sin
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.engine.campaign import Medal
from ds4maze.graphics.colour import INK, WHITE, darker, lighter
from ds4maze.graphics.motion import chance
from ds4maze.widgets.map_art import land_tones
from ds4maze.widgets.medal_art import FLAT_FACES
from ds4maze.widgets.medals import medal_stars

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

PLATE_ROW = 2  # the upper of a plate's two rows
_PLATE_COLS = 5
_NEW_FACE = 0x005FD7, WHITE  # of a stage that is open but unfinished: unlike any metal
_QUIET_ON_LIGHT = 0x808080
_QUIET_ON_DARK = 0x767676


class Plate(NamedTuple):
    """One stage."""

    number: int
    medal: Medal | None
    is_open: bool
    is_selected: bool


def middle_col(index: int, count: int, cols: int) -> int:
    """Of one of so many plates, which are evenly spaced."""
    step = cols // count
    return (cols - step * (count - 1)) // 2 + step * index


def paint_small_world(brush: "Brush", name: str, colour_name: str, stars: str, plates: tuple[Plate, ...]) -> None:
    colour, cols = brush.colour(colour_name), brush.size[0]
    ink = darker(colour, 0.65) if brush.on_light else lighter(colour, 0.3)
    quiet = _QUIET_ON_LIGHT if brush.on_light else _QUIET_ON_DARK
    _paint_land(brush, name, colour)
    _print(brush, 1, 0, name, ink)
    _print(brush, cols - len(stars) - 3, 0, f"★ {stars}", ink if plates[0].is_open else quiet)
    path_starts = None
    for index, plate in enumerate(plates):
        middle = middle_col(index, len(plates), cols)
        reach = _PLATE_COLS // 2 + plate.is_selected
        if path_starts is not None and middle - reach > path_starts:
            way, tone = ("─", ink) if plate.is_open else ("·", quiet)
            _print(brush, path_starts, PLATE_ROW, way * (middle - reach - path_starts), tone)
        path_starts = middle + reach + 1
        if plate.is_selected:
            _paint_frame(brush, middle)
        if plate.is_open:
            _paint_plate(brush, middle, plate)
        else:
            _print_number(brush, middle, plate.number, ink if plate.is_selected else quiet)


def _paint_land(brush: "Brush", name: str, colour: int) -> None:
    """The hills keep beneath the plates' rows, so that the characters there have a plain sky behind them."""
    cols, pixels = brush.size
    sky, _, near = land_tones(colour, brush.on_light)
    room, phase = pixels - 2 * (PLATE_ROW + 2), 6 * chance(*name.encode())
    heights = [1 + round((room - 1) * (1 + sin(x / 4 + phase)) / 2) for x in range(cols)]
    rows = ["".join("#" if pixels - y <= height else "." for height in heights) for y in range(pixels)]
    brush.dots(rows, {".": sky, "#": near})


def _paint_plate(brush: "Brush", middle: int, plate: Plate) -> None:
    face, mark = FLAT_FACES[plate.medal] if plate.medal else _NEW_FACE
    brush.dots(["#" * _PLATE_COLS] * 4, {"#": face}, ((middle + 0.5) / 2, PLATE_ROW + 1))
    _print_number(brush, middle, plate.number, mark)
    _print(brush, middle - 1, PLATE_ROW + 1, medal_stars(plate.medal, False) if plate.medal else "new", mark)


def _paint_frame(brush: "Brush", middle: int) -> None:
    """The selected stage has a frame, in the one tone that nothing else on the map has."""
    edge, sides = "#" * (_PLATE_COLS + 2), "#" + " " * _PLATE_COLS + "#"
    tone = INK if brush.on_light else WHITE
    brush.dots([edge, *[sides] * 4, edge], {"#": tone}, ((middle + 0.5) / 2, PLATE_ROW + 1))
    _print(brush, middle - len(edge) // 2, PLATE_ROW, "►", WHITE if brush.on_light else INK)
    _print(brush, middle + len(edge) // 2, PLATE_ROW, "◄", WHITE if brush.on_light else INK)


def _print_number(brush: "Brush", middle: int, number: int, colour: int) -> None:
    _print(brush, middle + 1 - len(str(number)), PLATE_ROW, str(number), colour)


def _print(brush: "Brush", col: int, row: int, text: str, colour: int) -> None:
    brush.glyphs(text, ((col + len(text) / 2) / 2, row + 0.5), colour)
