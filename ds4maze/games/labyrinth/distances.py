"""How many steps each place of a labyrinth is from some others. Ghosts, the arrow and the autopilot ask this."""

from array import array
from collections.abc import Iterable, Iterator

from ds4maze.engine.script import NotReady
from ds4maze.games.labyrinth.ways import SWITCH, Ways
from ds4maze.graphics.geometry import Point

_UNREACHED = -1
_PLACES_PER_THOUGHT = 2000


class Distances:
    """The fewest steps to the nearest of some places, or with `onward` from the nearest.

    The search goes only as far as it must to answer, so a near goal is cheap on a board of any size.
    """

    def __init__(self, ways: Ways, ends: Iterable[int], onward: bool = False) -> None:
        self.ways = ways.copy()  # the caller's board may change before the search goes on
        self.ends = list(ends)
        self.searched = 0  # the places whose neighbours have been looked at
        self._onward = onward
        self._steps = array("i", [_UNREACHED]) * len(ways.kinds)
        self._awaited = bytearray(b"\1") * len(ways.kinds) if onward else ways.resting_marks[:]
        self._front = self.ends  # the farthest places so far
        for place in self.ends:
            self._steps[place] = 0
            self._awaited[place] = 0

    @classmethod
    def to_cells(cls, ways: Ways, cells: Iterable[Point]) -> "Distances":
        return cls(ways, (place for cell in cells for place in ways.places(cell)))

    @property
    def count(self) -> int:
        """Of the places that have a distance."""
        while self._front:
            self._go_one_step_farther()
        return self.searched

    def of(self, place: int) -> int | None:
        while self._awaited[place] and self._front:
            self._go_one_step_farther()
        steps = self._steps[place]
        return None if steps == _UNREACHED else steps

    def at(self, cell: Point, switched: bool = False) -> int | None:
        return self.of(self.ways.place(cell, switched))

    def least_at(self, cell: Point) -> int | None:
        """With the gates either way."""
        return min((steps for steps in map(self.of, self.ways.places(cell)) if steps is not None), default=None)

    def is_nearer(self, place: int, steps: int) -> bool:
        """Whether a place has fewer steps than some other was found to have. That needs no more searching."""
        return 0 <= self._steps[place] < steps

    def search_to(self, place: int) -> Iterator[NotReady]:
        """Do the searching that `of` would, with pauses to let input in."""
        paused_at = self.searched
        while self._awaited[place] and self._front:
            self._go_one_step_farther()
            if self.searched - paused_at >= _PLACES_PER_THOUGHT:
                paused_at = self.searched
                yield NotReady.THINKING

    def route(self, place: int) -> Iterator[int]:
        """The places after this one on a shortest way to an end."""
        for left in reversed(range(self.of(place) or 0)):
            place = next(near for near in self.ways.after(place) if self._steps[near] == left)
            yield place

    def _go_one_step_farther(self) -> None:
        ways, steps, awaited = self.ways, self._steps, self._awaited
        kinds, width = ways.kinds, ways.width
        nearby = ways.after if self._onward else ways.before
        is_plain = not self._onward and not ways.has_springs  # then the four sides will do, which is thrice as quick
        distance = steps[self._front[0]] + 1
        found = []
        for place in self._front:
            by_sides = is_plain and kinds[place] != SWITCH
            for near in (place - width, place + width, place - 1, place + 1) if by_sides else nearby(place):
                if awaited[near]:
                    awaited[near] = 0
                    steps[near] = distance
                    found.append(near)
        self.searched += len(self._front)
        self._front = found
