"""Grass, water, ice, slopes and drops. Each fills its tiles to their edges, where it starts to act on the marble."""

from typing import TYPE_CHECKING

from ds4maze.games.labyrinth.art.bands import Band, evenly, paint_bands
from ds4maze.games.labyrinth.art.pixel_art import is_small, plot
from ds4maze.graphics.colour import WHITE, darker, mix
from ds4maze.graphics.geometry import Point
from ds4maze.graphics.motion import chance
from ds4maze.graphics.neighbours import Neighbours
from ds4maze.graphics.shapes import Box, Fade, Polygon, Stroke
from ds4maze.graphics.walls import outline

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

VARIANTS = 6  # of each kind of texture
GRASS = 0x6DB350
ICE = 0xC9ECFA
_DARK_GRASS = 0x4A8A1E
_LIGHT_GRASS = 0x94D266
_DEEP = 0x1670C4
_SHALLOW = 0x4FC0E8
_FOAM = 0xD7F5FF
_ARROWS = {(-1, 0): "◄", (1, 0): "►", (0, -1): "▲", (0, 1): "▼"}


def paint_underlay(brush: "Brush", colour: int, sides: Neighbours) -> None:
    """Carries the terrain on some sides of a round thing into the corners that it leaves bare."""
    brush.fill(outline(sides, radius=0.5), colour)


def paint_grass(brush: "Brush", joined: Neighbours) -> None:
    if is_small(brush):
        edge = brush.pixel if brush.scale >= 6 else 0
        paint_bands(brush, joined, [Band(_DARK_GRASS), Band(GRASS, bottom=edge)])
        return
    bands = Band(_DARK_GRASS), Band(_LIGHT_GRASS, 0.015, 0.015, 0.03, 0.07), Band(GRASS, 0.05, 0.05, 0.03, 0.07)
    paint_bands(brush, joined, bands, radius=0.18)


def paint_tufts(brush: "Brush", variant: int) -> None:
    if brush.scale < 4:
        brush.glyphs('"', (0.3, 0.5), 0x005F00)
    elif is_small(brush):
        at = 0.35 + 0.3 * chance(variant, 0), 0.35 + 0.25 * chance(variant, 1)
        tuft = ["l.l", "d.d", ".d."] if brush.scale >= 8 else ["l", "d"] if variant % 2 else [".l", "ld"]
        if brush.scale >= 6 or variant % 3:
            brush.dots(tuft, {"l": _LIGHT_GRASS, "d": _DARK_GRASS}, at)
    else:
        for index, (x, y) in enumerate(((0.27, 0.3), (0.72, 0.42), (0.4, 0.78))):
            x, y = x + 0.24 * (chance(variant, index) - 0.5), y + 0.2 * (chance(index, variant, 1) - 0.5)
            for lean, height, colour in ((-0.09, 0.13, _DARK_GRASS), (0.1, 0.14, _DARK_GRASS), (0, 0.19, _LIGHT_GRASS)):
                foot = x + lean / 3
                brush.fill(Polygon([(foot - 0.025, y), (x + lean, y - height), (foot + 0.025, y)]), colour)


def paint_water(brush: "Brush", joined: Neighbours) -> None:
    if is_small(brush):
        edge = brush.pixel if brush.scale >= 4 else 0
        shelf = 2 * edge if brush.scale >= 8 else edge
        bands = [Band(0x87D7FF), evenly(0x2FA5E8, edge), evenly(0x0F7FD7, shelf)]
        paint_bands(brush, joined, bands)
        return
    bands = [Band(0x35606B), Band(_FOAM, 0.035, 0.06, 0.01, 0.01)]
    for step in range(5):
        inset = 0.055 * step
        bands.append(Band(mix(_SHALLOW, _DEEP, step / 4), 0.06 + inset, 0.085 + inset, 0.04 + inset, 0.04 + inset))
    paint_bands(brush, joined, bands, radius=0.26)


def paint_ripples(brush: "Brush", variant: int) -> None:
    x, y = 0.42 + 0.16 * chance(variant, 0), 0.38 + 0.24 * chance(variant, 1)
    if brush.scale < 4:
        brush.glyphs("~", (x, 0.5), _FOAM)
    elif is_small(brush):
        if variant % 3:
            brush.dots([".##..", "#..##"] if brush.scale >= 8 else ["##"], {"#": 0x5FC3FF}, (x, y))
    elif variant % 3:
        swell = (0, -0.025, -0.035, -0.025, 0, 0.025, 0.035, 0.025, 0)
        points = [(x - 0.2 + 0.05 * step, y + rise) for step, rise in enumerate(swell)]
        brush.fill(Stroke(points, 0.035), _FOAM, opacity=0.55)


