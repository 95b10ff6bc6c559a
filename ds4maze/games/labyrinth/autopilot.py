"""The script that plays the labyrinth. It plans a route to the next gem, switch, key, door or exit, and tilts along it.

A route is made of the hops that `hops.py` tries out, so the game then goes exactly as planned. The way to
a far goal is planned a stretch at a time, so that the wait for a plan does not grow with the length of the way.
"""

from collections.abc import Generator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from ds4maze.engine.controls import Controls
from ds4maze.engine.script import NotReady, Script
from ds4maze.games.labyrinth.distances import Distances
from ds4maze.games.labyrinth.goal import LARGEST_SEARCHED
from ds4maze.games.labyrinth.hops import FULL_PACE, NO_TILT, WAIT_STEPS, Forecast, Hops
from ds4maze.games.labyrinth.physics import Body
from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.games.labyrinth.tiles import Touch
from ds4maze.games.labyrinth.ways import Ways
from ds4maze.graphics.geometry import Point

STEPS_PER_CELL = 28  # the search's guess, at full pace. It is more than the truth, which makes the search quicker
MOST_TRIES = 3000  # the search gives up after trying to go on from this many places without getting nearer,
MORE_TRIES_PER_CELL = 8  # and this many more for each cell that it has come to
LOOK_AHEAD_CELLS = 100  # a plan ends once it is this much nearer to its goal than the marble is, so plans cannot loop
SPARE_HOPS = 20  # at the end of such a plan are not taken. They show that the next plan has a safe way on
LONGEST_DETOUR = 60  # cells, for a gem. A longer one would cost more than the gem is worth


class _Route(NamedTuple):
    """The hops from the marble to some place. Routes share their beginnings, so a long one costs no more to extend."""

    steps: int
    last_tilts: list[Point]
    earlier: "_Route | None"

    def tilts(self) -> list[Point]:
        parts = []
        route: _Route | None = self
        while route:
            parts.append(route.last_tilts)
            route = route.earlier
        return [tilt for part in reversed(parts) for tilt in part]

    def without_last(self, hops: int) -> "_Route":
        """The route less so many hops, though it keeps its first."""
        route = self
        for _ in range(hops):
            if route.earlier and route.earlier.steps:
                route = route.earlier
        return route


def autopilot(game: Labyrinth) -> Script:
    return _play(game, set(), FULL_PACE)


def direct_autopilot(game: Labyrinth) -> Script:
    """It goes out of its way for no gem, and rolls about as fast as a held key would make it."""
    return _play(game, set(game.world.find(Touch.GIVE_GEM)), game.setup.key_push)


def _play(game: Labyrinth, spurned: set[Point], pace_percent: int) -> Script:
    """`spurned` are the gems to leave. It adds those to which it finds no safe way."""
    forecast = Forecast(game)
    while True:
        tilts = [NO_TILT]
        if not game.dazed:
            tilts = yield from _next_tilts(game, forecast, spurned, pace_percent)
        if not tilts:
            return
        for x, y in tilts:
            yield Controls(roll=x, pitch=-y)
            yield (game.steps + 1) * game.setup.step_ms


def _next_tilts(
    game: Labyrinth, forecast: Forecast, spurned: set[Point], pace_percent: int
) -> Generator[NotReady, None, list[Point]]:
    """The way to a gem if one is worth it, or else to the goal. Empty if there is none."""
    to_goal = game.goal_distances
    yield NotReady.THINKING
    yield from to_goal.search_to(to_goal.ways.place(game.marble.cell, game.switched))
    if gem := _next_gem(game, spurned):
        yield NotReady.THINKING
        to_gem = Distances.to_cells(to_goal.ways, [gem])
        if tilts := (yield from _plan(game, Hops(game, forecast, to_gem, pace_percent))):
            return tilts
        spurned.add(gem)
    if not to_goal.ends:
        return []
    to_goal = yield from _without_wasted_doors(game, to_goal)
    tilts = yield from _plan(game, Hops(game, forecast, to_goal, pace_percent))
    is_doomed = tilts is None  # every way comes to harm, so wait to be sent back and plan again
    return [NO_TILT] * WAIT_STEPS if is_doomed else tilts or []


