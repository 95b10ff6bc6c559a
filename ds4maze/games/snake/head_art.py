"""The art of the snake's head. It is described as it looks when the snake goes right, and is turned from there."""

from collections.abc import Sequence
from enum import Enum, auto
from math import cos, hypot, pi, sin
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.games.snake.body_art import SMOOTH_SCALE, pixel_art
from ds4maze.graphics.colour import INK, WHITE, darker, deeper, lighter
from ds4maze.graphics.geometry import Point, Spot
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Glow, Polygon, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

SIZE = 3  # cells. An odd number keeps whole pixels in line with the head's own cell
EYES = {(0, -1): "''", (0, 1): "..", (-1, 0): ": ", (1, 0): " :"}  # by the direction in which they look

_MIDDLE = SIZE / 2
_OUTLINE_CORNERS = 24


class Mood(Enum):
    CALM = auto()
    HUNGRY = auto()  # food is just ahead
    DEAD = auto()
    GLAD = auto()


class Head(NamedTuple):
    way: Point  # that it points in. It is slanted early in a turn
    gaze: Point
    mood: Mood
    colour: str


# By the pixels to a cell: skin, the white of an eye, a pupil, the mouth and the tongue.
_SMALL_HEADS = {
    2: ("#o# ", "###t", "###t", "#o# "),
    3: ("  ##   ", " ##o#  ", " ###mt ", " ##o#  ", "  ##   "),
    4: ("  ###   ", " ##wo#  ", " ####mt ", " ####mt ", " ##wo#  ", "  ###   "),
    5: ("  ####   ", " ##ww##  ", " ##wo### ", " ######mt", " ##wo### ", " ##ww##  ", "  ####   "),
}
_SMALL_SKIN_ON_LIGHT = 0xFF8700
_PUPIL_ON_DARK = 0x0000D7  # a black one at the head's edge would be a notch


def art_of(head: Head, within: Box | None = None) -> Art:
    """`within` cuts off a head that is going through a portal or an edge. It is measured from the head's centre."""
    return Art(_paint_head, (head, within), SIZE, SIZE)


def _paint_head(brush: "Brush", head: Head, within: Box | None) -> None:
    if brush.scale >= SMOOTH_SCALE:
        _paint_smooth_head(brush, head)
    else:
        _paint_small_head(brush, head)
    if within:
        brush.trim(within._replace(left=within.left + _MIDDLE, top=within.top + _MIDDLE))


def _paint_small_head(brush: "Brush", head: Head) -> None:
    """It has one colour of its own, to be found among coils and hedges, and a tongue that points the way.

    A few pixels cannot be slanted, so the whole head faces the way that it looks.
    """
    skin, pupil = (_SMALL_SKIN_ON_LIGHT, INK) if brush.on_light else (brush.colour("yellow"), _PUPIL_ON_DARK)
    red = deeper(brush.colour("red"), 0.2)
    if head.mood is Mood.DEAD:
        skin, pupil = brush.colour("grey"), red
    colours = {"#": skin, "w": WHITE, "o": pupil, "m": red if head.mood is Mood.HUNGRY else skin, "t": red}
    if brush.narrow:
        brush.dots(["##", "##"], colours)
        return
    rows, size = pixel_art(_SMALL_HEADS, round(brush.scale))
    brush.dots(_facing(rows, head.gaze), colours, size=size)


def _facing(rows: Sequence[str], way: Point) -> Sequence[str]:
    if min(way) < 0:
        rows = [row[::-1] for row in rows]
    return ["".join(column) for column in zip(*rows, strict=True)] if way[1] else rows


def _paint_smooth_head(brush: "Brush", head: Head) -> None:
    colour = brush.colour(head.colour)
    if head.mood in (Mood.HUNGRY, Mood.DEAD):
        for fork in (-0.11, 0.11):
            tongue = [_spot(head, 0.5, 0), _spot(head, 0.8, 0), _spot(head, 0.95, fork)]
            brush.fill(Stroke(tongue, 0.07), brush.signal("red"))
    brush.fill(_outline(head, 1), deeper(colour, 0.55))
    tones = lighter(colour, 0.25), deeper(colour, 0.05), deeper(colour, 0.3)
    brush.fill(_outline(head, 0.91), Glow(tones, _MIDDLE - 0.1, _MIDDLE - 0.1, 0.75))
    if head.mood is Mood.HUNGRY:
        lips = [_spot(head, 0.46, -0.17), _spot(head, 0.5, 0), _spot(head, 0.46, 0.17)]
        brush.fill(Stroke(lips, 0.2), darker(brush.colour("red"), 0.55))
    for side in (-1, 1):
        if head.mood is not Mood.HUNGRY:
            brush.fill(circle(*_spot(head, 0.45, 0.1 * side), 0.035), deeper(colour, 0.6))
        _paint_eye(brush, head, _spot(head, 0.03, 0.27 * side), deeper(colour, 0.55))


def _paint_eye(brush: "Brush", head: Head, at: Spot, rim: int) -> None:
    x, y = at
    brush.fill(circle(x, y, 0.25), rim)
    brush.fill(circle(x, y, 0.21), WHITE)
    if head.mood is Mood.DEAD:
        for slant in (-0.1, 0.1):
            brush.fill(Stroke([(x - 0.1, y - slant), (x + 0.1, y + slant)], 0.07), INK)
    elif head.mood is Mood.GLAD:
        brush.fill(Stroke([(x - 0.11, y + 0.05), (x, y - 0.07), (x + 0.11, y + 0.05)], 0.07), INK)
    else:
        x, y = x + 0.08 * head.gaze[0], y + 0.08 * head.gaze[1]
        brush.fill(circle(x, y, 0.125), INK)
        brush.fill(circle(x - 0.04, y - 0.045, 0.04), WHITE)


def _outline(head: Head, size: float) -> Polygon:
    """An egg, with its narrow end in front."""
    angles = (2 * pi * corner / _OUTLINE_CORNERS for corner in range(_OUTLINE_CORNERS))
    return Polygon([_spot(head, 0.62 * size * cos(at), 0.53 * size * sin(at) * (1 - 0.15 * cos(at))) for at in angles])


def _spot(head: Head, ahead: float, aside: float) -> Spot:
    across, down = (part / hypot(*head.way) for part in head.way)
    return _MIDDLE + ahead * across - aside * down, _MIDDLE + ahead * down + aside * across
