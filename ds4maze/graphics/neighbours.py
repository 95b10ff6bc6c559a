"""Which of a tile's neighbours are like it, so that walls and pools can be drawn as one shape."""

from collections.abc import Container, Sequence
from typing import NamedTuple


class Neighbours(NamedTuple):
    """For each side and each corner of a tile, whether the tile there is of some kind."""

    up: bool
    down: bool
    left: bool
    right: bool
    up_left: bool = False
    up_right: bool = False
    down_left: bool = False
    down_right: bool = False

    @property
    def sides(self) -> "Neighbours":
        """Without the corners. Art that ignores them takes this, and so has fewer forms to paint."""
        return Neighbours(self.up, self.down, self.left, self.right)


_OFFSETS = ((0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))


def neighbours(rows: Sequence[str], x: int, y: int, symbols: Container[str], beyond: bool = False) -> Neighbours:
    """Which tiles round x, y have one of the symbols. `beyond` is the answer for those off the board."""

    def matches(x: int, y: int) -> bool:
        on_board = 0 <= y < len(rows) and 0 <= x < len(rows[y])
        return rows[y][x] in symbols if on_board else beyond

    return Neighbours(*(matches(x + dx, y + dy) for dx, dy in _OFFSETS))
