"""A plot of an angle against time, for the monitor and for `inspect`."""

from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.graphics.canvas import Canvas

AXIS_COLS = 5


class Band(NamedTuple):
    """The angles, in degrees, that one column of a plot covers."""

    low: float
    high: float


class Plot:
    """Fills a canvas, from `-limit_deg` to `limit_deg`. Making one draws its axis, and dashes at the tolerance."""

    def __init__(self, canvas: Canvas, limit_deg: float, tolerance_deg: float) -> None:
        self.columns = canvas.width - AXIS_COLS
        self._canvas = canvas
        self._limit_deg = limit_deg
        self._zero_row = (canvas.height - 1) // 2
        self._draw_axis(tolerance_deg)

    def trace(self, bands: Sequence[Band | None], glyph: str, style: str = "") -> None:
        """Draw a band in each column, from the left. None leaves a column empty."""
        for x, band in enumerate(bands, AXIS_COLS):
            if band:
                for y in range(self._row(band.high), self._row(band.low) + 1):
                    self._canvas.text(x, y, glyph, style)

    def _draw_axis(self, tolerance_deg: float) -> None:
        zero, last = self._zero_row, 2 * self._zero_row
        labels = {0: self._limit_deg, last: -self._limit_deg, zero: 0}
        tolerance_rows = max(1, zero - self._row(tolerance_deg))
        for y, angle in ((zero - tolerance_rows, tolerance_deg), (zero + tolerance_rows, -tolerance_deg)):
            self._canvas.text(AXIS_COLS, y, "- " * self.columns, "grey")
            labels[y] = angle
        for y in range(last + 1):
            label = f"{labels[y]:4.3g}" if y in labels else "    "
            self._canvas.text(0, y, f"{label}│", "grey")

    def _row(self, angle: float) -> int:
        share = min(max(angle / self._limit_deg, -1), 1)
        return self._zero_row - round(share * self._zero_row)