def paint_ice(brush: "Brush", joined: Neighbours) -> None:
    if is_small(brush):
        edge = brush.pixel if brush.scale >= 6 else 0
        bands = [Band(0x9FD3F0), Band(WHITE, 0, 0, edge, edge), evenly(0xB9E1FA, edge)]
        paint_bands(brush, joined, bands)
        return
    bands = [Band(0x86BBD9), Band(WHITE, 0.015, 0.015, 0.04, 0.06), Band(ICE, 0.06, 0.06, 0.05, 0.075)]
    paint_bands(brush, joined, bands, radius=0.14)


def paint_glints(brush: "Brush", variant: int) -> None:
    x, y = 0.4 + 0.2 * chance(variant, 0), 0.4 + 0.2 * chance(variant, 1)
    if brush.scale < 4:
        brush.glyphs("/", (x, 0.5), WHITE)
    elif is_small(brush):
        length = round(brush.scale / 2)
        if variant % 2:
            brush.dots([("#" + "." * row).rjust(length, ".") for row in range(length)], {"#": WHITE}, (x, y))
    elif variant % 2:
        brush.fill(Stroke([(x - 0.22, y + 0.18), (x + 0.16, y - 0.2)], 0.07), WHITE, opacity=0.75)
        brush.fill(Stroke([(x + 0.02, y + 0.16), (x + 0.2, y - 0.02)], 0.03), WHITE, opacity=0.75)
    elif not variant:
        brush.fill(Stroke([(0.15, 0.3), (0.38, 0.42), (0.5, 0.62), (0.82, 0.74)], 0.018), 0x9CCDE8)
        brush.fill(Stroke([(0.38, 0.42), (0.6, 0.36), (0.7, 0.22)], 0.014), 0x9CCDE8)


def paint_pit(brush: "Brush", variant: int) -> None:
    """A drop into the dark, with a few motes far down in it."""
    brush.fill(Box(0, 0, 1, 1), 0x0C0C0C)
    at = 0.3 + 0.4 * chance(variant, 0), 0.4 + 0.4 * chance(variant, 1)
    if brush.scale < 4:
        brush.glyphs(":", at, 0x585858)
    elif variant % 2:
        brush.dots(["#"], {"#": 0x303030}, at, size=max(1, round(brush.scale / 14)))


def paint_ledge(brush: "Brush", joined: Neighbours, colour: int) -> None:
    """The side of the floor, where it ends at a drop. `joined` says where the drop goes on."""
    if is_small(brush):
        if not joined.up and brush.scale >= 4:
            brush.fill(Box(0, 0, 1, brush.pixel * round(brush.scale / 5)), colour)
        return
    if not joined.up:
        brush.fill(Box(0, 0, 1, 0.24), Fade((colour, darker(colour, 0.55))))
    edges = Box(0, 0, 1, 0.03), Box(0, 0.97, 1, 0.03), Box(0, 0, 0.04, 1), Box(0.96, 0, 0.04, 1)
    for edge, is_joined in zip(edges, joined, strict=False):
        if not is_joined:
            brush.fill(edge, darker(colour, 0.2))


def paint_slope(brush: "Brush", way: Point) -> None:
    """An arrow or a chevron points downhill."""
    brush.fill(Box(0, 0, 1, 1), 0x201040, opacity=0.3 if sum(way) > 0 else 0.2)  # the light is from the upper left
    if brush.scale < 6:
        brush.glyphs(_ARROWS[way] * (1 if brush.scale < 4 else 2), (0.48, 0.55), 0x303030)
        return
    if is_small(brush):
        side = round(brush.scale)
        plot(brush, side, lambda x, y: "#" if _is_on_chevron(x, y, way, side) else ".", {"#": WHITE})
        return
    for drop, colour, opacity in ((0.03, 0x201040, 0.3), (0, WHITE, 0.9)):
        corners = ((-0.13, -0.26), (0.13, 0), (-0.13, 0.26))
        points = [(0.5 + on * way[0] + by * way[1], 0.5 + drop + on * way[1] + by * way[0]) for on, by in corners]
        brush.fill(Stroke(points, 0.11), colour, opacity)


def _is_on_chevron(x: float, y: float, way: Point, side: int) -> bool:
    onward, aside = (x * way[0] + y * way[1]) * side / 2, abs(x * way[1] + y * way[0]) * side / 2  # in pixels
    thickness = 2
    reach = side // 3
    return aside < reach and 0 <= round(reach // 2 + thickness - 1 - aside - onward) < thickness
