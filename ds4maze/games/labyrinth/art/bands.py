"""Paints a tile's part of a shape that spans many, such as a wall or a pool, as bands that follow its edge."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.graphics.neighbours import Neighbours
from ds4maze.graphics.shapes import Box

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush


class Band(NamedTuple):
    """A colour that covers all the shape that is this far in from each of its edges."""

    colour: int
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0


def evenly(colour: int, inset: float) -> Band:
    return Band(colour, inset, inset, inset, inset)


def simplified(around: Neighbours) -> Neighbours:
    """A corner matters only between two joined sides. Leaving out the others leaves fewer forms to paint."""
    up, down, left, right = around[:4]
    return around._replace(
        up_left=around.up_left and up and left,
        up_right=around.up_right and up and right,
        down_left=around.down_left and down and left,
        down_right=around.down_right and down and right,
    )


def paint_bands(brush: "Brush", joined: Neighbours, bands: Sequence[Band], radius: float = 0) -> None:
    """The bands go from the edge inward. `radius` rounds the outer corners, and with it the inner ones are round."""
    for band in bands:
        left = -1 if joined.left else band.left
        top = -1 if joined.up else band.top
        right = 2 if joined.right else 1 - band.right
        bottom = 2 if joined.down else 1 - band.bottom
        rounding = max(radius / 2, radius - min(band.left, band.right))
        brush.fill(Box(left, top, right - left, bottom - top, rounding), band.colour)

    # Round a missing diagonal neighbour, each band ends where the next begins.
    for outer, inner in reversed(list(pairwise(bands))):
        for x, y in _inner_corners(joined):
            size = 1 + inner.right + inner.left, 1 + inner.bottom + inner.top
            rounding = min(inner.left, inner.top) if radius else 0
            brush.fill(Box(x - inner.right, y - inner.bottom, *size, rounding), outer.colour)


def _inner_corners(joined: Neighbours) -> list[tuple[int, int]]:
    """The offsets of the diagonal neighbours that are missing from between two joined sides."""
    corners = {
        (-1, -1): joined.up and joined.left and not joined.up_left,
        (1, -1): joined.up and joined.right and not joined.up_right,
        (-1, 1): joined.down and joined.left and not joined.down_left,
        (1, 1): joined.down and joined.right and not joined.down_right,
    }
    return [offset for offset, is_missing in corners.items() if is_missing]
