"""The sun sets between mountains, over a lake with a canoe."""

from ds4maze.games.slider.pictures import motifs
from ds4maze.games.slider.pictures.sketch import Sketch
from ds4maze.graphics.shapes import Fade

_DUSK = 0x00005F


def draw(sketch: Sketch) -> None:
    _sky(sketch)
    _mountains(sketch)
    _lake(sketch)
    sketch.shape("0,84 12,86 26,94 38,100 | 0,100", _DUSK)
    sketch.shape("100,88 90,91 76,100 | 100,100", _DUSK)
    for x, y, scale in ((7, 88, 1.3), (19, 93, 0.9), (93, 93, 1.05)):
        motifs.pine(sketch.at(x, y, scale), _DUSK)


def _sky(sketch: Sketch) -> None:
    sketch.band(0, 66, 0x5F00AF, 0xAF0087, 0xFF5F87, 0xFF875F, 0xFFAF5F, 0xFFD75F)
    sketch.disc(52, 42, 25, 0xFFD75F, opacity=0.3)
    sketch.disc(52, 42, 18, Fade((0xFFFFD7, 0xFFFF87, 0xFFD700)))
    motifs.cloud(sketch.at(17, 18), 0xFF87AF, 0xFFD7AF)
    motifs.cloud(sketch.at(86, 27, 0.8, mirrored=True), 0xFFAFAF, 0xFFD7AF)
    motifs.star(sketch.at(90, 8), 0xFFFFD7)
    motifs.star(sketch.at(40, 7, 0.7), 0xFFFFD7)
    motifs.bird(sketch.at(64, 17, 1.3), _DUSK)
    motifs.bird(sketch.at(44, 35, 1.0), 0x5F005F)


def _mountains(sketch: Sketch) -> None:
    sketch.polygon("30,66 46,54 53,58 62,50 80,66", 0xD75F87)
    sketch.polygon("0,66 0,47 8,40 12,42 21,30 33,47 37,49 53,66", 0x8700AF)
    sketch.polygon("0,66 0,47 8,40 12,42 21,30 19,43 25,52 21,66", 0x5F0087)
    sketch.polygon("21,30 28,40 24,38.5 22,43 19,39 14,39.4", 0xFFD7FF)
    sketch.polygon("56,66 70,51 73,52 83,38 92,49 95,47 100,52 100,66", 0x8700AF)
    sketch.polygon("83,38 92,49 95,47 100,52 100,66 84,66 80,57 85,49", 0x5F0087)
    sketch.polygon("83,38 89,45.4 85.5,44.5 83,48 81,44.5 77.4,45.8", 0xFFD7FF)


def _lake(sketch: Sketch) -> None:
    sketch.band(65, 100, 0xFF875F, 0xD75F87, 0x875FAF, 0x5F5FAF)
    sketch.polygon("0,65 51,65 33,72 21,79 10,73 0,72", 0x870087, opacity=0.55)
    sketch.polygon("58,65 100,65 100,71 83,77 72,71", 0x870087, opacity=0.55)
    for x, y, reach in ((52, 67.5, 13), (54, 72.5, 10), (50, 77.5, 8), (53, 82.5, 6), (49, 87.5, 4), (52, 92.5, 2.5)):
        sketch.box(x - reach, y, 2 * reach, 2.5, 0xFFD75F if y > 75 else 0xFFFF87, radius=1.25)
    canoe = sketch.at(70, 85)
    canoe.shape("-10,-2.5 0,-1 10,-2.5 | 7,1.6 0,2.2 -7,1.6 -10,-2.5", _DUSK)
    canoe.line("0,-1 0.4,-4.4", 3, _DUSK)
    canoe.disc(0.8, -7.6, 1.7, _DUSK)
    canoe.line("4.5,-6 -3.5,4.5", 0.7, _DUSK)
