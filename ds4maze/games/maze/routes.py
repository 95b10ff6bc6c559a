"""Finds the quickest route through a maze that has more than walls, at a pace that a person could keep."""

from collections.abc import Generator, Iterator, Sequence
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple, TypeVar

from ds4maze.engine.grid import Grid
from ds4maze.engine.script import NotReady
from ds4maze.games.maze.rules import MazeSetup
from ds4maze.games.maze.tiles import TILES
from ds4maze.graphics.geometry import Point

T = TypeVar("T")

ANY_NUMBER = -1  # of steps in the air
_BELT_PERCENT = 40  # a belt adds this to the time of a step against it, and takes it from one with it
_BRITTLE_MS = 150  # for a step on cracked stone, which will not be there for the way back
_DIG_IN_AIR_MS = 1000  # for digging sideways while falling, which is hard to time
_DEEPEST_FIRST_MS = 100_000  # for each row, which outweighs every other cost


class Place(NamedTuple):
    """Where the avatar is, and what it can still do there."""

    x: int
    y: int
    rise: int = 0  # the rows that a spring has yet to lift it
    air_steps: int = 0  # that it has time for in this row, if it has no floor


class Mover(NamedTuple):
    """The moves of a player who has time for so many steps in each row of a fall."""

    grid: Grid
    setup: MazeSetup
    air_steps: int

    def moves(self, at: Place) -> Iterator[tuple[Place, int]]:
        """Each place that one move leads to alive, and the ms that it takes."""
        grid, setup = self.grid, self.setup
        x, y, rise, air_steps = at
        floor = TILES[grid[x, y + 1]]
        is_standing = floor.solid and not floor.bounces and not rise
        if is_standing or air_steps:
            steps_left = max(0, air_steps - 1) if air_steps > 0 and not is_standing else min(0, self.air_steps)
            for way in (-1, 1):
                if self._is_safe(x + way, y):
                    step_ms = setup.fast_step_ms * (100 - _BELT_PERCENT * way * floor.carries) // 100
                    if is_standing and floor.brittle:
                        step_ms += _BRITTLE_MS
                    elif not is_standing and TILES[grid[x + way, y]].brittle:
                        step_ms += _DIG_IN_AIR_MS
                    yield self._arrival(x + way, y, rise, steps_left), step_ms
        if rise or floor.bounces:
            rise = rise or setup.spring_rows
            if TILES[grid[x, y - 1]].blocks:
                yield self._arrival(x, y, 0, self.air_steps), setup.rise_ms
            elif self._is_safe(x, y - 1):
                yield self._arrival(x, y - 1, rise - 1, self.air_steps), setup.rise_ms
        elif self._is_safe(x, y + 1):
            yield self._arrival(x, y + 1, 0, self.air_steps), setup.dive_ms

    def _is_safe(self, x: int, y: int) -> bool:
        tile = TILES[self.grid[x, y]]
        return not tile.blocks and not tile.hurts

    def _arrival(self, x: int, y: int, rise: int, air_steps: int) -> Place:
        """Steps in the air mean nothing on a floor, and a spring is too quick for any."""
        if rise or TILES[self.grid[x, y + 1]].solid:
            air_steps = min(0, air_steps)
        return Place(x, y, rise, air_steps)


_State = tuple[Place, int]  # with the number of gems that have been taken or given up


def search(
    mover: Mover, start: Place, goal_y: int, gems: Sequence[Point] = (), searched: set[Place] | None = None
) -> Generator[NotReady, None, list[Place]]:
    """The route to the goal's row with the best score, or else to the deepest place in reach.

    It takes the `gems` in their order, or leaves some out. With `searched` it is quick and not thorough: it goes on
    from the deepest place so far, avoids the places in that set, and adds those that it finds.
    """
    setup = mover.setup
    row_ms = setup.dive_ms if searched is None else _DEEPEST_FIRST_MS
    first = start, 0
    costs: dict[_State, int] = {first: 0}
    came_from: dict[_State, _State] = {}
    frontier = [(0, 0, first)]
    deepest = first
    while frontier and deepest[0].y < goal_y:
        yield NotReady.THINKING
        _, cost, state = heappop(frontier)
        at, done = state
        if cost > costs[state]:
            continue
        if at.y > deepest[0].y:
            deepest = state
        for near, move_ms in mover.moves(at):
            if searched is not None:
                if near in searched:
                    continue
                searched.add(near)
            new_done, missed = _gems_done(gems, done, near, goal_y, setup.spring_rows)
            new_state, new_cost = (near, new_done), cost + move_ms + missed * setup.gem_ms
            if new_cost < costs.get(new_state, inf):
                costs[new_state] = new_cost
                came_from[new_state] = state
                heappush(frontier, (new_cost - near.y * row_ms, new_cost, new_state))
    route = [deepest]
    while route[-1] != first:
        route.append(came_from[route[-1]])
    return [place for place, _ in reversed(route)]


def _gems_done(gems: Sequence[Point], done: int, at: Place, goal_y: int, spring_rows: int) -> tuple[int, int]:
    """How many gems are done with at this place, and how many of those are newly missed, for being too far above."""
    missed = 0
    while done < len(gems):
        if gems[done] != (at.x, at.y):
            if at.y <= gems[done][1] + 2 * spring_rows and at.y < goal_y:
                break
            missed += 1
        done += 1
    return done, missed


def finish(thinking: Generator[NotReady, None, T]) -> T:
    """Run a search to its end without pausing."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        found: T = done.value
        return found
