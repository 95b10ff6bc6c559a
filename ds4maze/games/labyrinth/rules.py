"""The labyrinth's rules: how the player pushes the marble, and what touching a tile does.

`physics.py` does the rolling, and gives the units of distances, speeds and pushes.
"""

from typing import NamedTuple

from ds4maze.engine.controls import Controls
from ds4maze.engine.cues import Cue
from ds4maze.engine.game import Game, Outcome, Progress
from ds4maze.engine.grid import START, neighbours
from ds4maze.engine.schema import JsonObject
from ds4maze.games.labyrinth.distances import Distances
from ds4maze.games.labyrinth.goal_finder import GoalFinder
from ds4maze.games.labyrinth.journey import journey_of, steps_to_goal
from ds4maze.games.labyrinth.patrol import Patrol
from ds4maze.games.labyrinth.physics import Body, nearest_point, resting
from ds4maze.games.labyrinth.setup import GUARD, LabyrinthSetup, build_world
from ds4maze.games.labyrinth.tiles import BEATS, MISHAP_CUES, Tile, Touch
from ds4maze.graphics.geometry import Point

DIAGONAL_PUSH_PERCENT = 75  # Frozen: this much of a key's push goes to each axis when two keys are held

PROGRESS_PER_GOAL = 1_000_000  # more than the steps of any route, so that a key or a door outweighs any distance


class Checkpoint(NamedTuple):
    """Where the marble is sent back to. The gates go back to how they were there, so a fall cannot shut it in."""

    cell: Point
    switched: bool = False


