"""Random walls, and the repair that makes them fair."""

import re

from ds4maze.engine.dice import Dice
from ds4maze.engine.grid import OPEN, START, WALL, Size

SHAFT_ROWS, LEDGE_CELLS = (2, 4), (1, 4)
ALWAYS_FLOORED = 35  # the difficulty from which every ledge gets its floor and end wall

_WINNABLE = 0

Cells = list[list[str]]


def maze(size: Size, difficulty: int, seed: int, dead_end: int | None) -> list[str]:
    """With a `dead_end` there is a way through, and no wrong turn runs on for more rows than that."""
    dice = Dice(seed)
    cells = [[WALL if dice.chance(difficulty) else OPEN for _ in range(size.cols)] for _ in range(size.rows)]
    if dead_end is not None:
        _carve_way(cells, dice, difficulty)
        _seal_dead_ends(cells, dead_end)
    cells[0][size.cols // 2] = START
    return ["".join(row) for row in cells]


def _carve_way(cells: Cells, dice: Dice, difficulty: int) -> None:
    """Shafts joined by ledges. A floored ledge that ends at a wall needs no step in mid-air.

    On a sparse board ways abound and added walls would stand out, so fewer ledges are built there.
    """
    cols, bottom = len(cells[0]), len(cells) - 1
    x, y = cols // 2, 0
    while True:
        end = min(bottom, y + dice.between(*SHAFT_ROWS))
        for row in cells[y : end + 1]:
            row[x] = OPEN
        y = end
        if y == bottom:
            return
        way = dice.pick([way for way in (-1, 1) if 0 <= x + way < cols])
        floored = dice.chance(difficulty * 100 // ALWAYS_FLOORED)
        for _ in range(dice.between(*LEDGE_CELLS)):
            if 0 <= x + way < cols:
                if floored:
                    cells[y + 1][x] = WALL
                x += way
                cells[y][x] = OPEN
        if floored and 0 <= x + way < cols:
            cells[y][x + way] = WALL


def _seal_dead_ends(cells: Cells, deepest: int) -> None:
    """Work upward, finding how many rows of doom lie in and under each open run. Plug those with too many."""
    below: list[int | None] = [_WINNABLE if cell == OPEN else None for cell in cells[-1]]
    for row in reversed(cells[:-1]):
        doom: list[int | None] = [None] * len(row)
        for run in re.finditer(f"{OPEN}+", "".join(row)):
            columns = range(*run.span())
            exits = [depth for x in columns if (depth := below[x]) is not None]
            depth = _WINNABLE if _WINNABLE in exits else 1 + max(exits, default=0)
            for x in columns:
                if depth <= deepest:
                    doom[x] = depth
                elif below[x] is None:
                    doom[x] = 1
                else:
                    row[x] = WALL
        below = doom
