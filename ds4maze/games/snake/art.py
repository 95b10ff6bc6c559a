"""Snake's art, apart from the snake: the field, its walls, the fruit, and the mark of a crash."""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import TYPE_CHECKING

from ds4maze.engine.grid import WALL
from ds4maze.games.snake import body_art
from ds4maze.games.snake.body import PIECES
from ds4maze.graphics import walls
from ds4maze.graphics.colour import WHITE, darker, deeper, lighter
from ds4maze.graphics.neighbours import Neighbours, neighbours
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Glow, Oval, Polygon, Stroke

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

WALL_COLOUR = "violet"

_SPRITE_SIZE = 3  # cells. An odd number keeps whole pixels in line with the cell in the middle
_MIDDLE = _SPRITE_SIZE / 2
_DARK_CHECKS = 0x161E1A, 0x1E2823
_LIGHT_CHECKS = 0xE4FCD7, 0xD9F7BC
_COARSE_LIGHT_CHECKS = 0xDEFCDA, 0xD2F6CF  # among 256 colours these are one, since any two would be too loud
_BODY_LAYERS = {symbol: [body_art.art_of(piece)] for symbol, piece in PIECES.items()}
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


def ground(check: int) -> Art:
    """A chequered field, whose squares are this many cells across."""
    return Art(_paint_ground, (), 2 * check, 2 * check)


def open_tile_art(rows: Sequence[str], x: int, y: int) -> Sequence[Art]:
    """The art of a tile on a field without walls."""
    return _BODY_LAYERS.get(rows[y][x], ())


def walled_tile_art(rows: Sequence[str], x: int, y: int) -> Sequence[Art]:
    if rows[y][x] == WALL:
        return [Art(_paint_wall, (neighbours(rows, x, y, WALL).sides,))]
    above = rows[y - 1] if y else ""
    if WALL not in above[max(0, x - 1) : x + 1] and rows[y][x - 1] != WALL:  # most tiles, and quick to tell
        return open_tile_art(rows, x, y)
    shadows = walls.casting(neighbours(rows, x, y, WALL))
    return [*([Art(_paint_shadow, (shadows,))] if shadows else []), *open_tile_art(rows, x, y)]


def apple(size: float) -> Art:
    """A size of 1 fills a cell."""
    return Art(_paint_apple, (size,), _SPRITE_SIZE, _SPRITE_SIZE)


def crash(size: float) -> Art:
    return Art(_paint_crash, (size,), _SPRITE_SIZE, _SPRITE_SIZE)


def _paint_ground(brush: "Brush") -> None:
    light_checks = _COARSE_LIGHT_CHECKS if brush.coarse else _LIGHT_CHECKS
    first, second = light_checks if brush.on_light else _DARK_CHECKS
    half = brush.width / 2
    brush.fill(Box(0, 0, brush.width, brush.height), first)
    brush.fill(Box(half, 0, half, half), second)
    brush.fill(Box(0, half, half, half), second)


def _paint_wall(brush: "Brush", joined: Neighbours) -> None:
    walls.paint_wall(brush, brush.colour(WALL_COLOUR), joined)


def _paint_shadow(brush: "Brush", shadows: Neighbours) -> None:
    if brush.scale >= 3:
        walls.paint_shadow(brush, shadows)


def _paint_apple(brush: "Brush", size: float) -> None:
    red, leaf, stalk = brush.colour("red"), deeper(brush.colour("green"), 0.15), darker(brush.colour("brown"), 0.3)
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
