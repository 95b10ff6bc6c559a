"""Tilt as steps in a menu, where picking the pad up or putting it down must choose nothing."""

from ds4maze.engine.actions import OPPOSITE
from ds4maze.engine.controls import Controls
from ds4maze.engine.steering import Flick, TiltResponse

LIFT_S = 1.2  # for this long after it leaves the desk, the pad is being picked up
NEW_GRIP_S = 1.5  # a pitch that is held for this long is a new way of holding it


class MenuTilt:
    """A menu that opens under a tilted pad takes no step until the pad has been level."""

    def __init__(self, tilt: TiltResponse, controls: Controls, now_s: float) -> None:
        self._tilt = tilt
        self._flick = Flick(tilt, armed=False)
        self._flick.update(controls)
        self._grip = 0  # the pitch that counts as level here
        self._level_at, self._desk_at = now_s, now_s - LIFT_S
        self._was_on_desk = False
        self._step: str | None = None  # taken since the pad was last level

    def update(self, controls: Controls, on_desk: bool, now_s: float) -> str | None:
        if on_desk or self._was_on_desk:
            self._desk_at = now_s
        self._was_on_desk = on_desk
        if now_s - self._desk_at < LIFT_S:
            step, self._step, self._grip = self._step, None, controls.pitch
            return OPPOSITE[step] if step else None  # that was the way down to the desk, so take it back
        if self._flick.armed:
            self._level_at, self._step = now_s, None
        elif now_s - self._level_at > NEW_GRIP_S and abs(controls.pitch - self._grip) > self._tilt.tolerance:
            self._grip = controls.pitch
        way = self._flick.update(controls._replace(pitch=controls.pitch - self._grip))
        self._step = way or self._step
        return way
