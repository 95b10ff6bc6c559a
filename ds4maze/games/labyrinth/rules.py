"""The labyrinth's rules: how the player pushes the marble, what touching a tile does, and how the guards roam.

`physics.py` does the rolling, and gives the units of distances, speeds and pushes.
"""

from typing import Annotated, NamedTuple

from ds4maze.engine.controls import Controls
from ds4maze.engine.cues import Cue
from ds4maze.engine.dice import Dice, Seed
from ds4maze.engine.game import Game, Ms, Outcome, Progress
from ds4maze.engine.grid import OPEN, START, neighbours
from ds4maze.engine.schema import JsonObject
from ds4maze.engine.steering import TiltResponse
from ds4maze.games.labyrinth.physics import UNIT, Physics, World, nearest_point, resting, toward
from ds4maze.games.labyrinth.tiles import MISHAP_CUES, Tile, Touch
from ds4maze.graphics.geometry import Point

# Frozen: these are in no setup, so old recordings replay only while they keep their values.
GUARD = "G"  # marks the cell where a guard starts
DIAGONAL_PUSH_PERCENT = 75  # of a key's push goes to each axis when two keys are held
GUARD_ARRIVAL = UNIT * 2 // 5  # this near to the middle of a cell, a guard chooses its next

PROGRESS_PER_GOAL = 1_000_000  # more than the steps of any route, so that a key or a door outweighs any distance

Percent = Annotated[int, range(101)]


class LabyrinthSetup(NamedTuple):
    """One stage's board, the tiles that it is made of, and every number that tunes the game."""

    rows: tuple[str, ...]  # the tiles' symbols, with the start and the guards marked
    tiles: tuple[Tile, ...]
    stage: Annotated[int, range(1, 1_000_000)] = 1  # its number, which is only shown
    title: str = ""  # for the status line
    seed: Seed = 0  # for the guards' turns
    tilt: TiltResponse = TiltResponse()  # full tilt is a push of 100
    physics: Physics = Physics()
    step_ms: Ms = 20  # between moves of the marble and the guards
    key_push: Percent = 70  # how hard a held key pushes the marble
    guard_push: Percent = 36  # the hardest that a guard pushes itself
    guard_turn_percent: Percent = 25  # the chance that a guard which could go straight on picks a way at random
    guard_reach: Annotated[int, range(UNIT)] = UNIT // 2  # a guard that is nearer than this catches the marble
    hard_bump: Annotated[int, range(UNIT)] = 160  # the change of speed from which a bump is felt
    daze_ms: Ms = 500  # how long the marble cannot move after it is sent back


def build_world(setup: LabyrinthSetup) -> tuple[World, Point, list[Point]]:
    """A new world, the marble's start and the guards' starts. The cells of those starts become plain floor."""
    world = World(setup.rows, setup.tiles, setup.physics, START + GUARD)
    start = world.grid.take_start()
    guard_starts = list(world.grid.find(GUARD))
    for cell in guard_starts:
        world.grid[cell] = OPEN
    return world, start, guard_starts


def distances_to_goal(world: World, start: Point, keys: int) -> dict[Point, int]:
    """The steps from each cell to what the player needs next. It is empty if nothing useful is in reach.

    That is an exit if one is in reach, or else a key, or else a door for which the player has a key.
    """
    tiles = world.tiles.values()
    safe = [tile.symbol for tile in tiles if tile.passable and tile.touch != Touch.SEND_BACK]
    reached = world.grid.distances([start], safe)
    wanted = [Touch.WIN, Touch.GIVE_KEY]
    if keys:
        wanted.append(Touch.TAKE_KEY)
    for touch in wanted:
        cells = world.grid.find("".join(tile.symbol for tile in tiles if tile.touch == touch))
        goals = [cell for cell in cells if any(near in reached for near in [cell, *neighbours(cell)])]
        if goals:
            return world.grid.distances(goals, safe)
    return {}


class Patrol:
    """All the guards of a stage. Each rolls from cell to cell.

    They roam their own copy of the board and ignore the marble, so nothing that the player does changes their paths.
    """

    def __init__(self, setup: LabyrinthSetup) -> None:
        self._setup = setup
        self._world, start, guard_starts = build_world(setup)
        self._off_limits = {start, *neighbours(start)}  # so that a marble which is sent back is safe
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


