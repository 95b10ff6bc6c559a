"""Solves a slider of any size. A solution lists the places that the gap moves to, and is short but not the shortest.

The top row or the left column is finished, again and again, until at most 4 x 4 is left. A beam search solves that.
Every search yields often, so that the program can read its input meanwhile.
"""

from collections.abc import Generator, Sequence
from functools import lru_cache
from heapq import heappop, heappush

from ds4maze.engine.script import NotReady
from ds4maze.games.slider.rules import GAP, solved

BEAM_SIDE = 4  # the longest side that the beam search is given
BEAM_WIDTH = 250  # the boards that it keeps at each depth
BEAM_WIDENING = 4  # the factor by which it keeps more when it has to start again

# `_bring_home` guesses the moves that are left from two distances. Guessing high makes it quicker.
TILE_DISTANCE_WEIGHT = 8  # from each tile to its home
GAP_DISTANCE_WEIGHT = 2  # from the gap to the nearest tile that is not home

PASSING_MOVES = 2  # for a tile to leave its line and come back, so that another can pass
ROW, COLUMN = 0, 1  # where each is in `divmod(place, cols)`

Search = Generator[NotReady, None, list[int]]


def solve(start: Sequence[int], cols: int) -> Search:
    tiles = list(start)
    rows = len(tiles) // cols
    moves: list[int] = []
    left, top = 0, 0  # the corner of the area that is not finished
    while True:
        area = [y * cols + x for y in range(top, rows) for x in range(left, cols)]
        width, height = cols - left, rows - top
        if max(width, height) <= BEAM_SIDE:
            break
        if height >= width:
            line = area[:width]
            top += 1
        else:
            line = area[::width]
            left += 1
        # The last two of a line cannot be placed one after the other, so they are brought home together.
        groups = [[home] for home in line[:-2]] + [line[-2:]]
        for homes in groups:
            group_moves = yield from _bring_home(tiles, homes, _neighbours_in(area, cols), cols)
            for place in group_moves:
                move_gap(tiles, place)
            moves += group_moves
            area = [place for place in area if place not in homes]

    last_moves = yield from _beam_search(_as_own_board(tiles, area), width, BEAM_WIDTH)
    return moves + [area[place] for place in last_moves]


def move_gap(tiles: list[int], place: int) -> None:
    """Make one move of a solution."""
    tiles[tiles.index(GAP)] = tiles[place]
    tiles[place] = GAP


def _as_own_board(tiles: Sequence[int], area: Sequence[int]) -> bytes:
    """The tiles in an area, numbered as if that area were the whole board."""
    new_numbers = {home + 1: number for number, home in enumerate(area, 1)}
    new_numbers[GAP] = GAP
    return bytes(new_numbers[tiles[place]] for place in area)


def _neighbours_in(area: Sequence[int], cols: int) -> dict[int, list[int]]:
    """For each place of an area, those beside it that are in the area too."""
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


def _bring_home(tiles: Sequence[int], homes: Sequence[int], neighbours: dict[int, list[int]], cols: int) -> Search:
    """The moves that fill one or two places with their own tiles, by a best-first search.

    A state holds only the places of the gap and of those tiles, which keeps the search small on any board.
    """
    start = (tiles.index(GAP), *(tiles.index(home + 1) for home in homes))
    came_from: dict[tuple[int, ...], tuple[int, ...] | None] = {start: None}
    frontier = [(0, 0, start)]
    while True:
        yield NotReady.THINKING
        _, steps, state = heappop(frontier)
        gap, *places = state
        if places == homes:
            break
        for near in neighbours[gap]:
            moved = [gap if place == near else place for place in places]
            after = (near, *moved)
            if after not in came_from:
                came_from[after] = state
                not_home = [(place, home) for place, home in zip(moved, homes, strict=True) if place != home]
                tile_distance = sum(_distance(place, home, cols) for place, home in not_home)
                gap_distance = min((_distance(near, place, cols) for place, _ in not_home), default=0)
                guess = TILE_DISTANCE_WEIGHT * tile_distance + GAP_DISTANCE_WEIGHT * gap_distance
                heappush(frontier, (steps + guess, steps + 1, after))
    moves = []
    while before := came_from[state]:
        moves.append(state[0])
        state = before
    return moves[::-1]


def _beam_search(start: bytes, cols: int, beam_width: int) -> Search:
    """Solve a small board breadth first, keeping only the most promising boards of each depth."""
    goal = bytes(solved(len(start)))
    neighbours = _neighbours_in(range(len(start)), cols)
    swap_with_gap = [bytes.maketrans(bytes([GAP, tile]), bytes([tile, GAP])) for tile in range(len(start))]
    came_from = {start: b""}
    beam = [start]
    while goal not in came_from:
        if not beam:  # every board that was kept led only to boards already seen
            return (yield from _beam_search(start, cols, beam_width * BEAM_WIDENING))
        scored = []
        for board in beam:
            yield NotReady.THINKING
            for near in neighbours[board.index(GAP)]:
                after = board.translate(swap_with_gap[board[near]])
                if after not in came_from:
                    came_from[after] = board
                    scored.append((_estimate(after, cols), after))
        beam = [board for _, board in sorted(scored)[:beam_width]]
    moves = []
    board = goal
    while board != start:
        moves.append(board.index(GAP))
        board = came_from[board]
    return moves[::-1]


def _estimate(board: bytes, cols: int) -> int:
    """About how many moves a board needs. It is summed line by line, because lines recur and so can be cached."""
    total = 0
    for y, first in enumerate(range(0, len(board), cols)):
        total += _line_cost(board[first : first + cols], y, cols, ROW)
    for x in range(cols):
        total += _line_cost(board[x::cols], x, cols, COLUMN)
    return total


@lru_cache(maxsize=8192)
def _line_cost(line: bytes, number: int, cols: int, axis: int) -> int:
    """The moves that take the tiles of row or column `number` to their own rows or columns, and past each other."""
    tiles = [tile for tile in line if tile != GAP]
    home_lines = [divmod(tile - 1, cols)[axis] for tile in tiles]
    staying = [tile for tile, home in zip(tiles, home_lines, strict=True) if home == number]
    in_the_way = [tile for index, tile in enumerate(staying) if tile > min(staying[index:])]
    return sum(abs(home - number) for home in home_lines) + PASSING_MOVES * len(in_the_way)
