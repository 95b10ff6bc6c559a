"""Turn poses and motions into samples, for scripts and the keyboard.

An exact pad jumps to each pose, and its readings have no error. A realistic one takes time to turn, as a hand does,
and its sensors are noisy. In both, the gyro reads the mean rate of turn since the sample before, so that adding up
its readings gives the pose. An exact pad's jumps are left out of that.
"""

from math import hypot
from random import Random
from typing import NamedTuple

from ds4input.ds4rd.motions import STILL, Motion
from ds4input.ds4rd.poses import LEVEL, Pose, gravity, turn_rates_dps
from ds4input.sample import Sample, Vector

# A hand takes this long to turn a pad, and longer for each degree: 380 ms for a right angle.
TURN_MS = 200
TURN_MS_PER_DEG = 2

# The standard deviations of the noise on each axis.
NOISE_G = 0.004
NOISE_DPS = 0.2

_DECIMALS = 6  # as many as ds4rd prints


class _Turn(NamedTuple):
    """A change of pose that a hand has begun."""

    start_ms: float
    angles: Pose

    def share_left(self, t_ms: float) -> float:
        """Return how much of it is still to come. It starts and stops gently, on the curve of least jerk."""
        duration_ms = TURN_MS + TURN_MS_PER_DEG * hypot(*self.angles)
        progress = min(1, (t_ms - self.start_ms) / duration_ms)
        return 1 - progress**3 * (10 - 15 * progress + 6 * progress**2)


class SimulatedPad:
    """Call `move` whenever the pad should do something else, and `sample` once in each interval."""

    def __init__(self, interval_ms: int, realistic: bool = False, seed: int = 0) -> None:
        self.interval_ms = interval_ms
        self.realistic = realistic
        self._noise = Random(seed)
        self.goal = LEVEL  # the pose that it is in, or is turning to
        self._motion = STILL
        self._motion_start_ms = 0.0
        self._turns: list[_Turn] = []  # they add up, so that a turn may begin before the last is over
        self._sampled_pose: Pose | None = None

    def move(self, t_ms: float, pose: Pose, motion: Motion) -> None:
        """From this time on, take a pose and make a motion in it. Before its first sample, the pad is there at once."""
        if self.realistic and self._sampled_pose is not None:
            leaving = self.goal.plus(self._motion.swing(t_ms - self._motion_start_ms))
            self._turns.append(_Turn(t_ms, leaving.turn_to(pose)))
        else:
            self._sampled_pose = None
        self.goal = pose
        self._motion = motion
        self._motion_start_ms = t_ms

    def sample(self, t_ms: float) -> Sample:
        """Return the sensors' readings, one interval after the last."""
        pose = self._pose_at(t_ms)
        before = self._pose_at(t_ms - self.interval_ms) if self._sampled_pose is None else self._sampled_pose
        self._sampled_pose = pose
        self._turns = [turn for turn in self._turns if turn.share_left(t_ms) > 0]

        force_g = self._motion.force_g(t_ms - self._motion_start_ms, gravity(pose))
        rates_dps = turn_rates_dps(before, pose, self.interval_ms)
        return Sample(t_ms, self._measure(force_g, NOISE_G), self._measure(rates_dps, NOISE_DPS))

    def _pose_at(self, t_ms: float) -> Pose:
        pose = self.goal.plus(self._motion.swing(t_ms - self._motion_start_ms))
        for turn in self._turns:
            pose = pose.plus(turn.angles, -turn.share_left(t_ms))
        return pose

    def _measure(self, truth: Vector, deviation: float) -> Vector:
        x, y, z = (self._noise.gauss(value, deviation) if self.realistic else value for value in truth)
        return _rounded(x), _rounded(y), _rounded(z)


def _rounded(value: float) -> float:
    return round(value, _DECIMALS) + 0.0  # adding zero turns -0.0 into 0.0, which prints without a sign
