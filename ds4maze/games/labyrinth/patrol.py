"""How the labyrinth's guards roam."""

from ds4maze.engine.dice import Dice
from ds4maze.engine.grid import neighbours
from ds4maze.games.labyrinth.physics import UNIT, resting, toward
from ds4maze.games.labyrinth.setup import LabyrinthSetup, build_world
from ds4maze.games.labyrinth.tiles import Touch
from ds4maze.graphics.geometry import Point

GUARD_ARRIVAL = UNIT * 2 // 5  # Frozen: this near to the middle of a cell, a guard chooses its next


class Patrol:
    """All the guards of a stage. Each rolls from cell to cell.

    They roam their own copy of the board and ignore the marble, so nothing that the player does changes their paths.
    """

    def __init__(self, setup: LabyrinthSetup) -> None:
        self._setup = setup
        # A guard that a bumper kicked would be too sudden to dodge.
        tame_tiles = tuple(tile._replace(kick=0) for tile in setup.tiles)
        self._world, start, guard_starts = build_world(setup._replace(tiles=tame_tiles))
        # A marble that is sent back must be safe.
        starts = [start, *self._world.find(Touch.MOVE_START)]
        self._off_limits = {cell for each in starts for cell in (each, *neighbours(each))}
        self._dice = Dice(setup.seed)
        self._moves = [(cell, cell) for cell in guard_starts]  # the cells that each is going from and to
        self.guards = [resting(cell) for cell in guard_starts]

    def step(self) -> None:
        for index, guard in enumerate(self.guards):
            origin, target = self._moves[index]
            if guard.near(resting(target), GUARD_ARRIVAL):
                origin, target = target, self._next_cell(origin, target)
                self._moves[index] = origin, target
            push = toward(guard, target, self._setup.guard_push)
            self.guards[index], _ = self._world.roll(guard, push)

    def _next_cell(self, before: Point, here: Point) -> Point:
        """A guard mostly goes straight on, and turns back only at a dead end."""
        world = self._world
        choices = [
            cell
            for cell in neighbours(here)
            if cell != before and world[cell].passable and world[cell].guarded and cell not in self._off_limits
        ]
        straight = (2 * here[0] - before[0], 2 * here[1] - before[1])
        if straight in choices and not self._dice.chance(self._setup.guard_turn_percent):
            return straight
        return self._dice.pick(choices or [before])
