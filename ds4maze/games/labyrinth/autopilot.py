"""Plans each leg with the real physics and the guards' foreseen paths, and then tilts it out."""

from collections.abc import Generator
from heapq import heappop, heappush
from itertools import count

from ds4maze.engine.controls import Controls
from ds4maze.engine.grid import neighbours
from ds4maze.engine.script import NotReady, Script
from ds4maze.games.labyrinth.physics import UNIT, Body, resting, toward
from ds4maze.games.labyrinth.rules import Labyrinth, Patrol
from ds4maze.games.labyrinth.tiles import SEND_BACK
from ds4maze.graphics.geometry import Point, sign

LEVEL = (0, 0)
WAIT_STEPS = 12  # a pause for a guard to pass
LONGEST_HOP = 90
STEPS_PER_CELL = 24  # more than the truth, which hurries the search
PATIENCE = 3000  # hops tried, beyond a few for each cell, before a stage is given up


def autopilot(game: Labyrinth) -> Script:
    forecast = Forecast(game)
    while tilts := [LEVEL] if game.dazed else (yield from _plan(game, forecast)):
        for x, y in tilts:
            yield Controls(roll=x, pitch=-y)
            yield (game.steps + 1) * game.setup.step_ms


class Forecast:
    def __init__(self, game: Labyrinth) -> None:
        self._patrol = Patrol(game.setup)
        self._reach = game.setup.guard_reach * 5 // 4
        self._track = [self._patrol.guards[:]]

    def catches(self, marble: Body, step: int) -> bool:
        while len(self._track) <= step:
            self._patrol.step()
            self._track.append(self._patrol.guards[:])
        return any(marble.near(guard, self._reach) for guard in self._track[step])


def _plan(game: Labyrinth, forecast: Forecast) -> Generator[NotReady, None, list[Point]]:
    """A best-first search over hops to a neighbouring cell. Returns a tilt for each step up to the next goal."""
    goals = game.goals
    order = count()
    frontier: list[tuple[int, int, Body, list[Point]]] = [(0, next(order), game.marble, [])]
    seen = set()
    tilts: list[Point] = []
    for _ in range(PATIENCE + 8 * len(goals) if goals else 0):
        if not frontier:  # cornered: be caught, and start again
            return [LEVEL] * WAIT_STEPS
        _, _, marble, tilts = heappop(frontier)
        for target in [cell for cell in (*neighbours(marble.cell), marble.cell) if cell in goals]:
            yield NotReady.THINKING
            hop = _hop(game, forecast, marble, target, game.steps + len(tilts))
            if not hop:
                continue
            body, more, arrived = hop
            if arrived:
                return tilts + more
            steps = len(tilts) + len(more)
            state = (target, marble.cell, steps // WAIT_STEPS if game.patrol.guards else 0)
            if state not in seen:
                seen.add(state)
                heappush(frontier, (steps + STEPS_PER_CELL * goals[target], next(order), body, tilts + more))
    return tilts if game.patrol.guards else []


def _hop(
    game: Labyrinth, forecast: Forecast, marble: Body, target: Point, step: int
) -> tuple[Body, list[Point], bool] | None:
    """Roll to a cell: the marble then, the tilts, and whether it touched the goal. None if it comes to harm."""
    tilt = game.setup.tilt
    waiting = target == marble.cell
    tilts: list[Point] = []
    while len(tilts) < (WAIT_STEPS if waiting else LONGEST_HOP):
        x, y = (sign(push) * tilt.tolerance + push * tilt.span // 100 for push in toward(marble, target, 100))
        tilts.append((x, y))
        marble, bumped = game.world.roll(marble, (tilt.strength(x), tilt.strength(y)))
        touched = [*bumped, marble.cell]
        if any(game.world[cell].touch == SEND_BACK for cell in touched) or forecast.catches(marble, step + len(tilts)):
            return None
        if any(game.goals.get(cell) == 0 for cell in touched):
            return marble, tilts, True
        if not waiting and marble.near(resting(target), UNIT // 3):
            return marble, tilts, False
    return (marble, tilts, False) if waiting else None
