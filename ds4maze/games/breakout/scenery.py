"""What lies behind the blocks in each world: a sky, some skylines in front of it, and the dashboard below the floor.

The colours are dull, so that the ball stands out. In half blocks they are flat and mostly of the 256-colour palette,
in which a fade breaks into slabs, and there are no stars or sparks, since each would be as large as the ball.
"""

from collections.abc import Callable
from math import floor, sin, sqrt
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.games.breakout.block_art import WIDTH
from ds4maze.games.breakout.blocks import COLS, ROWS
from ds4maze.games.breakout.worlds import Setting
from ds4maze.graphics.colour import WHITE, mix
from ds4maze.graphics.motion import chance
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Glow, Polygon, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

FIELD_WIDTH = COLS * WIDTH  # units
DASHBOARD_COLOUR = 0x262626
_CHIMNEYS = ((3.5, 13), (6, 14), (16.5, 14), (29.5, 13), (35, 13.5))  # the middle of the top of each
_FINE_SAMPLES = 10  # of a skyline, in each unit

Skyline = Callable[[float], float]  # how far from the top it is, at each x


class _Colours(NamedTuple):
    sky: tuple[int, ...]  # from the top down
    skylines: tuple[int, ...]  # from the farthest to the nearest


class _Scenery(NamedTuple):
    skylines: tuple[Skyline, ...]
    paint_sky: Callable[["Brush"], None]  # what is in the sky, where there are pixels enough
    dark: _Colours
    light: _Colours
    coarse_dark: _Colours
    coarse_light: _Colours


def backdrop(setting: Setting, cut_rows: int = 0) -> Art:
    """On a field that is `cut_rows` shorter than usual, the sky is lower."""
    return Art(_paint_backdrop, (setting, cut_rows), FIELD_WIDTH, ROWS + 1 - cut_rows)


def _paint_backdrop(brush: "Brush", setting: Setting, cut_rows: int) -> None:
    scenery = _SCENERY[setting]
    if brush.coarse:
        colours = scenery.coarse_light if brush.on_light else scenery.coarse_dark
        brush.fill(Box(0, 0, FIELD_WIDTH, ROWS), colours.sky[0])
    else:
        colours = scenery.light if brush.on_light else scenery.dark
        brush.fill(Box(0, 0, FIELD_WIDTH, ROWS - 2), Fade(colours.sky))
        brush.fill(Box(0, ROWS - 2, FIELD_WIDTH, 2), colours.sky[-1])
        scenery.paint_sky(brush)
    for skyline, colour in zip(scenery.skylines, colours.skylines, strict=True):
        if brush.coarse:
            _paint_coarse_skyline(brush, skyline, colour, cut_rows)
        else:
            xs = [index / _FINE_SAMPLES for index in range(FIELD_WIDTH * _FINE_SAMPLES + 1)]
            outline = Polygon([*((x, min(skyline(x), ROWS) - cut_rows) for x in xs), (FIELD_WIDTH, ROWS), (0, ROWS)])
            brush.fill(outline, colour)
    brush.fill(Box(0, ROWS - cut_rows, FIELD_WIDTH, 1), DASHBOARD_COLOUR)


def _paint_coarse_skyline(brush: "Brush", skyline: Skyline, colour: int, cut_rows: int) -> None:
    """Column by column in whole pixels, since a smoothed edge would only look blurred."""
    across, _ = brush.size
    width = FIELD_WIDTH / across
    for column in range(across):
        top = round(skyline((column + 0.5) * width) / brush.pixel) * brush.pixel
        brush.fill(Box(column * width, top - cut_rows, width, ROWS), colour)


def _mountains(depth: int) -> Skyline:
    def peak(index: int) -> float:
        return ((index + depth) % 2 + 1.3 * chance(index, depth, 1)) * (1.5 - 0.4 * depth)

    def skyline(x: float) -> float:
        along = x / (3.4 - 0.4 * depth)
        index = floor(along)
        return 16 + 1.7 * depth - peak(index) - (peak(index + 1) - peak(index)) * (along - index)

    return skyline


def _planet(top: float, radius: float) -> Skyline:
    return lambda x: top + radius - sqrt(max(0, radius**2 - (x - 27) ** 2))


def _kelp(x: float) -> float:
    clump = floor(x / 1.5)
    from_stalk = abs(x / 1.5 - clump - 0.5)
    is_near_side = abs(x - FIELD_WIDTH / 2) > 8
    return 19 - is_near_side * (2 + 4.5 * chance(clump, 7)) * (1 - (from_stalk / 0.36) ** 4)


def _rocks(x: float) -> float:
    return 18.4 - abs(sin(x * 0.62)) * (1.2 + 0.8 * sin(x * 0.23 + 1))


def _sand(x: float) -> float:
    return 18.9 + 0.4 * sin(x * 0.35)


def _glow(x: float) -> float:
    return 14.4 + ((x - FIELD_WIDTH / 2) / 12) ** 2


def _works(x: float) -> float:
    """Sheds with saw-toothed roofs, and chimneys."""
    for middle, top in _CHIMNEYS:
        if abs(x - middle) <= 0.5:
            return top
    return 16.5 + x % 3 / 2


