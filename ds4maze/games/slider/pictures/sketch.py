"""A sketch lets a picture be drawn in its own coordinates, from 0 to 100 each way, whatever the size of the board.

Points are written as text, as in "10,20 30,40". A curve goes smoothly through its points, and has a corner at "|".
"""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.shapes import Box, Fade, Oval, Polygon, Stroke

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

SIDE = 100
_CURVE_STEPS = 10  # straight pieces from one point of a curve to the next
_ARC_STEPS = 48
_FEWEST_PIXELS_FOR_DETAIL = 80  # along a side

Paint = int | Fade


class Sketch(NamedTuple):
    """A brush, and where on its sheet the coordinates lie."""

    brush: "Brush"
    origin: Spot  # in the brush's units
    scale: float  # the brush's units to one of ours
    detailed: bool  # there are enough pixels for fine lines and specks, which would otherwise only muddy the colours
    turn_deg: float = 0  # clockwise
    mirrored: bool = False

    def at(self, x: float, y: float, scale: float = 1, turn_deg: float = 0, mirrored: bool = False) -> "Sketch":
        """A sketch whose 0, 0 is here, for drawing one thing in its own coordinates. Boxes and ovals do not turn."""
        return self._replace(
            origin=self._place((x, y)),
            scale=self.scale * scale,
            turn_deg=self.turn_deg + (-turn_deg if self.mirrored else turn_deg),
            mirrored=self.mirrored != mirrored,
        )

    def band(self, top: float, bottom: float, *colours: int) -> None:
        """Fill the whole width, going down through some colours."""
        self.box(0, top, SIDE, bottom - top, Fade(colours) if len(colours) > 1 else colours[0])

    def box(self, left: float, top: float, width: float, height: float, paint: Paint, radius: float = 0) -> None:
        x, y = self._place((left + width if self.mirrored else left, top))
        self.brush.fill(Box(x, y, width * self.scale, height * self.scale, radius * self.scale), paint)

    def oval(self, x: float, y: float, across: float, down: float, paint: Paint, opacity: float = 1) -> None:
        self.brush.fill(Oval(*self._place((x, y)), across * self.scale, down * self.scale), paint, opacity)

    def disc(self, x: float, y: float, radius: float, paint: Paint, opacity: float = 1) -> None:
        self.oval(x, y, radius, radius, paint, opacity)

    def polygon(self, corners: str, paint: Paint, opacity: float = 1) -> None:
        self.fill(points(corners), paint, opacity)

    def shape(self, outline: str, paint: Paint, opacity: float = 1) -> None:
        """Fill the inside of a curve."""
        self.fill(curve(outline), paint, opacity)

    def line(self, way: str, width: float, paint: Paint) -> None:
        """Draw along a curve."""
        self.stroke(curve(way), width, paint)

    def fill(self, corners: Sequence[Spot], paint: Paint, opacity: float = 1) -> None:
        self.brush.fill(Polygon([self._place(corner) for corner in corners]), paint, opacity)

    def stroke(self, way: Sequence[Spot], width: float, paint: Paint) -> None:
        self.brush.fill(Stroke([self._place(point) for point in way], width * self.scale), paint)

    def _place(self, point: Spot) -> Spot:
        x, y = -point[0] if self.mirrored else point[0], point[1]
        along, aside = cos(radians(self.turn_deg)) * self.scale, sin(radians(self.turn_deg)) * self.scale
        return self.origin[0] + x * along - y * aside, self.origin[1] + x * aside + y * along


def covering(brush: "Brush", size: Spot, corner: Spot) -> Sketch:
    """A sketch that covers a board of this size, on which the sheet lies at `corner`. An oblong gets the middle."""
    side = max(size)
    origin = (size[0] - side) / 2 - corner[0], (size[1] - side) / 2 - corner[1]
    return Sketch(brush, origin, side / SIDE, detailed=side * brush.scale >= _FEWEST_PIXELS_FOR_DETAIL)


def points(text: str) -> list[Spot]:
    pairs = (word.split(",") for word in text.split())
    return [(float(x), float(y)) for x, y in pairs]


def curve(text: str) -> list[Spot]:
    """Many points along a curve. The point before a "|" is a corner, from which the next part starts."""
    way: list[Spot] = []
    for part in text.split("|"):
        way += _smooth(way[-1:] + points(part))
    return way


def arc(across: float, down: float, start_deg: float = 0, end_deg: float = 360) -> list[Spot]:
    """Points on an ellipse about 0, 0. Angles go clockwise from the right."""
    angles = (radians(start_deg + (end_deg - start_deg) * step / _ARC_STEPS) for step in range(_ARC_STEPS + 1))
    return [(across * cos(angle), down * sin(angle)) for angle in angles]


def _smooth(knots: list[Spot]) -> list[Spot]:
    """A Catmull-Rom spline through the knots."""
    if len(knots) <= 2:
        return knots
    padded = [knots[0], *knots, knots[-1]]
    way = []
    for index in range(len(knots) - 1):
        xs, ys = zip(*padded[index : index + 4], strict=True)
        way += [(_spline(xs, step / _CURVE_STEPS), _spline(ys, step / _CURVE_STEPS)) for step in range(_CURVE_STEPS)]
    return [*way, knots[-1]]


def _spline(values: Sequence[float], share: float) -> float:
    """The value at a share of the way between the middle two of four."""
    before, start, end, after = values
    slope = (end - before) / 2
    bend = before - 2.5 * start + 2 * end - after / 2
    twist = (after - before) / 2 + 1.5 * (start - end)
    return start + share * (slope + share * (bend + share * twist))
