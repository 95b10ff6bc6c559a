"""Finds a gem that no play could take, in a player's level."""

from ds4maze.engine.grid import OPEN, START, Grid
from ds4maze.games.maze.routes import ANY_NUMBER, Mover, Place
from ds4maze.games.maze.rules import MazeSetup
from ds4maze.games.maze.tiles import CRUSHER, GEM, LEGEND
from ds4maze.graphics.geometry import Point


def gem_out_of_reach(grid: Grid, start: Point) -> Point | None:
    """The first such gem, if there is one. The player is taken to be as quick as can be, and the crusher as slow."""
    gems = dict.fromkeys(grid.find(GEM))
    if not gems:
        return None
    rows = tuple(row.replace(START, OPEN).replace(CRUSHER, OPEN) for row in grid.rows)
    mover = Mover(Grid(rows, LEGEND), MazeSetup(rows), ANY_NUMBER)
    first = Place(*start, air_steps=ANY_NUMBER)
    found, waiting = {first}, [first]
    while waiting and gems:
        for near, _ in mover.moves(waiting.pop()):
            if near not in found and near.y < grid.size.rows - 1:  # the last row ends the game
                gems.pop((near.x, near.y), None)
                found.add(near)
                waiting.append(near)
    return next(iter(gems), None)
