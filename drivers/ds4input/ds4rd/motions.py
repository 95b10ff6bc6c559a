"""What a pad can do in a pose: keep still, rock, shake, fall or hit the ground.

Each motion is a function of the time since it began. It says how far the pad has swung from its pose, and what the
accelerometer feels.
"""

from dataclasses import dataclass
from math import acosh, exp, sin, sqrt, tanh, tau

from ds4input.ds4rd.poses import LEVEL, Pose
from ds4input.sample import ZERO, Vector
from ds4input.vectors import add, scale

GRAVITY_M_S2 = 9.8  # the value that the labs use
TERMINAL_SPEED_M_S = 16.3  # in the course's drop lab, a fall that is timed as 9.3 m is 8.4 m once drag is counted
IMPACT_G = 3.5  # programs wait for over 3 g, and the sensor reads up to 4
IMPACT_MS = 50
ROCK_DEG = 30
ROCK_HZ = 1


class Motion:
    """Keeping still. Each other motion overrides what differs from that."""

    def swing(self, elapsed_ms: float) -> Pose:
        """Return how far the pad has turned from its pose."""
        return LEVEL

    def force_g(self, elapsed_ms: float, up: Vector) -> Vector:
        """Return what the accelerometer feels, given what it would feel at rest."""
        return up


STILL = Motion()


@dataclass(frozen=True)
class Rock(Motion):
    """Rolling from side to side, to the right first."""

    reach_deg: float = ROCK_DEG
    rate_hz: float = ROCK_HZ

    @property
    def fastest_dps(self) -> float:
        return self.reach_deg * tau * self.rate_hz

    def swing(self, elapsed_ms: float) -> Pose:
        return Pose(roll_deg=self.reach_deg * _wave(self.rate_hz, elapsed_ms))


class Shake(Motion):
    """A hard shake, mostly from side to side. The axes have different rates, as they do in a hand."""

    def swing(self, elapsed_ms: float) -> Pose:
        return Pose(roll_deg=10 * _wave(4, elapsed_ms), pitch_deg=6 * _wave(3, elapsed_ms))

    def force_g(self, elapsed_ms: float, up: Vector) -> Vector:
        push_g = (-1.8 * _wave(4, elapsed_ms), 0.5 * _wave(7, elapsed_ms), 0.6 * _wave(3, elapsed_ms))
        return add(up, push_g)


@dataclass(frozen=True)
class Fall(Motion):
    """Falling from rest. The accelerometer feels only the air, whose drag grows with the square of the speed."""

    has_drag: bool

    def duration_ms(self, height_m: float) -> float:
        """Return how long a fall from this height takes."""
        if not self.has_drag:
            return 1000 * sqrt(2 * height_m / GRAVITY_M_S2)
        # With v for the terminal speed, the distance fallen after a time t is (v^2 / g) ln cosh(g t / v).
        return 1000 * TERMINAL_SPEED_M_S / GRAVITY_M_S2 * acosh(exp(height_m * GRAVITY_M_S2 / TERMINAL_SPEED_M_S**2))

    def force_g(self, elapsed_ms: float, up: Vector) -> Vector:
        if not self.has_drag:
            return ZERO
        share_of_terminal_speed = tanh(GRAVITY_M_S2 * elapsed_ms / 1000 / TERMINAL_SPEED_M_S)
        return scale(up, share_of_terminal_speed**2)


class Impact(Motion):
    """Being stopped by the ground."""

    def force_g(self, elapsed_ms: float, up: Vector) -> Vector:
        return scale(up, IMPACT_G)


def drop_phases(height_m: float, has_drag: bool, interval_ms: int) -> list[tuple[Motion, int]]:
    """Return the fall and the impact of a drop, each with its length in ms.

    Each lasts the nearest whole number of intervals, and at least one. So a program that times the fall from its
    lines is out by half an interval at most, whenever the drop begins.
    """
    fall = Fall(has_drag)
    phases = [(fall, fall.duration_ms(height_m)), (Impact(), IMPACT_MS)]
    return [(motion, max(1, round(duration_ms / interval_ms)) * interval_ms) for motion, duration_ms in phases]


def _wave(rate_hz: float, elapsed_ms: float) -> float:
    return sin(tau * rate_hz * elapsed_ms / 1000)
