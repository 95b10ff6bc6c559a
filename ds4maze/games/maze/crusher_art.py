"""The art of the crusher, which is a slab with a row of teeth, and with eyes that follow the avatar."""

from typing import TYPE_CHECKING

from ds4maze.games.maze.tile_art import paint_pixels
from ds4maze.graphics.colour import INK, WHITE, deeper
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Oval, Polygon

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_IRON = 0x444444
_DARK_IRON = 0x303030


def slab(width: int, height: int) -> Art:
    """A part of its body, whose lowest row of tiles is the teeth."""
    return Art(_paint_slab, (), width, height)


def _paint_slab(brush: "Brush") -> None:
    red = deeper(brush.colour("red"), 0.15)
    tooth = 0x4E4E4E if brush.on_light else 0xEEEEEE
    gums = brush.height - 1
    if brush.coarse:
        side = round(brush.scale)
        brush.fill(Box(0, 0, brush.width, gums), _IRON)
        brush.fill(Box(0, gums - brush.pixel, brush.width, brush.pixel), red)
        reach = [abs(x - (side - 1) / 2) for x in range(side)]
        rows = ["".join("#" if each <= y // 2 + 0.5 else " " for each in reach) for y in reversed(range(side))]
        brush.dots([row * round(brush.width) for row in rows], {"#": tooth}, (brush.width / 2, gums + 0.5))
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
    across, down = brush.size

    def colour_at(x: int, y: int) -> int | None:
        inward = min(x, across - 1 - x)
        if inward >= across // 3 or y < inward // 2 or y == down - 1:
            return None
        return red if inward >= across // 3 - down // 2 else WHITE

    if brush.coarse:
        paint_pixels(brush, colour_at)
        return
    for way in (-1, 1):
        x = 2 + 0.95 * way
        brush.fill(Oval(x, 0.42, 0.6, 0.38), WHITE)
        brush.fill(Oval(x - 0.15 * way, 0.54, 0.22, 0.24), deeper(red, 0.2))
        brush.erase(Polygon([(x + 0.7 * way, -0.05), (x - 0.7 * way, -0.05), (x - 0.7 * way, 0.5)]))


EYES = Art(_paint_eyes, (), 4, 1)
