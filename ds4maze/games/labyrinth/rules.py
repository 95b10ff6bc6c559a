"""The labyrinth's rules."""

from functools import cached_property
from typing import Annotated, NamedTuple

from ds4maze.engine.controls import Controls
from ds4maze.engine.dice import Dice, Seed
from ds4maze.engine.game import Cue, Game, Ms, Outcome, Progress
from ds4maze.engine.grid import OPEN, START, neighbours
from ds4maze.engine.schema import JsonObject
from ds4maze.engine.steering import TiltResponse
from ds4maze.games.labyrinth.physics import UNIT, Physics, World, resting, toward
from ds4maze.games.labyrinth.tiles import GIVE_KEY, SEND_BACK, TAKE_KEY, WIN, Tile
from ds4maze.graphics.geometry import Point

GUARD = "G"

Percent = Annotated[int, range(101)]


class LabyrinthSetup(NamedTuple):
    rows: tuple[str, ...]
    tiles: tuple[Tile, ...]
    stage: Annotated[int, range(1, 1_000_000)] = 1
    title: str = ""
    seed: Seed = 0  # the guards'
    tilt: TiltResponse = TiltResponse()
    physics: Physics = Physics()
    step_ms: Ms = 20
    key_push: Percent = 70
    guard_push: Percent = 36
    guard_turn_percent: Percent = 25
    guard_reach: Annotated[int, range(UNIT)] = UNIT // 2
    hard_bump: Annotated[int, range(UNIT)] = 160  # the speed from which a bump is felt
    daze_ms: Ms = 500  # after being sent back


def build(setup: LabyrinthSetup) -> tuple[World, Point, list[Point]]:
    """The world, with the start and the guards' posts taken off it."""
    world = World(setup.rows, setup.tiles, setup.physics, START + GUARD)
    start, posts = world.grid.take_start(), list(world.grid.find(GUARD))
    for post in posts:
        world.grid[post] = OPEN
    return world, start, posts


class Patrol:
    """The guards. They roam the stage as it first was and never look at the marble, so they can be foreseen."""

    def __init__(self, setup: LabyrinthSetup) -> None:
        self._setup = setup
        self._world, start, posts = build(setup)
        self._sanctuary = {start, *neighbours(start)}
        self._dice = Dice(setup.seed)
        self._routes = [(post, post) for post in posts]  # from, to
        self.guards = [resting(post) for post in posts]

    def step(self) -> None:
        for index, guard in enumerate(self.guards):
            if guard.near(resting(self._routes[index][1]), UNIT * 2 // 5):
                self._routes[index] = self._onward(*self._routes[index])
            push = toward(guard, self._routes[index][1], self._setup.guard_push)
            self.guards[index], _ = self._world.roll(guard, push)

    def _onward(self, before: Point, here: Point) -> tuple[Point, Point]:
        """Mostly straight on, and back only from a dead end."""
        world = self._world
        ways = [
            cell
            for cell in neighbours(here)
            if cell != before and world[cell].passable and world[cell].guarded and cell not in self._sanctuary
        ]
        straight = (2 * here[0] - before[0], 2 * here[1] - before[1])
        if straight in ways and not self._dice.chance(self._setup.guard_turn_percent):
            return here, straight
        return here, self._dice.pick(ways or [before])


def next_goals(world: World, at: Point, keys: int) -> dict[Point, int]:
    """Each cell's distance to what is needed next: the exit, else a key, else a door. Empty if none is in reach."""
    safe = [symbol for symbol, tile in world.tiles.items() if tile.passable and tile.touch != SEND_BACK]
    reach = world.grid.distances([at], safe)
    for touch in (WIN, GIVE_KEY, TAKE_KEY)[: 3 if keys else 2]:
        cells = world.grid.find("".join(symbol for symbol, tile in world.tiles.items() if tile.touch == touch))
        if goals := [cell for cell in cells if any(near in reach for near in [cell, *neighbours(cell)])]:
            return world.grid.distances(goals, safe)
    return {}


class Labyrinth(Game):
    def __init__(self, setup: LabyrinthSetup) -> None:
        super().__init__()
        self.setup = setup
        self.world, self.start, _ = build(setup)
        self.patrol = Patrol(setup)
        self.marble = resting(self.start)
        self.keys = self.falls = self.feats = self.steps = 0
        self.dazed = False
        self.after(setup.step_ms, self._step)

    def on_controls(self, controls: Controls) -> None:
        """The marble feels the controls at its next step."""

    def state(self) -> JsonObject:
        x, y = self.marble.cell
        return {"stage": self.setup.stage, "x": x, "y": y, "keys": self.keys, "falls": self.falls}

    def board(self) -> list[str]:
        return self.world.grid.marked({guard.cell: GUARD for guard in self.patrol.guards} | {self.marble.cell: START})

    def progress(self) -> Progress:
        return Progress(
            (self.marble.x, self.marble.y), self.feats * 1_000_000 - self.goals.get(self.marble.cell, 999_999)
        )

    @cached_property
    def goals(self) -> dict[Point, int]:
        return next_goals(self.world, self.start, self.keys)

    def _push(self) -> Point:
        setup, controls = self.setup, self.controls
        x, y = controls.held_way
        if x or y:
            push = setup.key_push * 3 // 4 if x and y else setup.key_push
            return x * push, y * push
        return setup.tilt.strength(controls.roll), setup.tilt.strength(-controls.pitch)

    def _step(self) -> None:
        self.after(self.setup.step_ms, self._step)
        self.steps += 1
        self.patrol.step()
        if self.dazed:
            return
        before = self.marble
        self.marble, bumped = self.world.roll(before, self._push())
        if bumped and abs(before.vx - self.marble.vx) + abs(before.vy - self.marble.vy) >= self.setup.hard_bump:
            self.cues.add(Cue.BUMP)
        for cell in [*bumped, self.marble.cell]:
            self._touch(cell)
        if not self.outcome and any(self.marble.near(guard, self.setup.guard_reach) for guard in self.patrol.guards):
            self._send_back()

    def _touch(self, cell: Point) -> None:
        tile = self.world[cell]
        if tile.touch == WIN:
            self.end(Outcome.WON)
        elif tile.touch == SEND_BACK:
            self._send_back()
        elif tile.touch == GIVE_KEY or (tile.touch == TAKE_KEY and self.keys):
            self.keys += 1 if tile.touch == GIVE_KEY else -1
            self.world.grid[cell] = tile.becomes
            self.feats += 1
            self.cues.add(Cue.PRIZE)
            vars(self).pop("goals", None)

    def _send_back(self) -> None:
        self.marble, self.dazed = resting(self.start), True
        self.falls += 1
        self.cues.add(Cue.HURT)
        self.after(self.setup.daze_ms, self._wake)

    def _wake(self) -> None:
        self.dazed = False
