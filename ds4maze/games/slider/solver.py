"""Solving a board of any size, a slice at a time. A solution lists the places that the gap moves to.

Rows and columns are finished one by one until 4 x 4 is left, and a beam search finds a short end.
"""

from collections.abc import Generator, Sequence
from functools import lru_cache
from heapq import heappop, heappush

from ds4maze.engine.script import NotReady
from ds4maze.games.slider.rules import solved

BEAM_SIDE = 4
BEAM_WIDTH = 250

Search = Generator[NotReady, None, list[int]]


def solve(start: Sequence[int], cols: int) -> Search:
    tiles = list(start)
    rows = len(tiles) // cols
    moves: list[int] = []
    left = top = 0
    while True:
        area = [y * cols + x for y in range(top, rows) for x in range(left, cols)]
        width, height = cols - left, rows - top
        if max(width, height) <= BEAM_SIDE:
            break
        if height >= width:
            line, top = area[:width], top + 1
        else:
            line, left = area[::width], left + 1
        # The last two of a line cannot be placed one after the other, so they are fetched together.
        for homes in [*([home] for home in line[:-2]), line[-2:]]:
            for place in (yield from _fetch(tiles, homes, _links(area, cols), cols)):
                tiles[tiles.index(0)], tiles[place] = tiles[place], 0
                moves.append(place)
            area = [place for place in area if place not in homes]

    small = bytes(tiles[place] and area.index(tiles[place] - 1) + 1 for place in area)
    return moves + [area[place] for place in (yield from _beam(small, width, BEAM_WIDTH))]


def _links(area: Sequence[int], cols: int) -> dict[int, list[int]]:
    inside = set(area)
    return {
        place: [
            near
            for near in (place - cols, place + cols, place - 1, place + 1)
            if near in inside and _distance(place, near, cols) == 1
        ]
        for place in area
    }


def _distance(a: int, b: int, cols: int) -> int:
    return abs(a % cols - b % cols) + abs(a // cols - b // cols)


def _fetch(tiles: Sequence[int], homes: Sequence[int], links: dict[int, list[int]], cols: int) -> Search:
    """Bring one or two tiles home, by a best-first search over where they and the gap are."""
    start = (tiles.index(0), *(tiles.index(home + 1) for home in homes))
    came_from: dict[tuple[int, ...], tuple[int, ...] | None] = {start: None}
    frontier = [(0, 0, start)]
    while True:
        yield NotReady.THINKING
        _, steps, state = heappop(frontier)
        gap, *places = state
        if places == homes:
            break
        for near in links[gap]:
            moved = [gap if place == near else place for place in places]
            if (after := (near, *moved)) not in came_from:
                came_from[after] = state
                astray = [(place, home) for place, home in zip(moved, homes, strict=True) if place != home]
                guess = 8 * sum(_distance(place, home, cols) for place, home in astray)
                guess += 2 * min((_distance(near, place, cols) for place, _ in astray), default=0)
                heappush(frontier, (steps + guess, steps + 1, after))
    moves = []
    while before := came_from[state]:
        moves.append(state[0])
        state = before
    return moves[::-1]


def _beam(start: bytes, cols: int, width: int) -> Search:
    """Breadth first, keeping only the most promising boards of each depth."""
    goal, links = bytes(solved(len(start))), _links(range(len(start)), cols)
    swaps = [bytes.maketrans(bytes([0, tile]), bytes([tile, 0])) for tile in range(len(start))]
    came_from = {start: b""}
    beam = [start]
    while goal not in came_from:
        if not beam:  # every board kept was a dead end
            return (yield from _beam(start, cols, width * 4))
        scored = []
        for board in beam:
            yield NotReady.THINKING
            for near in links[board.index(0)]:
                if (after := board.translate(swaps[board[near]])) not in came_from:
                    came_from[after] = board
                    scored.append((_estimate(after, cols), after))
        beam = [board for _, board in sorted(scored)[:width]]
    moves = []
    while came_from[goal]:
        moves.append(goal.index(0))
        goal = came_from[goal]
    return moves[::-1]


def _estimate(board: bytes, cols: int) -> int:
    across = sum(_line_cost(board[at : at + cols], y, cols, 0) for y, at in enumerate(range(0, len(board), cols)))
    return across + sum(_line_cost(board[x::cols], x, cols, 1) for x in range(cols))


@lru_cache(maxsize=8192)
def _line_cost(line: bytes, number: int, cols: int, axis: int) -> int:
    """How far a row's (axis 0) or column's tiles are from their own, and two for each pair there out of order."""
    homes = [divmod(tile - 1, cols)[axis] for tile in line if tile]
    here = [tile for tile in line if tile and divmod(tile - 1, cols)[axis] == number]
    crossed = sum(any(tile > later for later in here[index:]) for index, tile in enumerate(here))
    return sum(abs(home - number) for home in homes) + 2 * crossed
