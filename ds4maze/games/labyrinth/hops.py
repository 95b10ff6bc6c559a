"""The autopilot's hops from a cell to the next. Each is tried out with the real physics, against the trapdoors' beat
and the paths that the guards are going to take.
"""

from collections.abc import Iterator
from copy import deepcopy
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ds4maze.engine.grid import neighbours
from ds4maze.engine.steering import TiltResponse
from ds4maze.games.labyrinth.distances import Distances
from ds4maze.games.labyrinth.physics import UNIT, Body, clamp, middle_of, resting, toward
from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.games.labyrinth.tiles import Tile, Touch
from ds4maze.graphics.geometry import Point, sign

NO_TILT = (0, 0)
FULL_PUSH = 100
FULL_PACE = 100
WAIT_STEPS = 12  # the length of a pause for a guard to pass
LONGEST_HOP_STEPS = 90  # on the ground
BRAKING_STEPS = 20  # after a goal, the marble must be able to stay safe for this long
ARRIVAL = UNIT // 3  # a careful hop ends this near to the middle of its cell
BRISK_ARRIVAL = UNIT * 9 // 20
BRISK_SPEED = 480  # on the axis that has farther to go, at full pace
GUARD_REACH_PERCENT = 125  # a plan keeps a little farther from the guards than it must
COASTING_STEPS = 5  # the search gives a marble credit for where its speed will take it in so many


class Aim(NamedTuple):
    """Where a hop goes. A careful one brakes toward the middle of its cell, and one to the marble's own is a pause."""

    cell: Point
    is_brisk: bool = False


class Hop(NamedTuple):
    """A roll to the next cell, a throw, or a pause, that comes to no harm."""

    marble: Body  # at its end
    tilts: list[Point]  # for each step, to the right and downward
    touched_goal: bool


class Forecast:
    """Knows what will harm the marble at any later step. It runs a copy of the patrol ahead of the game."""

    def __init__(self, game: Labyrinth) -> None:
        self.depends_on_time = bool(game.patrol.guards) or any(game.world.find(Touch.TRAP))
        self._game = game
        self._patrol = deepcopy(game.patrol, {id(game.setup): game.setup})  # the setup is shared, and not copied
        self._first_step = game.steps
        self._reach = game.setup.guard_reach * GUARD_REACH_PERCENT // 100
        self._guards_by_step = [self._patrol.guards[:]]

    def harms(self, marble: Body, tile: Tile, step: int) -> bool:
        """`tile` is the one that the marble is on."""
        return self._game.is_pitfall(tile, step) or self.catches(marble, step)

    def catches(self, marble: Body, step: int) -> bool:
        """Whether a guard does."""
        if not self._patrol.guards:
            return False
        index = step - self._first_step
        while len(self._guards_by_step) <= index:
            self._patrol.step()
            self._guards_by_step.append(self._patrol.guards[:])
        return any(marble.near(guard, self._reach) for guard in self._guards_by_step[index])


