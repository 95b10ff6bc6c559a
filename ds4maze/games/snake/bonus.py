"""The rules of bonus food, which is a star: where one appears, how long it stays, and what it is worth.

Its time is counted in the snake's steps, so it is as easy to reach at any speed.
"""

from collections.abc import Iterator
from typing import Annotated, NamedTuple
from zlib import crc32

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE
from ds4maze.engine.grid import OPEN, WALL, Grid
from ds4maze.games.snake.field import Field
from ds4maze.graphics.geometry import Point

STAR = "$"
MOST_BITES_TO_A_STAR = 99

_Steps = Annotated[int, range(1, 100)]
_Amount = Annotated[int, range(1000)]


class BonusRules(NamedTuple):
    """A star is a choice: it lies away from the food, adds no length, and makes the snake quicker for good."""

    every: Annotated[int, range(1, MOST_BITES_TO_A_STAR + 1)]  # bites, from one star to the next
    nearest: _Steps = 8  # from the head, and from the food, where there is room
    farthest: _Steps = 18  # from the head
    spare_steps: _Steps = 20  # it stays for this many more than the shortest way to it takes
    least_points: _Amount = 10
    step_points: _Amount = 2  # for each step that it has left
    quicken_ms: _Amount = 4  # each that is taken takes this off the time between moves


class Star(NamedTuple):
    """One that is on the field."""

    cell: Point
    steps: int  # for which it stays in all
    steps_left: int

    def worth(self, rules: BonusRules) -> int:
        return rules.least_points + rules.step_points * self.steps_left


class Sighting(NamedTuple):
    """What the place of a new star is chosen from."""

    head: Point
    heading: str
    food: Point
    seed: int  # another for each star


def new_star(field: Field, grid: Grid, rules: BonusRules, now: Sighting) -> Star | None:
    """One that the snake can reach in time, and not in a corner or a narrow lane. There is none if no cell will do.

    Each cell has a rank of its own, so players who came to the same bite by different ways mostly get the same star.
    """
    food_x, food_y = now.food
    choices = []
    for cell, steps in _within_reach(field, grid, now, rules.farthest):
        x, y = cell
        too_near = max(0, rules.nearest - min(steps, abs(x - food_x) + abs(y - food_y)))
        choices.append((too_near, crc32(b"%d %d %d" % (x, now.seed, y)), cell, steps))
    for _, _, cell, steps in sorted(choices):
        if sum(grid[field.ahead(cell, way)] == WALL for way in DIRECTIONS) <= 1:
            return Star(cell, steps + rules.spare_steps, steps + rules.spare_steps)
    return None


def _within_reach(field: Field, grid: Grid, now: Sighting, farthest: int) -> Iterator[tuple[Point, int]]:
    """Cells with the steps to each, by ways that touch neither the food nor any cell that the body is in."""
    seen = {now.food}
    edge = [now.head]
    ways = [way for way in DIRECTIONS if way != OPPOSITE[now.heading]]
    for steps in range(1, farthest + 1):
        fresh = {field.ahead(at, way) for at in edge for way in ways} - seen
        seen |= fresh
        edge = [cell for cell in fresh if grid[cell] == OPEN]
        yield from ((cell, steps) for cell in edge)
        ways = list(DIRECTIONS)
