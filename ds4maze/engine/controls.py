"""`Controls` is all that a game learns of its player.

The pad, the keys, the mouse, a log, the autopilot and a recording each become `Controls` before a game sees them.
They hold only whole numbers and names, so a recording can store exactly what the game was given.
"""

from typing import Annotated, NamedTuple

from ds4maze.engine.actions import DIRECTIONS
from ds4maze.graphics.geometry import Point

Angle = Annotated[int, range(-36_000, 36_001)]  # tenths of a degree
Push = Annotated[int, range(-100, 101)]  # percent
POINTER_SPAN = 1000  # from the left edge of the board to the right


class Press(NamedTuple):
    """One action that happened just now. A click or a hint also says which cell of the board it means."""

    name: str  # an Action's. A recording may hold others, which games ignore
    cell: Point | None = None


class Controls(NamedTuple):
    """The presses happen once. All the rest lasts until the next `Controls`."""

    roll: Angle = 0  # positive to the right, before any dead zone
    pitch: Angle = 0  # positive forward, which is up the screen
    held: frozenset[str] = frozenset()
    presses: tuple[Press, ...] = ()  # in the order that they happened
    stick: tuple[Push, Push] = (0, 0)  # right and down. Its directions are held and pressed too, as the d-pad's are
    pointer: int | None = None  # how far across the board the mouse is, in a game that follows it, once it has moved

    @property
    def held_way(self) -> Point:
        """Where the held directions point, as -1, 0 or 1 on each axis. Opposites cancel."""
        x = y = 0
        for name in self.held:
            dx, dy = DIRECTIONS.get(name, (0, 0))
            x += dx
            y += dy
        return x, y

    def merged(self, other: "Controls") -> "Controls":
        """Both together, as when the keyboard adds to a log."""
        return Controls(
            self.roll + other.roll,
            self.pitch + other.pitch,
            self.held | other.held,
            self.presses + other.presses,
            max(self.stick, other.stick, key=any),
            other.pointer if self.pointer is None else self.pointer,
        )


NO_CONTROLS = Controls()


def tap(name: str, cell: Point | None = None) -> Controls:
    """A level pad and one press."""
    return Controls(presses=(Press(name, cell),))