class Labyrinth(Game):
    """One stage of the labyrinth. The player wins at an exit, and cannot lose: a mishap costs only time."""

    def __init__(self, setup: LabyrinthSetup) -> None:
        super().__init__()
        self.setup = setup
        self.world, self.start, _ = build_world(setup)
        self.patrol = Patrol(setup)
        self.marble = resting(self.start)
        self.checkpoint = Checkpoint(self.start)
        self.keys = 0  # in hand
        self.gems = 0  # taken
        self.all_gems = sum(1 for _ in self.world.find(Touch.GIVE_GEM))
        self.switched = False  # each gate is the opposite of what it was at first
        self.falls = 0  # how often the marble has been sent back
        self.goals_reached = 0  # keys taken and doors opened
        self.steps = 0
        self.dazed = False  # the marble has just been sent back, and cannot move yet
        self.gates = list(self.world.gates())
        self._flag_near = {
            cell: flag for flag in self.world.find(Touch.MOVE_START) for cell in (flag, *neighbours(flag))
        }
        self._used_goals: list[Point] = []  # that the goal finder has yet to learn of
        self._goal_finder: GoalFinder | None = None  # made when it is first needed
        self._goal_distances: Distances | None = None  # kept until a key is taken or a door is opened
        self.after(setup.step_ms, self._step)

    def __getstate__(self) -> dict[str, object]:
        """A snapshot leaves out the searches, which are large and can be done again."""
        return vars(self) | {"_goal_finder": None, "_goal_distances": None}

    def on_controls(self, controls: Controls) -> None:
        """Nothing happens at once: each step reads the latest controls."""

    def state(self) -> JsonObject:
        x, y = self.marble.cell
        state: JsonObject = {"stage": self.setup.stage, "x": x, "y": y, "keys": self.keys, "falls": self.falls}
        if self.all_gems:
            state["gems"] = self.gems
        if self.gates:
            state["switched"] = self.switched
        return state

    def board(self) -> list[str]:
        marks = {guard.cell: GUARD for guard in self.patrol.guards}
        marks[self.marble.cell] = START
        return self.world.grid.marked(marks)

    def score(self) -> int | None:
        """The time of a win, and more for each gem that was missed."""
        return self.now_ms + self.penalty_ms if self.outcome is Outcome.WON else None

    @property
    def penalty_ms(self) -> int:
        """What the gems that are still on the board would add."""
        return (self.all_gems - self.gems) * self.setup.gem_ms

    def position(self) -> Point:
        return self.marble.x, self.marble.y

    def progress(self) -> Progress:
        steps_left = self.goal_distances.at(self.marble.cell, self.switched)
        if steps_left is None:
            steps_left = PROGRESS_PER_GOAL - 1
        return Progress(self.position(), self.goals_reached * PROGRESS_PER_GOAL - steps_left)

    def search_for_progress(self) -> bool:
        distances = self.goal_distances
        pauses = distances.search_to(distances.ways.place(self.marble.cell, self.switched))
        return next(pauses, None) is not None

    def share_done(self) -> float:
        """It goes by the steps that are left, so a fall loses ground, but not the keys and the doors that were won."""
        if self.outcome is Outcome.WON:
            return 1
        journey = journey_of(self.setup)
        if not journey.legs:
            return journey.share_as_the_crow_flies(self.marble.cell)
        distances = self.goal_distances
        steps = steps_to_goal(distances, self.marble, self.switched)
        if steps is None:  # only a fall leads on from here
            steps = distances.at(*self.checkpoint)
        if steps is None:
            return 0
        is_exit_next = self.world[distances.ways.cell(distances.ends[0])].touch == Touch.WIN
        return journey.share_by_legs(max(1, steps), self.goals_reached, is_exit_next)

    @property
    def goal_distances(self) -> Distances:
        """The steps from each cell to what the player needs next."""
        if self._goal_distances is None:
            self._goal_finder = self._goal_finder or GoalFinder(self.world, self.switched, self.start)
            while self._used_goals:
                self._goal_finder.note_used(self._used_goals.pop(0))
            self._goal_distances = self._goal_finder.distances(self.keys)
        return self._goal_distances

    def beat_at(self, step: int) -> int:
        """Which of the trapdoors are open in a step, or 0 if none is."""
        beats, steps = divmod(step, self.setup.beat_steps)
        return beats % BEATS + 1 if steps < self.setup.open_steps else 0

    def is_pitfall(self, tile: Tile, step: int) -> bool:
        """Whether touching a tile in this step sends the marble back."""
        return tile.touch == Touch.SEND_BACK or (tile.touch == Touch.TRAP and tile.beat == self.beat_at(step))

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
        if bumped:
            self._cue_bump(before, bumped)
        for cell in bumped:
            self._touch(cell, is_fresh=False)
        if before.air_steps or self.marble.air_steps:
            self._cue_flight(before)
        if self.marble.air_steps:  # it is above the floor and the guards
            return
        cell = self.marble.cell
        self._touch(cell, is_fresh=cell != before.cell or bool(before.air_steps))
        if not self.outcome and any(self.marble.near(guard, self.setup.guard_reach) for guard in self.patrol.guards):
            self._send_back(GUARD)
        if self._flag_near and self.marble.cell in self._flag_near:
            self._pass_flag(self._flag_near[self.marble.cell])

    def _cue_bump(self, before: Body, bumped: list[Point]) -> None:
        bumpers = [cell for cell in bumped if self.world[cell].kick]
        if bumpers:
            self._cue_at(Cue.BOUNCE, bumpers[-1])
        elif abs(before.vx - self.marble.vx) + abs(before.vy - self.marble.vy) >= self.setup.hard_bump:
            self.cue(Cue.BUMP, nearest_point(self.marble, bumped[0]))

    def _cue_flight(self, before: Body) -> None:
        if not before.air_steps:
            self._cue_at(Cue.BOUNCE, before.cell)
        elif not self.marble.air_steps:
            self.cue(Cue.LAND, (self.marble.x, self.marble.y))

    def _cue_at(self, cue: Cue, cell: Point) -> None:
        middle = resting(cell)
        self.cue(cue, (middle.x, middle.y), self.world[cell].symbol)

    def _touch(self, cell: Point, is_fresh: bool) -> None:
        """`is_fresh` says that the marble has only now come onto the cell."""
        tile = self.world[cell]
        match tile.touch:
            case Touch.NOTHING:
                pass
            case Touch.WIN:
                self.end(Outcome.WON)
            case Touch.SEND_BACK | Touch.TRAP if self.is_pitfall(tile, self.steps):
                self._send_back(tile.symbol)
            case Touch.GIVE_KEY:
                self.keys += 1
                self._reach_goal(cell)
            case Touch.TAKE_KEY if self.keys:
                self.keys -= 1
                self._reach_goal(cell)
            case Touch.GIVE_GEM:
                self.gems += 1
                self._use_up(cell)
            case Touch.SWAP_GATES if is_fresh:
                self._cue_at(Cue.TICK, cell)
                self._swap_gates()

    def _reach_goal(self, cell: Point) -> None:
        self._use_up(cell)
        self.goals_reached += 1
        self._used_goals.append(cell)
        self._goal_distances = None

    def _use_up(self, cell: Point) -> None:
        self._cue_at(Cue.PRIZE, cell)
        self.world.grid[cell] = self.world[cell].becomes

    def _swap_gates(self) -> None:
        self.switched = not self.switched
        for cell in self.gates:
            self.world.grid[cell] = self.world[cell].becomes

    def _pass_flag(self, flag: Point) -> None:
        if flag != self.checkpoint.cell:
            self._cue_at(Cue.PRIZE, flag)
        self.checkpoint = Checkpoint(flag, self.switched)

    def _send_back(self, culprit: str) -> None:
        """`culprit` is the symbol of the tile or of the guard that did it."""
        self.cue(MISHAP_CUES.get(culprit, Cue.HURT), (self.marble.x, self.marble.y), culprit)
        self.marble = resting(self.checkpoint.cell)
        if self.switched != self.checkpoint.switched:
            self._swap_gates()
        self.dazed = True
        self.falls += 1
        self.after(self.setup.daze_ms, self._end_daze)

    def _end_daze(self) -> None:
        self.dazed = False