class Hops:
    """The hops toward the ends of some distances. A switch on the way is a goal too, since it changes the board."""

    def __init__(self, game: Labyrinth, forecast: Forecast, distances: Distances, pace_percent: int) -> None:
        self.distances = distances
        self.depend_on_time = forecast.depends_on_time
        self.pace_percent = pace_percent
        self._game = game
        self._forecast = forecast
        self._nearest_tilts = _nearest_tilts(game.setup.tilt)
        self._steps_by_cell: dict[Point, int | None] = {}  # every step of every hop asks, mostly about the same cells
        self._steps_at_first = self.steps_from(game.marble.cell) or distances.count

    def aims(self, marble: Body) -> Iterator[Aim]:
        """Briskly to any cell round the marble that is nearer to the goal, or carefully to any side."""
        here = x, y = marble.cell
        steps_here = self.steps_from(here) or 0
        for cell in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if self.distances.is_nearer(self.distances.ways.place(cell, self._game.switched), steps_here):
                yield Aim(cell, is_brisk=True)
        for cell in (*neighbours(here), here):
            if self.distances.least_at(cell) is not None or self._game.world[cell].throws:
                yield Aim(cell)

    def steps_from(self, cell: Point) -> int | None:
        """The steps from cell to cell that lead to the goal, with the gates as they are."""
        if cell not in self._steps_by_cell:
            self._steps_by_cell[cell] = self.distances.at(cell, self._game.switched)
        return self._steps_by_cell[cell]

    def cells_left(self, marble: Body) -> float:
        """The steps to the goal, less a little for being well placed and well on the way to the next cell."""
        steps = self.steps_from(marble.cell) or 0
        x, y = marble.x + COASTING_STEPS * marble.vx, marble.y + COASTING_STEPS * marble.vy
        nearer = [resting(cell) for cell in neighbours(marble.cell) if self.steps_from(cell) == steps - 1]
        return steps - 1 + min((abs(x - cell.x) + abs(y - cell.y) for cell in nearer), default=UNIT) / UNIT

    def attempt(self, marble: Body, aim: Aim, step: int) -> Hop | None:
        """Make a hop from game step `step` on. None if it fails or comes to harm."""
        world = self._game.world
        waiting = aim.cell == marble.cell
        middle = resting(aim.cell)
        arrival = BRISK_ARRIVAL if aim.is_brisk else ARRIVAL
        tilts: list[Point] = []
        cell = marble.cell
        for _ in range(WAIT_STEPS if waiting else LONGEST_HOP_STEPS):
            left = cell
            marble, bumped = self._roll(marble, self._push(marble, aim), tilts)
            cell = marble.cell
            tile = world[cell]
            was_thrown = tile.throws
            if was_thrown and self._forecast.catches(marble, step + len(tilts)):
                return None
            while marble.air_steps or tile.throws:
                marble, bumped = self._roll(marble, NO_TILT, tilts)
                if bumped:
                    return None
                cell = marble.cell
                tile = world[cell]
            now = step + len(tilts)
            if self._forecast.harms(marble, tile, now):
                return None
            if self._is_goal(cell) or (bumped and any(map(self._is_goal, bumped))):
                return self._at_goal(marble, tilts, now)
            if tile.touch == Touch.WIN or (bumped and any(world[each].touch == Touch.TAKE_KEY for each in bumped)):
                return None
            if tile.touch == Touch.SWAP_GATES and cell != left:
                return self._at_goal(marble, tilts, now) if self._is_worth_pressing(cell, left) else None
            if was_thrown or (not waiting and marble.near(middle, arrival)):
                return self._on_the_way(marble, tilts)
        return self._on_the_way(marble, tilts) if waiting else None

    def _push(self, marble: Body, aim: Aim) -> Point:
        """Trapdoors are crossed at full pace, since they do not stay shut for long."""
        world = self._game.world
        is_hurried = self.pace_percent == FULL_PACE or world[marble.cell].beat or world[aim.cell].beat
        speed = BRISK_SPEED if is_hurried else BRISK_SPEED * self.pace_percent // FULL_PACE
        if aim.is_brisk:
            return _briskly_toward(marble, aim.cell, speed)
        x, y = toward(marble, aim.cell, FULL_PUSH)
        return (x, y) if is_hurried else (_held_to(speed, x, marble.vx), _held_to(speed, y, marble.vy))

    def _is_goal(self, cell: Point) -> bool:
        return self.steps_from(cell) == 0

    def _roll(self, marble: Body, push: Point, tilts: list[Point]) -> tuple[Body, list[Point]]:
        """Take a step with the tilt that comes nearest to a push, and add that to the tilts."""
        x, push_x = self._nearest_tilts[push[0]]
        y, push_y = self._nearest_tilts[push[1]]
        tilts.append((x, y))
        return self._game.world.roll(marble, (push_x, push_y))

    def _is_worth_pressing(self, switch: Point, left: Point) -> bool:
        steps = self.distances.at(switch, not self._game.switched)
        return steps is not None and steps < min(self._steps_at_first, self.steps_from(left) or 0)

    def _on_the_way(self, marble: Body, tilts: list[Point]) -> Hop | None:
        return None if self.steps_from(marble.cell) is None else Hop(marble, tilts, touched_goal=False)

    def _at_goal(self, marble: Body, tilts: list[Point], step: int) -> Hop | None:
        """A goal counts only if the marble can stop on it, so that the next plan starts from a safe place."""
        world, goal = self._game.world, marble.cell
        braking = marble
        for later in range(0 if world[goal].touch == Touch.WIN else BRAKING_STEPS):
            braking, _ = self._roll(braking, toward(braking, goal, FULL_PUSH), [])
            if braking.air_steps or self._forecast.harms(braking, world[braking.cell], step + later + 1):
                return None
        return Hop(marble, tilts, touched_goal=True)


def _briskly_toward(marble: Body, cell: Point, speed: int) -> Point:
    """The push that gets the marble going straight at the middle of a cell, at speed."""
    middle_x, middle_y = middle_of(cell)
    across, down = middle_x - marble.x, middle_y - marble.y
    farther = max(abs(across), abs(down), 1)
    x, y = across * speed // farther - marble.vx, down * speed // farther - marble.vy
    return clamp(x, FULL_PUSH), clamp(y, FULL_PUSH)


def _held_to(top_speed: int, push: int, speed: int) -> int:
    """A push along one axis, eased or reversed so that the marble keeps under a speed."""
    eased = min(max(push, -top_speed - speed), top_speed - speed)
    return clamp(eased, FULL_PUSH)


@lru_cache(maxsize=4)
def _nearest_tilts(response: TiltResponse) -> dict[int, tuple[int, int]]:
    """For each push, the tilt that gives about that much, and the push that this tilt really gives."""
    nearest = {}
    for push in range(-FULL_PUSH, FULL_PUSH + 1):
        angle = sign(push) * response.tolerance + push * response.span // FULL_PUSH
        nearest[push] = angle, response.strength(angle)
    return nearest
