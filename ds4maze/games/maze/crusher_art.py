"""The art of the crusher, which is a slab with a row of teeth, and with eyes that follow the avatar."""

from typing import TYPE_CHECKING

from ds4maze.graphics.colour import INK, WHITE, deeper
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Oval, Polygon

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_FEWEST_PIXELS_FOR_NARROW_TEETH = 5
_IRON = 0x444444
_DARK_IRON = 0x303030
_EYE_DOTS = (
    "kkk          kkk",
    "wwkkk      kkkww",
    "wwwrkkk  kkkrwww",
    "wwwrrww  wwrrwww",
    " wwwww    wwwww ",
)
_TINY_EYE_DOTS = ("kk      kk", "wwrk  krww", "wwrw  wrww")


def slab(width: int, height: int) -> Art:
    """A part of its body, whose lowest row of tiles is the teeth."""
    return Art(_paint_slab, (), width, height)


def _paint_slab(brush: "Brush") -> None:
    red = deeper(brush.colour("red"), 0.15)
    tooth = 0x8A8A8A if brush.on_light and not brush.coarse else 0xEEEEEE
    gums = brush.height - 1
    if brush.coarse:
        side = round(brush.scale)
        brush.fill(Box(0, 0, brush.width, gums), _IRON)
        brush.fill(Box(0, gums - brush.pixel, brush.width, brush.pixel), red)
        pitch = side if side >= _FEWEST_PIXELS_FOR_NARROW_TEETH else 2 * side
        widest = pitch - 1 + pitch % 2  # an odd number, so that a tooth comes to a point
        widths = [widest - 2 * (y * (widest + 1) // (2 * side)) for y in range(side)]
        rows = [("#" * width).center(widest).ljust(pitch) for width in widths]
        teeth = [(row * round(brush.width))[: brush.size[0]] for row in rows]
        brush.dots(teeth, {"#": tooth}, (brush.width / 2, gums + 0.5))
        return
    for x in range(round(brush.width)):
        brush.fill(Polygon([(x, gums), (x + 1, gums), (x + 0.5, brush.height)]), Fade((0x9E9E9E, tooth)))
        brush.fill(Polygon([(x + 0.5, gums), (x + 1, gums), (x + 0.5, brush.height)]), INK, 0.25)
    brush.fill(Box(0, 0, brush.width, gums), _IRON)
    brush.fill(Box(0, 0, 0.06, gums), _DARK_IRON)
    brush.fill(Box(0, gums - 0.4, brush.width, 0.4), INK)
    for x in range(round(brush.width)):
        brush.fill(Polygon([(x, gums), (x + 0.4, gums - 0.4), (x + 0.9, gums - 0.4), (x + 0.5, gums)]), red)


def _paint_eyes(brush: "Brush") -> None:
    red = brush.colour("red")
    if brush.coarse:
        size = max(1, round(brush.scale) // 3)
        brush.dots(_EYE_DOTS if brush.scale >= 3 else _TINY_EYE_DOTS, {"w": WHITE, "r": red, "k": INK}, size=size)
        return
    for way in (-1, 1):
        x = 3 + 0.95 * way
        brush.fill(Oval(x, 1.32, 0.6, 0.38), WHITE)
        brush.fill(Oval(x - 0.15 * way, 1.44, 0.22, 0.24), deeper(red, 0.2))
        brush.erase(Polygon([(x + 0.7 * way, 0.85), (x - 0.7 * way, 0.85), (x - 0.7 * way, 1.4)]))


EYES = Art(_paint_eyes, (), 6, 2)
