"""A ringed planet, with a rocket, a comet and two moons."""

from math import asin, degrees

from ds4maze.games.slider.pictures import motifs
from ds4maze.games.slider.pictures.sketch import Sketch, arc
from ds4maze.graphics.colour import WHITE
from ds4maze.graphics.shapes import Fade

_RADIUS = 26
_BELTS = ((-18, 0xFFAF5F), (-12, 0xFFD7AF), (-7, 0xFF875F), (0, 0xFFAF5F), (7, 0xD75F5F), (17, 0xFF875F))
_RINGS = ((50, 45, 0x5FD7FF), (44, 37, 0xD7FFFF), (37, 34, 0x5FAFD7))
_RING_SLANT = 0.28  # its height for its width


def draw(sketch: Sketch) -> None:
    sketch.band(0, 100, 0x000087, 0x00005F, 0x5F0087)
    sketch.shape("0,22 18,30 44,16 70,20 100,4 | 100,48 78,62 52,84 24,80 0,94", 0x5F00AF, opacity=0.7)
    motifs.specks(sketch, 70, bottom=100)
    for x, y, scale in ((42, 9, 1.1), (8, 42, 1), (92, 58, 1.1), (38, 91, 1), (62, 88, 0.7), (63, 13, 0.6)):
        motifs.star(sketch.at(x, y, scale), 0xFFFFAF)
    _comet(sketch.at(11, 20, turn_deg=-35))
    _moon(sketch.at(86, 13), 0xD7D7D7, 0x9E9E9E)
    _moon(sketch.at(13, 88, 1.05), 0x5FD7AF, 0x00AF87)
    _planet(sketch.at(50, 49, turn_deg=-22))
    _rocket(sketch.at(82, 79, turn_deg=40))


def _planet(sketch: Sketch) -> None:
    _rings(sketch, 180, 360)
    sketch.disc(0, 0, _RADIUS, 0xFFD787)
    for y, colour in _BELTS:
        edge_deg = degrees(asin(y / _RADIUS))
        rim = arc(_RADIUS, _RADIUS, edge_deg, 180 - edge_deg)
        upper_edge = [(x, y + sag) for x, sag in arc(rim[0][0], 3, 180, 0)]
        sketch.fill(rim + upper_edge, colour)
    sketch.at(-8, -0.5).fill(arc(5, 2.2), 0xD75F5F)
    night = arc(_RADIUS, _RADIUS, -90, 90) + arc(_RADIUS * 0.55, _RADIUS, 90, -90)
    sketch.at(0, 0, turn_deg=50).fill(night, 0x5F005F, opacity=0.4)
    _rings(sketch, -1, 181)


def _rings(sketch: Sketch, start_deg: float, end_deg: float) -> None:
    for outer, inner, colour in _RINGS:
        outside = arc(outer, outer * _RING_SLANT, start_deg, end_deg)
        sketch.fill(outside + arc(inner, inner * _RING_SLANT, end_deg, start_deg), colour)


def _moon(sketch: Sketch, colour: int, shade: int) -> None:
    sketch.disc(0, 0, 8, shade)
    sketch.disc(-0.9, -0.9, 6.8, colour)
    for x, y, radius in ((-3, -2, 1.9), (2, 1.5, 1.4), (1.2, -4, 0.9), (-2, 3, 0.8)):
        sketch.disc(x, y, radius, shade)


def _comet(sketch: Sketch) -> None:
    sketch.polygon("0,-3.6 22,-2.5 15,-0.6 27,0.6 15,1.6 19,3.4 0,3.6", Fade((0x87FFFF, 0x005FD7), sideways=True))
    sketch.disc(0, 0, 3.8, 0x87FFFF)
    sketch.disc(0, 0, 2.6, WHITE)


def _rocket(sketch: Sketch) -> None:
    sketch.shape("-3,8 -3.2,13 0,22 | 3.2,13 3,8", 0xFF8700)
    sketch.shape("-1.8,8 -1.7,12 0,17 | 1.7,12 1.8,8", 0xFFFF5F)
    sketch.polygon("-4,0 -9,7 -9,12 -3,8 3,8 9,12 9,7 4,0", 0xFF0000)
    sketch.shape("0,-16 4.2,-9 5.4,0 3.6,9 | -3.6,9 | -5.4,0 -4.2,-9 0,-16", WHITE)
    sketch.shape("0,-16.3 2.5,-12.8 4.4,-8.6 | -4.4,-8.6 | -2.5,-12.8 0,-16.3", 0xFF0000)
    sketch.disc(0, -2.5, 3, 0x005FAF)
    sketch.disc(0, -2.5, 2, 0x5FD7FF)
