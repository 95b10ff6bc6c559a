"""A panel arrives by rising a few rows. Then it is still, and asks for no more frames."""

import time
from math import ceil, inf

from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.motion import ease_out, share_of

ARRIVAL_MS = 160
_ROWS = 2
_LARGE_ROWS = 4


class Arrival:
    """The clock of something that has opened. It starts after the first drawing, which may be slow."""

    def __init__(self, is_animated: bool) -> None:
        self._started_s: float | None = None if is_animated else -inf

    def age_ms(self) -> float:
        """Without animation, it has always been there."""
        return 0 if self._started_s is None else (time.monotonic() - self._started_s) * 1000

    def note_drawn(self) -> None:
        if self._started_s is None:
            self._started_s = time.monotonic()


def rows_to_go(canvas: Canvas, age_ms: float, is_large: bool) -> int:
    """How far a panel is from its place. Until it is there, this asks for the canvas's next frame."""
    rows = ceil((_LARGE_ROWS if is_large else _ROWS) * (1 - ease_out(share_of(age_ms, ARRIVAL_MS))))
    if rows:
        canvas.note_motion()
    return rows
