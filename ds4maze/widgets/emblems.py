"""The large picture on a result: a medal, or a cup for a new best. It pops up in a burst of sparks."""

from math import cos, pi, sin
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.engine.campaign import Medal
from ds4maze.graphics.colour import WHITE
from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.motion import ease_out, frame_at, share_of
from ds4maze.graphics.shapes import Box, Fade, Glow, Oval, Polygon, Stroke, circle
from ds4maze.widgets.medal_art import METALS, RIBBON_HEIGHT, paint_disc, paint_ribbon, star
from ds4maze.widgets.sheet import Painting, Sheet, sheet_of

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

# Since the dialog opened.
APPEARS_MS = 250
STILL_MS = 1000

_POP_MS = 200
_POP_SIZES = (0.4, 0.75, 1.0)  # each is painted, so there are few
_SPARKS = 10
_RAYS = 12
# In half blocks, an emblem of fewer rows has no room for these.
_ROWS_FOR_RIBBON = 9
_ROWS_FOR_TWINKLES = 13
_TWINKLES = ((-0.86, -0.6), (0.86, -0.4), (-0.86, 0.86), (0.86, 0.86))  # in place of rays, which would be a smear
_SPARK = (".o.", "o#o", ".o.")
_CUP = (
    "...^^^^^^^^^^...",
    "ooo^^oooooo__ooo",
    "o..^^oo##oo__..o",
    "o..^^o####o__..o",
    ".o.^^oo##oo__.o.",
    "..oo^oooooo_oo..",
    "....^ooooo__....",
    ".....ooo___.....",
    ".......o_.......",
    ".......o_.......",
    "......ooo_......",
    ".....^oooo_.....",
    "....========....",
    "....========....",
)


class Emblem(NamedTuple):
    medal: Medal | None = None  # with none it is a cup
    is_new: bool = False  # it shines, and comes with sparks


def emblem_sheet(emblem: Emblem, rows: int, face: int, age_ms: float) -> Sheet:
    """A square of this height, on a panel's face."""
    sheet = Sheet(2 * rows, rows)
    age_ms -= APPEARS_MS
    if age_ms < 0:
        return sheet
    sheet = sheet_of(
        Painting(_paint, (emblem, frame_at(_POP_SIZES, share_of(age_ms, _POP_MS)), face)), sheet.cols, rows
    )
    flown = share_of(age_ms, STILL_MS - APPEARS_MS)
    if emblem.is_new and flown < 1:
        spark = sheet_of(Painting(_paint_spark, (METALS[emblem.medal or Medal.GOLD].body,)), 3, 2)
        for index in range(_SPARKS):
            angle, far = 2 * pi * index / _SPARKS, rows * ease_out(flown) * (0.6 + 0.2 * (index % 2))
            x, y = rows - 1.5 + 2 * far * sin(angle), rows / 2 - 1 - far * cos(angle)
            sheet = sheet.with_sheet(spark, round(x), round(y))
    return sheet


def _paint(brush: "Brush", emblem: Emblem, size: float, face: int) -> None:
    x, y = brush.width / 2, brush.height / 2
    half = size * min(x, y)
    if emblem.is_new and not brush.coarse:
        _paint_rays(brush, (x, y), half, METALS[emblem.medal or Medal.GOLD].body, face)
        half *= 0.9
    elif emblem.is_new and emblem.medal and size == 1 and brush.size[1] >= 2 * _ROWS_FOR_TWINKLES:
        for across, down in _TWINKLES:
            at = x + across * half, y + down * half
            brush.dots(_SPARK, {"o": METALS[emblem.medal].shade, "#": METALS[Medal.GOLD].light}, at)
    if not emblem.medal:
        _paint_cup(brush, (x, y), half)
    elif brush.coarse and brush.size[1] < 2 * _ROWS_FOR_RIBBON:
        paint_disc(brush, emblem.medal, (x, y), half)
    else:
        radius = half / RIBBON_HEIGHT
        if brush.coarse:
            radius = round(radius / brush.pixel) * brush.pixel
        middle = x, y + half - radius
        paint_ribbon(brush, emblem.medal, middle, radius)
        paint_disc(brush, emblem.medal, middle, radius)


def _paint_rays(brush: "Brush", middle: Spot, reach: float, colour: int, face: int) -> None:
    x, y = middle
    for index in range(_RAYS):
        edges = (2 * pi * (index + side) / _RAYS for side in (0.25, 0.75))
        tips = [(x + reach * sin(angle), y - reach * cos(angle)) for angle in edges]
        brush.fill(Polygon([middle, *tips]), Glow((colour, colour, face), x, y, reach), opacity=0.45)


def _paint_cup(brush: "Brush", middle: Spot, half: float) -> None:
    gold, wood = METALS[Medal.GOLD], METALS[Medal.GOLD].deep
    if brush.coarse:
        tones = {"^": gold.light, "o": gold.body, "_": gold.shade, "#": gold.shine, "=": wood}
        brush.dots(_CUP, tones, middle, max(1, round(2 * half / brush.pixel / len(_CUP[0]) - 0.1)))
        return

    def placed(*points: Spot) -> list[Spot]:
        return [(middle[0] + x * half, middle[1] + y * half) for x, y in points]

    metal = Fade((gold.body, gold.shine, gold.body, gold.body, gold.shade), sideways=True)
    turns = [pi * step / 16 for step in range(17)]
    for side in (-1, 1):
        handle = [(side * (0.4 + 0.42 * cos(turn / 2)), -0.62 + 0.62 * sin(turn / 2)) for turn in turns]
        brush.fill(Stroke(placed((side * 0.5, -0.62), *handle), 0.1 * half), gold.shade)
    brush.fill(
        Polygon(placed((-0.08, 0.1), (0.08, 0.1), (0.1, 0.45), (0.32, 0.62), (-0.32, 0.62), (-0.1, 0.45))), metal
    )
    brush.fill(Polygon(placed(*((0.58 * cos(turn), -0.8 + 1.05 * abs(sin(turn)) ** 0.7) for turn in turns))), metal)
    rim, emblem, foot = placed((0, -0.8), (0, -0.3), (-0.45, 0.62))
    brush.fill(Oval(*rim, 0.61 * half, 0.09 * half), gold.light)
    brush.fill(Oval(*rim, 0.53 * half, 0.05 * half), gold.shade)
    brush.fill(Polygon(star(emblem, 0.26 * half)), gold.shade)
    brush.fill(Box(*foot, 0.9 * half, 0.26 * half, 0.05 * half), wood)


def _paint_spark(brush: "Brush", colour: int) -> None:
    if brush.coarse:
        brush.dots(_SPARK, {"o": colour, "#": WHITE})
        return
    x, y, radius = brush.width / 2, brush.height / 2, brush.width / 2
    brush.fill(Polygon(star((x, y), radius)), colour)
    brush.fill(circle(x, y, radius / 4), WHITE)
