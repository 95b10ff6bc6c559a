"""The `Sample`: one reading of a pad, in the same form whether it came from a live pad, a log or a script.

Vectors are in the pad's own frame: +x is to the right, +y is out of its face, and +z is toward the player.
At rest the accelerometer points up, so a level pad reads (0, 1, 0).
"""

from dataclasses import dataclass
from typing import NamedTuple

Vector = tuple[float, float, float]
ZERO: Vector = (0.0, 0.0, 0.0)


class Touch(NamedTuple):
    """A finger that is on the touchpad. Sony's touchpads are 1920 wide, and 942 (DualShock 4) or 1080 high."""

    id: int  # stays the same until the finger is lifted
    x: int  # from the left edge
    y: int  # from the far edge


@dataclass(frozen=True, slots=True)
class Sample:
    """The state of a pad's motion sensors, buttons, sticks, triggers, touchpad and battery at one moment."""

    t_ms: float  # the pad's clock, from 0
    accel: Vector  # g
    gyro: Vector = ZERO  # degrees a second
    buttons: frozenset[str] = frozenset()  # those held, the d-pad included
    sticks: tuple[int, ...] = (0, 0, 0, 0)  # left x, y, right x, y; -128 to 127, right and down positive
    battery: int | None = None  # percent
    charging: bool = False
    touch: bytes = bytes(6)  # for each of two fingers, 12 bits of x and 12 of y, which stay when it is lifted
    logged: bool = False  # from a ds4rd log, whose gyro wraps around and is not to be trusted
    triggers: tuple[int, int] = (0, 0)  # how far L2 and R2 are pulled, from 0 to 255
    touches: tuple[Touch, ...] = ()  # the fingers that are down

    @property
    def has_motion(self) -> bool:
        """False if the pad sent its buttons but no sensor readings, as it does on a fresh Bluetooth link."""
        return self.logged or self.accel != ZERO
