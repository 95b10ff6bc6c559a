"""A blue butterfly hovers over flowers."""

from ds4maze.games.slider.pictures import motifs
from ds4maze.games.slider.pictures.sketch import Sketch
from ds4maze.graphics.colour import WHITE
from ds4maze.graphics.shapes import Fade

_INK = 0x00005F
_BODY = 0x5F0000
_FORE_WING = "1,-2 9,-18 24,-29 39,-30 41,-19 35,-4 24,3 | 1,3"
_HIND_WING = "1,1 | 24,1 32,9 31,21 22,30 11,26 4,14 1,1"


def draw(sketch: Sketch) -> None:
    sketch.band(0, 100, 0xFFAF5F, 0xFFD787, 0xFFFFAF, 0xD7FF87, 0x87D75F)
    sketch.shape("0,88 26,92 60,87 100,90 | 100,100 | 0,100", 0x5FAF00)
    for x, y, turn_deg in ((-1, 2, 25), (0, 0, 70), (101, 50, 165), (-1, 66, -25), (36, 101, -110), (64, 101, -70)):
        motifs.leaf(sketch.at(x, y, 1, turn_deg), 0x00AF00, 0x008700)
    for x, y, scale, petals in ((12, 86, 1.25, 0xFF005F), (50, 91, 0.9, WHITE), (87, 84, 1.3, 0xAF00D7)):
        sketch.stroke([(x, y), (x + 1, 101)], 1.8, 0x005F00)
        motifs.flower(sketch.at(x, y, scale), petals, 0xFFD700)
    motifs.flower(sketch.at(92, 7, 0.8), 0xFF005F, WHITE)
    butterfly = sketch.at(50, 46, turn_deg=10)
    for mirrored in (False, True):
        _side(butterfly.at(0, 0, mirrored=mirrored))
    butterfly.shape("0,-11 3.6,-4 3,10 0,22 | -3,10 -3.6,-4 0,-11", _BODY)
    butterfly.disc(0, -12, 3.8, _BODY)


def _side(sketch: Sketch) -> None:
    """Two wings and a feeler."""
    sketch.shape(_HIND_WING, _INK)
    sketch.at(2, 2.2, 0.8).shape(_HIND_WING, Fade((0x5F5FFF, 0xAF5FFF, 0xFF5FD7)))
    sketch.shape(_FORE_WING, _INK)
    sketch.at(1.6, -1.6, 0.78).shape(_FORE_WING, Fade((0x5FFFFF, 0x00AFFF, 0x005FFF)))
    if sketch.detailed:
        for vein in ("3,-2 14,-14 27,-24", "3,-1 17,-8 33,-14", "3,0 16,-1 28,-4", "3,4 15,7 27,11", "3,5 9,15 15,24"):
            sketch.line(vein, 0.55, _INK)
        for x, y in ((29, -28), (34, -8), (30, -2.5), (29.6, 13), (28.4, 21), (22, 28)):
            sketch.disc(x, y, 0.9, WHITE)
    for x, y in ((36.5, -27), (38, -21.5), (36.6, -15)):
        sketch.disc(x, y, 1.6, WHITE)
    for x, y, radius, colour in ((23, -14, 5, WHITE), (18, 15, 4.6, 0xFFD700)):
        sketch.disc(x, y, radius, colour)
        sketch.disc(x, y, radius * 0.5, _INK)
    sketch.line("1,-14 4,-25 10,-32", 1, _BODY)
    sketch.disc(10, -32, 1.7, _BODY)
