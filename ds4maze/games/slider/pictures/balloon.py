"""A striped balloon drifts over green hills."""

from ds4maze.games.slider.pictures import motifs
from ds4maze.games.slider.pictures.sketch import Sketch, arc, curve
from ds4maze.graphics.colour import WHITE
from ds4maze.graphics.geometry import Spot

# The right edge of the envelope, from its top to its mouth.
_EDGE = [*arc(28, 27, -90, 25), *curve("25.4,11.4 20,20 12,29 7,36")]
_SEAMS = (-1, -0.82, -0.52, -0.18, 0.18, 0.52, 0.82, 1)  # as shares of the edge's distance from the middle
_STRIPES = (0xD70000, 0xFF5F00, 0xFFD700, WHITE, 0xFFD700, 0xFF5F00, 0xD70000)


def draw(sketch: Sketch) -> None:
    sketch.band(0, 86, 0x0087FF, 0x5FAFFF, 0x87D7FF, 0xD7FFFF)
    motifs.sun(sketch.at(11, 11, 0.9))
    motifs.cloud(sketch.at(88, 13, 0.9))
    motifs.cloud(sketch.at(17, 62, 1.1, mirrored=True))
    motifs.cloud(sketch.at(70, 66, 0.65))
    motifs.bird(sketch.at(10, 37, 1.2), 0x00005F)
    _land(sketch)
    _balloon(sketch.at(88, 46, 0.32), (0x8700AF, 0xFF87D7) * 3 + (0x8700AF,))
    _balloon(sketch.at(49, 29.5, 0.95), _STRIPES)


def _land(sketch: Sketch) -> None:
    sketch.polygon("52,88 72,75 78,78 89,66 100,77 100,90", 0x8787D7)
    sketch.polygon("89,66 94.5,71.5 91,71 89,73.5 87,71 84,71.5", WHITE)
    sketch.shape("0,80 16,77 40,85 70,86 100,82 | 100,100 | 0,100", 0x87D75F)
    sketch.shape("0,96 24,92 52,94 78,89 100,91 | 100,100 | 0,100", 0x5FAF00)
    sketch.box(9, 84, 13, 8, 0xFFFFD7)
    sketch.polygon("7,84.5 15.5,77 24,84.5", 0xD70000)
    sketch.box(14, 87, 3.2, 5, 0x875F00)
    for x, y, scale in ((31, 96, 0.45), (68, 96, 0.45), (84, 98, 0.6), (93, 96, 0.45)):
        motifs.pine(sketch.at(x, y, scale), 0x005F00)


def _balloon(sketch: Sketch, colours: tuple[int, ...]) -> None:
    sketch.line("-6,36 -4.5,45", 0.9, 0x5F0000)
    sketch.line("6,36 4.5,45", 0.9, 0x5F0000)
    sketch.shape("0,36 2,40.5 0,43 -2,40.5 0,36", 0xFFAF00)
    for seam, colour in zip(_SEAMS, colours, strict=False):
        sketch.fill(_from_seam(seam), colour)
    sketch.fill(_from_seam(0.66), 0x5F005F, opacity=0.2)
    sketch.box(-8, 34, 16, 3.4, 0x005FAF, radius=1.2)
    sketch.polygon("-6,45 6,45 5,53 -5,53", 0xAF5F00)
    if sketch.detailed:
        for y in (48.4, 50.6):
            sketch.box(-5.2, y, 10.4, 0.5, 0x875F00)
    sketch.box(-7, 44, 14, 2.6, 0x5F0000, radius=1.2)


def _from_seam(seam: float) -> list[Spot]:
    """The part of the envelope that lies to the right of a seam."""
    return [(x * seam, y) for x, y in _EDGE] + _EDGE[::-1]
