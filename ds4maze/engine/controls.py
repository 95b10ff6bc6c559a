"""The one record that every source of input becomes before a game sees it."""

from typing import Annotated, NamedTuple

Point = tuple[int, int]
Angle = Annotated[int, range(-36_000, 36_001)]  # tenths of a degree

DIRECTIONS: dict[str, Point] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
DIRECTION_OF = {step: name for name, step in DIRECTIONS.items()}
OPPOSITE = {name: DIRECTION_OF[-dx, -dy] for name, (dx, dy) in DIRECTIONS.items()}


class Press(NamedTuple):
    name: str
    cell: tuple[int, int] | None = None


class Controls(NamedTuple):
    roll: Angle = 0  # positive to the right, before any dead zone
    pitch: Angle = 0  # positive forward, which is up the screen
    held: frozenset[str] = frozenset()
    presses: tuple[Press, ...] = ()  # what happened just now, in order

    @property
    def held_way(self) -> Point:
        held = self.held
        return ("right" in held) - ("left" in held), ("down" in held) - ("up" in held)

    def merged(self, other: "Controls") -> "Controls":
        return Controls(
            self.roll + other.roll,
            self.pitch + other.pitch,
            self.held | other.held,
            self.presses + other.presses,
        )


def tap(name: str, cell: Point | None = None) -> Controls:
    return Controls(presses=(Press(name, cell),))


def sign(value: int) -> int:
    return (value > 0) - (value < 0)
