"""Which places of a labyrinth the marble can get to, however far they are."""

from collections.abc import Collection, Iterable

from ds4maze.games.labyrinth.tiles import Tile
from ds4maze.games.labyrinth.ways import DOOR, EXIT, FLOOR, SOLID, SPRING, SWITCH, Ways
from ds4maze.graphics.geometry import Point


class Flood:
    """Spreads over a board, and on from where it stopped as doors open. It takes a row's stretch of floor at once.

    It reaches the places in `stops`, but goes no farther from them until it is told to.
    """

    def __init__(self, ways: Ways, stops: Collection[int] = ()) -> None:
        self.ways = ways
        self.reached = bytearray(len(ways.kinds))  # 1 for each place
        self.visits = 0  # each is to a stretch of floor and the shafts that lead from it, or to one other place
        self._stops = stops
        self._dry_floor = ways.marks_on([FLOOR])
        self._unusual = ways.marks_on([SWITCH, SPRING, EXIT, DOOR])  # `Ways.after` must say where these lead
        for place in stops:
            self._dry_floor[place] = 0
            self._unusual[place] = 1

    def has(self, cell: Point) -> bool:
        return any(self.reached[place] for place in self.ways.places(cell))

    def replace(self, cell: Point, tile: Tile) -> None:
        """Change a key or a door into what it becomes. Spread on from it afterwards."""
        self.ways.replace(cell, tile)
        for place in self.ways.places(cell):
            self._unusual[place] = 1

    def spread(self, places: Iterable[int]) -> list[int]:
        """Go on from these places. Returns the stops that this has reached."""
        met = []
        waiting = []
        for place in places:
            self.reached[place] = 1
            waiting += self.ways.after(place)
        while waiting:
            place = waiting.pop()
            self.visits += 1
            if self._dry_floor[place]:
                self._cover_stretch(place, waiting)
            elif not self.reached[place]:
                self.reached[place] = 1
                if place in self._stops:
                    met.append(place)
                else:
                    waiting += self.ways.after(place)
        return met

    def _cover_stretch(self, place: int, waiting: list[int]) -> None:
        """Reach all the floor to the left and the right of a place, and add to `waiting` where it leads."""
        dry_floor, unusual, ways = self._dry_floor, self._unusual, self.ways
        start, stop = dry_floor.rfind(0, 0, place) + 1, dry_floor.find(0, place)
        dry_floor[start:stop] = bytes(stop - start)
        self.reached[start:stop] = b"\1" * (stop - start)
        if unusual[start - 1]:
            waiting += ways.after(start)
        if unusual[stop]:
            waiting += ways.after(stop - 1)
        for stride in (-ways.width, ways.width):
            beyond = self._cover_shaft(start + stride, stop - start, stride)
            end = beyond + stop - start
            near = dry_floor.find(1, beyond, end)
            while near >= 0:
                waiting.append(near)
                near = dry_floor.find(1, dry_floor.find(0, near), end)
            near = unusual.find(1, beyond, end)
            while near >= 0:
                waiting += ways.after(near - stride)
                near = unusual.find(1, near + 1, end)

    def _cover_shaft(self, start: int, length: int, stride: int) -> int:
        """Reach row after row of dry floor between two straight walls. Returns where the first other row starts.

        Such rows lead only to the next, so they are far quicker to cover than stretches are.
        """
        kinds, dry_floor, reached = self.ways.kinds, self._dry_floor, self.reached
        ones, zeros = b"\1" * length, bytes(length)
        while kinds[start - 1] == SOLID and dry_floor.startswith(ones, start) and kinds[start + length] == SOLID:
            dry_floor[start : start + length] = zeros
            reached[start : start + length] = ones
            start += stride
        return start
