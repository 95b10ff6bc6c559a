"""Random walls, and the repair that makes them fair."""

import re

from ds4maze.engine.dice import Dice
from ds4maze.engine.grid import OPEN, START, WALL
from ds4maze.graphics.geometry import Size

SHAFT_ROWS, LEDGE_CELLS = (2, 4), (1, 4)
ALWAYS_FLOORED = 25  # the difficulty from which every ledge gets its floor and end wall

_WINNABLE = 0

Cells = list[list[str]]


def maze(size: Size, difficulty: int, seed: int, dead_end: int | None) -> list[str]:
    """With a `dead_end` there is a way through, and no wrong turn runs on for more rows than that."""
    dice = Dice(seed)
    cells = [[WALL if dice.chance(difficulty) else OPEN for _ in range(size.cols)] for _ in range(size.rows)]
    if dead_end is not None:
        _carve_way(cells, dice, difficulty)
        unsealed = [row[:] for row in cells]
        _seal_dead_ends(cells, dead_end)
        _unseal_out_of_reach(cells, unsealed)
    cells[0][size.cols // 2] = START
    return ["".join(row) for row in cells]


def _carve_way(cells: Cells, dice: Dice, difficulty: int) -> None:
    """Shafts joined by ledges. A floored ledge that ends at a wall needs no step in mid-air.

    On a sparse board ways abound and added walls would stand out, so most ledges there are a single step.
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
        for _ in range(dice.between(*LEDGE_CELLS) if floored else 1):
            if 0 <= x + way < cols:
                if floored:
                    cells[y + 1][x] = WALL
                x += way
                cells[y][x] = OPEN
        if floored and 0 <= x + way < cols:
            cells[y][x + way] = WALL


def _seal_dead_ends(cells: Cells, deepest: int) -> None:
    """Work upward, finding how many rows of doom lie in and under each cell. Wall up those with too many.

    A player is trusted to drop where they are, or to walk to the nearest hole on either side. Skipping over a
    hole takes luck, so a way that needs it counts as a dead end.
    """
    below: list[int | None] = [_WINNABLE if cell == OPEN else None for cell in cells[-1]]
    for row in reversed(cells[:-1]):
        leftward, rightward = _nearest_holes(row, below), _nearest_holes(row[::-1], below[::-1])[::-1]
        for x, exits in enumerate(zip(leftward, below[:], rightward, strict=True)):
            depth = _WINNABLE if _WINNABLE in exits else 1 + max(depth or 0 for depth in exits)
            if depth > deepest:
                row[x] = WALL
            below[x] = depth if row[x] == OPEN else None


def _unseal_out_of_reach(cells: Cells, unsealed: Cells) -> None:
    """A seal that the player cannot come up against would only darken the board."""
    entered = {len(cells[0]) // 2}
    for row, original in zip(cells, unsealed, strict=True):
        runs = [range(*run.span()) for run in re.finditer(f"{OPEN}+", "".join(row))]
        runs = [run for run in runs if not entered.isdisjoint(run)]
        met = entered.union(*((run.start - 1, run.stop) for run in runs))
        row[:] = [row[x] if x in met else cell for x, cell in enumerate(original)]
        entered = set().union(*runs)


def _nearest_holes(row: list[str], below: list[int | None]) -> list[int | None]:
    """For each cell, the doom under the nearest hole before it in its open run."""
    found: list[int | None] = []
    last = None
    for cell, depth in zip(row, below, strict=True):
        found.append(last)
        last = None if cell == WALL else last if depth is None else depth
    return found
