"""Makes random mazes. It scatters walls, and then repairs the board so that it is fair to the player.

The repair carves one way to the bottom, and walls up each dead end that is too deep to be seen in time.
"""

import re

from ds4maze.engine.dice import Dice
from ds4maze.engine.grid import OPEN, START, WALL
from ds4maze.graphics.geometry import Size

# The carved way is made of shafts that go down and ledges that go across. Each has a least and a greatest length.
SHAFT_ROWS = (2, 4)
LEDGE_CELLS = (1, 4)
ALWAYS_FLOORED = 25  # the difficulty from which every ledge gets a floor and an end wall

Cells = list[list[str]]

# For each cell of a row, how many rows deep the dead end is that starts there. It is None for a wall.
Depths = list[int | None]
WAY_THROUGH = 0  # the depth of a cell that is no dead end


def maze(size: Size, difficulty: int, seed: int, dead_end_rows: int | None) -> list[str]:
    """The rows of a maze, in which `difficulty` is each cell's chance in percent of being a wall.

    There is a way through, and no dead end is deeper than `dead_end_rows`. If that is None, nothing is repaired.
    """
    dice = Dice(seed)
    cells = [[WALL if dice.chance(difficulty) else OPEN for _ in range(size.cols)] for _ in range(size.rows)]
    if dead_end_rows is not None:
        _carve_way(cells, dice, difficulty)
        unsealed = [row[:] for row in cells]
        _seal_dead_ends(cells, dead_end_rows)
        _unseal_out_of_reach(cells, unsealed)
    cells[0][size.cols // 2] = START
    return ["".join(row) for row in cells]


def _carve_way(cells: Cells, dice: Dice, difficulty: int) -> None:
    """Open a way from the start to the bottom. A ledge with a floor and an end wall needs no step in mid-air.

    A sparse board has many ways, and added walls would stand out, so most ledges there are a single bare step.
    """
    cols = len(cells[0])
    bottom = len(cells) - 1
    x, y = cols // 2, 0
    while True:
        shaft_end = min(bottom, y + dice.between(*SHAFT_ROWS))
        for row in cells[y : shaft_end + 1]:
            row[x] = OPEN
        y = shaft_end
        if y == bottom:
            return
        way = dice.pick([way for way in (-1, 1) if 0 <= x + way < cols])
        floored = dice.chance(difficulty * 100 // ALWAYS_FLOORED)
        ledge_cells = dice.between(*LEDGE_CELLS) if floored else 1
        for _ in range(ledge_cells):
            if 0 <= x + way < cols:
                if floored:
                    cells[y + 1][x] = WALL
                x += way
                cells[y][x] = OPEN
        if floored and 0 <= x + way < cols:
            cells[y][x + way] = WALL


def _seal_dead_ends(cells: Cells, deepest: int) -> None:
    """Work up from the bottom, and wall up each cell that starts a dead end of more than `deepest` rows.

    A player is trusted to drop where they are, or to walk to the nearest hole on either side. Skipping over a
    hole takes luck, so a way that needs it counts as a dead end.
    """
    below: Depths = [WAY_THROUGH if cell == OPEN else None for cell in cells[-1]]
    for row in reversed(cells[:-1]):
        to_left = _depths_of_holes_before(row, below)
        to_right = _depths_of_holes_before(row[::-1], below[::-1])[::-1]
        depths: Depths = []
        for x, holes in enumerate(zip(to_left, below, to_right, strict=True)):
            depth = WAY_THROUGH if WAY_THROUGH in holes else 1 + max(hole or 0 for hole in holes)
            if depth > deepest:
                row[x] = WALL
            depths.append(depth if row[x] == OPEN else None)
        below = depths


def _depths_of_holes_before(row: list[str], below: Depths) -> Depths:
    """For each cell, the depth under the nearest hole that comes before it with no wall between. None for no hole."""
    found: Depths = []
    nearest = None
    for cell, depth in zip(row, below, strict=True):
        found.append(nearest)
        if cell == WALL:
            nearest = None
        elif depth is not None:
            nearest = depth
    return found


def _unseal_out_of_reach(cells: Cells, unsealed: Cells) -> None:
    """Take away each added wall that the player can never come up against, since it would only crowd the board."""
    from_above = {len(cells[0]) // 2}  # the columns in which the player can fall onto this row
    for row, original in zip(cells, unsealed, strict=True):
        open_runs = [range(*run.span()) for run in re.finditer(f"{OPEN}+", "".join(row))]
        reached_runs = [run for run in open_runs if not from_above.isdisjoint(run)]
        touched = from_above.union(*((run.start - 1, run.stop) for run in reached_runs))
        row[:] = [row[x] if x in touched else cell for x, cell in enumerate(original)]
        from_above = set().union(*reached_runs)
