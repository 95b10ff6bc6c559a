"""Orbit: decks of lilac panels and white hulls with portholes, which hang among the stars."""

from typing import TYPE_CHECKING

from ds4maze.games.labyrinth.art.bands import Band, paint_bands
from ds4maze.games.labyrinth.art.pixel_art import is_small
from ds4maze.games.labyrinth.art.things import star
from ds4maze.graphics.colour import WHITE
from ds4maze.graphics.motion import chance
from ds4maze.graphics.neighbours import Neighbours
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Glow, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_DECK = 0xAFAFD7
_DARK_DECK = 0xA3A3CF
_SEAM = 0x8787AF
_HULL = 0xEEEEEE
_HULL_SIDE = 0x5F5F87
_PORTHOLE = 0x0087AF
_SPACE = 0x0A0A1E
_STARS = (0xEEEEEE, 0x5F5F87, 0x87AFD7, 0x585858)


def _paint_floor(brush: "Brush") -> None:
    brush.fill(Box(0, 0, 2, 2), _SEAM)
    for x, y in ((0, 0), (1, 0), (0, 1), (1, 1)):
        colour = _DECK if x == y else _DARK_DECK
        if is_small(brush):
            brush.fill(Box(x, y, 1, 1), colour)
        else:
            brush.fill(Box(x + 0.015, y + 0.015, 0.97, 0.97, 0.1), Fade((0xC8C8E8, colour, colour, colour, colour)))
            brush.fill(Box(x + 0.12, y + 0.84, 0.22, 0.035, 0.02), _SEAM)


def paint_wall(brush: "Brush", joined: Neighbours, variant: int) -> None:
    if is_small(brush):
        side = brush.pixel if brush.scale >= 4 else 0
        front = brush.pixel * max(1, round(brush.scale / 5))
        paint_bands(brush, joined, [Band(_HULL_SIDE), Band(_HULL, 0, 0, side, front)])
        if side and variant % 2:
            porthole = [".##.", "#w##", "####", ".##."] if brush.scale >= 8 else ["##"]
            brush.dots(porthole, {"#": _PORTHOLE, "w": 0x87D7FF}, (0.45, 0.4))
        return
    brush.fill(Box(0, 0, 1, 1), 0x30304E)
    bands = Band(_HULL_SIDE), Band(WHITE, 0.02, 0.02, 0.06, 0.22), Band(0xE2E6F0, 0.07, 0.07, 0.08, 0.25)
    paint_bands(brush, joined, bands, radius=0.16)
    if not joined.down:
        brush.fill(Box(0.2, 0.86, 0.6, 0.045, 0.02), 0x5FFFFF)
    if variant % 2:
        brush.fill(circle(0.48, 0.42, 0.22), 0x9AA2B8)
        brush.fill(circle(0.48, 0.42, 0.17), Glow((0xAFEFFF, _PORTHOLE, 0x003050), 0.42, 0.35, 0.26))
    else:
        for y in (0.3, 0.42, 0.54):
            brush.fill(Box(0.3, y, 0.36, 0.04, 0.02), 0xB4BACC)


def paint_drop(brush: "Brush", variant: int) -> None:
    """Space, with a star in some tiles."""
    brush.fill(Box(0, 0, 1, 1), _SPACE)
    x, y = 0.15 + 0.7 * chance(variant, 0), 0.15 + 0.7 * chance(variant, 1)
    colour = _STARS[variant % len(_STARS)]
    if is_small(brush):
        if variant < 2 * len(_STARS):
            brush.glyphs("·" if variant else "+", (x, max(y, 0.5)), colour)  # clear of any ledge
    elif variant == 0:
        brush.fill(star(0.5, 0.5, 0.14, points=4, waist=0.22), WHITE)
    elif variant < 3 * len(_STARS):
        brush.fill(circle(x, y, 0.015 + 0.02 * chance(variant, 2)), colour)


FLOOR = Art(_paint_floor, (), 2, 2)
