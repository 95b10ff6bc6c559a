"""The art of snake's fruit, and of the mark of a crash."""

from math import cos, pi, sin
from typing import TYPE_CHECKING

from ds4maze.games.snake import body_art
from ds4maze.graphics.colour import WHITE, darker, deeper, lighter
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Glow, Oval, Polygon, Stroke

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_SPRITE_SIZE = 3  # cells. An odd number keeps whole pixels in line with the cell in the middle
_MIDDLE = _SPRITE_SIZE / 2
# By the pixels to a cell: skin, shaded skin, a gleam, the leaf and the stalk. The first row is above the cell.
_SMALL_APPLES = {
    2: (" l", "*#", "#+", "  "),
    3: (" sl", "*##", "###", "+#+", "   "),
    4: ("  ll", " #s ", "#*##", "###+", " ++ ", "    "),
    5: ("  sll", " #s# ", "#*###", "#####", "####+", " +++ ", "     "),
}
# By the same.
_SMALL_STARS = {
    2: ("#  #", " ## ", " ## ", "#  #"),
    3: ("# # #", " ### ", "##*##", " ### ", "# # #"),
    4: ("#    #", " #### ", " #**# ", " #**# ", " #### ", "#    #"),
    5: ("#  #  #", " ##### ", " #***# ", "##***##", " #***# ", " ##### ", "#  #  #"),
}


def apple(size: float) -> Art:
    """A size of 1 fills a cell."""
    return Art(_paint_apple, (size,), _SPRITE_SIZE, _SPRITE_SIZE)


def crash(size: float) -> Art:
    return Art(_paint_crash, (size,), _SPRITE_SIZE, _SPRITE_SIZE)


def _paint_apple(brush: "Brush", size: float) -> None:
    red, leaf, stalk = brush.colour("red"), deeper(brush.colour("green"), 0.15), darker(brush.colour("brown"), 0.3)
    if brush.narrow and size >= 1:  # squeezed, its gleam and its leaf would pale it
        brush.dots(["##", "##"], {"#": deeper(red, 0.1)})
        return
    if brush.scale < body_art.SMOOTH_SCALE:
        colours = {"#": red, "+": deeper(red, 0.25), "*": lighter(red, 0.5), "l": leaf, "s": stalk}
        rows, dot = body_art.pixel_art(_SMALL_APPLES, round(brush.scale * size))
        brush.dots(rows, colours, size=dot)
        return

    def spot(x: float, y: float) -> tuple[float, float]:
        return _MIDDLE + x * size, _MIDDLE + y * size

    brush.fill(Oval(*spot(0.05, 0.42), 0.42 * size, 0.12 * size), 0x000000, opacity=0.3)
    brush.fill(Stroke([spot(0, -0.25), spot(-0.01, -0.42), spot(-0.08, -0.56)], 0.08 * size), stalk)
    shading = Glow((lighter(red, 0.2), deeper(red, 0.08), deeper(red, 0.5)), *spot(-0.17, -0.13), 0.8 * size)
    for x in (-0.14, 0.14):
        brush.fill(Oval(*spot(x, 0.05), 0.34 * size, 0.42 * size), shading)
    outline = (0.02, -0.4), (0.1, -0.57), (0.24, -0.64), (0.42, -0.62), (0.34, -0.46), (0.2, -0.38)
    brush.fill(Polygon([spot(x, y) for x, y in outline]), leaf)
    brush.fill(Oval(*spot(-0.24, -0.1), 0.07 * size, 0.12 * size), WHITE, opacity=0.7)


def _paint_crash(brush: "Brush", size: float) -> None:
    """A star, to lie on what was hit."""
    red, heart = brush.colour("red"), brush.colour("yellow")
    if brush.scale < body_art.SMOOTH_SCALE:
        rows, dot = body_art.pixel_art(_SMALL_STARS, max(2, round(brush.scale * size)))
        brush.dots(rows, {"#": red, "*": heart}, size=dot)
        return
    for colour, reach in ((red, size), (heart, 0.55 * size)):
        corners = []
        for corner in range(16):
            radius = reach * (0.5 if corner % 2 else 1)
            corners.append((_MIDDLE + radius * cos(corner * pi / 8), _MIDDLE + radius * sin(corner * pi / 8)))
        brush.fill(Polygon(corners), colour)
