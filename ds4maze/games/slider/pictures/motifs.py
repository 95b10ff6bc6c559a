"""Small things that several pictures have. Each is drawn about the 0, 0 of the sketch that it is given."""

from ds4maze.games.slider.pictures.sketch import Sketch, arc, points
from ds4maze.graphics.colour import WHITE
from ds4maze.graphics.motion import chance


def cloud(sketch: Sketch, colour: int = WHITE, underside: int = 0xD7D7FF) -> None:
    sketch.box(-13, -2, 26, 7, underside, radius=3.5)
    sketch.box(-13, -2.2, 26, 5.6, colour, radius=2.7)
    for x, y, radius in ((-6, -2, 4.4), (1, -3.6, 6), (7, -1, 3.8)):
        sketch.disc(x, y, radius, colour)


def bird(sketch: Sketch, colour: int) -> None:
    sketch.shape("-6,-1.5 -3,-2.6 0,-0.4 | 3,-3 6,-2.4 | 3,-1.2 0,1.8 | -3,-0.8 -6,-1.5", colour)


def pine(sketch: Sketch, colour: int) -> None:
    """Its foot is at 0, 0."""
    half = points("0,-30 4,-21 2,-21.5 6,-13 3.4,-13.6 8,-4 1,-5 1,1")
    sketch.fill(half + [(-x, y) for x, y in reversed(half)], colour)


def star(sketch: Sketch, colour: int = WHITE) -> None:
    sketch.shape("0,-4 1,-1 4,0 | 1,1 0,4 | -1,1 -4,0 | -1,-1 0,-4", colour)


def specks(sketch: Sketch, count: int, bottom: float) -> None:
    """Faint stars all over the sky, down to `bottom`."""
    if sketch.detailed:
        for index in range(count):
            sketch.disc(100 * chance(index, 1), bottom * chance(index, 2), 0.2 + 0.3 * chance(index, 3), 0xD7D7FF)


def sun(sketch: Sketch) -> None:
    for turn_deg in range(0, 360, 30):
        sketch.at(0, 0, turn_deg=turn_deg).polygon("-1.8,-9 0,-14 1.8,-9", 0xFFD75F)
    sketch.disc(0, 0, 8, 0xFFD700)
    sketch.disc(-0.6, -0.6, 6.4, 0xFFFF5F)


def leaf(sketch: Sketch, colour: int, shade: int) -> None:
    """It grows to the right from 0, 0."""
    sketch.shape("0,0 5,-4 11,-3.4 17,0 | 11,3.4 5,4 0,0", colour)
    sketch.shape("0,0 | 17,0 | 11,3.4 5,4 0,0", shade)


def flower(sketch: Sketch, petals: int, heart: int) -> None:
    for turn_deg in range(0, 360, 60):
        sketch.at(0, 0, turn_deg=turn_deg).at(5, 0).fill(arc(4, 2.7), petals)
    sketch.disc(0, 0, 2.9, heart)
