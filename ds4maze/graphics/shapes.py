"""The shapes that a brush can fill, and the shadings that it can fill them with. Lengths are in the scene's units."""

from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.graphics.geometry import Spot


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    radius: float = 0  # of its corners


class Oval(NamedTuple):
    """An ellipse about the centre x, y."""

    x: float
    y: float
    half_width: float
    half_height: float


class Polygon(NamedTuple):
    corners: Sequence[Spot]


class Stroke(NamedTuple):
    """A line through some points, with round ends and joints."""

    points: Sequence[Spot]
    width: float


Shape = Box | Oval | Polygon | Stroke


def circle(x: float, y: float, radius: float) -> Oval:
    return Oval(x, y, radius, radius)


class Fade(NamedTuple):
    """Goes evenly through some colours from the shape's top to its bottom, or from its left to its right."""

    colours: Sequence[int]
    sideways: bool = False


class Glow(NamedTuple):
    """Goes evenly through some colours from the point x, y out to `radius`, and keeps the last beyond that."""

    colours: Sequence[int]
    x: float
    y: float
    radius: float


Shading = int | Fade | Glow  # a plain colour is 0xRRGGBB
