"""Snake's rules: how the snake turns, moves and grows, and where its food appears."""

from array import array
from collections import deque
from typing import Annotated, NamedTuple

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE, Action
from ds4maze.engine.controls import Controls
from ds4maze.engine.cues import Cue
from ds4maze.engine.dice import Dice, Seed
from ds4maze.engine.game import Game, Ms, Outcome
from ds4maze.engine.grid import OPEN, START, WALL, Grid
from ds4maze.engine.schema import JsonObject
from ds4maze.engine.steering import TiltResponse
from ds4maze.graphics.geometry import Point

LEGEND = WALL + OPEN + START
BODY = "o"
FOOD = "@"

# Frozen: this is in no setup, so old recordings replay only while it keeps its order.
FIRST_HEADINGS = (Action.RIGHT, Action.LEFT, Action.DOWN, Action.UP)  # the snake sets off by the first that is open


class SnakeSetup(NamedTuple):
    """The field, and every number that tunes the game."""

    rows: tuple[str, ...]  # with the head's start marked
    seed: Seed  # for where the food appears
    tilt: TiltResponse = TiltResponse()
    wrap: bool = False  # whether the snake leaves by one edge and comes back by the other
    length: Annotated[int, range(1, 100)] = 3  # at the start, if there is room behind the head
    step_ms: Ms = 170  # between moves, at the start
    quicken_ms: Annotated[int, range(1000)] = 2  # each bite takes this off the time between moves
    fastest_ms: Ms = 75  # the least time between moves
    queued_turns: Annotated[int, range(1, 10)] = 3  # how many turns may wait, since each move makes only one


class FreeCells:
    """A set of cell numbers in which adding, removing and picking at random each take constant time.

    Frozen: food is picked by its index in `numbers`, so old recordings replay only while that keeps its order.
    """

    def __init__(self, numbers: list[int], limit: int) -> None:
        self.numbers = array("l", numbers)
        self._slots = array("l", [0]) * limit  # each number's index in `numbers`
        for slot, number in enumerate(numbers):
            self._slots[number] = slot

    def add(self, number: int) -> None:
        self._slots[number] = len(self.numbers)
        self.numbers.append(number)

    def remove(self, number: int) -> None:
        """The last number takes its slot, so that no other has to move."""
        slot = self._slots[number]
        last = self.numbers.pop()
        if last != number:
            self.numbers[slot] = last
            self._slots[last] = slot


class Snake(Game):
    """A game of snake. The player loses by running into a wall or the body, and wins when no cell is left for food."""

    def __init__(self, setup: SnakeSetup) -> None:
        super().__init__()
        self.setup = setup
        self.grid = Grid(setup.rows, LEGEND)  # the body is drawn on it too
        self.body: deque[Point] = deque()  # head first
        self.food: Point | None = None
        self.eaten = 0
        self.moves_made = 0
        self.moved_ms = 0  # when the last was made
        self._dice = Dice(setup.seed)
        self.turns: deque[str] = deque()  # asked for, and not made yet
        self._tilt_way: str | None = None  # the direction in which the pad last pointed
        head = self.grid.take_start()
        self._free = FreeCells(self._reachable(head), self.grid.size.cols * self.grid.size.rows)
        open_ways = [way for way in FIRST_HEADINGS if self.grid[self.ahead(head, way)] == OPEN]
        self.heading: str = open_ways[0] if open_ways else FIRST_HEADINGS[0]
        self._lay_body(head)
        self._place_food()
        self.after(setup.step_ms, self._step)

    def on_controls(self, controls: Controls) -> None:
        for press in controls.presses:
            if press.name in DIRECTIONS:
                self._queue_turn(press.name)
        tilt_way = self.setup.tilt.compass(self._tilt_way, controls)
        if tilt_way and tilt_way != self._tilt_way:
            self._queue_turn(tilt_way)
        self._tilt_way = tilt_way

    def state(self) -> JsonObject:
        x, y = self.body[0]
        food = list(self.food) if self.food else None
        return {"length": len(self.body), "x": x, "y": y, "food": food}

    def board(self) -> list[str]:
        marks = {self.body[0]: START}
        if self.food:
            marks[self.food] = FOOD
        return self.grid.marked(marks)

    def score(self) -> int:
        return self.eaten

    def ahead(self, at: Point, way: str) -> Point:
        """The next cell in a direction."""
        x, y = at
        dx, dy = DIRECTIONS[way]
        if self.setup.wrap:
            cols, rows = self.grid.size
            return (x + dx) % cols, (y + dy) % rows
        return x + dx, y + dy

    def _queue_turn(self, way: str) -> None:
        """Only a turn to one side counts, judged from the way that the snake will be going by then."""
        last = self.turns[-1] if self.turns else self.heading
        if way not in (last, OPPOSITE[last]) and len(self.turns) < self.setup.queued_turns:
            self.turns.append(way)
            self.cue(Cue.STEP, self.body[0])

    def _step(self) -> None:
        if self.turns:
            self.heading = self.turns.popleft()
        head = self.ahead(self.body[0], self.heading)
        if self.grid[head] != OPEN and head != self.body[-1]:  # the tail is about to leave its cell
            self.end(Outcome.LOST)
            return
        if head != self.food:
            tail = self.body.pop()
            self.grid[tail] = OPEN
            self._free.add(self._number(tail))
        self._add_head(head)
        self.moves_made += 1
        self.moved_ms = self.now_ms
        if head == self.food:
            self.eaten += 1
            self.cue(Cue.PRIZE, head)
            self._place_food()
        setup = self.setup
        self.after(max(setup.fastest_ms, setup.step_ms - setup.quicken_ms * self.eaten), self._step)

    def _add_head(self, head: Point) -> None:
        self.body.appendleft(head)
        self.grid[head] = BODY
        self._free.remove(self._number(head))

    def _place_food(self) -> None:
        if self._free.numbers:
            y, x = divmod(self._dice.pick(self._free.numbers), self.grid.size.cols)
            self.food = x, y
        else:
            self.food = None
            self.end(Outcome.WON)

    def _lay_body(self, head: Point) -> None:
        """Lay the body in a straight line behind the head, as far as there is room."""
        cells = [head]
        while len(cells) < self.setup.length:
            behind = self.ahead(cells[-1], OPPOSITE[self.heading])
            if self.grid[behind] != OPEN or behind in cells:
                break
            cells.append(behind)
        for cell in reversed(cells):
            self._add_head(cell)

    def _reachable(self, start: Point) -> list[int]:
        """The numbers of the cells that the snake can get to. Food appears only in these."""
        if not any(WALL in row for row in self.grid.rows):
            return list(range(self.grid.size.cols * self.grid.size.rows))
        found = {self._number(start)}
        stack = [start]
        while stack:
            at = stack.pop()
            for near in (self.ahead(at, way) for way in DIRECTIONS):
                if self.grid[near] == OPEN and self._number(near) not in found:
                    found.add(self._number(near))
                    stack.append(near)
        return sorted(found)

    def _number(self, at: Point) -> int:
        """Cells are numbered row by row."""
        return at[1] * self.grid.size.cols + at[0]
