"""An open field is filled by following a tour of every cell. Among obstacles the snake searches as it goes."""

from collections import deque
from collections.abc import Callable, Generator
from itertools import pairwise

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE
from ds4maze.engine.controls import tap
from ds4maze.engine.grid import OPEN, WALL
from ds4maze.engine.script import NotReady, Script
from ds4maze.games.snake.rules import Snake
from ds4maze.graphics.geometry import Point

STARVING_MS = 30_000

Tour = Callable[[Point], int]  # a cell's place in the tour


def autopilot(snake: Snake) -> Script:
    tour = _tour(snake)
    eaten = fed_ms = 0
    while True:
        if snake.eaten > eaten:
            eaten, fed_ms = snake.eaten, snake.now_ms
        for way in [_along(snake, tour)] if tour else (yield from _plan(snake, snake.now_ms - fed_ms)):
            if way != snake.heading:
                yield tap(way)
            yield snake.next_timer_ms or 0


def _tour(snake: Snake) -> Tour | None:
    """Back and forth along the rows, and home up the first column. It needs an even side."""
    cols, rows = snake.grid.size
    area = cols * rows
    if area % 2 or min(cols, rows) < 2 or any(WALL in row for row in snake.grid.rows):
        return None

    def place(at: Point) -> int:
        (x, y), width = (at, cols) if rows % 2 == 0 else (at[::-1], rows)
        if x == 0:
            return area - 1 - y
        return y * (width - 1) + (width - 1 - x if y % 2 else x - 1)

    for tour in (place, lambda at: -place(at)):
        if sum((tour(a) - tour(b)) % area for a, b in pairwise(snake.body)) < area:
            return tour
    return None


def _along(snake: Snake, tour: Tour) -> str:
    """The body lies in the tour's order, so any jump ahead that stops short of the tail is safe."""
    area = snake.grid.size.cols * snake.grid.size.rows
    head = snake.body[0]

    def lead(at: Point) -> int:
        return (tour(at) - tour(head)) % area

    longest = 1
    if len(snake.body) < area // 2 and snake.food:
        longest = max(1, min(lead(snake.food), (lead(snake.body[-1]) or area) - 4))
    jumps = {way: lead(snake.ahead(head, way)) for way in _ways(snake) if snake.grid[snake.ahead(head, way)] != WALL}
    return max(jumps, key=lambda way: jumps[way] if jumps[way] <= longest else -jumps[way], default=snake.heading)


def _plan(snake: Snake, hungry_ms: int) -> Generator[NotReady, None, list[str]]:
    """Go for the food if the tail can still be reached from there. Otherwise follow the tail, for a while."""
    body = list(snake.body)
    to_food = yield from _path(snake, body, snake.food)
    if to_food:
        grown = ([at for _, at in reversed(to_food)] + body)[: len(body) + 1]
        if hungry_ms > STARVING_MS or (yield from _path(snake, grown, grown[-1])):
            return [way for way, _ in to_food]
    elif hungry_ms > 2 * STARVING_MS:
        return [snake.heading]
    options = []
    for way in _ways(snake):
        at = snake.ahead(body[0], way)
        if snake.grid[at] == OPEN or at == body[-1]:
            moved = [at, *(body if at == snake.food else body[:-1])]
            to_tail = yield from _path(snake, moved, moved[-1])
            options.append((len(to_tail), way))
    return [max(options)[1] if options else snake.heading]


def _path(snake: Snake, body: list[Point], goal: Point | None) -> Generator[NotReady, None, list[tuple[str, Point]]]:
    """The shortest way from the head to the goal, as each step's direction and cell."""
    blocked = set(body[:-1] if len(body) > 2 else body)
    came: dict[Point, tuple[str, Point]] = {}
    queue = deque([body[0]])
    while queue and goal not in came:
        yield NotReady.THINKING
        at = queue.popleft()
        for way in _ways(snake) if at == snake.body[0] == body[0] else DIRECTIONS:
            near = snake.ahead(at, way)
            if near not in came and near not in blocked and snake.grid[near] != WALL:
                came[near] = way, at
                queue.append(near)
    path = []
    while goal in came:
        way, before = came[goal]
        path.append((way, goal))
        goal = before
    return path[::-1]


def _ways(snake: Snake) -> list[str]:
    return [way for way in DIRECTIONS if way != OPPOSITE[snake.heading]]
