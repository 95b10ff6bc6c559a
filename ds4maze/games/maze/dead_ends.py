"""Judges whether the avatar is stuck, in a maze that has more than walls.

The judgement is exact. A player may step any number of times between two falls, so belts change nothing of what can be
reached. Cracked stone can be broken from every side, so it is as good as open, and breaking it changes nothing either.
"""

from heapq import heappop, heappush

from ds4maze.engine.grid import Grid
from ds4maze.games.maze.tiles import TILES
from ds4maze.graphics.geometry import Point


def can_get_below(grid: Grid, start: Point, spring_rows: int) -> bool:
    """Whether any moves lead alive from this cell to a deeper row. They may first lead upward, by a spring."""
    first = (-start[1], start[0], 0)  # the height comes first, so that the deepest is tried first
    found = {first}
    waiting = [first]
    while waiting:
        height, x, rise = heappop(waiting)
        y = -height
        if y > start[1]:
            return True
        moves = [(x - 1, y, rise), (x + 1, y, rise)]
        if not rise:
            moves.append((x, y, spring_rows) if TILES[grid[x, y + 1]].bounces else (x, y + 1, 0))
        elif TILES[grid[x, y - 1]].blocks:
            moves.append((x, y, 0))
        else:
            moves.append((x, y - 1, rise - 1))
        for new_x, new_y, new_rise in moves:
            tile, state = TILES[grid[new_x, new_y]], (-new_y, new_x, new_rise)
            if not tile.blocks and not tile.hurts and state not in found:
                found.add(state)
                heappush(waiting, state)
    return False
