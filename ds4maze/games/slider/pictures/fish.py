"""A striped fish swims over a reef."""

from ds4maze.games.slider.pictures.sketch import Sketch, arc
from ds4maze.graphics.colour import INK, WHITE
from ds4maze.graphics.shapes import Fade

_FINS = (
    "-22,0 -34,-13 -40,-13 -39,0 -40,13 -34,13 -22,0",
    "-19,-10 -17,-21 -8,-21 | -2,-28 8,-27 16,-17",
    "-18,10 -17,20 -10,21 -5,16",
    "0,17 1,26 8,25 13,17",
)
_STRIPES = (
    "11,-19.4 8.5,-8 8.5,6 12,18.8 | 19,16.4 | 15.5,5 15.5,-7 18,-17.2 | 11,-19.4",
    "-10,-17.4 -10,-7 -10.5,6 -10,17 | -3,19.2 | -2.5,8 0,0 -3,-9 -3,-19.4 | -10,-17.4",
    "-25,-7 -26,0 -25,7 | -21,10.2 | -20.5,0 -21,-10.4 | -25,-7",
)


def draw(sketch: Sketch) -> None:
    sketch.band(0, 100, 0x00D7D7, 0x00AFD7, 0x0087D7, 0x005FAF, 0x005F87)
    for ray in ("14,0 26,0 8,92 -8,92", "42,0 50,0 44,92 26,92", "68,0 82,0 84,92 60,92"):
        sketch.polygon(ray, WHITE, opacity=0.12)
    _reef(sketch)
    for x, y, scale in ((13, 11, 1), (33, 8, 0.8), (24, 20, 0.7)):
        _minnow(sketch.at(x, y, scale))
    for x, y, radius in ((91, 35, 2.6), (86, 23, 3.6), (91, 10, 5), (68, 9, 3)):
        sketch.disc(x, y, radius, 0xD7FFFF)
        sketch.disc(x + radius * 0.08, y + radius * 0.08, radius * 0.76, 0x5FD7FF)
        sketch.disc(x - radius * 0.3, y - radius * 0.3, radius * 0.22, WHITE)
    _fish(sketch.at(51, 47, turn_deg=-6))


def _reef(sketch: Sketch) -> None:
    sketch.line("6,94 4,84 8,75 4,66 6,60", 3.6, 0x00AF5F)
    sketch.line("14,94 16,86 13,78 16,70", 3.6, 0x5FD75F)
    for branch in ("87,94 87,80 88,66", "87,86 79,81 77,73", "87,82 95,76 96,68", "87,75 82,68"):
        sketch.line(branch, 4, 0xFF5F87)
    sketch.shape("0,90 20,91 44,86 72,90 100,88 | 100,100 | 0,100", Fade((0xFFD787, 0xD7AF5F)))
    sketch.oval(64, 91, 8, 5.5, 0x875FAF)
    sketch.oval(62.5, 89.5, 5, 3, 0xAF87D7)
    for turn_deg in range(10, 370, 72):
        sketch.at(36, 89, turn_deg=turn_deg).shape("-3,0 -1.3,-6 0,-8.5 1.3,-6 3,0", 0xD70000)
    sketch.disc(36, 89, 1.6, 0xFF875F)


def _minnow(sketch: Sketch) -> None:
    sketch.polygon("-3,0 -9,-4 -9,4", 0xFFD700)
    sketch.fill(arc(6, 3.6), 0xFFFF5F)
    sketch.disc(3, -0.6, 0.8, INK)


def _fish(sketch: Sketch) -> None:
    for fin in _FINS:
        sketch.line(fin, 2, INK)
        sketch.shape(fin, 0xFF5F00)
    body = "-27,-5.5 -14,-15.5 3,-20 21,-16 32,-6 35,2 31,9 20,16 3,19.8 -14,15.2 -27,5.5"
    sketch.line(body, 2, INK)
    sketch.shape(body, Fade((0xFFAF00, 0xFF8700, 0xFF5F00)))
    for stripe in _STRIPES:
        sketch.line(stripe, 1.8, INK)
        sketch.shape(stripe, WHITE)
    side_fin = "7,4 -1,3 -5,8 -1,13 7,7"
    sketch.line(side_fin, 1.4, INK)
    sketch.shape(side_fin, 0xFFAF00)
    sketch.disc(24, -4.5, 4.6, WHITE)
    sketch.disc(24.6, -4.5, 3, INK)
    if sketch.detailed:
        sketch.disc(23.6, -5.7, 1, WHITE)
    sketch.line("33.5,4.5 30,6 27,5", 1.1, 0x870000)