def _yard(x: float) -> float:
    return 19 - 0.5 * floor(2.4 * chance(floor(x / 2), 5))


def _paint_stars(brush: "Brush", count: int) -> None:
    colour = 0x8080B0 if brush.on_light else WHITE
    for star in range(count):
        spot = circle(FIELD_WIDTH * chance(star, 0), 15 * chance(star, 1), 0.025 + 0.03 * chance(star, 2))
        brush.fill(spot, colour, opacity=0.15 + 0.35 * chance(star, 3))


def _paint_evening(brush: "Brush") -> None:
    if not brush.on_light:
        _paint_stars(brush, 70)


def _paint_space(brush: "Brush") -> None:
    _paint_stars(brush, 170)
    tones = (0xF4F0FA, 0xC4BCDC) if brush.on_light else (0x4A4660, 0x0C0A18)
    brush.fill(circle(5.5, 13.5, 1.7), Glow(tones, 6.3, 12.8, 2.6))
    for x, y, radius in ((6.1, 13.0, 0.3), (5.2, 13.9, 0.4), (6.3, 14.1, 0.18)):
        brush.fill(circle(x, y, radius), tones[1], opacity=0.4)


def _paint_water(brush: "Brush") -> None:
    for left, width in ((5, 1.6), (11, 3), (19, 1.2), (26, 2.4)):
        ray = (left, 0), (left + width, 0), (left + 5 + 2 * width, ROWS), (left + 5, ROWS)
        brush.fill(Polygon(ray), WHITE, opacity=0.25 if brush.on_light else 0.03)


def _paint_smoke(brush: "Brush") -> None:
    for spark in range(40):
        x, y = FIELD_WIDTH * chance(spark, 0), 9 + 8 * chance(spark, 1)
        brush.fill(Stroke(((x, y), (x + 0.05, y - 0.14)), 0.05), 0xFF9040, opacity=0.2 + 0.4 * chance(spark, 2))
    colour = mix(0x808080, WHITE, 0.5 * brush.on_light)
    for x, y in _CHIMNEYS:
        for puff in range(4):
            cloud = circle(x + 0.35 * puff**1.5, y - 0.4 - 0.7 * puff, 0.4 + 0.18 * puff)
            brush.fill(cloud, colour, opacity=0.1 - 0.02 * puff)


_SCENERY = {
    Setting.FOOTHILLS: _Scenery(
        (_mountains(0), _mountains(1), _mountains(2)),
        _paint_evening,
        dark=_Colours((0x07080F, 0x0C0E1E, 0x161730, 0x2A2444, 0x6A4A62), (0x28233E, 0x1A182C, 0x0F0F1B)),
        light=_Colours((0xBFE6FF, 0xD2F0FF, 0xE4FBFF, 0xFAFDFA, 0xFFF3C8), (0xCDD6F0, 0xB5D6C8, 0x9CC99A)),
        coarse_dark=_Colours((0x101126,), (0x302B4C, 0x24203A, 0x1A182E)),
        coarse_light=_Colours((0xD7FFFF,), (0xAFD7FF, 0xAFD7AF, 0x87D787)),
    ),
    Setting.ORBIT: _Scenery(
        (_planet(14.5, 44), _planet(15, 43), _planet(16.5, 38)),
        _paint_space,
        dark=_Colours((0x000000, 0x05030C, 0x140828), (0x5838A0, 0x28185A, 0x1A1040)),
        light=_Colours((0xFFFFFF, 0xF6F0FF, 0xE8DCFF), (0xFFFFFF, 0xCFC4F6, 0xBDB2EE)),
        coarse_dark=_Colours((0x000000,), (0x5F00AF, 0x000087, 0x00005F)),
        coarse_light=_Colours((0xEEEEEE,), (0xFFD7FF, 0xD7D7FF, 0xD7AFFF)),
    ),
    Setting.REEF: _Scenery(
        (_kelp, _rocks, _sand),
        _paint_water,
        dark=_Colours((0x06385A, 0x042848, 0x031830), (0x07403E, 0x0A2436, 0x2E3A40)),
        light=_Colours((0xE0FBFF, 0xBDEFF8, 0x9FDDF0), (0x86D4B8, 0x92BDD6, 0xF4E6BC)),
        coarse_dark=_Colours((0x00005F,), (0x005F5F, 0x000087, 0x444444)),
        coarse_light=_Colours((0xAFFFFF,), (0x87D7AF, 0x87D7FF, 0xFFFFAF)),
    ),
    Setting.FOUNDRY: _Scenery(
        (_glow, _works, _yard),
        _paint_smoke,
        dark=_Colours((0x0C0A0A, 0x16100E, 0x2A120C, 0x5A1C0A), (0x5E200A, 0x140E0E, 0x241A18)),
        light=_Colours((0xFBF6EE, 0xFBEEDC, 0xFFDDB8), (0xFFD0A0, 0xC9B6AA, 0xB09E94)),
        coarse_dark=_Colours((0x1C1C1C,), (0x5F0000, 0x080808, 0x303030)),
        coarse_light=_Colours((0xFFFFD7,), (0xFFD7AF, 0xC6C6C6, 0xA8A8A8)),
    ),
}
