"""The ways of holding a pad that scripts and the keyboard use, and what its sensors read in them."""

from math import cos, radians, remainder, sin
from typing import NamedTuple

from ds4input.sample import Vector

FULL_TILT_DEG = 90


class Pose(NamedTuple):
    """How a pad is held. These are the angles that `ds4input.Tilt` reports, but they may go past upright."""

    roll_deg: float = 0  # positive with the right grip down
    pitch_deg: float = 0  # positive with the far edge down

    def plus(self, turn: "Pose", share: float = 1) -> "Pose":
        """Return the pose that is reached by this share of a turn."""
        return Pose(self.roll_deg + turn.roll_deg * share, self.pitch_deg + turn.pitch_deg * share)

    def turn_to(self, goal: "Pose") -> "Pose":
        """Return the turn that leads to the goal the short way round."""
        return Pose(remainder(goal.roll_deg - self.roll_deg, 360), remainder(goal.pitch_deg - self.pitch_deg, 360))


LEVEL = Pose()
FACE_DOWN = Pose(roll_deg=180)
# Each tilt names the edge that is lowered. This is one degree of it.
TILTS = {"left": Pose(-1, 0), "right": Pose(1, 0), "forward": Pose(0, 1), "back": Pose(0, -1)}


def gravity(pose: Pose) -> Vector:
    """Return what the accelerometer reads, in g, at rest in a pose."""
    roll = radians(pose.roll_deg)
    pitch = radians(pose.pitch_deg)
    return -sin(roll), cos(roll) * cos(pitch), cos(roll) * sin(pitch)


def turn_rates_dps(before: Pose, after: Pose, duration_ms: float) -> Vector:
    """Return what the gyro reads, on average, while the pad goes from one pose to another that is near it."""
    turn = before.turn_to(after)
    roll_dps = turn.roll_deg * 1000 / duration_ms
    pitch_dps = turn.pitch_deg * 1000 / duration_ms
    # Pitch is a turn about the pad's own x axis. Roll is about a level axis, which pitch swings from z toward y.
    # Both are clockwise, seen from the axis's positive end, and so count as negative.
    pitch = radians(before.plus(turn, 0.5).pitch_deg)
    return -pitch_dps, roll_dps * sin(pitch), -roll_dps * cos(pitch)