def _without_wasted_doors(game: Labyrinth, to_goal: Distances) -> Generator[NotReady, None, Distances]:
    """If the goals are doors, keep those that have the exit behind them, or else a key, or else all of them."""
    world, size = game.world, game.world.grid.size
    doors = sorted({to_goal.ways.cell(place) for place in to_goal.ends})
    if len(doors) == 1 or world[doors[0]].touch != Touch.TAKE_KEY or size.cols * size.rows > LARGEST_SEARCHED:
        return to_goal
    ways = Ways(world, game.switched)
    prizes = {touch: list(world.find(touch)) for touch in (Touch.WIN, Touch.GIVE_KEY)}
    doors_to: dict[Touch, list[Point]] = {touch: [] for touch in prizes}
    for door in doors:
        yield NotReady.THINKING
        ways.replace(door, world.tiles[world[door].becomes])
        reached = Distances(ways, [ways.place(game.marble.cell, game.switched)], onward=True)
        ways.replace(door, world[door])
        for touch, cells in prizes.items():
            if any(reached.least_at(cell) is not None for cell in cells):
                doors_to[touch].append(door)
    yield NotReady.THINKING
    return Distances.to_cells(ways, doors_to[Touch.WIN] or doors_to[Touch.GIVE_KEY] or doors)


def _next_gem(game: Labyrinth, spurned: set[Point]) -> Point | None:
    """Of the gems that are worth their detour, that whose detour leaves the way to the goal first."""
    size = game.world.grid.size
    if game.gems == game.all_gems or size.cols * size.rows > LARGEST_SEARCHED:
        return None
    gems = set(game.world.find(Touch.GIVE_GEM)) - spurned
    if not gems:
        return None
    to_goal = game.goal_distances
    ways = to_goal.ways
    here = ways.place(game.marble.cell, game.switched)
    from_here = Distances(ways, [here], onward=True)
    direct = to_goal.of(here) or 0
    choices = []
    for gem in gems:
        for place in ways.places(gem):
            there, onward = from_here.of(place), to_goal.of(place)
            if there is not None and onward is not None and there + onward - direct <= LONGEST_DETOUR:
                choices.append((there - onward, there, gem))
    return min(choices)[-1] if choices else None


def _plan(game: Labyrinth, hops: Hops) -> Generator[NotReady, None, list[Point] | None]:
    """A tilt for each step up to a goal, or for a stretch of the way to a far one, by a best-first search.

    It is empty if the search gives up, and None if there is no way.
    """
    steps_per_cell = STEPS_PER_CELL * FULL_PACE // hops.pace_percent
    tie_breaker = count()
    route = _Route(0, [], None)
    frontier: list[tuple[float, int, Body, _Route]] = [(0, next(tie_breaker), game.marble, route)]
    seen = set()
    cells_tried: set[Point] = set()
    cells_left_at_start = fewest_cells_left = hops.steps_from(game.marble.cell) or 0
    vain_tries = 0
    while vain_tries < MOST_TRIES + MORE_TRIES_PER_CELL * len(cells_tried):
        if not frontier:
            return None
        _, _, marble, route = heappop(frontier)
        cells_tried.add(marble.cell)
        cells_left = hops.steps_from(marble.cell) or 0
        vain_tries = 0 if cells_left < fewest_cells_left else vain_tries + 1
        fewest_cells_left = min(fewest_cells_left, cells_left)
        if cells_left_at_start - cells_left >= LOOK_AHEAD_CELLS:
            return route.without_last(SPARE_HOPS).tilts()
        for aim in hops.aims(marble):
            yield NotReady.THINKING
            hop = hops.attempt(marble, aim, game.steps + route.steps)
            if not hop:
                continue
            if hop.touched_goal:
                return route.tilts() + hop.tilts
            steps = route.steps + len(hop.tilts)
            period = steps // WAIT_STEPS if hops.depend_on_time else 0  # then a hop may go better later
            state = (aim, marble.cell, period)
            if state not in seen:
                seen.add(state)
                estimate = steps + steps_per_cell * hops.cells_left(hop.marble)
                heappush(frontier, (estimate, next(tie_breaker), hop.marble, _Route(steps, hop.tilts, route)))
    return route.tilts() if game.patrol.guards else []  # guards move on, so part of a route is worth taking
