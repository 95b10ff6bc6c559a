"""The maze's rules. The avatar falls through a board of walls, and the player steps it left and right.

`LiveMaze` is the usual game, and `LabMaze` is the course's, which `--lab` chooses.
`tile_rules.py` adds the tiles besides walls to the usual game.
"""

from typing import Annotated, NamedTuple

from ds4maze.engine.actions import DIRECTION_OF, DIRECTIONS, Action
from ds4maze.engine.controls import Controls, Press
from ds4maze.engine.cues import Cue
from ds4maze.engine.dice import Seed
from ds4maze.engine.game import Game, Ms, Outcome, Progress
from ds4maze.engine.grid import OPEN, START, WALL, Grid
from ds4maze.engine.schema import JsonObject
from ds4maze.engine.steering import TiltResponse
from ds4maze.games.maze.tiles import PLAIN_LEGEND

SIDEWAYS = (Action.LEFT, Action.RIGHT)
DIVE_ACTIONS = frozenset((Action.DOWN, Action.DIVE))

# Frozen: this is in no setup, so old recordings replay only while it keeps its value.
KEY_STRENGTH = 100  # a held key counts as full tilt


Count = Annotated[int, range(1, 21)]


class Endless(NamedTuple):
    """What a maze with no bottom is made from."""

    seed: Seed
    rooms: tuple[tuple[tuple[str, ...], ...], ...]  # for each world, the rows of each of its rooms
    zone_rooms: Count = 6  # before the next world
    quicken_rows: Annotated[int, range(1, 10**9)] = 400  # at this depth the game is twice as fast


class MazeSetup(NamedTuple):
    """The board, and every number that tunes the game."""

    rows: tuple[str, ...]  # with the start marked
    tilt: TiltResponse = TiltResponse()
    lab: bool = False  # whether the course's rules apply
    fall_ms: Ms = 350  # for each row
    dive_ms: Ms = 70  # for each row while diving
    slow_step_ms: Ms = 200  # between sideways steps, at the least tilt that counts
    fast_step_ms: Ms = 120  # between sideways steps, at full tilt or under a held key
    hold_ms: Ms = 240  # a key that is down for less than this makes only one step
    repeat_ms: Ms = 90  # in the lab, equal taps that are closer than this are a key's auto-repeat
    # The rest apply only to boards that have more than walls.
    stage: Annotated[int, range(21)] = 0  # of the campaign, for its look and its signs
    endless: Endless | None = None
    gem_ms: Ms = 5000  # added to the time for each gem that is missed
    ledge_ms: Ms = 100  # from losing the floor to falling. It is less than any repeating step
    crack_ms: Ms = 700  # from standing on cracked stone to its breaking
    belt_ms: Ms = 300  # for each cell that a belt carries the avatar
    spring_rows: Count = 4
    rise_ms: Ms = 100  # for each of those
    crusher_ms: Ms = 1000  # for each row
    leash_rows: Count = 5  # the crusher is never farther above the avatar's deepest row
    stall_ms: Ms = 1000  # a gem holds the crusher up for this long


def open_run(row: str, x: int) -> range:
    """The columns that can be reached from column x by stepping along the row."""
    return range(row.rfind(WALL, 0, x) + 1, (row + WALL).index(WALL, x))


class Maze(Game):
    """What both versions share. The player wins on the last row, and loses where no step leads to a way down."""

    def __init__(self, setup: MazeSetup) -> None:
        super().__init__()
        self.setup = setup
        self.grid = self._make_grid()
        self.x, self.y = self.grid.take_start()
        self.entry_columns = {self.y: self.x}  # for each row so far, where the avatar came into it
        self._roll_lean = 0  # the side to which the pad leans: -1, 0 or 1

    def state(self) -> JsonObject:
        return {"x": self.x, "y": self.y}

    def board(self) -> list[str] | None:
        return self.grid.marked({(self.x, self.y): START})

    def progress(self) -> Progress:
        return Progress((self.x, self.y), self.y)

    def share_done(self) -> float:
        return self._share_at(self.y)

    def _share_at(self, y: int) -> float:
        start_y = next(iter(self.entry_columns))
        rows_to_fall = self.grid.size.rows - 1 - start_y
        return (y - start_y) / rows_to_fall if rows_to_fall else 1

    def _make_grid(self) -> Grid:
        return Grid(self.setup.rows, PLAIN_LEGEND)

    def _update_lean(self) -> None:
        self._roll_lean = self.setup.tilt.lean(self._roll_lean, self.controls.roll)

    def _steered_way(self) -> int:
        """The side to which the player is steering: -1, 0 or 1. A held key overrides the tilt."""
        return self.controls.held_way[0] or self._roll_lean

    def _move(self, dx: int, dy: int) -> bool:
        """Move the avatar unless a wall is in the way. Returns whether it moved."""
        if self.outcome or self.grid[self.x + dx, self.y + dy] == WALL:
            return False
        self.x += dx
        self.y += dy
        self.entry_columns.setdefault(self.y, self.x)
        self._cue_move(dx, self.y < self.grid.size.rows - 1 and self.grid[self.x, self.y + 1] == WALL)
        return True

    def _cue_move(self, dx: int, has_landed: bool) -> None:
        if dx:
            self.cue(Cue.STEP, (self.x, self.y), DIRECTION_OF[dx, 0])
        elif has_landed:
            self.cue(Cue.LAND, (self.x, self.y))

    def _end_if_won_or_stuck(self) -> None:
        if self.y == self.grid.size.rows - 1:
            self.end(Outcome.WON)
            return
        run = open_run(self.grid.rows[self.y], self.x)
        if OPEN not in self.grid.rows[self.y + 1][run.start : run.stop]:
            self.end(Outcome.LOST)


