"""The castle: sandstone flags, and walls of grey blocks with moss on them."""

from itertools import pairwise
from typing import TYPE_CHECKING

from ds4maze.games.labyrinth.art.bands import Band, paint_bands
from ds4maze.games.labyrinth.art.pixel_art import is_small
from ds4maze.graphics.colour import WHITE, darker, lighter, mix
from ds4maze.graphics.motion import chance
from ds4maze.graphics.neighbours import Neighbours
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Oval, Stroke

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_FLAG = 0xD7D7AF
_WORN_FLAG = 0xCCC9A2
_JOINT = 0xB4B08C
_STONE = 0x767676
_MORTAR = 0x4E4E4E
_MOSS = 0x5F875F


def _paint_floor(brush: "Brush") -> None:
    """Each flag is two tiles long, and each course starts half a flag on."""
    brush.fill(Box(0, 0, brush.width, brush.height), _JOINT)
    for y in range(round(brush.height)):
        for x in range(-(y % 2), round(brush.width), 2):
            wear = chance(x % brush.width, y)
            if is_small(brush):
                _paint_small_flag(brush, x, y, wear)
            else:
                _paint_flag(brush, x, y, wear)


def _paint_small_flag(brush: "Brush", x: int, y: int, wear: float) -> None:
    joint = brush.pixel if brush.scale >= 6 else 0
    brush.fill(Box(x, y, 2 - joint, 1 - joint), mix(_FLAG, _WORN_FLAG, round(2 * wear) / 2))
    if 4 <= brush.scale < 6 and wear > 0.5:  # whole joints would be a quarter of the floor
        brush.fill(Box(x + 1, y + 1 - brush.pixel, 1, brush.pixel), _JOINT)


def _paint_flag(brush: "Brush", x: int, y: int, wear: float) -> None:
    colour = mix(_FLAG, _WORN_FLAG, wear)
    brush.fill(Box(x + 0.015, y + 0.015, 1.96, 0.96, 0.08), lighter(colour, 0.3))
    brush.fill(Box(x + 0.04, y + 0.04, 1.935, 0.935, 0.08), colour)
    if wear > 0.7:
        crack = [(x + 1.3, y), (x + 1.22, y + 0.2), (x + 1.36, y + 0.36), (x + 1.3, y + 0.5)]
        brush.fill(Stroke(crack, 0.018), _JOINT)
    for speck in range(4):
        at = x + 0.2 + 1.6 * chance(wear, speck), y + 0.2 + 0.6 * chance(speck, wear)
        brush.fill(Oval(*at, 0.035, 0.02), _JOINT, opacity=0.5)


def paint_wall(brush: "Brush", joined: Neighbours, variant: int) -> None:
    if is_small(brush):
        _paint_small_wall(brush, joined, variant)
        return
    brush.fill(Box(0, 0, 1, 1), 0x3A3C42)
    height = 0.5 if joined.down else 0.39
    for course, edges in enumerate(((0, 1), (-0.5 if joined.left else 0, 0.5, 1.5 if joined.right else 1))):
        for left, right in pairwise(edges):
            is_shared = left < 0 or right > 1  # with the next tile, so both must give it the same colour
            colour = mix(0x747880, 0x9498A0, 0.5 if is_shared else chance(variant, course, left))
            block = Box(left + 0.02, course * height + 0.02, right - left - 0.04, height - 0.04, 0.06)
            brush.fill(block, Fade((lighter(colour, 0.3), colour, colour, colour, darker(colour, 0.2))))
    if not joined.down:
        for left in (0.02, 0.52):
            brush.fill(Box(left, 0.8, 0.46, 0.17, 0.03), 0x50535B)
    if variant == 0:
        for x, y, size in ((0.3, 0.42, 0.15), (0.46, 0.36, 0.1), (0.2, 0.3, 0.07)):
            brush.fill(Oval(x, y, size, 0.6 * size), 0x6A9A4A, opacity=0.85, blur=0.012)
    if not joined.up:
        brush.fill(Box(0, 0, 1, 0.03), WHITE, opacity=0.25)


def _paint_small_wall(brush: "Brush", joined: Neighbours, variant: int) -> None:
    pixel = brush.pixel
    side = pixel if brush.scale >= 4 else 0
    front = pixel * max(1, round(brush.scale / 5))
    paint_bands(
        brush, joined, [Band(0x3A3A3A), Band(0x9E9E9E, 0, 0, side, front), Band(_STONE, side, side, side, front)]
    )
    if brush.scale < 4:
        return
    middle = pixel * (round(brush.scale) // 2)
    if brush.scale >= 6:
        brush.fill(Box(0, middle - pixel, 1, pixel), _MORTAR)
        if joined.down:
            brush.fill(Box(0, 1 - pixel, 1, pixel), _MORTAR)
    if joined.right:
        brush.fill(Box(1 - pixel, 0, pixel, middle), _MORTAR)
    brush.fill(Box(middle - pixel, middle, pixel, 1 - middle - (0 if joined.down else front)), _MORTAR)
    if variant == 0:
        brush.fill(Box(pixel, middle - pixel, 2 * pixel, pixel), _MOSS)


FLOOR = Art(_paint_floor, (), 8, 4)
