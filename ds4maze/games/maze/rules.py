"""The maze's rules: ours, and the course's."""

from typing import NamedTuple

from ds4maze.engine.actions import DIRECTIONS
from ds4maze.engine.controls import Controls, Press
from ds4maze.engine.game import Cue, Game, Ms, Outcome, Progress
from ds4maze.engine.grid import OPEN, START, WALL, Grid
from ds4maze.engine.schema import JsonObject
from ds4maze.engine.steering import TiltResponse

LEGEND = WALL + OPEN + START


class MazeSetup(NamedTuple):
    rows: tuple[str, ...]
    tilt: TiltResponse = TiltResponse()
    lab: bool = False
    fall_ms: Ms = 350
    dive_ms: Ms = 70
    slow_step_ms: Ms = 200  # at the tolerance
    fast_step_ms: Ms = 120  # at full tilt, and for a held key
    hold_ms: Ms = 240  # a key that is down for less is a tap
    repeat_ms: Ms = 90  # in the lab, equal taps closer than this are a key's auto-repeat


def start(setup: MazeSetup) -> "Maze":
    return LabMaze(setup) if setup.lab else LiveMaze(setup)


def open_run(row: str, x: int) -> range:
    """The open cells that adjoin column x."""
    return range(row.rfind(WALL, 0, x) + 1, (row + WALL).index(WALL, x))


class Maze(Game):
    """What both versions share: stepping, dropping, winning and being stuck."""

    def __init__(self, setup: MazeSetup) -> None:
        super().__init__()
        self.setup = setup
        self.grid = Grid(setup.rows, LEGEND)
        self.x, self.y = self.grid.take_start()
        self.entries = {self.y: self.x}  # where each row was entered
        self._lean = 0

    def state(self) -> JsonObject:
        return {"x": self.x, "y": self.y}

    def board(self) -> list[str]:
        return self.grid.marked({(self.x, self.y): START})

    def progress(self) -> Progress:
        return Progress((self.x, self.y), self.y)

    def _way(self) -> int:
        """Where a held key or the tilt points. The key wins."""
        self._lean = self.setup.tilt.lean(self._lean, self.controls.roll)
        return self.controls.held_way[0] or self._lean

    def _move(self, dx: int, dy: int) -> bool:
        if self.outcome or self.grid[self.x + dx, self.y + dy] == WALL:
            return False
        self.x, self.y = self.x + dx, self.y + dy
        self.entries.setdefault(self.y, self.x)
        return True

    def _judge(self) -> None:
        if self.y == self.grid.size.rows - 1:
            self.end(Outcome.WON)
            return
        run = open_run(self.grid.rows[self.y], self.x)
        if OPEN not in self.grid.rows[self.y + 1][run.start : run.stop]:
            self.end(Outcome.LOST)


class LiveMaze(Maze):
    """A step comes the moment it is asked for, and the fall has its own timer."""

    def __init__(self, setup: MazeSetup) -> None:
        super().__init__(setup)
        self._going = self._dive_lean = self._fell_ms = 0
        self._blocked = self.diving = False
        self.after(setup.fall_ms, self._fall)
        self._judge()

    def on_controls(self, controls: Controls) -> None:
        for press in controls.presses:
            if press.name == "down":
                self._fall()
            elif press.name in ("left", "right") and not self._move(*DIRECTIONS[press.name]):
                self.cues.add(Cue.BUMP)

        if (way := self._way()) != self._going:
            self._going, self._blocked = way, False
            self.cancel(self._slide)
            if way and Press("right" if way > 0 else "left") in controls.presses:
                self.after(self.setup.hold_ms, self._slide)
            elif way:
                self._slide()

        self._dive_lean = self.setup.tilt.lean(self._dive_lean, controls.pitch)
        diving = self._dive_lean > 0 or "down" in controls.held or "dive" in controls.held
        if diving != self.diving:
            self.diving = diving
            wait_ms = self._fell_ms + self._fall_ms() - self.now_ms
            if Press("down") in controls.presses:
                wait_ms = min(self.setup.hold_ms, self.setup.fall_ms)
            self.after(wait_ms, self._fall)

    def _slide(self) -> None:
        """Against a wall there is no timer: the next fall tries again."""
        setup = self.setup
        moved = self._move(self._going, 0)
        if moved:
            push = 100 if self.controls.held_way[0] else abs(setup.tilt.strength(self.controls.roll))
            self.after(setup.slow_step_ms - (setup.slow_step_ms - setup.fast_step_ms) * push // 100, self._slide)
        elif not self._blocked:
            self.cues.add(Cue.BUMP)
        self._blocked = not moved

    def _fall_ms(self) -> int:
        return min(self.setup.dive_ms, self.setup.fall_ms) if self.diving else self.setup.fall_ms

    def _fall(self) -> None:
        self._fell_ms = self.now_ms
        self.after(self._fall_ms(), self._fall)
        if self._move(0, 1):
            self._judge()
            if self._blocked:
                self._slide()


class LabMaze(Maze):
    """Everything happens on the tick: at most one step, then one row down."""

    def __init__(self, setup: MazeSetup) -> None:
        super().__init__(setup)
        self._taps: list[int] = []
        self._tapped_ms = 0
        self.after(setup.fall_ms, self._tick)

    def on_controls(self, controls: Controls) -> None:
        self._way()
        for way in (DIRECTIONS[press.name][0] for press in controls.presses if press.name in ("left", "right")):
            # Queued auto-repeats would carry the avatar on long after the key was let go.
            if self._taps[-1:] != [way] or not 0 < self.now_ms - self._tapped_ms < self.setup.repeat_ms:
                self._taps.append(way)
            self._tapped_ms = self.now_ms

    def _tick(self) -> None:
        way = self._taps.pop(0) if self._taps else self._way()
        if way and not self._move(way, 0):
            self.cues.add(Cue.BUMP)
        self._move(0, 1)
        self._judge()
        self.after(self.setup.fall_ms, self._tick)