class LiveMaze(Maze):
    """The usual game. A sideways step happens as soon as it is asked for, and the fall has a timer of its own."""

    def __init__(self, setup: MazeSetup) -> None:
        super().__init__(setup)
        self.diving = False
        self._slide_way = 0  # the side to which steps are repeating: -1, 0 or 1
        self._blocked = False  # a wall has stopped those steps
        self._pitch_lean = 0  # 1 while the pad leans forward
        self.last_fall_ms = 0  # when it last tried to fall
        self.last_drop_ms: int | None = None  # when it last did
        self.after(setup.fall_ms, self._fall)
        self._end_if_won_or_stuck()

    def on_controls(self, controls: Controls) -> None:
        for press in controls.presses:
            if press.name == Action.DOWN:
                self._fall()
            elif press.name in SIDEWAYS and not self._move(*DIRECTIONS[press.name]):
                self.cue(Cue.BUMP, (self.x, self.y), press.name)
        self._update_lean()
        self._update_slide(controls)
        self._update_dive(controls)

    def _update_slide(self, controls: Controls) -> None:
        """Start, turn or stop the repeating sideways steps."""
        way = self._steered_way()
        if way == self._slide_way:
            return
        self._slide_way = way
        self._blocked = False
        self.cancel(self._slide)
        if not way:
            return
        if Press(DIRECTION_OF[way, 0]) in controls.presses:  # the press has made the first step, and may be a tap
            self.after(self.setup.hold_ms, self._slide)
        else:
            self._slide()

    def _update_dive(self, controls: Controls) -> None:
        """Start or stop diving, and time the next fall to suit."""
        self._pitch_lean = self.setup.tilt.lean(self._pitch_lean, controls.pitch)
        diving = self._pitch_lean > 0 or not DIVE_ACTIONS.isdisjoint(controls.held)
        if diving == self.diving:
            return
        self.diving = diving
        if Press(Action.DOWN) in controls.presses:  # the press has dropped one row, and may be a tap
            wait_ms = min(self.setup.hold_ms, self.setup.fall_ms)
        else:
            wait_ms = self.last_fall_ms + self.fall_ms() - self.now_ms
        self.after(wait_ms, self._fall)

    def _slide(self) -> None:
        """Make one of the repeating steps. Against a wall it sets no timer, because the next fall tries again."""
        moved = self._move(self._slide_way, 0)
        if moved:
            self.after(self._step_ms(), self._slide)
        elif not self._blocked:
            self.cue(Cue.BUMP, (self.x, self.y), DIRECTION_OF[self._slide_way, 0])
        self._blocked = not moved

    def _step_ms(self) -> int:
        setup, controls = self.setup, self.controls
        if controls.stick[0]:
            strength = abs(controls.stick[0])
        elif controls.held_way[0]:
            strength = KEY_STRENGTH
        else:
            strength = abs(setup.tilt.strength(controls.roll))
        return setup.slow_step_ms - (setup.slow_step_ms - setup.fast_step_ms) * strength // 100

    def fall_ms(self) -> int:
        """The time that a row takes now."""
        return min(self.setup.dive_ms, self.setup.fall_ms) if self.diving else self.setup.fall_ms

    def _fall(self) -> None:
        self.last_fall_ms = self.now_ms
        self.after(self.fall_ms(), self._fall)
        if self._move(0, 1):
            self.last_drop_ms = self.now_ms
            self._end_if_won_or_stuck()
            if self._blocked:
                self._slide()


class LabMaze(Maze):
    """The course's version. The avatar moves only on a steady tick: at most one step sideways, then one row down."""

    def __init__(self, setup: MazeSetup) -> None:
        super().__init__(setup)
        self._taps: list[int] = []  # the sides of those that are waiting for a tick
        self._last_tap_ms = 0
        self.after(setup.fall_ms, self._tick)

    def on_controls(self, controls: Controls) -> None:
        self._update_lean()
        for press in controls.presses:
            if press.name in SIDEWAYS:
                self._queue_tap(DIRECTIONS[press.name][0])

    def _queue_tap(self, way: int) -> None:
        """A key's auto-repeats are left out, because they would carry the avatar on long after it was let go."""
        same_as_last = self._taps[-1:] == [way]
        soon_after_last = 0 < self.now_ms - self._last_tap_ms < self.setup.repeat_ms
        if not (same_as_last and soon_after_last):
            self._taps.append(way)
        self._last_tap_ms = self.now_ms

    def _tick(self) -> None:
        way = self._taps.pop(0) if self._taps else self._steered_way()
        if way and not self._move(way, 0):
            self.cue(Cue.BUMP, (self.x, self.y), DIRECTION_OF[way, 0])
        self._move(0, 1)
        self._end_if_won_or_stuck()
        self.after(self.setup.fall_ms, self._tick)
