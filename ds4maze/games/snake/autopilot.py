"""The script that plays snake.

On an open field it follows a tour, which is a loop through every cell, and so it always fills the board.
Where there is no tour it searches for a safe route to each star and each piece of food.
"""

from collections.abc import Callable, Generator
from itertools import pairwise

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE
from ds4maze.engine.controls import tap
from ds4maze.engine.grid import OPEN, WALL
from ds4maze.engine.script import NotReady, Script
from ds4maze.games.snake.field import PORTALS
from ds4maze.games.snake.routes import Route, Router
from ds4maze.games.snake.rules import Snake
from ds4maze.graphics.geometry import Point

# A snake could follow its tail for ever. After so long without food, it takes an unsafe path, and then gives up.
TAKE_RISKS_MS = 30_000
GIVE_UP_MS = 60_000
STALL_STEPS = 8  # at most, between searches, while the food is not safe to eat
TAIL_MARGIN = 4  # the cells of the tour that a short cut leaves before the tail, as room to grow

Tour = Callable[[Point], int]  # gives a cell's place in the tour, which counts modulo the number of cells


def autopilot(snake: Snake) -> Script:
    return _play(snake, _find_tour(snake))


def direct_autopilot(snake: Snake) -> Script:
    """It takes no tour, so it eats sooner, but may not fill the board."""
    return _play(snake, None)


def _play(snake: Snake, tour: Tour | None) -> Script:
    router = Router(snake)
    eaten = snake.eaten
    last_bite_ms = snake.now_ms
    while True:
        if snake.eaten > eaten:
            eaten = snake.eaten
            last_bite_ms = snake.now_ms
        if tour:
            ways = [_way_along(snake, tour)]
        else:
            ways = yield from _plan(snake, router, snake.now_ms - last_bite_ms)
        stars_shown = snake.stars_shown
        for way in ways:
            if way != snake.heading:
                yield tap(way)
            yield snake.next_timer_ms or 0
            if snake.stars_shown > stars_shown or snake.heading != way:  # the turn may not have been made
                break


def _find_tour(snake: Snake) -> Tour | None:
    """A tour on which the body already lies in order. Only a bare field with an even side has one.

    It goes back and forth along the rows and returns up the first column. With odd rows, rows and columns swap parts.
    """
    cols, rows = snake.grid.size
    area = cols * rows
    is_bare = not snake.setup.is_for_points and not any(snake.grid.find(WALL + PORTALS))
    if area % 2 or min(cols, rows) < 2 or not is_bare:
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


def _plan(snake: Snake, router: Router, hungry_ms: int) -> Generator[NotReady, None, list[str]]:
    """The next steps: to a star or else to the food, if there is a way out from there. Failing that, it stalls."""
    steps = _open_steps(snake, router)
    if len(steps) == 1:  # most steps of a long snake are so, and need no search
        return [way for way, _ in steps]
    # The next food may appear on the way out, and so hold the tail back for a step.
    goals = [snake.star.cell, snake.food] if snake.star else [snake.food]
    for goal in filter(None, goals):
        route = yield from router.to_cell(goal)
        if route and (hungry_ms > TAKE_RISKS_MS or (yield from router.way_out_after(route, tail_delay=1))):
            return [way for way, _ in route]
    if hungry_ms > GIVE_UP_MS or not steps:
        return [snake.heading]
    return (yield from _stall(snake, router, steps))


def _open_steps(snake: Snake, router: Router) -> Route:
    """Each step that the snake could survive."""
    return [
        (way, cell)
        for way, cell in router.exits(snake.body[0])
        if way != OPPOSITE[snake.heading] and (snake.grid[cell] == OPEN or cell == snake.body[-1])
    ]


def _stall(snake: Snake, router: Router, steps: Route) -> Generator[NotReady, None, list[str]]:
    """The start of the longest way out, and best of one that eats nothing. That packs the body, and so makes room."""

    def merit(route: Route) -> tuple[bool, bool, int]:
        has_way_out = len(route) > 1
        return has_way_out, all(cell != snake.food for _, cell in route), len(route)

    routes = []
    for step in steps:
        way_out = yield from router.way_out_after([step])
        routes.append([step, *way_out])
    ways = []
    for way, cell in router.winding(max(routes, key=merit), STALL_STEPS):
        ways.append(way)
        if cell == snake.food:
            break
    return ways


def _possible_ways(snake: Snake) -> list[str]:
    """Every direction but straight back."""
    return [way for way in DIRECTIONS if way != OPPOSITE[snake.heading]]
