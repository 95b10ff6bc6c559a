"""Turns tilts into steps in a menu."""

from ds4maze.engine.actions import OPPOSITE
from ds4maze.engine.controls import Controls
from ds4maze.engine.steering import Flick, TiltResponse


class MenuTilt:
    """Gives one step for each tilt. A menu that opens under a tilted pad takes no step until the pad has been level."""

    def __init__(self, tilt: TiltResponse, controls: Controls) -> None:
        self._flick = Flick(tilt, armed=False)
        self._flick.update(controls)
        self._last_step: str | None = None  # taken since the pad was last level

    def update(self, controls: Controls, is_lying: bool) -> str | None:
        """The direction of the step that these controls make, if they make one."""
        step = self._flick.update(controls)
        if is_lying:
            return self._take_back_last_step()
        if step or self._flick.armed:
            self._last_step = step
        return step

    def _take_back_last_step(self) -> str | None:
        """A pad that hesitates on its way down to the desk makes a step. Once it lies there, undo that step."""
        step, self._last_step = self._last_step, None
        return OPPOSITE[step] if step else None
