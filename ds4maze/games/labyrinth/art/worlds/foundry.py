"""The foundry: steel plates, walls of rusty girders with warning stripes, and molten metal."""

from typing import TYPE_CHECKING

from ds4maze.games.labyrinth.art.bands import Band, paint_bands
from ds4maze.games.labyrinth.art.pixel_art import is_small
from ds4maze.graphics.colour import WHITE
from ds4maze.graphics.motion import chance
from ds4maze.graphics.neighbours import Neighbours
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Glow, Oval, Polygon, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_STEEL = 0xBCBCBC
_DULL_STEEL = 0xB2B2B2
_SEAM = 0x8A8A8A
_IRON = 0x444444
_SOOT = 0x1C1C1C
_STRIPE = 0xD7AF00
_MELT = 0xF04A00
_HOT = 0xFF8700
_HOTTEST = 0xFFD75F


def _paint_floor(brush: "Brush") -> None:
    for x, y in ((0, 0), (2, 0), (0, 2), (2, 2)):
        colour = _STEEL if x == y else _DULL_STEEL
        brush.fill(Box(x, y, 2, 2), colour)
        if not is_small(brush):
            _paint_tread(brush, x, y)
        elif brush.scale >= 6:
            for across, down in ((0.25, 0.25), (1.75, 0.25), (0.25, 1.75), (1.75, 1.75)):
                brush.dots(["#"], {"#": _SEAM}, (x + across, y + down))


def _paint_tread(brush: "Brush", x: int, y: int) -> None:
    for row in range(1, 6):
        for column in range(1, 6):
            across, down, lean = x + column / 3, y + row / 3, 0.06 if (row + column) % 2 else -0.06
            brush.fill(Stroke([(across - 0.06, down - lean), (across + 0.06, down + lean)], 0.04), 0xA2A4A8)
    brush.fill(Box(x, y, 2, 0.025), _SEAM)
    brush.fill(Box(x, y, 0.025, 2), _SEAM)
    for across, down in ((0.14, 0.14), (1.88, 0.14), (0.14, 1.88), (1.88, 1.88)):
        _paint_rivet(brush, x + across, y + down, _SEAM)


def _paint_rivet(brush: "Brush", x: float, y: float, colour: int) -> None:
    brush.fill(circle(x, y, 0.055), Glow((WHITE, colour, _IRON), x - 0.02, y - 0.02, 0.08))


def paint_wall(brush: "Brush", joined: Neighbours, variant: int) -> None:
    if is_small(brush):
        _paint_small_wall(brush, joined, variant)
        return
    brush.fill(Box(0, 0, 1, 1), _SOOT)
    bands = Band(_SOOT), Band(0x8A8E96, 0.015, 0.015, 0.06, 0.24), Band(0x484B52, 0.06, 0.06, 0.08, 0.27)
    paint_bands(brush, joined, bands, radius=0.05)
    if variant < 2:
        brush.fill(Oval(0.4 + 0.2 * variant, 0.4, 0.2, 0.13), 0x9A4A1E, opacity=0.5, blur=0.05)
    for x in (0.25, 0.72):
        for y in (0.22, 0.72) if joined.down else (0.22, 0.56):
            _paint_rivet(brush, x, y, 0x767A82)
    if not joined.down:
        for left in (-0.5, 0, 0.5):
            stripe = [(left + 0.2, 0.78), (left + 0.45, 0.78), (left + 0.25, 0.98), (left, 0.98)]
            brush.fill(Polygon(stripe), Fade((0xF0C020, _STRIPE)))


def _paint_small_wall(brush: "Brush", joined: Neighbours, variant: int) -> None:
    pixel = brush.pixel
    side = pixel if brush.scale >= 4 else 0
    front = pixel * max(1, round(brush.scale / 5))
    paint_bands(brush, joined, [Band(_SOOT), Band(0x6C6C6C, 0, 0, side, front), Band(_IRON, side, side, side, front)])
    if not side:
        return
    brush.dots(["#"], {"#": 0x875F00 if variant < 2 else _SEAM}, (0.45, 0.4))
    if not joined.down:
        brush.fill(Box(0, 1 - front, pixel * (round(brush.scale) // 2), front), _STRIPE)


def paint_drop(brush: "Brush", variant: int) -> None:
    """Molten metal, with hotter streaks and bubbles."""
    brush.fill(Box(0, 0, 1, 1), _MELT)
    x, y = 0.35 + 0.3 * chance(variant, 0), 0.35 + 0.35 * chance(variant, 1)
    if brush.scale < 4:
        brush.glyphs("≈", (x, 0.5), _HOTTEST)
    elif is_small(brush):
        streak = [".hhh.", "hhwwh", ".hhh."] if brush.scale >= 8 else ["hw" if variant % 4 else "hh"]
        if variant % 2 == 0 or brush.scale >= 8:
            brush.dots(streak, {"h": _HOT, "w": _HOTTEST if variant % 4 else _HOT}, (x, y))
    else:
        brush.fill(Oval(x, y, 0.24, 0.14), _HOT, blur=0.045)
        if variant % 3 == 0:
            brush.fill(circle(x, y, 0.08), Glow((WHITE, _HOTTEST, _HOT), x - 0.02, y - 0.03, 0.11))
        elif variant % 3 == 1:
            brush.fill(Oval(1 - x, 1.05 - y, 0.13, 0.07), 0xA82400, opacity=0.7, blur=0.02)


FLOOR = Art(_paint_floor, (), 4, 4)
