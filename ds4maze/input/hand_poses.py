"""Turns the samples of a pad in someone's hands into poses, which say more than a log's do.

Like `poses.py`, this runs on the thread that reads the pad.
"""

from ds4input import Sample, TiltFilter
from ds4maze.engine.actions import Action
from ds4maze.input.poses import BUTTONS, SETTLING_MS, SMALLEST_CHANGE_DEG, Pose, Rest
from ds4maze.input.resting import FLAT_DEG, RestDetector
from ds4maze.input.stick import CENTRED, Stick, directions_of

_D_PAD = frozenset(("up", "down", "left", "right"))
_NO_ACTIONS: frozenset[Action] = frozenset()


class HandPoseTracker:
    """Filters every sample of one pad, and says when the pose has changed enough to matter."""

    def __init__(self, stick: Stick, may_lie_flat: bool = False) -> None:
        self.t_ms = 0.0  # of the newest sample, counted as a pose's is
        self._filter = TiltFilter()
        self._stick = stick
        self._rest_detector = RestDetector(may_lie_flat)
        self._start_ms: float | None = None
        self._stick_ways = _NO_ACTIONS
        self._last = Pose()

    def update(self, sample: Sample) -> Pose | None:
        """The new pose, or None if the last one still holds."""
        tilt, last = self._filter.update(sample), self._last
        if self._start_ms is None and sample.has_motion:
            self._start_ms = sample.t_ms
        if self._start_ms is not None:
            self.t_ms = sample.t_ms - self._start_ms
        rest = self._rest_detector.update(sample, tilt)

        push = self._stick.push((sample.sticks[0], sample.sticks[1]))
        self._stick_ways = _NO_ACTIONS if push == CENTRED else directions_of(push, self._stick_ways)
        actions = self._stick_ways
        if not actions:  # so weak a push may be drift, and would silence the tilt
            push = CENTRED
        if sample.buttons:
            actions |= {BUTTONS[button] for button in sample.buttons if button in BUTTONS}
            if not _D_PAD.isdisjoint(sample.buttons):  # games prefer the stick, which may only be drifting
                push = CENTRED

        if (
            (last.t_ms < SETTLING_MS and sample.has_motion)
            or abs(tilt.roll - last.roll) >= SMALLEST_CHANGE_DEG
            or abs(tilt.pitch - last.pitch) >= SMALLEST_CHANGE_DEG
            or (actions, push, rest) != (last.actions, last.stick, last.rest)
        ):
            on_desk = rest is Rest.LYING and abs(tilt.pitch) >= FLAT_DEG
            self._last = Pose(self.t_ms, tilt.roll, tilt.pitch, on_desk, actions, push, rest)
            return self._last
        return None
