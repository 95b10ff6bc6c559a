"""Paints a racer, who is their seat's mark with a face, and the steps of the podium."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from ds4maze.graphics.colour import INK, WHITE, deeper, lighter
from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.shapes import Box, Fade, Oval, Polygon, Stroke, circle
from ds4maze.widgets.medal_art import Metal

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush


class Face(Enum):
    PERSON = auto()
    COMPUTER = auto()  # it has a visor
    ASLEEP = auto()  # of someone whose pad has dropped out, or who has left
    NOBODY = auto()


# By the seat's number. Both ways they run from -1 to 1. The first seat is a circle.
_CORNERS: dict[int, tuple[Spot, ...]] = {
    2: ((0, -0.85), (0.88, 0.82), (-0.88, 0.82)),
    3: ((-0.72, -0.62), (0.72, -0.62), (0.72, 0.82), (-0.72, 0.82)),
    4: ((0, -0.87), (0.87, 0), (0, 0.87), (-0.87, 0)),
}
_EYE_LEVELS = {1: -0.1, 2: 0.22, 3: -0.05, 4: -0.1}
_ROUNDING = 0.24
_EYES_APART = 0.24  # from the middle
# In half blocks, by their side. "o" is an eye, "-" is between the eyes, and "_" is in shade.
_DOTS = {
    12: {
        1: "....####.... ..########.. .##########. .##########. ###oo--oo### ###oo--oo### "
        "############ ############ .####__####. .##########. ..########.. ....####....",
        2: ".....##..... .....##..... ....####.... ....####.... ...######... ...######... "
        "..#oo--oo#.. ..#oo--oo#.. .##########. .####__####. ############ ############",
        3: "............ .##########. ############ ############ ###oo--oo### ###oo--oo### "
        "############ ############ #####__##### ############ ############ .##########.",
        4: ".....##..... ....####.... ...######... ..########.. .##oo--oo##. ###oo--oo### "
        "############ .####__####. ..########.. ...######... ....####.... .....##.....",
    },
    8: {
        1: "..####.. .######. ##o--o## ##o--o## ######## ######## .######. ..####..",
        2: "...##... ...##... ..####.. ..####.. .#o--o#. .#o--o#. ######## ########",
        3: "........ ######## ######## ##o--o## ##o--o## ######## ######## ########",
        4: "...##... ..####.. .#o--o#. ##o--o## ######## .######. ..####.. ...##...",
    },
    6: {
        1: ".####. ###### #o--o# ###### ###### .####.",
        2: "..##.. ..##.. .####. .####. #o--o# ######",
        3: "###### ###### #o--o# ###### ###### ######",
        4: "..##.. .####. #o--o# ###### .####. ..##..",
    },
}
_CROWN = ((-1, 1), (-1, -0.7), (-0.5, 0.1), (0, -1), (0.5, 0.1), (1, -0.7), (1, 1))
_CROWN_DOTS = ("#..##..#", "##.##.##", "########")


def paint_racer(brush: "Brush", number: int, colour: int, face: Face) -> None:
    """As large as fits, in the middle."""
    if brush.coarse:
        _paint_in_dots(brush, number, colour, face)
        return
    half = 0.97 * min(brush.width, brush.height) / 2
    x, y = brush.width / 2, brush.height / 2
    shading = colour if face is Face.NOBODY else Fade((lighter(colour, 0.35), colour, deeper(colour, 0.2)))
    if number in _CORNERS:
        corners = [(x + across * half, y + down * half) for across, down in _CORNERS[number]]
        brush.fill(Stroke([*corners, corners[0]], _ROUNDING * half), deeper(colour, 0 if face is Face.NOBODY else 0.2))
        brush.fill(Polygon(corners), shading)
    else:
        brush.fill(circle(x, y, 0.96 * half), deeper(colour, 0 if face is Face.NOBODY else 0.2))
        brush.fill(circle(x, y, 0.84 * half), shading)
    _paint_face(brush, (x, y + _EYE_LEVELS[number] * half), half, face)


def _paint_in_dots(brush: "Brush", number: int, colour: int, face: Face) -> None:
    """In the set of dots that fills the most of the sheet. The last row is in shade."""
    pixels = min(brush.size)
    side = max(_DOTS, key=lambda side: pixels - pixels % side)
    rows = _DOTS[side][number].split()
    rows[-1] = rows[-1].replace("#", "_")
    if face is Face.NOBODY:
        tones = dict.fromkeys("#_o-", colour)
    else:
        shade = deeper(colour, 0.3)
        tones = {"#": colour, "_": shade, "o": shade if face is Face.ASLEEP else INK, "-": colour}
    if face is Face.COMPUTER:
        tones |= {"o": WHITE, "-": INK}
    brush.dots(rows, tones, size=max(1, pixels // side))


def _paint_face(brush: "Brush", middle: Spot, half: float, face: Face) -> None:
    x, y = middle
    eyes = (x - _EYES_APART * half, x + _EYES_APART * half)
    if face is Face.COMPUTER:
        brush.fill(Box(x - 0.46 * half, y - 0.18 * half, 0.92 * half, 0.38 * half, 0.16 * half), INK)
        for eye in eyes:
            brush.fill(Box(eye - 0.1 * half, y - 0.07 * half, 0.2 * half, 0.16 * half), WHITE)
    elif face is Face.ASLEEP:
        for eye in eyes:
            brush.fill(Stroke([(eye - 0.12 * half, y), (eye + 0.12 * half, y)], 0.1 * half), INK)
    elif face is Face.PERSON:
        for eye in eyes:
            brush.fill(Oval(eye, y, 0.19 * half, 0.23 * half), WHITE)
            brush.fill(circle(eye + 0.03 * half, y + 0.03 * half, 0.11 * half), INK)
        smile = [(x + across * half, y + (0.44 - 2.5 * across**2) * half) for across in (-0.18, -0.09, 0, 0.09, 0.18)]
        brush.fill(Stroke(smile, 0.07 * half), INK)


def paint_crown(brush: "Brush", gold: Metal) -> None:
    if brush.coarse:
        size = brush.size[1] // len(_CROWN_DOTS)
        brush.dots(_CROWN_DOTS, {"#": gold.shade if brush.on_light else gold.body}, size=size)
        return
    half_height = 0.4 * brush.height
    points = [(brush.width / 2 + 1.5 * x * half_height, brush.height / 2 + y * half_height) for x, y in _CROWN]
    brush.fill(Stroke([*points, points[0]], 0.25 * half_height), gold.shade)
    brush.fill(Polygon(points), Fade((gold.light, gold.body)))


def paint_step(brush: "Brush", rows: int, metal: Metal, face: int) -> None:
    """Its first row is a slab of metal. That and its face are flat, since text goes on them."""
    row = brush.height / rows
    if brush.coarse:
        pixel = brush.pixel
        brush.fill(Box(pixel, 0, brush.width - 2 * pixel, brush.height), metal.shade)
        brush.fill(Box(2 * pixel, 0, brush.width - 4 * pixel, brush.height - pixel), face)
        brush.fill(Box(0, 0, brush.width, row), metal.body)
        return
    side, line = 0.3 * row, 0.16 * row
    brush.fill(Box(side, 0, brush.width - 2 * side, brush.height - line, 0.3 * row), Fade((metal.body, metal.shade)))
    brush.fill(Box(side + line, 0, brush.width - 2 * (side + line), brush.height - 2 * line, 0.2 * row), face)
    brush.fill(Box(line / 2, 0, brush.width - line, row, 0.35 * row), metal.body)
