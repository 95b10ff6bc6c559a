"""A wrist that flicks one way swings back past level. Where each tilt is a move, that must not be another."""

from math import copysign

from ds4maze.engine.steering import LEAN_END_PERCENT
from ds4maze.input.poses import Angles

# Both count from the end of the flick.
STARTS_WITHIN_MS = 300  # a tilt the other way that starts later is meant
ENDS_WITHIN_MS = 800  # so is one that is still held by then

# And so is one that goes this far past the tolerance, and this share as far as the flick did.
MEANT_DEG = 8
MEANT_SHARE = 0.75


class SwingBack:
    """Takes the swing-back out of a pad's angles."""

    def __init__(self) -> None:
        self.is_hiding = False
        self._way: Angles | None = None  # of the last flick: 1 or -1 on its axis, and 0 on the other
        self._peak_deg = 0.0
        self._flicking_ms = 0.0  # when the pad last leant that way

    def update(self, angles: Angles, t_ms: float, tolerance: float) -> Angles:
        along = self._along_flick(angles)
        if along > tolerance * LEAN_END_PERCENT / 100:
            self.is_hiding = False
            self._peak_deg = max(self._peak_deg, along)
            self._flicking_ms = t_ms
            return angles

        longest_ms = ENDS_WITHIN_MS if self.is_hiding else STARTS_WITHIN_MS
        meant_deg = max(tolerance + MEANT_DEG, self._peak_deg * MEANT_SHARE)
        if t_ms - self._flicking_ms > longest_ms or -along >= meant_deg:
            self._way = None
        self.is_hiding = self._way is not None and -along > tolerance * LEAN_END_PERCENT / 100
        if self._way and self.is_hiding:
            angles = Angles(0, angles.pitch) if self._way.roll else Angles(angles.roll, 0)
        if angles.size > tolerance:
            self._start_flick(angles, t_ms)
        return angles

    def _along_flick(self, angles: Angles) -> float:
        return angles.roll * self._way.roll + angles.pitch * self._way.pitch if self._way else 0

    def _start_flick(self, angles: Angles, t_ms: float) -> None:
        if abs(angles.roll) > abs(angles.pitch):
            self._way = Angles(copysign(1, angles.roll), 0)
        else:
            self._way = Angles(0, copysign(1, angles.pitch))
        self.is_hiding = False
        self._peak_deg = angles.size
        self._flicking_ms = t_ms
