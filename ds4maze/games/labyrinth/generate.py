"""Makes the labyrinth's random stages.

A stage is a grid of rooms, joined by doors so that there is one way between any two. The room farthest from the
start holds the exit and is locked, and another room holds its key.
"""

from typing import NamedTuple

from ds4maze.engine.dice import Dice
from ds4maze.engine.grid import START, WALL, Grid, neighbours
from ds4maze.games.labyrinth.setup import GUARD
from ds4maze.games.labyrinth.tiles import SYMBOL
from ds4maze.graphics.geometry import Point, Size

ROOM = Size(5, 4)  # in cells, inside its walls
ROOMS_ACROSS = 3
FEWEST_ROOMS_DOWN = 2
MOST_ROOMS_DOWN = 5

# How later stages grow harder.
STAGES_PER_ROW_OF_ROOMS = 3
STAGES_PER_GUARD = 3
STAGES_PER_OBSTACLE = 4
MOST_EXTRA_OBSTACLES = 2  # in a room


class Theme(NamedTuple):
    """A kind of room. It gives tiles by their names in `TILES`."""

    ground: str
    obstacles: tuple[str, ...]  # to pick from
    amount: int  # of obstacles in the first stages


class Entrance(NamedTuple):
    """The way into a room from the start's side."""

    from_room: Point
    door: Point  # a cell of the wall between them


THEMES = (
    Theme("rock floor", ("hole",), 3),
    Theme("rock floor", ("wall", "wall", "hole"), 4),
    Theme("grass", ("tree", "tree", "water"), 4),
    Theme("rock floor", ("water",), 4),
    Theme("ice", ("hole", "wall"), 1),
)
EMPTY_ROOM = Theme("rock floor", (), 0)

GROUND = "".join(SYMBOL[theme.ground] for theme in THEMES)


def stage(seed: int, number: int) -> list[str]:
    """The rows of a stage. A higher `number` gives more rooms, more obstacles and more guards."""
    dice = Dice(seed)
    rooms_down = min(FEWEST_ROOMS_DOWN + (number - 1) // STAGES_PER_ROW_OF_ROOMS, MOST_ROOMS_DOWN)
    extra_obstacles = min(number // STAGES_PER_OBSTACLE, MOST_EXTRA_OBSTACLES)
    width = ROOMS_ACROSS * (ROOM.cols + 1) + 1
    height = rooms_down * (ROOM.rows + 1) + 1
    grid = Grid([WALL * width] * height, WALL)

    entrances, depths = _join_rooms(dice, Size(ROOMS_ACROSS, rooms_down))
    start_room, *other_rooms, exit_room = sorted(depths, key=depths.__getitem__)
    main_way = _rooms_on_way_to(exit_room, entrances)
    side_rooms = [room for room in other_rooms if room not in main_way]
    key_room = dice.pick(side_rooms or other_rooms)
    guarded_rooms = dice.shuffled(other_rooms)[: 1 + number // STAGES_PER_GUARD]
    beside_doors = {cell for entrance in entrances.values() for cell in neighbours(entrance.door)}

    # These are drawn last. Until then a door is wall, which keeps `_place_obstacle` looking at one room.
    marks = {entrance.door: SYMBOL["open door"] for entrance in entrances.values()}
    marks[entrances[exit_room].door] = SYMBOL["closed door"]
    contents = {start_room: START, key_room: SYMBOL["key"], exit_room: SYMBOL["exit"]}
    for room in depths:
        cells = _cells(room)
        theme = dice.pick(THEMES)
        if room == start_room or room in guarded_rooms:  # the player needs space to get going, or to dodge
            theme = EMPTY_ROOM
        for cell in cells:
            grid[cell] = SYMBOL[theme.ground]
        free = dice.shuffled([cell for cell in cells if cell not in beside_doors])
        if room in contents:
            marks[free.pop()] = contents[room]
        if room in guarded_rooms:
            marks[free.pop()] = GUARD
        if theme.obstacles:
            for cell in free[: theme.amount + extra_obstacles]:
                _place_obstacle(grid, cell, SYMBOL[dice.pick(theme.obstacles)], cells)
    return grid.marked(marks)


def _join_rooms(dice: Dice, size: Size) -> tuple[dict[Point, Entrance], dict[Point, int]]:
    """Walk at random, depth first, from a room in the top row.

    Returns the entrance of each room but that one, and how many doors lie between it and each room.
    """
    first = (dice.between(0, size.cols - 1), 0)
    entrances = {}
    depths = {first: 0}
    stack = [first]
    while stack:
        here = stack[-1]
        adjoining = [(x, y) for x, y in neighbours(here) if 0 <= x < size.cols and 0 <= y < size.rows]
        unvisited = [room for room in adjoining if room not in depths]
        if unvisited:
            room = dice.pick(unvisited)
            shared_wall = _cells_and_walls(here) & _cells_and_walls(room)
            entrances[room] = Entrance(here, dice.pick(sorted(shared_wall)))
            depths[room] = len(stack)
            stack.append(room)
        else:
            stack.pop()
    return entrances, depths


def _rooms_on_way_to(room: Point, entrances: dict[Point, Entrance]) -> list[Point]:
    rooms = [room]
    while rooms[-1] in entrances:
        rooms.append(entrances[rooms[-1]].from_room)
    return rooms


def _cells(room: Point) -> list[Point]:
    left = 1 + room[0] * (ROOM.cols + 1)
    top = 1 + room[1] * (ROOM.rows + 1)
    return [(left + x, top + y) for y in range(ROOM.rows) for x in range(ROOM.cols)]


def _cells_and_walls(room: Point) -> set[Point]:
    """The walls' corners are left out, since a door there would lead nowhere."""
    return {near for cell in _cells(room) for near in neighbours(cell)}


def _place_obstacle(grid: Grid, cell: Point, symbol: str, room_cells: list[Point]) -> None:
    """Put an obstacle on a cell, unless it would cut the room in two."""
    ground = grid[cell]
    grid[cell] = symbol
    clear = [at for at in room_cells if grid[at] in GROUND]
    if len(grid.distances(clear[:1], GROUND)) < len(clear):
        grid[cell] = ground
