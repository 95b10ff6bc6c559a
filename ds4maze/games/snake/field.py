"""The field that a snake moves on: its walls, its edges and its portals.

Nothing is ever in a portal's own cell. What enters one comes out beyond its twin, in the same step and direction.
"""

import re
from array import array

from ds4maze.engine.actions import DIRECTIONS, Action
from ds4maze.engine.grid import OPEN, START, WALL, Grid
from ds4maze.errors import BadInput
from ds4maze.graphics.geometry import Point

PORTALS = "1234"  # each marks the two portals of a pair
LEGEND = WALL + OPEN + START + PORTALS

_ENTRANCE = re.compile(f"{OPEN}+|[{PORTALS}]")  # a stretch of open cells in a row, or a portal


class Field:
    """Says where a step leads. `wrap` is whether it can leave by one edge and come back by the other."""

    def __init__(self, grid: Grid, wrap: bool) -> None:
        self._grid = grid
        self._size = grid.size
        self._wrap = wrap
        self.twins: dict[Point, Point] = {}  # the other portal of each
        for symbol in PORTALS:
            pair = list(grid.find(symbol))
            if len(pair) not in (0, 2):
                raise BadInput(f"the board needs two portals marked {symbol}, or none")
            self.twins.update(zip(pair, reversed(pair), strict=True))

    def ahead(self, at: Point, way: str) -> Point:
        """The cell that a step in a direction leads to."""
        near = self.beside(at, way)
        return self.beside(self.twins[near], way) if near in self.twins else near

    def beside(self, at: Point, way: str) -> Point:
        """The next cell in a direction, even if it is a portal."""
        x, y = at
        dx, dy = DIRECTIONS[way]
        if self._wrap:
            cols, rows = self._size
            return (x + dx) % cols, (y + dy) % rows
        return x + dx, y + dy

    def reachable_from(self, start: Point) -> "array[int]":
        """The numbers of the open cells that steps lead to, row by row. It takes a row's stretch of them at once."""
        cols, rows = self._size.cols, dict(enumerate(self._grid.rows))
        stretches: dict[int, int] = {}  # the number of each one's first cell, and its length
        waiting = [start]
        while waiting:
            x, y = waiting.pop()
            if self._grid[x, y] != OPEN:
                continue
            left, right = len(rows[y][:x].rstrip(OPEN)), cols - len(rows[y][x:].lstrip(OPEN))
            if y * cols + left in stretches:
                continue
            stretches[y * cols + left] = right - left
            waiting += [self.ahead((left, y), Action.LEFT), self.ahead((right - 1, y), Action.RIGHT)]
            for way in (Action.UP, Action.DOWN):
                _, next_y = self.beside((x, y), way)
                entrances = _ENTRANCE.finditer(rows.get(next_y, ""), left, right)
                waiting += [self.ahead((entrance.start(), y), way) for entrance in entrances]
        numbers = array("l")
        for first, length in sorted(stretches.items()):
            numbers.extend(range(first, first + length))
        return numbers
