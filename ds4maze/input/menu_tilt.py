"""Turns tilts into steps in a menu, where picking the pad up or putting it down must choose nothing."""

from ds4maze.engine.actions import OPPOSITE
from ds4maze.engine.controls import Controls
from ds4maze.engine.steering import Flick, TiltResponse

LIFT_S = 1.2  # for this long after it leaves the desk, the pad is being picked up
NEW_GRIP_S = 1.5  # a pitch that is held for this long is a new way of holding it


class MenuTilt:
    """Gives one step for each tilt. A menu that opens under a tilted pad takes no step until the pad has been level."""

    def __init__(self, tilt: TiltResponse, controls: Controls, now_s: float) -> None:
        self._tilt = tilt
        self._flick = Flick(tilt, armed=False)
        self._flick.update(controls)
        self._neutral_pitch = 0
        self._level_at_s = now_s
        self._on_desk_at_s = now_s - LIFT_S
        self._was_on_desk = False
        self._last_step: str | None = None  # taken since the pad was last level

    def update(self, controls: Controls, on_desk: bool, now_s: float) -> str | None:
        """The direction of the step that these controls make, if they make one."""
        if on_desk or self._was_on_desk:
            self._on_desk_at_s = now_s
        self._was_on_desk = on_desk
        if now_s - self._on_desk_at_s < LIFT_S:
            self._neutral_pitch = controls.pitch
            return self._take_back_last_step()

        pitched = abs(controls.pitch - self._neutral_pitch) > self._tilt.tolerance
        if self._flick.armed:
            self._level_at_s = now_s
            self._last_step = None
        elif pitched and now_s - self._level_at_s > NEW_GRIP_S:
            self._neutral_pitch = controls.pitch
        step = self._flick.update(controls._replace(pitch=controls.pitch - self._neutral_pitch))
        if step:
            self._last_step = step
        return step

    def _take_back_last_step(self) -> str | None:
        """Putting the pad down tips it forward, which makes a step. Once it lies on the desk, undo that step."""
        step, self._last_step = self._last_step, None
        return OPPOSITE[step] if step else None
