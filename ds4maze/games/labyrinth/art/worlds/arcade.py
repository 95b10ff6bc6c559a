"""The arcade: a chequered pink table, and dark cabinets that are edged with neon."""

from typing import TYPE_CHECKING

from ds4maze.games.labyrinth.art.bands import Band, evenly, paint_bands
from ds4maze.games.labyrinth.art.pixel_art import is_small
from ds4maze.games.labyrinth.art.things import star
from ds4maze.graphics.colour import WHITE, mix
from ds4maze.graphics.neighbours import Neighbours
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Glow, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_PINK = 0xFBD3EE
_DEEP_PINK = 0xF4C6E4
_CABINET = 0x3C0A66
_NEON = 0x00D7FF
_BULB = 0xFFD75F


def _paint_floor(brush: "Brush") -> None:
    brush.fill(Box(0, 0, 2, 2), _PINK)
    for corner in (0, 1):
        brush.fill(Box(corner, corner, 1, 1), _DEEP_PINK)
    if not is_small(brush):
        brush.fill(star(0.5, 0.5, 0.2, points=4, waist=0.3), WHITE, opacity=0.4)


def paint_wall(brush: "Brush", joined: Neighbours, variant: int) -> None:
    """A tube runs round the edge, and bulbs are set where the wall is thick."""
    is_inside = all(joined.sides[:4])
    if is_small(brush):
        tube = brush.pixel if brush.scale >= 4 else 0
        glow = 2 * tube if brush.scale >= 8 else tube
        bands = [Band(0x0087AF), Band(_NEON, 0, 0, tube, tube), evenly(0x5F00AF, tube), evenly(0x4B0082, glow)]
        paint_bands(brush, joined, bands)
        if is_inside and tube:
            brush.dots(["#"], {"#": _BULB if variant % 2 else 0xFF5FD7}, size=round(brush.scale / 5))
        return
    brush.fill(Box(0, 0, 1, 1), 0x220440)
    glow_colour = mix(_CABINET, _NEON, 0.35)
    tube_colours = (0x220440, glow_colour, _NEON, 0xE0FFFF, _NEON, glow_colour, mix(_CABINET, _NEON, 0.14), _CABINET)
    insets = (0, 0.05, 0.09, 0.115, 0.15, 0.175, 0.22, 0.28)
    paint_bands(brush, joined, [evenly(*band) for band in zip(tube_colours, insets, strict=True)], radius=0.3)
    if is_inside:
        bulb = _BULB if variant % 2 else 0xFF5FD7
        brush.fill(circle(0.5, 0.5, 0.22), bulb, opacity=0.35, blur=0.07)
        brush.fill(circle(0.5, 0.5, 0.12), Glow((WHITE, bulb), 0.47, 0.46, 0.13))


FLOOR = Art(_paint_floor, (), 2, 2)
