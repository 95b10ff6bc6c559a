"""The script that plays snake.

On an open field it follows a tour, which is a loop through every cell, and so it always fills the board.
Where there is no tour it searches for a safe path to each piece of food.
"""

from collections import deque
from collections.abc import Callable, Generator
from itertools import pairwise

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE
from ds4maze.engine.controls import tap
from ds4maze.engine.grid import OPEN, WALL
from ds4maze.engine.script import NotReady, Script
from ds4maze.games.snake.rules import Snake
from ds4maze.graphics.geometry import Point

# A snake could follow its tail for ever. After so long without food, it takes an unsafe path, and then gives up.
TAKE_RISKS_MS = 30_000
GIVE_UP_MS = 60_000
TAIL_MARGIN = 4  # the cells of the tour that a short cut leaves before the tail, as room to grow

Tour = Callable[[Point], int]  # gives a cell's place in the tour, which counts modulo the number of cells
Path = list[tuple[str, Point]]  # the direction of each step, and the cell that it leads to


def autopilot(snake: Snake) -> Script:
    tour = _find_tour(snake)
    eaten = 0
    last_bite_ms = 0
    while True:
        if snake.eaten > eaten:
            eaten = snake.eaten
            last_bite_ms = snake.now_ms
        if tour:
            ways = [_way_along(snake, tour)]
        else:
            ways = yield from _plan(snake, snake.now_ms - last_bite_ms)
        for way in ways:
            if way != snake.heading:
                yield tap(way)
            yield snake.next_timer_ms or 0


def _find_tour(snake: Snake) -> Tour | None:
    """A tour on which the body already lies in order. There is none if the field has walls, or no even side.

    It goes back and forth along the rows and returns up the first column. With odd rows, rows and columns swap parts.
    """
    cols, rows = snake.grid.size
    area = cols * rows
    if area % 2 or min(cols, rows) < 2 or any(WALL in row for row in snake.grid.rows):
        return None

    def forward(at: Point) -> int:
        if rows % 2 == 0:
            x, y = at
            width = cols
        else:
            y, x = at
            width = rows
        if x == 0:
            return area - 1 - y
        along_row = width - 1 - x if y % 2 else x - 1
        return y * (width - 1) + along_row

    def backward(at: Point) -> int:
        return -forward(at)

    for tour in (forward, backward):
        tail_to_head = sum((tour(ahead) - tour(behind)) % area for ahead, behind in pairwise(snake.body))
        if tail_to_head < area:
            return tour
    return None


def _way_along(snake: Snake, tour: Tour) -> str:
    """The next step. The body lies in the tour's order, so any short cut that stops before the tail is safe."""
    area = snake.grid.size.cols * snake.grid.size.rows
    head = snake.body[0]
    head_place = tour(head)

    def cells_ahead(at: Point) -> int:
        return (tour(at) - head_place) % area

    longest = 1
    if len(snake.body) < area // 2 and snake.food:  # a long snake takes no short cuts
        to_tail = cells_ahead(snake.body[-1]) or area  # a snake of one cell is a whole tour from its tail
        longest = max(1, min(cells_ahead(snake.food), to_tail - TAIL_MARGIN))
    ranks = {}  # the longest safe jump is the best, and failing any, the shortest of the others
    for way in _possible_ways(snake):
        at = snake.ahead(head, way)
        if snake.grid[at] != WALL:
            jump = cells_ahead(at)
            ranks[way] = jump if jump <= longest else -jump
    return max(ranks, key=ranks.__getitem__, default=snake.heading)


def _plan(snake: Snake, hungry_ms: int) -> Generator[NotReady, None, list[str]]:
    """The next steps: to the food if the tail can still be reached from there, or else the long way to the tail."""
    body = list(snake.body)
    to_food = yield from _shortest_path(snake, body, snake.food)
    if to_food:
        ways = [way for way, _ in to_food]
        if hungry_ms > TAKE_RISKS_MS:
            return ways
        grown = ([at for _, at in reversed(to_food)] + body)[: len(body) + 1]
        way_out = yield from _shortest_path(snake, grown, grown[-1])
        if way_out:
            return ways
    elif hungry_ms > GIVE_UP_MS:
        return [snake.heading]
    choices = []
    for way in _possible_ways(snake):
        at = snake.ahead(body[0], way)
        if snake.grid[at] == OPEN or at == body[-1]:
            moved = [at, *body] if at == snake.food else [at, *body[:-1]]
            to_tail = yield from _shortest_path(snake, moved, moved[-1])
            choices.append((len(to_tail), way))
    if not choices:
        return [snake.heading]
    _, way = max(choices)
    return [way]


def _shortest_path(snake: Snake, body: list[Point], goal: Point | None) -> Generator[NotReady, None, Path]:
    """From the head of a real or imagined body to the goal. It is empty if there is no path."""
    blocked = set(body[:-1] if len(body) > 2 else body)  # the tail moves away, but nothing can turn straight back
    came_from: dict[Point, tuple[str, Point]] = {}
    queue = deque([body[0]])
    while queue and goal not in came_from:
        yield NotReady.THINKING
        at = queue.popleft()
        at_real_head = at == snake.body[0] == body[0]
        ways = _possible_ways(snake) if at_real_head else DIRECTIONS
        for way in ways:
            near = snake.ahead(at, way)
            if near not in came_from and near not in blocked and snake.grid[near] != WALL:
                came_from[near] = way, at
                queue.append(near)
    path = []
    while goal in came_from:
        way, before = came_from[goal]
        path.append((way, goal))
        goal = before
    return path[::-1]


def _possible_ways(snake: Snake) -> list[str]:
    """Every direction but straight back."""
    return [way for way in DIRECTIONS if way != OPPOSITE[snake.heading]]