class Labyrinth(Game):
    """One stage of the labyrinth. The player wins at an exit, and cannot lose: a mishap costs only time."""

    def __init__(self, setup: LabyrinthSetup) -> None:
        super().__init__()
        self.setup = setup
        self.world, self.start, _ = build_world(setup)
        self.patrol = Patrol(setup)
        self.marble = resting(self.start)
        self.keys = 0  # in hand
        self.falls = 0  # how often the marble has been sent back
        self.goals_reached = 0  # keys taken and doors opened
        self.steps = 0
        self.dazed = False  # the marble has just been sent back, and cannot move yet
        self._goal_distances: dict[Point, int] | None = None  # kept until the board changes
        self.after(setup.step_ms, self._step)

    def on_controls(self, controls: Controls) -> None:
        """Nothing happens at once: each step reads the latest controls."""

    def state(self) -> JsonObject:
        x, y = self.marble.cell
        return {"stage": self.setup.stage, "x": x, "y": y, "keys": self.keys, "falls": self.falls}

    def board(self) -> list[str]:
        marks = {guard.cell: GUARD for guard in self.patrol.guards}
        marks[self.marble.cell] = START
        return self.world.grid.marked(marks)

    def progress(self) -> Progress:
        steps_left = self.goal_distances.get(self.marble.cell, PROGRESS_PER_GOAL - 1)
        return Progress((self.marble.x, self.marble.y), self.goals_reached * PROGRESS_PER_GOAL - steps_left)

    @property
    def goal_distances(self) -> dict[Point, int]:
        """The steps from each cell to what the player needs next."""
        if self._goal_distances is None:
            self._goal_distances = distances_to_goal(self.world, self.start, self.keys)
        return self._goal_distances

    def push(self) -> Point:
        """How the player is pushing the marble. The stick and held keys override the tilt."""
        setup, controls = self.setup, self.controls
        if any(controls.stick):
            return controls.stick
        x, y = controls.held_way
        if not x and not y:
            return setup.tilt.strength(controls.roll), setup.tilt.strength(-controls.pitch)
        push = setup.key_push
        if x and y:
            push = push * DIAGONAL_PUSH_PERCENT // 100
        return x * push, y * push

    def _step(self) -> None:
        self.after(self.setup.step_ms, self._step)
        self.steps += 1
        self.patrol.step()
        if self.dazed:
            return
        before = self.marble
        self.marble, bumped = self.world.roll(before, self.push())
        if bumped and abs(before.vx - self.marble.vx) + abs(before.vy - self.marble.vy) >= self.setup.hard_bump:
            self.cue(Cue.BUMP, nearest_point(self.marble, bumped[0]))
        for cell in [*bumped, self.marble.cell]:
            self._touch(cell)
        if not self.outcome and any(self.marble.near(guard, self.setup.guard_reach) for guard in self.patrol.guards):
            self._send_back(GUARD)

    def _touch(self, cell: Point) -> None:
        match self.world[cell].touch:
            case Touch.NOTHING:
                pass
            case Touch.WIN:
                self.end(Outcome.WON)
            case Touch.SEND_BACK:
                self._send_back(self.world[cell].symbol)
            case Touch.GIVE_KEY:
                self.keys += 1
                self._use_up(cell)
            case Touch.TAKE_KEY if self.keys:
                self.keys -= 1
                self._use_up(cell)

    def _use_up(self, cell: Point) -> None:
        """Replace a tile that has just given or taken a key."""
        middle = resting(cell)
        self.cue(Cue.PRIZE, (middle.x, middle.y), self.world[cell].symbol)
        self.world.grid[cell] = self.world[cell].becomes
        self.goals_reached += 1
        self._goal_distances = None

    def _send_back(self, culprit: str) -> None:
        """`culprit` is the symbol of the tile or of the guard that did it."""
        self.cue(MISHAP_CUES.get(culprit, Cue.HURT), (self.marble.x, self.marble.y), culprit)
        self.marble = resting(self.start)
        self.dazed = True
        self.falls += 1
        self.after(self.setup.daze_ms, self._end_daze)

    def _end_daze(self) -> None:
        self.dazed = False
