"""Snake's rules: how the snake turns, moves and grows, and where its food appears."""

from collections import deque
from enum import StrEnum, auto
from functools import lru_cache
from typing import Annotated, NamedTuple

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE, Action
from ds4maze.engine.controls import Controls
from ds4maze.engine.cues import Cue
from ds4maze.engine.dice import Dice, Seed
from ds4maze.engine.game import Game, Ms, Outcome
from ds4maze.engine.grid import OPEN, START, Grid
from ds4maze.engine.pace import Pace
from ds4maze.engine.schema import JsonObject
from ds4maze.engine.steering import TiltResponse
from ds4maze.games.snake.bonus import STAR, BonusRules, Sighting, Star, new_star
from ds4maze.games.snake.field import LEGEND, Field
from ds4maze.games.snake.free_cells import FreeCells
from ds4maze.graphics.geometry import Point

BODY = "o"
FOOD = "@"
START_LENGTH = 3
LONGEST = 1_000_000

# Frozen: this is in no setup, so old recordings replay only while it keeps its order.
FIRST_HEADINGS = (Action.RIGHT, Action.LEFT, Action.DOWN, Action.UP)  # the snake sets off by the first that is open


class Scenery(StrEnum):
    """What the field is made of. Only the view asks."""

    PLAIN = auto()
    ORCHARD = auto()
    RUINS = auto()
    ORBIT = auto()


class SnakeSetup(NamedTuple):
    """The field, and every number that tunes the game."""

    rows: tuple[str, ...]  # with the head's start marked
    seed: Seed  # for where the food appears
    tilt: TiltResponse = TiltResponse()
    wrap: bool = False  # whether the snake leaves by one edge and comes back by the other
    length: Annotated[int, range(1, 100)] = START_LENGTH  # at the start, if there is room behind the head
    step_ms: Ms = 170  # between moves, at the start
    quicken_ms: Annotated[int, range(1000)] = 2  # each bite takes this off the time between moves
    fastest_ms: Ms = 75  # the least time between moves
    queued_turns: Annotated[int, range(1, 10)] = 3  # how many turns may wait, since each move makes only one
    goal: Annotated[int, range(LONGEST + 1)] = 0  # the length that wins, if there is one
    bonus: BonusRules | None = None
    bite_points: Annotated[int, range(1000)] = 10  # where the game is for points
    scenery: Scenery = Scenery.PLAIN
    pace: Pace = Pace.NORMAL  # only the view reads it, since the times above are already at this pace

    @property
    def is_for_points(self) -> bool:
        """Otherwise the score is the number of bites."""
        return bool(self.goal or self.bonus)


@lru_cache(maxsize=2)
def _reachable_cells(rows: tuple[str, ...], wrap: bool) -> FreeCells:
    """Those that steps lead to from the start. They are slow to find on a huge field, so games share them."""
    grid = Grid(rows, LEGEND)
    start = grid.take_start()
    return FreeCells(Field(grid, wrap).reachable_from(start), grid.size.cols * grid.size.rows)


