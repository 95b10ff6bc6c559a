"""A frame of the pixels renderer is a list of placements: parts of bitmaps, each at its place. It needs no Pillow."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ds4maze.graphics.geometry import Point, Size
from ds4maze.renderers.areas import Area

ZLIB_LEVEL = 1  # the quickest


@dataclass(frozen=True, eq=False)
class Bitmap:
    """An image, ready to be sent to the terminal. It is equal only to itself, so it is quick to look up."""

    size: Size
    data: bytes = field(repr=False)  # RGBA, compressed with zlib


class Placement(NamedTuple):
    """Shows a part of a bitmap in an area, pixel for pixel."""

    bitmap: Bitmap
    area: Area
    source: Point = (0, 0)  # the bitmap's pixel that is in the area's corner
    z: int = 0  # it lies over those that have a lower one


def whole(bitmap: Bitmap, x: int, y: int, z: int = 0) -> Placement:
    """All of a bitmap, with its corner here."""
    return Placement(bitmap, Area(x, y, x + bitmap.size.cols, y + bitmap.size.rows), z=z)


def cropped(placements: Iterable[Placement], openings: Sequence[Area]) -> Iterator[Placement]:
    """The parts of some placements that lie in the openings."""
    for placement in placements:
        bitmap, area, (x, y), z = placement
        for opening in openings:
            if opening.holds(area):
                yield placement
            elif part := area.overlap(opening):
                yield Placement(bitmap, part, (x + part.left - area.left, y + part.top - area.top), z)


def moved(placements: Iterable[Placement], x: int, y: int) -> list[Placement]:
    return [Placement(bitmap, area.moved(x, y), source, z) for bitmap, area, source, z in placements]
