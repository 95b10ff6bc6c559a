"""A guard: a spiky ball with a scowl, which looks where it is going."""

from math import hypot
from typing import TYPE_CHECKING

from ds4maze.games.labyrinth.art.pixel_art import is_small
from ds4maze.games.labyrinth.art.things import star
from ds4maze.graphics.colour import INK, WHITE, darker, lighter, mix
from ds4maze.graphics.geometry import Point
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Glow, Oval, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_SMALL_BODY = (
    "d.....d",
    "drrrrrd",
    "rrrrrrr",
    "rrrrrrr",
    "rrrrrrr",
    "drrrrrd",
    ".ddddd.",
)


def looking(way: Point) -> Art:
    """`way` is -1, 0 or 1 on each axis."""
    return Art(_paint_guard, (way,))


def _paint_guard(brush: "Brush", way: Point) -> None:
    red = mix(brush.colour("red"), 0xD70000, 0.55)
    if brush.scale < 8:
        _paint_with_glyphs(brush, red, way)
    elif is_small(brush):
        _paint_in_pixels(brush, red, way)
    else:
        _paint_smoothly(brush, red, way)


def _paint_with_glyphs(brush: "Brush", red: int, way: Point) -> None:
    colours = {"r": red, "d": darker(red, 0.4)}
    eye = "°" if way[1] < 0 else "•"
    if brush.scale < 4:
        brush.dots(["rr", "rr"], colours)
        brush.glyphs(2 * eye, (0.5, 0.5), WHITE)
        return
    brush.dots(["d..d", "rrrr", "rrrr", ".dd."], colours)
    brush.glyphs(2 * eye, (0.5 + way[0] * brush.pixel, 0.5), WHITE)


def _paint_in_pixels(brush: "Brush", red: int, way: Point) -> None:
    brush.dots(_SMALL_BODY, {"r": red, "d": darker(red, 0.4)})
    pupil = int(way[0] > 0), int(way[1] >= 0)
    eye = ["".join("#" if (x, y) == pupil else "w" for x in (0, 1)) for y in (0, 1)]
    right_eye = eye if way[0] else [row[::-1] for row in eye]
    left_eye, right_eye = (eye, right_eye) if way[0] else (right_eye, eye)
    face = [f"{left}.{right}" for left, right in zip(left_eye, right_eye, strict=True)]
    blank = "." * len(face[0])
    brush.dots([*face, blank] if way[1] <= 0 else [blank, *face], {"w": WHITE, "#": INK})


def _paint_smoothly(brush: "Brush", red: int, way: Point) -> None:
    brush.fill(circle(0.56, 0.58, 0.3), 0x2A1400, opacity=0.5, blur=0.04)
    brush.fill(star(0.5, 0.5, 0.42, points=10, waist=0.66), darker(red, 0.55))
    brush.fill(circle(0.5, 0.5, 0.3), Glow((lighter(red, 0.4), red, darker(red, 0.45)), 0.4, 0.37, 0.46))
    length = hypot(*way) or 1
    across, down = way[0] / length, way[1] / length
    x, y = 0.5 + 0.06 * across, 0.47 + 0.06 * down
    for side in (-1, 1):
        eye = x + 0.105 * side
        brush.fill(Oval(eye, y, 0.09, 0.1), WHITE)
        brush.fill(circle(eye + 0.04 * across, y + 0.015 + 0.04 * down, 0.048), INK)
        brush.fill(Stroke([(eye + 0.08 * side, y - 0.12), (eye - 0.08 * side, y - 0.06)], 0.05), darker(red, 0.75))
    brush.fill(Stroke([(x - 0.06, y + 0.17), (x, y + 0.15), (x + 0.06, y + 0.17)], 0.03), darker(red, 0.75))
