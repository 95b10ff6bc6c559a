"""The art of portals. Each pair has a shape, a colour and a number of its own.

A portal's frame lies on the floor, so the snake goes over it. Its mouth lies above the snake, which vanishes into it.
"""

from collections.abc import Callable
from itertools import product
from math import atan2, cos, hypot, pi, sin
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.games.snake.body_art import SMOOTH_SCALE
from ds4maze.graphics import pixel_font
from ds4maze.graphics.colour import BLACK, WHITE, darker, deeper, lighter
from ds4maze.graphics.geometry import Point, Spot
from ds4maze.graphics.scene import Art, Look
from ds4maze.graphics.shapes import Box, Glow, Polygon, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_SIZE = 3  # cells
_MIDDLE = _SIZE / 2
_CORNERS = 48
_MOUTH = 0.66  # its radius, which is just enough to hide the corners of the body


class Pair(NamedTuple):
    """How the two portals of a pair look."""

    colour: str
    reach: Callable[[float], float]  # of the frame from the middle, in cells, at an angle
    small: tuple[str, str, str]  # the frame in few pixels. Its middle row and column stretch to the cell


PAIRS = {
    "1": Pair("cyan", lambda _: 1.03, (" # ", "# #", " # ")),
    "2": Pair("pink", lambda angle: 0.95 / max(abs(cos(angle)), abs(sin(angle))), ("###", "# #", "###")),
    "3": Pair("violet", lambda angle: 1.51 / (abs(cos(angle)) + abs(sin(angle))), ("# #", "# #", "# #")),
    "4": Pair("orange", lambda angle: 0.85 + sin(2 * angle) ** 8, ("###", "   ", "###")),
}


def look(symbol: str) -> Look:
    return Look(symbol, f"bold ink on {PAIRS[symbol].colour}")


def frame(symbol: str) -> Art:
    return Art(_paint_frame, (symbol,), _SIZE, _SIZE)


def frame_parts(symbol: str) -> dict[Point, Art]:
    """The frame cut into tiles, by their places from the portal's."""
    return {offset: Art(_paint_part, (symbol, offset)) for offset in product((-1, 0, 1), (-1, 0, 1))}


def mouth(symbol: str) -> Art:
    return Art(_paint_mouth, (symbol,), _SIZE, _SIZE)


def _paint_part(brush: "Brush", symbol: str, offset: Point) -> None:
    brush.stamp(frame(symbol), -1 - offset[0], -1 - offset[1])


def _tone(brush: "Brush", symbol: str) -> int:
    colour = brush.colour(PAIRS[symbol].colour)
    return darker(colour, 0.15) if brush.on_light else colour


def _paint_frame(brush: "Brush", symbol: str) -> None:
    pair, colour = PAIRS[symbol], _tone(brush, symbol)
    if brush.scale < pixel_font.HEIGHT:
        side = round(brush.scale)
        top, middle, bottom = (row[0] + row[1] * side + row[2] for row in pair.small)
        brush.dots([top, *[middle] * side, bottom], {"#": colour})
        return
    if brush.scale < SMOOTH_SCALE:
        span = [(index + 0.5) * brush.pixel - _MIDDLE for index in range(brush.size[1])]
        rows = ["".join(_frame_pixel(pair, (x, y), brush.pixel) for x in span) for y in span]
        brush.dots(rows, {"#": colour, "+": darker(colour, 0.35)})
        return
    angles = (2 * pi * corner / _CORNERS for corner in range(_CORNERS + 1))
    corners = [(_MIDDLE + 0.94 * pair.reach(at) * cos(at), _MIDDLE + 0.94 * pair.reach(at) * sin(at)) for at in angles]
    brush.fill(Polygon(corners), colour, opacity=0.35)
    brush.fill(Stroke(corners, 0.11), colour)


def _frame_pixel(pair: Pair, at: Spot, pixel: float) -> str:
    """The frame is bright at its edge, and darker within."""

    def is_inside(x: float, y: float) -> bool:
        return hypot(x, y) <= pair.reach(atan2(y, x))

    x, y = at
    if not is_inside(x, y):
        return " "
    return (
        "+" if all(is_inside(x + dx, y + dy) for dx, dy in ((pixel, 0), (-pixel, 0), (0, pixel), (0, -pixel))) else "#"
    )


def _paint_mouth(brush: "Brush", symbol: str) -> None:
    colour = brush.colour(PAIRS[symbol].colour)
    middle = _MIDDLE, _MIDDLE
    if brush.scale < SMOOTH_SCALE:
        brush.fill(Box(1, 1, 1, 1), BLACK)
        if brush.scale >= pixel_font.HEIGHT:
            pixel = brush.pixel
            brush.fill(Box(1 - pixel, 1, 1 + 2 * pixel, 1), BLACK)
            brush.fill(Box(1, 1 - pixel, 1, 1 + 2 * pixel), BLACK)
            brush.dots(pixel_font.rows_of(symbol), {"#": WHITE})
        else:  # the far wall of the hole catches the light
            brush.fill(Box(1, 2 - brush.pixel, 1, brush.pixel), deeper(colour, 0.55))
        return
    brush.fill(circle(*middle, _MOUTH + 0.04), lighter(colour, 0.35))
    brush.fill(
        circle(*middle, _MOUTH - 0.04), Glow((BLACK, BLACK, darker(colour, 0.75), deeper(colour, 0.3)), *middle, _MOUTH)
    )
    brush.write(symbol, middle, 0.5, WHITE)
