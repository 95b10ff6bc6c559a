"""The art of the snake's body: a tube that crosses each cell straight or by a quarter circle, and thins to its tip.

A place in a cell is given by how far it is `along` the tube, from 0 at the edge nearer the head to 1 at the other, and
by how far it is `aside` from the tube's middle.
"""

from collections.abc import Mapping, Sequence
from math import atan2, cos, hypot, pi, sin
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.graphics.colour import deeper, lighter, mix
from ds4maze.graphics.geometry import Point, Spot
from ds4maze.graphics.motion import ease_out
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Polygon

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

TAPER = 1.45  # the cells over which the tail thins
FAR_TIP = 1 + TAPER  # a tip that is this far along leaves all of a cell at full width
SMOOTH_SCALE = 10  # from this many pixels to a cell on, art is made of shapes

_HALF_WIDTH = 0.4
_LUMP = 0.1  # what a swallowed bite adds to that
_OVERLAP = 0.06  # the tube is painted this far past each edge, so that cells join without a seam
_RIBS = 11  # in each cell


class Piece(NamedTuple):
    """The part of the body that is in one cell. Its sides are directions, such as 0, -1 for the top."""

    front: Point  # the side that is nearer the head
    back: Point
    colour: str
    has_lump: bool = False
    start: float = 0  # how far along the head is, if it is in this cell
    tip: float = FAR_TIP  # how far along the tail ends

    @property
    def is_straight(self) -> bool:
        return self.front == (-self.back[0], -self.back[1])

    def half_width(self, along: float) -> float:
        left = min(1, max(0, (self.tip - along) / TAPER))
        lump = _LUMP * sin(pi * along) ** 2 if self.has_lump else 0
        return _HALF_WIDTH * ease_out(left) + lump

    def spot(self, along: float, aside: float) -> Spot:
        """A place in the cell, from its corner."""
        front, back = self.front, self.back
        if self.is_straight:
            ahead = 0.5 - along
            return 0.5 + front[0] * ahead + abs(front[1]) * aside, 0.5 + front[1] * ahead + abs(front[0]) * aside
        to_back = 0.5 - (0.5 + aside) * cos(along * pi / 2)
        to_front = 0.5 - (0.5 + aside) * sin(along * pi / 2)
        return 0.5 + front[0] * to_front + back[0] * to_back, 0.5 + front[1] * to_front + back[1] * to_back

    def along_and_aside(self, spot: Spot) -> Spot:
        """The inverse of `spot`."""
        front, back = self.front, self.back
        x, y = spot[0] - 0.5, spot[1] - 0.5
        to_front = x * front[0] + y * front[1]
        if self.is_straight:
            return 0.5 - to_front, x * abs(front[1]) + y * abs(front[0])
        to_back = x * back[0] + y * back[1]
        return atan2(0.5 - to_front, 0.5 - to_back) / (pi / 2), hypot(0.5 - to_front, 0.5 - to_back) - 0.5


class _Rib(NamedTuple):
    """A cut across the tube."""

    middle: Spot
    direction: Spot
    half_width: float


def art_of(piece: Piece) -> Art:
    return Art(_paint_piece, (piece,))


