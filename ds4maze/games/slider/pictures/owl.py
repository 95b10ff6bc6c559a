"""An owl sits on a branch, before the full moon."""

from ds4maze.games.slider.pictures import motifs
from ds4maze.games.slider.pictures.sketch import Sketch
from ds4maze.graphics.colour import INK, WHITE
from ds4maze.graphics.shapes import Fade

_BARK = 0x5F0000
_FEATHERS = 0xAF5F00
_DARK_FEATHERS = 0x870000


def draw(sketch: Sketch) -> None:
    sketch.band(0, 100, 0x00005F, 0x005F87, 0x008787, 0x00AFAF)
    motifs.specks(sketch, 40, bottom=70)
    sketch.disc(73, 26, 27, 0x87D7FF, opacity=0.25)
    sketch.disc(73, 26, 22, 0xFFFFD7)
    for x, y, radius in ((82, 16, 3.6), (87, 31, 2.6), (79, 38, 3), (73, 10, 1.6)):
        sketch.disc(x, y, radius, 0xD7D7AF)
    for x, y, scale in ((12, 12, 1.3), (38, 7, 0.8), (9, 38, 0.9), (90, 58, 1)):
        motifs.star(sketch.at(x, y, scale), 0xFFFFAF)
    for x, scale in ((8, 0.5), (20, 0.35), (68, 0.4), (80, 0.55), (93, 0.45)):
        motifs.pine(sketch.at(x, 102, scale), 0x005F5F)
    sketch.polygon("41,78 55,78 58,96 52,94 48,97 44,94 38,96", _DARK_FEATHERS)
    _branch(sketch)
    _body(sketch.at(48, 50))
    for mirrored in (False, True):
        _side(sketch.at(48, 50, mirrored=mirrored))
    sketch.shape("48,39 51.5,42.5 48,51 | 44.5,42.5 48,39", 0xFFAF00)


def _branch(sketch: Sketch) -> None:
    sketch.line("-2,85 22,82 50,83 76,81 102,74", 6, _BARK)
    sketch.line("18,82 12,74 10,66", 2.6, _BARK)
    for x, y, turn_deg in ((10, 68, -105), (12, 73, -50), (10, 74, 195), (80, 79, -65), (86, 80, 35), (24, 85, 70)):
        motifs.leaf(sketch.at(x, y, 0.8, turn_deg), 0x87D75F, 0x5FAF00)


def _body(sketch: Sketch) -> None:
    sketch.oval(0, 7, 23, 25, _FEATHERS)
    sketch.oval(0, 13, 15, 17.5, Fade((0xFFD7AF, 0xFFD787)))
    for x, y in ((-7, 8), (0, 9), (7, 8), (-3.5, 15), (3.5, 15), (-7, 21), (0, 22), (7, 21)):
        sketch.at(x, y).shape("-2.3,-1 0,0 2.3,-1 | 0,2.6 -2.3,-1", _FEATHERS)
    sketch.oval(0, -15, 24, 18, Fade((0xD78700, _FEATHERS)))


def _side(sketch: Sketch) -> None:
    """An ear, an eye, a wing and a foot."""
    sketch.shape("20,-4 26,6 25,19 16,30 | 14,17 15.5,5 20,-4", _DARK_FEATHERS)
    sketch.disc(10.5, -14, 11.5, 0xFFD7AF)
    sketch.disc(10.5, -14, 8, 0xFFD700)
    sketch.disc(10, -14, 5, INK)
    sketch.disc(10 + (1.8 if sketch.mirrored else -1.8), -16, 1.5, WHITE)
    sketch.shape("0,-18 7,-27 16,-31 24,-39 | 23,-29 18,-24.5 8,-23.5 0,-18", _DARK_FEATHERS)
    for x in (4.5, 7.5, 10.5):
        sketch.box(x - 1.3, 29.5, 2.6, 6, 0xFFAF00, radius=1.3)
