"""Rectangles, and what is left of them when others are cut out."""

from collections.abc import Iterable
from typing import NamedTuple

from ds4maze.graphics.geometry import Size


class Area(NamedTuple):
    """A rectangle. Its right and bottom edges lie just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> Size:
        return Size(self.right - self.left, self.bottom - self.top)

    def moved(self, x: int, y: int) -> "Area":
        return Area(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, x: int, y: int) -> "Area":
        """With so much added on each side."""
        return Area(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def scaled(self, by: Size) -> "Area":
        return Area(self.left * by.cols, self.top * by.rows, self.right * by.cols, self.bottom * by.rows)

    def holds(self, other: "Area") -> bool:
        left, top, right, bottom = other
        return self.left <= left and self.top <= top and right <= self.right and bottom <= self.bottom

    def meets(self, other: "Area") -> bool:
        left, top, right, bottom = other
        return self.left < right and self.top < bottom and left < self.right and top < self.bottom

    def overlap(self, other: "Area") -> "Area | None":
        left, right = max(self.left, other.left), min(self.right, other.right)
        top, bottom = max(self.top, other.top), min(self.bottom, other.bottom)
        return Area(left, top, right, bottom) if left < right and top < bottom else None


def merged(areas: Iterable[Area]) -> list[Area]:
    """Fewer rectangles that cover the same and a little more: each that meets another is joined to it."""
    found: list[Area] = []
    for area in areas:
        while other := next((each for each in found if each.meets(area)), None):
            found.remove(other)
            left, top = min(area.left, other.left), min(area.top, other.top)
            area = Area(left, top, max(area.right, other.right), max(area.bottom, other.bottom))
        found.append(area)
    return found


def without(area: Area, holes: Iterable[Area]) -> list[Area]:
    """Rectangles that cover all of an area but its holes, and do not overlap."""
    parts = [area]
    for hole in holes:
        parts = [rest for part in parts for rest in _around(part, hole)]
    return parts


def _around(area: Area, hole: Area) -> list[Area]:
    cut = area.overlap(hole)
    if not cut:
        return [area]
    above = area._replace(bottom=cut.top)
    below = area._replace(top=cut.bottom)
    before = cut._replace(left=area.left, right=cut.left)
    after = cut._replace(left=cut.right, right=area.right)
    return [part for part in (above, before, after, below) if min(part.size) > 0]
