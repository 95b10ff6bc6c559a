"""Finding a way down, for the autopilot and for showing a loser where it was."""

from collections.abc import Generator, Iterator
from heapq import heappop, heappush

from ds4maze.engine.actions import DIRECTION_OF
from ds4maze.engine.controls import tap
from ds4maze.engine.grid import WALL
from ds4maze.engine.script import NotReady, Script
from ds4maze.games.maze.rules import Maze
from ds4maze.graphics.geometry import Point


def autopilot(maze: Maze) -> Script:
    route = yield from _search(maze, (maze.x, maze.y), {})
    for index, (x, y) in enumerate(route[1:], 1):
        if maze.setup.lab:
            if x != maze.x:
                yield tap(DIRECTION_OF[x - maze.x, 0])
            yield maze.next_timer_ms or 0
        elif y == maze.y:  # pace the steps so that this row's are done before the next fall
            steps_left = sum(row == y for _, row in route[index : index + maze.grid.size.cols])
            pause_ms = ((maze.next_timer_ms or 0) - maze.now_ms) // (steps_left + 1)
            yield maze.now_ms + min(pause_ms, maze.setup.fast_step_ms)
            yield tap(DIRECTION_OF[x - maze.x, 0])
        else:
            yield maze.next_timer_ms or 0
    while True:  # there was no way through, and the deepest cell is a dead end
        yield maze.next_timer_ms or 0


def missed_way(maze: Maze) -> list[Point]:
    """The way to the bottom from the last row where there still was one. Empty if there never was."""
    doomed: dict[Point, Point | None] = {}
    for y, x in reversed(maze.entries.items()):
        search = _search(maze, (x, y), doomed)
        try:
            while True:
                next(search)
        except StopIteration as done:
            route: list[Point] = done.value
        if route[-1][1] == maze.grid.size.rows - 1:
            return route
    return []


def _search(maze: Maze, start: Point, came_from: dict[Point, Point | None]) -> Generator[NotReady, None, list[Point]]:
    """The route to the deepest cell, trying the deepest and then the nearest first. It skips `came_from`'s."""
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
    grid, (x, y) = maze.grid, at
    if grid[x, y + 1] != WALL:
        yield x, y + 1
    for side in (x - 1, x + 1):
        if grid[side, y] != WALL:
            yield side, y + (maze.setup.lab and grid[side, y + 1] != WALL)