def pixel_art(drawings: Mapping[int, Sequence[str]], side: int) -> tuple[Sequence[str], int]:
    """The drawing for a cell that is `side` pixels across, and the size of its dots, which doubles past the largest."""
    size = 1 if side <= max(drawings) else 2
    return drawings.get(min(side // size, max(drawings)), ["#"]), size


def _paint_piece(brush: "Brush", piece: Piece) -> None:
    if brush.scale < SMOOTH_SCALE:
        _paint_coarse_piece(brush, piece)
        return
    colour = brush.colour(piece.colour)
    ribs = _ribs(piece)
    brush.fill(_tube(ribs, 1), deeper(colour, 0.55))
    brush.fill(_tube(ribs, 0.87), deeper(colour, 0.24))
    brush.fill(_tube(ribs, 0.68, lit=0.1), deeper(colour, 0.08))
    brush.fill(_tube(ribs, 0.36, lit=0.22), lighter(colour, 0.12))
    size = piece.half_width(0.5) / _HALF_WIDTH
    if piece.start <= 0.5 and size > 0.4:
        brush.fill(_diamond(piece, 0.36 * size, 0.25 * size), deeper(colour, 0.5))
        brush.fill(_diamond(piece, 0.19 * size, 0.13 * size), _marking(brush, piece))


def _marking(brush: "Brush", piece: Piece) -> int:
    return brush.colour("yellow" if piece.colour == "green" else "white")


def _ribs(piece: Piece) -> list[_Rib]:
    start, end = piece.start or -_OVERLAP, min(piece.tip, 1 + _OVERLAP)
    alongs = [start + (end - start) * rib / (_RIBS - 1) for rib in range(_RIBS)]
    return [_Rib(piece.spot(along, 0), _across(piece, along), piece.half_width(along)) for along in alongs]


def _tube(ribs: Sequence[_Rib], share: float, lit: float = 0) -> Polygon:
    """A share of the tube's width. It is moved toward the light by `lit` of its half width."""
    corners = []
    for side, in_order in ((1, ribs), (-1, ribs[::-1])):
        for (x, y), (across, down), half_width in in_order:
            aside = half_width * (side * share - lit * (across + down))
            corners.append((x + aside * across, y + aside * down))
    return Polygon(corners)


def _across(piece: Piece, along: float) -> Spot:
    """The direction in which `aside` grows. The sum of its parts says how squarely that faces away from the light."""
    middle, beside = piece.spot(along, 0), piece.spot(along, 1)
    return beside[0] - middle[0], beside[1] - middle[1]


def _diamond(piece: Piece, half_length: float, half_width: float) -> Polygon:
    corners = (0.5 - half_length, 0), (0.5, half_width), (0.5 + half_length, 0), (0.5, -half_width)
    return Polygon([piece.spot(*corner) for corner in corners])


def _paint_coarse_piece(brush: "Brush", piece: Piece) -> None:
    """Each pixel is wholly in the tube or out of it. One side is dark, which keeps coils that touch apart."""
    side = round(brush.scale)
    colour = brush.colour(piece.colour)
    lit = deeper(colour, 0.2) if brush.on_light else colour
    if brush.narrow:  # the whole cell becomes one pixel, which must be neither pale nor muddy
        is_in_cell = piece.start <= 0.5 < piece.tip
        brush.dots(["##", "##"] if is_in_cell else [" "], {"#": deeper(colour, 0.25) if brush.on_light else colour})
        return
    colours = {"L": lit, "M": deeper(lit, 0.2), "D": deeper(colour, 0.38), "*": _marking(brush, piece)}
    colours["+"] = mix(lit, colours["*"], 0.4)
    rows = ["".join(_coarse_pixel(piece, x, y, side) for x in range(side)) for y in range(side)]
    brush.dots(rows, colours)


def _coarse_pixel(piece: Piece, x: int, y: int, side: int) -> str:
    """The symbol of one of a cell's pixels, of which there are `side` each way."""
    along, aside = piece.along_and_aside(((x + 0.5) / side, (y + 0.5) / side))
    if not piece.start <= along < piece.tip:
        return " "
    fullness = piece.half_width(along) / _HALF_WIDTH
    light = -aside * sum(_across(piece, along)) * side  # pixels from the tube's middle toward the light
    if side == 2:
        if light < -0.1:
            return "D" if fullness > 0.8 else " "
        return "+" if piece.has_lump or x == y == 0 else "L"
    if abs(aside) > max(fullness / 2, 0.55 / side):
        return " "
    from_middle = abs(along - 0.5) + abs(aside)
    if fullness > 0.8 and from_middle < (0.36 if piece.has_lump else 0.26 if side == 4 else 0.19):
        return "+" if side == 4 else "*"
    if light < 1.1 - side / 2:
        return "D"
    return "M" if light < -side / 4 or (side > 4 and fullness > 0.8 and from_middle < 0.35) else "L"
