"""Finds a way down the maze. The autopilot follows it, and the view shows it to a player who has lost."""

from collections.abc import Generator, Iterator
from heapq import heappop, heappush

from ds4maze.engine.actions import DIRECTION_OF
from ds4maze.engine.controls import Controls, tap
from ds4maze.engine.grid import WALL
from ds4maze.engine.script import NotReady, Script
from ds4maze.games.maze import tile_autopilot
from ds4maze.games.maze.routes import finish
from ds4maze.games.maze.rules import Maze
from ds4maze.games.maze.tile_rules import TileMaze
from ds4maze.graphics.geometry import Point

Search = Generator[NotReady, None, list[Point]]


def autopilot(maze: Maze) -> Script:
    return tile_autopilot.TilePilot(maze).play() if isinstance(maze, TileMaze) else _play_among_walls(maze)


def direct_autopilot(maze: Maze) -> Script:
    """It leaves the gems, and dives wherever its way is straight down."""
    if isinstance(maze, TileMaze):
        return tile_autopilot.TilePilot(maze, takes_gems=False, keeps_up=True).play()
    return _play_among_walls(maze, dives=True)


def _play_among_walls(maze: Maze, dives: bool = False) -> Script:
    route = yield from _search(maze, (maze.x, maze.y), {})
    for index, (x, y) in enumerate(route[1:], 1):
        if maze.setup.lab:
            if x != maze.x:
                yield tap(DIRECTION_OF[x - maze.x, 0])
            yield _next_fall_ms(maze)
        elif y == maze.y:  # pace the steps so that this row's are done before the next fall
            if maze.controls.held:
                yield Controls()
            steps_left = len([row for _, row in route[index : index + maze.grid.size.cols] if row == y])
            pause_ms = (_next_fall_ms(maze) - maze.now_ms) // (steps_left + 1)
            yield maze.now_ms + min(pause_ms, maze.setup.fast_step_ms)
            yield tap(DIRECTION_OF[x - maze.x, 0])
        else:
            if dives:
                yield tile_autopilot.DIVE
            yield _next_fall_ms(maze)
    while True:  # there was no way through, so wait for the rules to end the game
        yield _next_fall_ms(maze)


def missed_way(maze: Maze) -> list[Point]:
    """The way to the bottom from the last row where there still was one. Empty if there never was."""
    if isinstance(maze, TileMaze):
        return tile_autopilot.missed_way(maze)
    searched: dict[Point, Point | None] = {}  # shared, since a cell that led nowhere once need not be tried again
    for y, x in reversed(maze.entry_columns.items()):
        route = finish(_search(maze, (x, y), searched))
        if route[-1][1] == maze.grid.size.rows - 1:
            return route
    return []


def _next_fall_ms(maze: Maze) -> int:
    """The autopilot holds no key to the side, so the fall is the only timer that it sets going."""
    return maze.next_timer_ms or 0


def _search(maze: Maze, start: Point, came_from: dict[Point, Point | None]) -> Search:
    """The route to the deepest cell in reach. It goes on from the deepest cell so far, and of those the nearest.

    It adds each cell that it finds to `came_from`, and avoids those that are there already.
    """
    came_from[start] = None
    frontier = [(-start[1], 0, start)]
    deepest = start
    while frontier and deepest[1] < maze.grid.size.rows - 1:
        yield NotReady.THINKING
        _, steps, at = heappop(frontier)
        if at[1] > deepest[1]:
            deepest = at
        for near in _moves(maze, at):
            if near not in came_from:
                came_from[near] = at
                heappush(frontier, (-near[1], steps + 1, near))
    route = [deepest]
    while before := came_from[route[-1]]:
        route.append(before)
    return route[::-1]


def _moves(maze: Maze, at: Point) -> Iterator[Point]:
    """The cells that one move leads to."""
    grid = maze.grid
    x, y = at
    if grid[x, y + 1] != WALL:
        yield x, y + 1
    for side in (x - 1, x + 1):
        if grid[side, y] == WALL:
            continue
        if maze.setup.lab and grid[side, y + 1] != WALL:  # the lab's tick steps and falls at once
            yield side, y + 1
        else:
            yield side, y