class Snake(Game):
    """A game of snake. A wall or the body loses it. It is won at the goal, or when no cell is left for food."""

    def __init__(self, setup: SnakeSetup) -> None:
        super().__init__()
        self.setup = setup
        self.grid = Grid(setup.rows, LEGEND)  # the body is drawn on it too
        self.field = Field(self.grid, setup.wrap)
        self.ahead = self.field.ahead
        self.body: deque[Point] = deque()  # head first
        self.food: Point | None = None
        self.eaten = 0
        self.star: Star | None = None
        self._is_star_due = False
        self.stars_shown = 0
        self.stars_taken = 0
        self.star_points = 0
        self.moves_made = 0
        self.moved_ms = 0  # when the last was made
        self._dice = Dice(setup.seed)
        self.turns: deque[str] = deque()  # asked for, and not made yet
        self._tilt_way: str | None = None  # the direction in which the pad last pointed
        head = self.grid.take_start()
        reachable = _reachable_cells(setup.rows, setup.wrap)
        self._food_cells = reachable.numbers  # food appears only in these
        self._free = reachable.copy()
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
        state: JsonObject = {"length": len(self.body), "x": x, "y": y, "food": food}
        if self.setup.bonus:
            state["star"] = [*self.star.cell, self.star.steps_left] if self.star else None
            state["points"] = self.score()
        return state

    def board(self) -> list[str]:
        marks = {self.body[0]: START}
        if self.food:
            marks[self.food] = FOOD
        if self.star:
            marks[self.star.cell] = STAR
        return self.grid.marked(marks)

    def score(self) -> int:
        if self.setup.is_for_points:
            return self.eaten * self.setup.bite_points + self.star_points
        return self.eaten

    @property
    def step_ms(self) -> int:
        """The time between moves."""
        setup = self.setup
        quicker_ms = setup.quicken_ms * self.eaten
        if setup.bonus:
            quicker_ms += setup.bonus.quicken_ms * self.stars_taken
        return max(setup.fastest_ms, setup.step_ms - quicker_ms)

    def _queue_turn(self, way: str) -> None:
        """Only a turn to one side counts, judged from the way that the snake will be going by then."""
        last = self.turns[-1] if self.turns else self.heading
        if way not in (last, OPPOSITE[last]) and len(self.turns) < self.setup.queued_turns:
            self.turns.append(way)
            self.cue(Cue.STEP, self.body[0])

    def _step(self) -> None:
        if self.turns:
            self.heading = self.turns.popleft()
        entered = self.field.beside(self.body[0], self.heading)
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
        if entered in self.field.twins:
            self.cue(Cue.LAND, entered, self.grid[entered])
        if self.star and self.setup.bonus:
            self._age_star(self.star, self.setup.bonus)
        if head == self.food:
            self._eat(head)
        if self._is_star_due and self.setup.bonus and self.food:
            self._place_star(self.setup.bonus, self.food)
        self.after(self.step_ms, self._step)

    def _eat(self, head: Point) -> None:
        self.eaten += 1
        self.cue(Cue.PRIZE, head)
        self._place_food()
        if self.setup.bonus and self.eaten % self.setup.bonus.every == 0:
            self._is_star_due = True

    def _place_star(self, rules: BonusRules, food: Point) -> None:
        """It takes the place of any other. While the head is hemmed in there is nowhere for it, and it stays due."""
        sighting = Sighting(self.body[0], self.heading, food, self.setup.seed + self.eaten)
        star = new_star(self.field, self.grid, rules, sighting)
        if star:
            self.star = star
            self._is_star_due = False
            self.stars_shown += 1
            self.cue(Cue.TICK, star.cell, STAR)

    def _age_star(self, star: Star, rules: BonusRules) -> None:
        """The head has just moved, and so may have reached it."""
        self.star = star = star._replace(steps_left=star.steps_left - 1)
        if star.cell == self.body[0]:
            self.stars_taken += 1
            self.star_points += star.worth(rules)
            self.cue(Cue.PRIZE, star.cell, f"+{star.worth(rules)}")
            self.star = None
        elif not star.steps_left:
            self.cue(Cue.BREAK, star.cell, STAR)
            self.star = None

    def _add_head(self, head: Point) -> None:
        self.body.appendleft(head)
        self.grid[head] = BODY
        self._free.remove(self._number(head))

    def _place_food(self) -> None:
        has_grown_enough = 0 < self.setup.goal <= len(self.body)
        if has_grown_enough or not self._free.numbers:
            self.food = None
        elif self.setup.is_for_points:
            self.food = self._same_food_for_all()
        else:
            self.food = self._cell(self._dice.pick(self._free.numbers))
        if not self.food:
            self.end(Outcome.WON)

    def _same_food_for_all(self) -> Point | None:
        """A cell that depends on the seed and not on the way that the snake came, or else the next that is free."""
        count = len(self._food_cells)
        first = self._dice.between(0, count - 1)
        cells = (self._cell(self._food_cells[index % count]) for index in range(first, first + count))
        taken = self.star.cell if self.star else None
        return next((cell for cell in cells if self.grid[cell] == OPEN and cell != taken), None)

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

    def _number(self, at: Point) -> int:
        """Cells are numbered row by row."""
        return at[1] * self.grid.size.cols + at[0]

    def _cell(self, number: int) -> Point:
        y, x = divmod(number, self.grid.size.cols)
        return x, y
