"""Snake's rules."""

from array import array
from collections import deque
from typing import Annotated, NamedTuple

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE
from ds4maze.engine.controls import Controls
from ds4maze.engine.dice import Dice, Seed
from ds4maze.engine.game import Cue, Game, Ms, Outcome
from ds4maze.engine.grid import OPEN, START, WALL, Grid
from ds4maze.engine.schema import JsonObject
from ds4maze.engine.steering import TiltResponse
from ds4maze.graphics.geometry import Point

LEGEND = WALL + OPEN + START
BODY, FOOD = "o", "@"


class SnakeSetup(NamedTuple):
    rows: tuple[str, ...]
    seed: Seed
    tilt: TiltResponse = TiltResponse()
    wrap: bool = False
    length: Annotated[int, range(1, 100)] = 3
    step_ms: Ms = 170
    quicken_ms: Annotated[int, range(1000)] = 2  # for each bite
    fastest_ms: Ms = 75
    queued_turns: Annotated[int, range(1, 10)] = 3


class FreeCells:
    """A set of cell numbers in which adding, removing and picking at random each take constant time."""

    def __init__(self, numbers: list[int], limit: int) -> None:
        self.numbers = array("l", numbers)
        self._slots = array("l", [0]) * limit
        for slot, number in enumerate(numbers):
            self._slots[number] = slot

    def add(self, number: int) -> None:
        self._slots[number] = len(self.numbers)
        self.numbers.append(number)

    def remove(self, number: int) -> None:
        slot, last = self._slots[number], self.numbers.pop()
        if last != number:
            self.numbers[slot], self._slots[last] = last, slot


class Snake(Game):
    def __init__(self, setup: SnakeSetup) -> None:
        super().__init__()
        self.setup = setup
        self.grid = Grid(setup.rows, LEGEND)
        self.body: deque[Point] = deque()  # head first
        self.food: Point | None = None
        self.eaten = 0
        self._dice = Dice(setup.seed)
        self._turns: deque[str] = deque()
        self._tilt: str | None = None
        head = self.grid.take_start()
        self._free = FreeCells(self._reachable(head), self.grid.size.cols * self.grid.size.rows)
        ways = [way for way in ("right", "left", "down", "up") if self.grid[self.ahead(head, way)] == OPEN]
        self.heading = ways[0] if ways else "right"
        self._lay_body(head)
        self._serve()
        self.after(setup.step_ms, self._step)

    def on_controls(self, controls: Controls) -> None:
        tilt = self.setup.tilt.compass(self._tilt, controls)
        for way in [press.name for press in controls.presses] + ([tilt] if tilt and tilt != self._tilt else []):
            last = self._turns[-1] if self._turns else self.heading
            if way in DIRECTIONS and way not in (last, OPPOSITE[last]) and len(self._turns) < self.setup.queued_turns:
                self._turns.append(way)
        self._tilt = tilt

    def state(self) -> JsonObject:
        x, y = self.body[0]
        return {"length": len(self.body), "x": x, "y": y, "food": self.food and list(self.food)}

    def board(self) -> list[str]:
        return self.grid.marked({self.body[0]: START} | ({self.food: FOOD} if self.food else {}))

    def score(self) -> int:
        return self.eaten

    def ahead(self, at: Point, way: str) -> Point:
        (x, y), (dx, dy), (cols, rows) = at, DIRECTIONS[way], self.grid.size
        return ((x + dx) % cols, (y + dy) % rows) if self.setup.wrap else (x + dx, y + dy)

    def _step(self) -> None:
        if self._turns:
            self.heading = self._turns.popleft()
        head = self.ahead(self.body[0], self.heading)
        if self.grid[head] != OPEN and head != self.body[-1]:  # the tail is about to leave its cell
            self.end(Outcome.LOST)
            return
        if head != self.food:
            tail = self.body.pop()
            self.grid[tail] = OPEN
            self._free.add(self._number(tail))
        self._grow(head)
        if head == self.food:
            self.eaten += 1
            self.cues.add(Cue.PRIZE)
            self._serve()
        setup = self.setup
        self.after(max(setup.fastest_ms, setup.step_ms - setup.quicken_ms * self.eaten), self._step)

    def _grow(self, head: Point) -> None:
        self.body.appendleft(head)
        self.grid[head] = BODY
        self._free.remove(self._number(head))

    def _serve(self) -> None:
        if self._free.numbers:
            y, x = divmod(self._dice.pick(self._free.numbers), self.grid.size.cols)
            self.food = x, y
        else:
            self.food = None
            self.end(Outcome.WON)

    def _lay_body(self, head: Point) -> None:
        cells = [head]
        while len(cells) < self.setup.length:
            behind = self.ahead(cells[-1], OPPOSITE[self.heading])
            if self.grid[behind] != OPEN or behind in cells:
                break
            cells.append(behind)
        for cell in reversed(cells):
            self._grow(cell)

    def _reachable(self, start: Point) -> list[int]:
        """Food is served only where the snake can get."""
        if not any(WALL in row for row in self.grid.rows):
            return list(range(self.grid.size.cols * self.grid.size.rows))
        found, stack = {self._number(start)}, [start]
        while stack:
            at = stack.pop()
            for near in (self.ahead(at, way) for way in DIRECTIONS):
                if self.grid[near] == OPEN and self._number(near) not in found:
                    found.add(self._number(near))
                    stack.append(near)
        return sorted(found)

    def _number(self, at: Point) -> int:
        return at[1] * self.grid.size.cols + at[0]
