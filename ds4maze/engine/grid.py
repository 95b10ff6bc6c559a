"""A board of one-character symbols, as level files draw it."""

from collections import deque
from collections.abc import Container, Iterable, Iterator

from ds4maze.engine.actions import DIRECTIONS
from ds4maze.errors import BadInput
from ds4maze.graphics.geometry import Point, Size

MAX_SIDE = 1000
WALL = "*"
OPEN = " "
START = "A"


class Grid:
    """A rectangle of symbols, read and written as `grid[x, y]`. Everything beyond its edge reads as wall.

    `legend` holds the symbols that are allowed.
    """

    def __init__(self, rows: Iterable[str], legend: str) -> None:
        self.rows = list(rows)
        self.size = Size(len(self.rows[0]) if self.rows else 0, len(self.rows))
        if not 0 < min(self.size) <= max(self.size) <= MAX_SIDE:
            raise BadInput("the board is empty or past the limit of 1,000 x 1,000")
        if other_symbols(self.rows, legend) or any(len(row) != self.size.cols for row in self.rows):
            raise BadInput("the board is ragged or has an unknown symbol")

    def __getitem__(self, at: Point) -> str:
        x, y = at
        cols, rows = self.size
        return self.rows[y][x] if 0 <= x < cols and 0 <= y < rows else WALL

    def __setitem__(self, at: Point, symbol: str) -> None:
        x, y = at
        self.rows[y] = self.rows[y][:x] + symbol + self.rows[y][x + 1 :]

    def find(self, symbols: str) -> Iterator[Point]:
        """The cells that hold any of these symbols, in reading order."""
        for y, row in enumerate(self.rows):
            if any(symbol in row for symbol in symbols):
                yield from ((x, y) for x, symbol in enumerate(row) if symbol in symbols)

    def take_start(self) -> Point:
        """Find the cell that is marked as the start, and make it an open cell."""
        starts = list(self.find(START))
        if len(starts) != 1:
            raise BadInput(f"the board needs one start, {START}")
        self[starts[0]] = OPEN
        return starts[0]

    def marked(self, marks: dict[Point, str]) -> list[str]:
        """A copy of the rows with some cells drawn over."""
        rows = self.rows[:]
        for (x, y), symbol in marks.items():
            rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
        return rows

    def distances(self, sources: Iterable[Point], passable: Container[str]) -> dict[Point, int]:
        """The steps from the nearest source to each cell that can be reached, with the nearest cells first."""
        found = dict.fromkeys(sources, 0)
        queue = deque(found)
        while queue:
            at = queue.popleft()
            for near in neighbours(at):
                if near not in found and self[near] in passable:
                    found[near] = found[at] + 1
                    queue.append(near)
        return found


def other_symbols(rows: Iterable[str], legend: str) -> str:
    """All that these rows have besides the legend's symbols."""
    return "".join(rows).translate(dict.fromkeys(map(ord, legend)))


def neighbours(at: Point) -> list[Point]:
    """The cells above, below, left and right. Frozen: guards choose their way by this order."""
    return [(at[0] + dx, at[1] + dy) for dx, dy in DIRECTIONS.values()]
