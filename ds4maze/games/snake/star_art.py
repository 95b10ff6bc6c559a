"""The art of the bonus star, of the bar that shows its time, and of the points that it gives."""

from math import ceil, cos, pi, sin
from typing import TYPE_CHECKING

from ds4maze.games.snake.body_art import SMOOTH_SCALE, pixel_art
from ds4maze.graphics.colour import INK, WHITE, deeper, lighter
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Glow, Polygon, Stroke

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

BAR_WIDTH = 4  # cells
BAR_FRAMES = 24

_SIZE = 3  # cells
_MIDDLE = _SIZE / 2
_DARK_GOLD = 0xD78700  # for a light floor
_DARK_BAR = 0x303030  # for the same, where gold would be lost against a wall
_LAST_SHARE = 0.3  # of its time, in which the bar is red
# By the pixels to a cell: its points and its heart.
_SMALL_STARS = {
    1: ("**", "**"),
    2: ("  #  ", "##*##", " *** ", " # # "),
    3: ("   #   ", "   #   ", "###*###", " #***# ", "  #*#  ", " ## ## ", "       "),
    4: ("   #   ", "   #   ", "###*###", " #***# ", "  #*#  ", " ## ## "),
    5: ("   #   ", "  ###  ", "###*###", " #***# ", "  #*#  ", " ## ## ", " #   # "),
}


def star(size: float) -> Art:
    """A size of 1 is a little more than a cell."""
    return Art(_paint_star, (size,), _SIZE, _SIZE)


def time_bar(frames_left: int, worth: int) -> Art:
    """It shows the star's worth too, where there is room."""
    return Art(_paint_bar, (frames_left, worth), BAR_WIDTH, 1)


def points(text: str) -> Art:
    return Art(_paint_points, (text,), _SIZE, 1)


def _gold(brush: "Brush") -> int:
    return _DARK_GOLD if brush.on_light else brush.colour("yellow")


def _paint_star(brush: "Brush", size: float) -> None:
    yellow = brush.colour("yellow")
    if brush.scale <= max(_SMALL_STARS):
        rows, dot = pixel_art(_SMALL_STARS, min(round(brush.scale * size), max(_SMALL_STARS)))
        brush.dots(rows, {"#": _gold(brush), "*": 0xFFAF00 if brush.on_light else lighter(yellow, 0.7)}, size=dot)
        return
    corners = []
    for corner in range(11):
        radius = size * (0.31 if corner % 2 else 0.64)
        corners.append((_MIDDLE + radius * sin(corner * pi / 5), _MIDDLE + 0.04 - radius * cos(corner * pi / 5)))
    brush.fill(Stroke(corners, 0.16 * size), deeper(brush.colour("orange"), 0.3))
    brush.fill(
        Polygon(corners), Glow((WHITE, yellow, deeper(yellow, 0.08)), _MIDDLE - 0.08, _MIDDLE - 0.08, 0.65 * size)
    )


def _paint_bar(brush: "Brush", frames_left: int, worth: int) -> None:
    share = frames_left / BAR_FRAMES
    colour = _DARK_BAR if brush.on_light else brush.colour("yellow")
    if share < _LAST_SHARE:
        colour = brush.signal("red")
    track = 0xBCBCBC if brush.on_light else 0x4E4E4E
    pixel = brush.pixel
    if brush.scale < SMOOTH_SCALE:
        width, height = brush.size
        top, thickness = height // 2 * pixel, max(1, height // 3) * pixel
        brush.fill(Box(0, top, BAR_WIDTH, thickness), track)
        brush.fill(Box(0, top, ceil(share * width) * pixel, thickness), colour)
        return
    length = BAR_WIDTH - 1.7
    brush.fill(Box(1.3, 0.36, length, 0.28, 0.14), track)
    brush.fill(Box(1.3, 0.36, max(0.28, length * share), 0.28, 0.14), colour)
    brush.write(str(worth), (0.72, 0.5), 0.5, INK if brush.on_light else WHITE)


def _paint_points(brush: "Brush", text: str) -> None:
    if brush.coarse:
        brush.glyphs(text, (_MIDDLE, 0.5), INK if brush.on_light else WHITE)
    else:
        brush.write(text, (_MIDDLE, 0.5), 0.7, brush.colour("yellow"), outline=INK)
