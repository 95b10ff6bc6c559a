"""A pad that is being put down tips forward, just as one that is meant to. Only how the movement ends tells them apart.

So a forward tilt waits until the pad has stopped tipping, and longer if it has stopped at the angle of a desk.
"""

from ds4maze.engine.steering import LEAN_END_PERCENT, TiltResponse
from ds4maze.input.poses import Pose, Rest

# The pad is tipping while it gains so much within each such time.
TIPPING_DEG = 1
TIPPING_MS = 100
TURNED_BACK_DEG = 1.5  # a flick has come this far back from its peak

# The wait at the angle of a desk. It is longer past full tilt, where a player has no reason to go.
WAIT_MS = 500
WAIT_PAST_FULL_TILT_MS = 700


class Landing:
    """Follows one forward tilt after another. `pitch` is in degrees from neutral."""

    def __init__(self) -> None:
        self.is_meant = False  # the present forward tilt has proved to be
        self.is_likely = False  # the pad seems to be coming to rest, even if the tilt had seemed to be meant
        self._peak: float | None = None
        self._mark = 0.0  # the pitch at `_marked_ms`, when it was last seen to be tipping
        self._marked_ms = 0.0

    def update(self, pitch: float, pose: Pose, tilt: TiltResponse) -> None:
        if pitch * 10 <= tilt.tolerance * LEAN_END_PERCENT / 100:
            self.is_meant = self.is_likely = False
            self._peak = None
            return
        if self._peak is None or pitch >= self._mark + TIPPING_DEG:
            self._mark, self._marked_ms = pitch, pose.t_ms
        self._peak = pitch if self._peak is None else max(self._peak, pitch)

        stopped_ms = pose.t_ms - self._marked_ms
        at_desk_angle = pose.rest is not Rest.HELD
        has_just_arrived = at_desk_angle and pitch * 10 > tilt.full and stopped_ms < WAIT_PAST_FULL_TILT_MS
        self.is_likely = pose.rest is Rest.CALM or has_just_arrived
        if self.is_likely or pitch * 10 <= tilt.tolerance:
            return
        has_stopped = stopped_ms >= (WAIT_MS if at_desk_angle else TIPPING_MS)
        if has_stopped or pitch <= self._peak - TURNED_BACK_DEG:
            self.is_meant = True
