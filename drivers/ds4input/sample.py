"""One reading of a pad.

The pad's frame is +x right, +y out of its face, +z toward the player. At rest the accelerometer points up.
"""

from dataclasses import dataclass

Vector = tuple[float, float, float]
ZERO: Vector = (0.0, 0.0, 0.0)


@dataclass(frozen=True, slots=True)
class Sample:
    t_ms: float  # the pad's clock, from 0
    accel: Vector  # g
    gyro: Vector = ZERO  # degrees a second
    buttons: frozenset[str] = frozenset()  # those held, the d-pad included
    sticks: tuple[int, ...] = (0, 0, 0, 0)  # left x, y, right x, y; -128 to 127, right and down positive
    battery: int | None = None  # percent
    charging: bool = False
    touch: bytes = bytes(6)  # for each of two fingers, 12 bits of x and 12 of y
    logged: bool = False  # from a ds4rd log, whose gyro wraps around and must not be fused

    @property
    def has_motion(self) -> bool:
        """False for a pad that sends buttons alone, as on a fresh Bluetooth link."""
        return self.logged or self.accel != ZERO
