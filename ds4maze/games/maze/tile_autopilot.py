"""Plays a maze that has more than walls, and finds the way that a player missed in one.

It steps no faster than a held key does, and dives by holding the dive button, so a person could match it.
"""

from collections.abc import Generator
from itertools import pairwise

from ds4maze.engine.actions import DIRECTION_OF, Action
from ds4maze.engine.controls import Controls, tap
from ds4maze.engine.script import NotReady, Script
from ds4maze.games.maze import boards
from ds4maze.games.maze.endless import EndlessMaze
from ds4maze.games.maze.routes import ANY_NUMBER, Mover, Place, finish, search
from ds4maze.games.maze.tile_rules import Loss, TileMaze
from ds4maze.games.maze.tiles import GEM
from ds4maze.graphics.geometry import Point, sign

MOST_AIR_STEPS = 2  # in each row
_MOST_CELLS_FOR_BEST_ROUTE = 10_000  # on a larger board it would think for too long
# In the endless maze it plans so many rows ahead, and plans again when so many of them are left.
_PLANNED_ROWS = 32
_SPARE_ROWS = 12
DIVE = Controls(held=frozenset([Action.DIVE]))


class TilePilot:
    """Plans a route and follows it, and plans again if a belt or a fall takes it off that.

    One that `keeps_up` steps once in each row of a fall, even where the fall is too fast for a held key.
    """

    def __init__(self, maze: TileMaze, dives: bool = True, takes_gems: bool = True, keeps_up: bool = False) -> None:
        self._keeps_up = keeps_up
        self._maze = maze
        self._dives = dives
        self._takes_gems = takes_gems
        self._step_ms = maze.setup.fast_step_ms
        self._step_due_ms = 0

    def play(self) -> Script:
        maze = self._maze
        while True:
            route = yield from self._plan()
            for before, target in _legs(route):
                if not (yield from self._go(before, target)):
                    break
            else:
                if route[-1].y <= route[0].y:  # there is no way, so wait for the rules to end the game
                    yield maze.next_timer_ms or 0

    def _plan(self) -> Generator[NotReady, None, list[Place]]:
        """Where no person's pace leads through, it steps as fast as it must."""
        maze, setup = self._maze, self._maze.setup
        goal_y = _goal_y(maze)
        row_ms = maze.quickened(setup.fall_ms)
        self._step_ms = min(setup.fast_step_ms, row_ms) if self._keeps_up else setup.fast_step_ms
        air_steps = min(MOST_AIR_STEPS, row_ms // self._step_ms)
        start = Place(maze.x, maze.y, maze.rise)
        mover = Mover(maze.grid, setup, air_steps)
        if isinstance(maze, EndlessMaze):
            route = yield from search(mover, start, goal_y)
            return [place for place in route if place.y <= goal_y - _SPARE_ROWS]
        if maze.grid.size.cols * maze.grid.size.rows > _MOST_CELLS_FOR_BEST_ROUTE:
            route = yield from search(mover, start, goal_y, searched=set())
        else:
            route = yield from search(mover, start, goal_y, list(maze.grid.find(GEM)) if self._takes_gems else ())
        if route[-1].y < goal_y:
            self._step_ms = self._step_due_ms = 0
            start, mover = start._replace(air_steps=ANY_NUMBER), mover._replace(air_steps=ANY_NUMBER)
            route = yield from search(mover, start, goal_y, searched=set())
        return route

    def _go(self, before: Place, target: Place) -> Generator[Controls | int, None, bool]:
        """Go along a row, or to the next one. Returns whether it got there."""
        maze = self._maze
        while (maze.x, maze.y) != (target.x, target.y):
            next_timer_ms = maze.next_timer_ms or 0
            if maze.y != before.y:
                return False
            if maze.x == target.x:
                if target.y < maze.y and not maze.rise and not maze.floor.bounces:
                    return False
                yield DIVE if self._dives and target.y > maze.y else Controls()
                yield maze.next_timer_ms or 0
            elif maze.now_ms < self._step_due_ms:
                yield Controls()
                yield min(self._step_due_ms, next_timer_ms)
            else:
                yield tap(DIRECTION_OF[sign(target.x - maze.x), 0])
                self._step_due_ms = maze.now_ms + self._step_ms
        return True


def _legs(route: list[Place]) -> list[tuple[Place, Place]]:
    """The route's moves, with each walk along a row as one, since a belt may make some of its steps."""
    legs: list[tuple[Place, Place]] = []
    for before, after in pairwise(route):
        if legs and after.x != before.x and sign(after.x - before.x) == sign(before.x - legs[-1][0].x):
            before = legs.pop()[0]
        legs.append((before, after))
    return legs


def missed_way(maze: TileMaze) -> list[Point]:
    """The way on from the last place where there still was one. Empty if there never was.

    One that a person could follow is preferred to one that needs quicker steps.
    """
    goal_y = _goal_y(maze)
    grid = boards.start(maze.setup).grid  # as it was before any stone broke
    starts = list(reversed(maze.visited))
    if maze.loss is Loss.CRUSHED:
        starts.insert(0, (maze.x, maze.y))
    for air_steps in (MOST_AIR_STEPS, ANY_NUMBER):
        mover = Mover(grid, maze.setup, air_steps)
        searched: set[Place] = set()  # shared, since a place that led nowhere once need not be tried again
        for x, y in starts:
            if maze.loss is Loss.SPIKED and (x, y) == (maze.x, maze.y):
                continue
            route = finish(search(mover, Place(x, y, 0, air_steps), goal_y, searched=searched))
            if route[-1].y == goal_y:
                return list(dict.fromkeys((place.x, place.y) for place in route))
    return []


def _goal_y(maze: TileMaze) -> int:
    return maze.depth + _PLANNED_ROWS if isinstance(maze, EndlessMaze) else maze.grid.size.rows - 1
