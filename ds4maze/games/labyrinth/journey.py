"""How much of the whole way to the exit lies behind the marble, with the keys and the doors that it needs counted in.

The way is cut into legs, each of which ends at a key, a door or the exit. They are measured once for each board, by
going to the nearest goal each time. What a player has left is the steps to their next goal, and the legs after that.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ds4maze.engine.grid import neighbours
from ds4maze.games.labyrinth.distances import Distances
from ds4maze.games.labyrinth.goal_finder import GoalFinder
from ds4maze.games.labyrinth.physics import THROW_CELLS, Body
from ds4maze.games.labyrinth.setup import LabyrinthSetup, build_world
from ds4maze.games.labyrinth.tiles import Touch
from ds4maze.graphics.geometry import Point, sign

# Beyond these, searching would hold up a frame, so the way is measured as the crow flies.
MOST_CELLS = 10_000
MOST_CELLS_IN_ALL_LEGS = 100_000
_MOST_EXITS = 16  # that the crow compares
_LONGEST_FLIGHT_CELLS = 4 * THROW_CELLS  # from spring to spring


class Journey(NamedTuple):
    """The way through one board."""

    start: Point
    exits: tuple[Point, ...]
    legs: tuple[int, ...]  # the steps of each. Empty if they could not be measured

    def share_by_legs(self, steps_to_goal: int, goals_reached: int, is_exit_next: bool) -> float:
        """A player who takes more goals than were measured stays on the last leg but one until the exit is in reach."""
        later_legs = () if is_exit_next else self.legs[goals_reached + 1 :] or self.legs[-1:]
        return max(0, 1 - (steps_to_goal + sum(later_legs)) / sum(self.legs))

    def share_as_the_crow_flies(self, cell: Point) -> float:
        return max(0, 1 - self._cells_to_exit(cell) / self._cells_to_exit(self.start))

    def _cells_to_exit(self, cell: Point) -> int:
        return min((abs(x - cell[0]) + abs(y - cell[1]) for x, y in self.exits), default=1)


@lru_cache(maxsize=1)  # every seat of a race has the same board
def journey_of(setup: LabyrinthSetup) -> Journey:
    world, start, _ = build_world(setup)
    exits = tuple(islice(world.find(Touch.WIN), _MOST_EXITS))
    cells = world.grid.size.cols * world.grid.size.rows
    legs: list[int] = []
    cell, switched, keys = start, False, 0
    while cells <= MOST_CELLS and cells * len(legs) <= MOST_CELLS_IN_ALL_LEGS:
        distances = GoalFinder(world, False, start).distances(keys)
        ways = distances.ways
        route = list(distances.route(ways.place(cell, switched))) or list(distances.route(ways.place(start)))
        if not route:
            break
        legs.append(len(route))
        cell = ways.cell(route[-1])
        switched = route[-1] != ways.place(cell)
        tile = world[cell]
        if tile.touch == Touch.WIN:
            return Journey(start, exits, tuple(legs))
        keys += 1 if tile.touch == Touch.GIVE_KEY else -1
        world.grid[cell] = tile.becomes
    return Journey(start, exits, ())


def steps_to_goal(distances: Distances, marble: Body, switched: bool) -> int | None:
    """A marble on a spring or in the air counts from where it took off."""
    cells = _cells_behind(marble) if marble.air_steps else (marble.cell, *neighbours(marble.cell))
    for cell in cells:
        steps = distances.at(cell, switched)
        if steps is not None:
            return steps
    return None


def _cells_behind(marble: Body) -> Iterator[Point]:
    x, y = marble.cell
    dx, dy = (sign(marble.vx), 0) if abs(marble.vx) > abs(marble.vy) else (0, sign(marble.vy))
    for back in range(_LONGEST_FLIGHT_CELLS):
        yield x - back * dx, y - back * dy
