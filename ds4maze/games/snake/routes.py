"""Finds safe routes for the autopilot. A search knows that the body moves on while the head is on its way."""

from collections.abc import Generator, Sequence
from functools import lru_cache

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE
from ds4maze.engine.grid import OPEN, WALL
from ds4maze.engine.script import NotReady
from ds4maze.games.snake.rules import Snake
from ds4maze.graphics.geometry import Point

CELLS_TO_A_SLICE = 64  # searched before input is let in
KEPT_EXITS = 4096  # cells, which is all of any field that fits in a window

Route = list[tuple[str, Point]]  # the direction of each step, and the cell that it leads to
Search = Generator[NotReady, None, Route]


class Router:
    """Searches one snake's field. A body is a list of cells with the head first, and may be an imagined one."""

    def __init__(self, snake: Snake) -> None:
        self._snake = snake
        self.exits = lru_cache(maxsize=KEPT_EXITS)(self._find_exits)

    def to_cell(self, goal: Point) -> Search:
        """The shortest route that eats nothing on its way. It is empty if there is none."""
        snake = self._snake
        return self._search(list(snake.body), snake.heading, goal)

    def way_out_after(self, route: Route, tail_delay: int = 0) -> Search:
        """How the snake could go on from a route's end to a cell that its body has left.

        From there it can follow its own track for ever, so a route is safe if this is not empty.
        """
        snake = self._snake
        heading, end = route[-1]
        body = [cell for _, cell in reversed(route)]
        body += snake.body
        length = len(snake.body) + (1 if end == snake.food else 0)
        return self._search(body[:length], heading, None, tail_delay)

    def winding(self, route: Route, steps: int) -> Route:
        """So many steps of a route, with every loop to one side that there is room for. It is as safe, but longer."""
        snake = self._snake
        route = route[:]
        used = {snake.food, *(cell for _, cell in route)}
        index = 0
        while index < min(steps, len(route)):
            at = route[index - 1][1] if index else snake.body[0]
            way, end = route[index]
            for side, first in self.exits(at):
                second = snake.ahead(first, way)
                is_free = all(snake.grid[cell] == OPEN and cell not in used for cell in (first, second))
                if is_free and snake.ahead(second, OPPOSITE[side]) == end:
                    route[index : index + 1] = [(side, first), (way, second), (OPPOSITE[side], end)]
                    used.update((first, second))
                    break
            else:
                index += 1
        return route[:steps]

    def _search(self, body: Sequence[Point], heading: str, goal: Point | None, tail_delay: int = 0) -> Search:
        """Breadth first from the head, to the goal or else to the body's track."""
        head, food = body[0], self._snake.food
        left_after = dict(zip(body, range(len(body), 0, -1), strict=True))  # the tail's moves until each cell is free
        backward = OPPOSITE[heading]
        came_from = {head: (heading, head)}
        queue = [(head, 1 - tail_delay)]  # each cell, with the moves that the tail has made once the head leaves it
        for searched, (at, tail_moves) in enumerate(queue):
            if searched % CELLS_TO_A_SLICE == 0:
                yield NotReady.THINKING
            for way, near in self.exits(at):
                if near in came_from or left_after.get(near, 0) > tail_moves or (way == backward and at == head):
                    continue
                came_from[near] = way, at
                if near == goal or (goal is None and near in left_after):
                    return _traced_back(came_from, head, near)
                if near != food:
                    queue.append((near, tail_moves + 1))
                elif goal is None:  # a bite holds the tail back for a step
                    queue.append((near, tail_moves))
        return []

    def _find_exits(self, at: Point) -> Route:
        """Each step from a cell that does not end in a wall."""
        steps = [(way, self._snake.ahead(at, way)) for way in DIRECTIONS]
        return [(way, near) for way, near in steps if self._snake.grid[near] != WALL]


def _traced_back(came_from: dict[Point, tuple[str, Point]], start: Point, end: Point) -> Route:
    route = []
    while end != start:
        way, before = came_from[end]
        route.append((way, end))
        end = before
    return route[::-1]
