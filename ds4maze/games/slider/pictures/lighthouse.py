"""A lighthouse on a rock shines over the sea at night."""

from ds4maze.games.slider.pictures import motifs
from ds4maze.games.slider.pictures.sketch import Sketch, arc, curve
from ds4maze.graphics.colour import WHITE
from ds4maze.graphics.shapes import Fade

_IRON = 0x303030


def draw(sketch: Sketch) -> None:
    _sky(sketch)
    sketch.band(68, 100, 0x005FAF, 0x0087AF)
    _boat(sketch.at(83, 72))
    sketch.shape("0,70 12,70 30,74 52,74 62,81 68,92 | 0,92", 0x5F5F87)
    sketch.polygon("44,78 56,76 63,82 68,92 50,92 52,84", 0x444444)
    sketch.polygon("10,92 16,81 26,84 30,92", 0x444444)
    sketch.shape("0,68 14,68 32,71 50,72 57,76 | 44,78.5 28,78 12,76 0,77", 0x5FAF5F)
    _cottage(sketch.at(14, 71))
    _tower(sketch.at(39, 75))
    _waves(sketch.at(0, 88), 0x0087D7)
    _waves(sketch.at(-10, 96), 0x005FAF)


def _sky(sketch: Sketch) -> None:
    sketch.band(0, 69, 0x00005F, 0x000087, 0x5F5FAF, 0xAF87D7, 0xFFAFAF)
    motifs.specks(sketch, 40, bottom=40)
    motifs.cloud(sketch.at(12, 44, 0.85), 0xD7AFFF, 0xAF87D7)
    motifs.cloud(sketch.at(68, 51, 0.75), 0xFFD7FF, 0xD7AFD7)
    sketch.polygon("39,20 100,12 100,42 39,23", Fade((0xFFFF87, 0xFFD75F), sideways=True))
    sketch.polygon("39,20.5 100,20 100,33 39,22.5", 0xFFFFD7)
    sketch.polygon("39,20 0,17 0,32 39,23", Fade((0xFFD75F, 0xFFFF87), sideways=True))
    sketch.polygon("39,20.5 0,21.5 0,27.5 39,22.5", 0xFFFFD7)
    sketch.at(16, 8.5, turn_deg=-25).fill(arc(6.5, 6.5, 90, 270) + arc(1.8, 6.5, 270, 90), 0xFFFFD7)
    motifs.star(sketch.at(64, 8))
    motifs.star(sketch.at(86, 5.5, 0.7))


def _tower(sketch: Sketch) -> None:
    for stripe in range(5):
        top, bottom = -47 + 9.4 * stripe, -37.4 + 9.4 * stripe
        narrow, wide = 6.5 + stripe, 7.5 + stripe
        lit, shaded = (WHITE, 0xAFAFD7) if stripe % 2 else (0xFF0000, 0xAF0000)
        sketch.fill([(-narrow, top), (narrow, top), (wide, bottom), (-wide, bottom)], lit)
        sketch.fill([(narrow * 0.4, top), (narrow, top), (wide, bottom), (wide * 0.4, bottom)], shaded)
    sketch.box(-3.5, -7, 5, 7.2, _IRON, radius=1)
    for y in (-35.5, -16.5):
        sketch.box(-2.6, y, 3.2, 5, 0x005F87, radius=1.5)
    sketch.box(-5.5, -58, 11, 9, 0xFFD700)
    sketch.disc(0, -53.5, 3.2, WHITE)
    if sketch.detailed:
        for x in (-5.5, 4.8):
            sketch.box(x, -58, 0.7, 9, _IRON)
    sketch.box(-9.5, -49.5, 19, 3, _IRON, radius=1)
    sketch.polygon("-8.5,-57.5 0,-66 8.5,-57.5", 0xFF0000)
    sketch.polygon("2.5,-57.5 0,-66 8.5,-57.5", 0xAF0000)
    sketch.disc(0, -66.5, 1.4, 0xFFD700)


def _cottage(sketch: Sketch) -> None:
    sketch.box(-8, -8, 17, 9, 0xFFFFD7)
    sketch.box(3, -17, 2.6, 5, 0xAF5F5F)
    sketch.polygon("-10,-7.5 -6,-14 7,-14 11,-7.5", 0xD75F00)
    for x in (-5.5, 2):
        sketch.box(x, -5.5, 4, 4, 0xFFAF00)


def _boat(sketch: Sketch) -> None:
    sketch.polygon("0,-22 0,0 -11,0", WHITE)
    sketch.shape("1.5,-19 7,-10 9.5,0 | 1.5,0", 0xFFD75F)
    sketch.polygon("-12,1.5 12,1.5 8,6.5 -9,6.5", 0xD70000)


def _waves(sketch: Sketch, colour: int) -> None:
    waves = (f"{x + 8},0.6 {x + 15},-3.5 | {x + 17},-0.8 {x + 20},0" for x in range(0, 120, 20))
    crests = curve(" ".join(["0,0", *waves]))
    sketch.fill([*crests, (120, 13), (0, 13)], colour)
    sketch.stroke(crests, 1.3, 0xD7FFFF)
