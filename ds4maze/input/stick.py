"""The left stick of a pad: how hard it is pushed, and which directions it gives."""

from ds4maze.engine.actions import DIRECTIONS, Action
from ds4maze.graphics.geometry import Point

# In the pad's own units.
FULL_TRAVEL = 127
DEAD_ZONE = 32  # a stick may come to rest this far from its centre
MOST_DRIFT = 80  # one that is farther out is being pushed

# In percent of a full push.
DIRECTION_START = 16
SECOND_DIRECTION_START = 33  # higher, since a thumb that pushes one way strays a little to the side
DIRECTION_END = 12

CENTRED = (0, 0)


class Stick:
    """Turns the stick's position into a push, from -100 to 100 on each axis, with right and down positive."""

    def __init__(self) -> None:
        self._drift = CENTRED

    def recentre(self, position: Point) -> None:
        """Take this for where the stick rests."""
        x, y = position
        if abs(x) <= MOST_DRIFT and abs(y) <= MOST_DRIFT:
            self._drift = position

    def push(self, position: Point) -> Point:
        x, y = position
        if abs(x) <= DEAD_ZONE and abs(y) <= DEAD_ZONE:
            return CENTRED
        drift_x, drift_y = self._drift
        return _percent(x, drift_x), _percent(y, drift_y)


def _percent(position: int, drift: int) -> int:
    """The dead zone reaches from the true centre to the drift, so that a recentre in mid-push does no harm."""
    if position < 0:
        return -_percent(-position, -drift)
    start = max(drift, 0) + DEAD_ZONE
    return min(max(position - start, 0) * 100 // (FULL_TRAVEL - start), 100)


def directions_of(push: Point, before: frozenset[Action]) -> frozenset[Action]:
    """The directions that a push gives, as a d-pad would, given the answer before."""
    x, y = push
    strongest = max(abs(x), abs(y))
    found = set()
    for way, (dx, dy) in DIRECTIONS.items():
        along = dx * x + dy * y
        if way in before:
            needed = DIRECTION_END
        elif along == strongest:
            needed = DIRECTION_START
        else:
            needed = SECOND_DIRECTION_START
        if along >= needed:
            found.add(Action(way))
    return frozenset(found)
