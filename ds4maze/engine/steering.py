"""What a tilt means: how hard, which side, which of four ways, or one flick at a time."""

from typing import Annotated, NamedTuple

from ds4maze.engine.controls import DIRECTIONS, Controls, sign


class Tilting(NamedTuple):
    """The player's taste, in tenths of a degree. Every setup holds one, named `tilt`."""

    tolerance: Annotated[int, range(10, 451)] = 80
    span: Annotated[int, range(10, 1001)] = 170  # from the tolerance to full tilt

    @property
    def full(self) -> int:
        return self.tolerance + self.span

    def strength(self, angle: int) -> int:
        """0 inside the tolerance, growing to 100 at full tilt. Signed like the angle."""
        return sign(angle) * min(100, max(0, abs(angle) - self.tolerance) * 100 // self.span)

    def lean(self, before: int, angle: int) -> int:
        """-1, 0 or 1. A lean ends only well inside the tolerance, so a hand at its edge does not chatter."""
        if before * angle * 4 > self.tolerance * 3:
            return before
        return sign(angle) if abs(angle) > self.tolerance else 0

    def compass(self, before: str | None, controls: Controls) -> str | None:
        """The way the pad tilts most. On a diagonal the way that it had keeps the upper hand."""
        tilts = {name: dx * controls.roll - dy * controls.pitch for name, (dx, dy) in DIRECTIONS.items()}
        most = max(tilts, key=tilts.__getitem__)
        if before and self.lean(1, tilts[before]) > 0 and tilts[most] * 3 <= tilts[before] * 4 + self.tolerance:
            return before
        return most if tilts[most] > self.tolerance else None


class Flick:
    """One step for each tilt. Returning to level arms the next."""

    def __init__(self, tilt: Tilting, armed: bool = True) -> None:
        self._tilt = tilt
        self.armed = armed

    def update(self, controls: Controls) -> str | None:
        if not self.armed:
            self.armed = not self._tilt.lean(1, max(abs(controls.roll), abs(controls.pitch)))
            return None
        way = self._tilt.compass(None, controls)
        self.armed = way is None
        return way
