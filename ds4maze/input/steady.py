"""Remembers the poses in which a pad has been held steadily, and picks the one that the player means as neutral."""

from collections import deque
from dataclasses import dataclass

from ds4maze.input.poses import Angles, Pose, angles_from

STEADY_DEG = 4  # a pose that is farther than this from a hold's mean starts a new hold

# Holds of this length are equally good, and the latest wins. It is over a second, so that a tilt which starts at the
# countdown's last number is a flying start.
LONG_ENOUGH_MS = 1100
MOST_HOLDS = 200


@dataclass(slots=True)
class _Hold:
    start_ms: float
    end_ms: float
    mean: Angles


class SteadyHolds:
    """Cuts a pad's poses into holds. A pad on the move makes many short ones."""

    def __init__(self) -> None:
        self._holds: deque[_Hold] = deque(maxlen=MOST_HOLDS)
        self._last = Angles()

    def clear(self) -> None:
        self._holds.clear()

    def add(self, pose: Pose) -> None:
        angles = Angles(pose.roll, pose.pitch)
        if self._holds:
            self._prolong(self._holds[-1], pose.t_ms)
        if not self._holds or angles_from(self._holds[-1].mean, angles).size > STEADY_DEG:
            self._holds.append(_Hold(pose.t_ms, pose.t_ms, angles))
        self._last = angles

    def steadiest(self, since_ms: float) -> Angles | None:
        """The mean of the best hold, judged by the part of it that is after this time."""

        def merit(hold: _Hold) -> tuple[float, float]:
            length_ms = hold.end_ms - max(hold.start_ms, since_ms)
            return min(length_ms, LONG_ENOUGH_MS), hold.start_ms

        return max(self._holds, key=merit).mean if self._holds else None

    def _prolong(self, hold: _Hold, t_ms: float) -> None:
        """The last pose has lasted until now. In a long hold, the mean is mostly of its latest part."""
        passed_ms = t_ms - hold.end_ms
        if passed_ms <= 0:
            return
        share = passed_ms / (min(hold.end_ms - hold.start_ms, LONG_ENOUGH_MS) + passed_ms)
        away = angles_from(hold.mean, self._last)
        hold.mean = Angles(hold.mean.roll + away.roll * share, hold.mean.pitch + away.pitch * share)
        hold.end_ms = t_ms
