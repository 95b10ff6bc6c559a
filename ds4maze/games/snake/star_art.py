"""The art of the bonus star, of its timer, and of the points that it gives."""

from math import cos, pi, sin
from typing import TYPE_CHECKING

from ds4maze.games.snake.body_art import SMOOTH_SCALE, pixel_art
from ds4maze.graphics.colour import INK, WHITE, deeper, lighter
from ds4maze.graphics.geometry import Point
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Glow, Polygon, Stroke

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

BAR_WIDTH = 4  # cells
BAR_FRAMES = 24

_SIZE = 3  # cells
_MIDDLE = _SIZE / 2
_DARK_GOLD = 0xD78700  # for a light floor
_SMOOTH_REACH = 0.72  # cells, from its middle
_LAST_SHARE = 0.3  # of its time, in which the bar is red
# By the pixels to a cell: its points and its heart.
_SMALL_STARS = {
    1: ("**", "**"),
    2: ("  #  ", "##*##", " *** ", " # # "),
    3: ("  #  ", "##*##", " *** ", " #*# ", "#   #"),
    4: ("   #   ", "   #   ", "###*###", " #***# ", "  #*#  ", " ## ## "),
    5: ("   #   ", "  ###  ", "###*###", " #***# ", "  #*#  ", " ## ## ", " #   # "),
}


def star(size: float, inward: Point = (0, 0)) -> Art:
    """A size of 1 is a little more than a cell. At the field's edge it leans `inward`, to keep off the rim."""
    return Art(_paint_star, (size, inward), _SIZE, _SIZE)


def time_bar(frames_left: int, seconds: int, worth: int) -> Art:
    """A bar with the star's worth. In a few pixels that would look like a wall, so there it is a tag of seconds."""
    return Art(_paint_bar, (frames_left, seconds, worth), BAR_WIDTH, 1)


def points(text: str) -> Art:
    return Art(_paint_points, (text,), _SIZE, 1)


def _gold(brush: "Brush") -> int:
    return _DARK_GOLD if brush.on_light else brush.colour("yellow")


def _paint_star(brush: "Brush", size: float, inward: Point) -> None:
    yellow = brush.colour("yellow")
    if brush.narrow:  # finer points would be squeezed into a blot
        brush.dots([" # ", "#*#", " # "], {"#": _gold(brush), "*": WHITE}, size=2)
        return
    if brush.scale <= max(_SMALL_STARS):
        rows, dot = pixel_art(_SMALL_STARS, min(round(brush.scale * size), max(_SMALL_STARS)))
        overhang = [max(0, length * dot * brush.pixel - 1) / 2 for length in (len(rows[0]), len(rows))]
        at = _MIDDLE + inward[0] * overhang[0], _MIDDLE + inward[1] * overhang[1]
        brush.dots(rows, {"#": _gold(brush), "*": 0xFFAF00 if brush.on_light else lighter(yellow, 0.7)}, at, dot)
        return
    x, y = (_MIDDLE + way * max(0, _SMOOTH_REACH * size - 0.5) for way in inward)
    corners = []
    for corner in range(11):
        radius = size * (0.31 if corner % 2 else 0.64)
        corners.append((x + radius * sin(corner * pi / 5), y + 0.04 - radius * cos(corner * pi / 5)))
    brush.fill(Stroke(corners, 0.16 * size), deeper(brush.colour("orange"), 0.3))
    brush.fill(Polygon(corners), Glow((WHITE, yellow, deeper(yellow, 0.08)), x - 0.08, y - 0.08, 0.65 * size))


def _paint_bar(brush: "Brush", frames_left: int, seconds: int, worth: int) -> None:
    if brush.narrow:  # there is no room even for the tag
        return
    share = frames_left / BAR_FRAMES
    is_late = share < _LAST_SHARE
    if brush.scale < SMOOTH_SCALE:
        text, middle = f"{seconds}s", (BAR_WIDTH / 2, brush.size[1] // 2 * brush.pixel)
        brush.dots(["#" * len(text)] * 2, {"#": brush.colour("red" if is_late else "yellow")}, middle)
        brush.glyphs(text, middle, INK)
        return
    colour = brush.signal("red") if is_late else _gold(brush)
    track = 0xBCBCBC if brush.on_light else 0x4E4E4E
    length = BAR_WIDTH - 1.7
    brush.fill(Box(1.3, 0.36, length, 0.28, 0.14), track)
    brush.fill(Box(1.3, 0.36, max(0.28, length * share), 0.28, 0.14), colour)
    brush.write(str(worth), (0.72, 0.5), 0.5, INK if brush.on_light else WHITE)


def _paint_points(brush: "Brush", text: str) -> None:
    if brush.coarse:
        brush.glyphs(text, (_MIDDLE, 0.5), INK if brush.on_light else WHITE)
    else:
        brush.write(text, (_MIDDLE, 0.5), 0.7, brush.colour("yellow"), outline=INK)
