"""The script that plays the labyrinth. It plans a route to the next key, door or exit, and then tilts along it.

A route is made of hops from a cell to the next. Each hop is tried out with the real physics, against the paths that
the guards are going to take, so the game then goes exactly as planned.
"""

from collections.abc import Generator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from ds4maze.engine.controls import Controls
from ds4maze.engine.grid import neighbours
from ds4maze.engine.script import NotReady, Script
from ds4maze.engine.steering import TiltResponse
from ds4maze.games.labyrinth.physics import UNIT, Body, resting, toward
from ds4maze.games.labyrinth.rules import Labyrinth, Patrol
from ds4maze.games.labyrinth.tiles import Touch
from ds4maze.graphics.geometry import Point, sign

NO_TILT = (0, 0)
FULL_PUSH = 100
WAIT_STEPS = 12  # the length of a pause for a guard to pass
LONGEST_HOP_STEPS = 90
ARRIVAL = UNIT // 3  # a hop ends this near to the middle of its cell
GUARD_REACH_PERCENT = 125  # a plan keeps a little farther from the guards than it must
STEPS_PER_CELL = 24  # the search's guess. It is more than the truth, which makes the search quicker
MOST_TRIES = 3000  # the search gives up after trying to go on from this many places,
MORE_TRIES_PER_CELL = 8  # and this many more for each cell in reach


class Hop(NamedTuple):
    """A roll to the next cell, or a pause, that comes to no harm."""

    marble: Body  # at its end
    tilts: list[Point]  # for each step, to the right and downward
    touched_goal: bool


class GuardForecast:
    """Knows where the guards will be at any step, by running a patrol of its own ahead of the game."""

    def __init__(self, game: Labyrinth) -> None:
        self._patrol = Patrol(game.setup)
        self._reach = game.setup.guard_reach * GUARD_REACH_PERCENT // 100
        self._guards_by_step = [self._patrol.guards[:]]

    def catches(self, marble: Body, step: int) -> bool:
        while len(self._guards_by_step) <= step:
            self._patrol.step()
            self._guards_by_step.append(self._patrol.guards[:])
        return any(marble.near(guard, self._reach) for guard in self._guards_by_step[step])


def autopilot(game: Labyrinth) -> Script:
    forecast = GuardForecast(game)
    while True:
        if game.dazed:
            tilts = [NO_TILT]
        else:
            tilts = yield from _plan(game, forecast)
        if not tilts:
            return
        for x, y in tilts:
            yield Controls(roll=x, pitch=-y)
            yield (game.steps + 1) * game.setup.step_ms


def _plan(game: Labyrinth, forecast: GuardForecast) -> Generator[NotReady, None, list[Point]]:
    """A tilt for each step up to the next goal, found by a best-first search over hops. Empty if it gives up."""
    distances = game.goal_distances
    if not distances:
        return []
    tie_breaker = count()
    frontier: list[tuple[int, int, Body, list[Point]]] = [(0, next(tie_breaker), game.marble, [])]
    seen = set()
    tilts: list[Point] = []
    for _ in range(MOST_TRIES + MORE_TRIES_PER_CELL * len(distances)):
        if not frontier:  # every way comes to harm, so wait to be sent back and plan again
            return [NO_TILT] * WAIT_STEPS
        _, _, marble, tilts = heappop(frontier)
        for target in [cell for cell in (*neighbours(marble.cell), marble.cell) if cell in distances]:
            yield NotReady.THINKING
            hop = _try_hop(game, forecast, marble, target, game.steps + len(tilts))
            if not hop:
                continue
            if hop.touched_goal:
                return tilts + hop.tilts
            steps = len(tilts) + len(hop.tilts)
            period = steps // WAIT_STEPS if game.patrol.guards else 0  # among guards, a hop may go better later
            state = (target, marble.cell, period)
            if state not in seen:
                seen.add(state)
                estimate = steps + STEPS_PER_CELL * distances[target]
                heappush(frontier, (estimate, next(tie_breaker), hop.marble, tilts + hop.tilts))
    return tilts if game.patrol.guards else []  # guards move on, so part of a route is worth taking


def _try_hop(game: Labyrinth, forecast: GuardForecast, marble: Body, target: Point, step: int) -> Hop | None:
    """Roll to a cell from game step `step` on, or pause if the marble is in it. None if that fails or comes to harm."""
    response = game.setup.tilt
    distances = game.goal_distances
    waiting = target == marble.cell
    most_steps = WAIT_STEPS if waiting else LONGEST_HOP_STEPS
    tilts: list[Point] = []
    while len(tilts) < most_steps:
        push_x, push_y = toward(marble, target, FULL_PUSH)
        x, y = _angle_for(push_x, response), _angle_for(push_y, response)
        tilts.append((x, y))
        marble, bumped = game.world.roll(marble, (response.strength(x), response.strength(y)))
        touched = [*bumped, marble.cell]
        falls = any(game.world[cell].touch == Touch.SEND_BACK for cell in touched)
        if falls or forecast.catches(marble, step + len(tilts)):
            return None
        if any(distances.get(cell) == 0 for cell in touched):
            return Hop(marble, tilts, touched_goal=True)
        if not waiting and marble.near(resting(target), ARRIVAL):
            return Hop(marble, tilts, touched_goal=False)
    return Hop(marble, tilts, touched_goal=False) if waiting else None


def _angle_for(push: int, response: TiltResponse) -> int:
    """The tilt that gives about this push."""
    return sign(push) * response.tolerance + push * response.span // FULL_PUSH
