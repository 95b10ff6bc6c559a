"""A windmill stands in fields of tulips."""

from ds4maze.games.slider.pictures import motifs
from ds4maze.games.slider.pictures.sketch import Sketch
from ds4maze.graphics.colour import WHITE

_TIMBER = 0x5F0000
_HORIZON = 68
_FIELDS = (0xAF5FD7, 0xFFD700, 0xFF0000, 0xFF87D7, 0xFFD700, 0xFF5F00, 0xFF87D7, 0xAF5FD7)


def draw(sketch: Sketch) -> None:
    sketch.band(0, _HORIZON + 1, 0x005FD7, 0x0087FF, 0x5FAFFF, 0xAFD7FF, 0xFFFFD7)
    motifs.sun(sketch.at(88, 12, 0.9))
    motifs.cloud(sketch.at(11, 13, 0.85))
    motifs.cloud(sketch.at(88, 42, 0.85, mirrored=True))
    motifs.bird(sketch.at(9, 38, 1.1), 0x00005F)
    for x, radius in ((6, 6.5), (16, 5), (82, 4.5), (92, 6.5)):
        sketch.disc(x, _HORIZON - radius * 0.8, radius, 0x008700)
        sketch.disc(x - 1, _HORIZON - radius, radius * 0.65, 0x5FAF00)
    _fields(sketch)
    _mill(sketch.at(48, 34))
    for x, y, colour in ((9, 83, 0xD70000), (23, 89, WHITE), (77, 89, 0xD70000), (91, 83, WHITE)):
        _tulip(sketch.at(x, y), colour)


def _fields(sketch: Sketch) -> None:
    sketch.band(_HORIZON, 100, 0x5FAF00, 0x008700)
    for row, colour in enumerate(_FIELDS, -4):
        far, near = 50 + row * 12.5, 50 + row * 28
        sketch.fill([(far + 1.5, 71), (far + 11, 71), (near + 24, 100), (near + 4, 100)], colour)


def _mill(sketch: Sketch) -> None:
    sketch.oval(0, 44, 21, 4.5, 0x5FAF00)
    sketch.polygon("-8,2 8,2 15,44 -15,44", 0xD75F00)
    sketch.polygon("3,2 8,2 15,44 6,44", 0xAF0000)
    sketch.box(-17, 29, 34, 2.4, _TIMBER, radius=1)
    sketch.box(-3.5, 34.5, 7, 9.7, _TIMBER, radius=1.5)
    sketch.box(-2.3, 18, 4.6, 6.5, 0xFFFFAF, radius=2)
    sketch.shape("-10.5,5 -8,-4 0,-9 8,-4 10.5,5", 0x444444)
    for turn_deg in range(38, 398, 90):
        _sail(sketch.at(0, 0, turn_deg=turn_deg))
    sketch.disc(0, 0, 3.2, _TIMBER)
    sketch.disc(0, 0, 1.5, 0xFFD700)


def _sail(sketch: Sketch) -> None:
    sketch.polygon("0,-8 8.5,-8 10.5,-35 0,-35", WHITE)
    if sketch.detailed:
        for y in range(-35, -7, 9):
            sketch.stroke([(0, y), (7.9 - y * 0.074, y)], 0.5, 0xAF875F)
        sketch.line("4.4,-8 5.3,-35", 0.5, 0xAF875F)
    sketch.line("0,0 0,-36", 1.9, _TIMBER)


def _tulip(sketch: Sketch, colour: int) -> None:
    sketch.line("0,0 0,20", 1.8, 0x005F00)
    motifs.leaf(sketch.at(0, 18, 0.8, -58), 0x008700, 0x005F00)
    motifs.leaf(sketch.at(0, 18, 0.8, -122), 0x008700, 0x005F00)
    bloom = "-5,-7 | -2.2,-3.6 | 0,-7.6 | 2.2,-3.6 | 5,-7 | 5.4,0 3,4.2 0,5 -3,4.2 -5.4,0 -5,-7"
    sketch.line(bloom, 1, _TIMBER)
    sketch.shape(bloom, colour)
