"""Random stages: rooms joined in a tree. The farthest holds the exit and is locked, and another holds the key."""

from ds4maze.engine.dice import Dice
from ds4maze.engine.grid import START, WALL, Grid, neighbours
from ds4maze.games.labyrinth.rules import GUARD
from ds4maze.games.labyrinth.tiles import TILES
from ds4maze.graphics.geometry import Point, Size

ROOM = Size(5, 4)
ROOMS_ACROSS, MOST_ROOMS_DOWN = 3, 5

# A kind of room: its ground, what is scattered on it, and how much.
THEMES = (
    ("rock floor", ["hole"], 3),
    ("rock floor", ["wall", "wall", "hole"], 4),
    ("grass", ["tree", "tree", "water"], 4),
    ("rock floor", ["water"], 4),
    ("ice", ["hole", "wall"], 1),
)

SYMBOL = {name: tile.symbol for name, (tile, _) in TILES.items()}
SAFE = "".join(SYMBOL[name] for name in ("rock floor", "grass", "ice"))


def stage(seed: int, number: int) -> list[str]:
    """Later stages have more rooms, more in them, and more guards."""
    dice = Dice(seed)
    down = min(2 + (number - 1) // 3, MOST_ROOMS_DOWN)
    grid = Grid([WALL * (ROOMS_ACROSS * (ROOM.cols + 1) + 1)] * (down * (ROOM.rows + 1) + 1), WALL)
    doors, depths = _join(dice, Size(ROOMS_ACROSS, down))
    first, *between, last = sorted(depths, key=depths.__getitem__)
    key_room = dice.pick([room for room in between if room not in _path_to(last, doors)] or between)
    guarded = dice.shuffled(between)[: 1 + number // 3]
    thresholds = {cell for _, door in doors.values() for cell in neighbours(door)}

    marks = {door: SYMBOL["closed door" if room == last else "open door"] for room, (_, door) in doors.items()}
    for room in depths:
        cells = _cells(room)
        ground, things, amount = dice.pick(THEMES)
        if room == first or room in guarded:  # room to think, or to dodge
            ground, amount = "rock floor", 0
        for cell in cells:
            grid[cell] = SYMBOL[ground]
        free = dice.shuffled([cell for cell in cells if cell not in thresholds])
        for wanted, symbol in ((first, START), (key_room, SYMBOL["key"]), (last, SYMBOL["exit"])):
            if room == wanted:
                marks[free.pop()] = symbol
        if room in guarded:
            marks[free.pop()] = GUARD
        for cell in free[: amount and amount + min(number // 4, 2)]:
            _scatter(grid, cell, SYMBOL[dice.pick(things)], cells)
    return grid.marked(marks)


def _join(dice: Dice, size: Size) -> tuple[dict[Point, tuple[Point, Point]], dict[Point, int]]:
    """Depth first from a top room. Returns each later room's parent and door, and every room's depth."""
    stack = [(dice.between(0, size.cols - 1), 0)]
    doors, depths = {}, {stack[0]: 0}
    while stack:
        here = stack[-1]
        fresh = [(x, y) for x, y in neighbours(here) if 0 <= x < size.cols and 0 <= y < size.rows]
        if fresh := [room for room in fresh if room not in depths]:
            room = dice.pick(fresh)
            outside = [{near for cell in _cells(side) for near in neighbours(cell)} for side in (here, room)]
            doors[room], depths[room] = (here, dice.pick(sorted(outside[0] & outside[1]))), len(stack)
            stack.append(room)
        else:
            stack.pop()
    return doors, depths


def _path_to(room: Point, doors: dict[Point, tuple[Point, Point]]) -> list[Point]:
    return [room, *_path_to(doors[room][0], doors)] if room in doors else [room]


def _cells(room: Point) -> list[Point]:
    left, top = 1 + room[0] * (ROOM.cols + 1), 1 + room[1] * (ROOM.rows + 1)
    return [(left + x, top + y) for y in range(ROOM.rows) for x in range(ROOM.cols)]


def _scatter(grid: Grid, cell: Point, symbol: str, room: list[Point]) -> None:
    """Unless it would cut the room in two."""
    ground, grid[cell] = grid[cell], symbol
    safe = [at for at in room if grid[at] in SAFE]
    if len(grid.distances(safe[:1], SAFE)) < len(safe):
        grid[cell] = ground
