"""What a tilt means to a game: how hard it pushes, which side it leans to, or which of four ways it points.

All angles are in tenths of a degree.
"""

from typing import Annotated, NamedTuple

from ds4maze.engine.actions import DIRECTIONS
from ds4maze.engine.controls import Controls
from ds4maze.graphics.geometry import sign

# Frozen: these are in no setup, so old recordings replay only while they keep their values.
LEAN_END_PERCENT = 75  # of the tolerance
NEW_WAY_WEIGHT = 3  # on a diagonal, a new direction takes over when its weighted tilt beats the old one's
OLD_WAY_WEIGHT = 4


class TiltResponse(NamedTuple):
    """How the player wants tilt to respond, from their settings. Every setup holds one, named `tilt`."""

    tolerance: Annotated[int, range(10, 451)] = 80  # a smaller tilt moves nothing
    span: Annotated[int, range(10, 1001)] = 170  # from the tolerance to full tilt

    @property
    def full(self) -> int:
        """The angle of full tilt."""
        return self.tolerance + self.span

    def strength(self, angle: int) -> int:
        """How hard an angle pushes: 0 inside the tolerance, growing to 100 at full tilt, and signed like the angle."""
        past_tolerance = max(0, abs(angle) - self.tolerance)
        return sign(angle) * min(100, past_tolerance * 100 // self.span)

    def lean(self, before: int, angle: int) -> int:
        """Which side an angle leans to, as -1, 0 or 1, given the answer before.

        A lean ends only well inside the tolerance, so that a hand which wavers at its edge does not start it again.
        """
        if before * angle * 100 > self.tolerance * LEAN_END_PERCENT:
            return before
        return sign(angle) if abs(angle) > self.tolerance else 0

    def compass(self, before: str | None, controls: Controls) -> str | None:
        """The direction in which the pad tilts most, given the answer before. On a diagonal, that one is preferred."""
        tilts = {way: dx * controls.roll - dy * controls.pitch for way, (dx, dy) in DIRECTIONS.items()}
        most = max(tilts, key=tilts.__getitem__)
        if before and self.lean(1, tilts[before]) > 0:
            outweighed = tilts[most] * NEW_WAY_WEIGHT > tilts[before] * OLD_WAY_WEIGHT + self.tolerance
            if not outweighed:
                return before
        return most if tilts[most] > self.tolerance else None


class Flick:
    """Gives one step for each tilt, as the slider and the menus want. Returning to level arms the next."""

    def __init__(self, tilt: TiltResponse, armed: bool = True) -> None:
        self.armed = armed
        self._tilt = tilt

    def update(self, controls: Controls) -> str | None:
        """The direction of the step that these controls make, if they make one."""
        if not self.armed:
            steepest = max(abs(controls.roll), abs(controls.pitch))
            self.armed = not self._tilt.lean(1, steepest)
            return None
        way = self._tilt.compass(None, controls)
        self.armed = way is None
        return way
