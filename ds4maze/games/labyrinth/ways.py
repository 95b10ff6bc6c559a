"""The steps that the marble can take. `flood.py` and `distances.py` search along them.

A place is a cell together with the state of the gates. Places are numbered, since a board may have a million cells:
row by row with a border of wall, first for the gates as they start and then for the gates swapped.
"""

from collections.abc import Container, Iterator
from copy import copy

from ds4maze.games.labyrinth.physics import THROW_CELLS, World
from ds4maze.games.labyrinth.tiles import Tile, Touch
from ds4maze.graphics.geometry import Point

# What a place is to the marble. They are plain numbers, since enums would make a search twice as slow.
FLOOR = 0  # a trapdoor is floor too, since it is shut for most of the time
SWITCH = 1
SPRING = 2
PITFALL = 3
EXIT = 4
DOOR = 5  # or anything else that is solid and worth bumping
SOLID = 6
RESTING_KINDS = (FLOOR, SWITCH)


def _kind_of(tile: Tile) -> int:
    if not tile.passable:
        return DOOR if tile.touch in (Touch.WIN, Touch.GIVE_KEY, Touch.TAKE_KEY) else SOLID
    if tile.throws:
        return SPRING
    return {Touch.SEND_BACK: PITFALL, Touch.WIN: EXIT, Touch.SWAP_GATES: SWITCH}.get(tile.touch, FLOOR)


class Ways:
    """The steps that can be taken on a board as it is now. `switched` says whether its gates are swapped now."""

    def __init__(self, world: World, switched: bool = False) -> None:
        size = world.grid.size
        self.width = size.cols + 2
        self._layer = self.width * (size.rows + 2)  # the places for one state of the gates
        self._strides = (-self.width, self.width, -1, 1)
        now = self._layer_of(world, world.tiles)
        self.kinds = now
        if any(world.gates()) or any(world.find(Touch.SWAP_GATES)):
            swapped = {symbol: world.tiles[tile.becomes] for symbol, tile in world.tiles.items() if tile.is_gate}
            other = self._layer_of(world, world.tiles | swapped)
            self.kinds = other + now if switched else now + other
        self.has_springs = SPRING in now
        self.resting_marks = self.marks_on(RESTING_KINDS)  # kept, since every search starts from a copy of them

    def copy(self) -> "Ways":
        """One that later changes to this leave as it is."""
        other = copy(self)
        other.kinds = self.kinds[:]
        other.resting_marks = self.resting_marks[:]
        return other

    def place(self, cell: Point, switched: bool = False) -> int:
        return (switched * self._layer + (cell[1] + 1) * self.width + cell[0] + 1) % len(self.kinds)

    def places(self, cell: Point) -> range:
        """Those of a cell, for each state that the gates can have."""
        return range(self.place(cell), len(self.kinds), self._layer)

    def cell(self, place: int) -> Point:
        y, x = divmod(place % self._layer, self.width)
        return x - 1, y - 1

    def replace(self, cell: Point, tile: Tile) -> None:
        for place in self.places(cell):
            self.kinds[place] = _kind_of(tile)
            self.resting_marks[place] = self.kinds[place] in RESTING_KINDS

    def marks_on(self, kinds: Container[int]) -> bytearray:
        """A byte for each place, which is 1 where it is of one of these kinds."""
        return self.kinds.translate(bytes(kind in kinds for kind in range(SOLID + 1)).ljust(256, b"\0"))

    def after(self, place: int) -> list[int]:
        """The places that one safe step or one throw leads to. An exit or a door can be reached, but leads nowhere."""
        kinds = self.kinds
        if kinds[place] not in RESTING_KINDS:
            return []
        found = []
        for stride in self._strides:
            near = place + stride
            if kinds[near] == SPRING:
                near = self._landing(near, stride)
                if kinds[near] == DOOR:
                    continue
            if kinds[near] == SWITCH:
                found.append(self._swapped(near))
            elif kinds[near] in (FLOOR, EXIT, DOOR):
                found.append(near)
        return found

    def before(self, place: int) -> list[int]:
        """The places that have this one in `after`."""
        kinds = self.kinds
        if kinds[place] == SWITCH:
            place = self._swapped(place)
        found = [place - stride for stride in self._strides if kinds[place - stride] in RESTING_KINDS]
        if self.has_springs and kinds[place] != DOOR:
            for stride in self._strides:
                found += self._run_ups(place, stride)
        return found

    def springs_beside(self, place: int) -> Iterator[tuple[int, int]]:
        """Each spring that is a step from a place, with where it throws the marble."""
        for stride in self._strides:
            if self.kinds[place + stride] == SPRING:
                landing = self._landing(place + stride, stride)
                yield place + stride, self._swapped(landing) if self.kinds[landing] == SWITCH else landing

    def _landing(self, place: int, stride: int) -> int:
        """Where the marble comes down from a spring, and from any that it lands on, or else what it flies into."""
        while self.kinds[place] == SPRING:
            place = self._end_of_flight(place, stride)
        return place

    def _run_ups(self, landing: int, stride: int) -> Iterator[int]:
        """The places from which a step this way onto a spring ends at a landing."""
        spring = self._end_of_flight(landing, -stride)
        while self.kinds[spring] == SPRING:
            if self.kinds[spring - stride] in RESTING_KINDS:
                yield spring - stride
            spring = self._end_of_flight(spring, -stride)

    def _end_of_flight(self, place: int, stride: int) -> int:
        for _ in range(THROW_CELLS):
            place += stride
            if self.kinds[place] in (DOOR, SOLID):
                break
        return place

    def _swapped(self, place: int) -> int:
        return (place + self._layer) % len(self.kinds)

    def _layer_of(self, world: World, tiles: dict[str, Tile]) -> bytearray:
        table = {ord(symbol): _kind_of(tile) for symbol, tile in tiles.items()}
        wall = chr(SOLID)
        edge = wall * self.width
        rows = "".join(wall + row.translate(table) + wall for row in world.grid.rows)
        return bytearray(edge + rows + edge, "ascii")
