"""Angles over time, for the monitor and for `inspect`."""

from collections.abc import Sequence

from ds4maze.graphics.canvas import Canvas

MARGIN = 5  # columns for the axis

Band = tuple[float, float]  # the lowest and highest angle within one column


class Plot:
    """Draws its axes, with the tolerance as dashed lines."""

    def __init__(self, canvas: Canvas, limit_deg: float, tolerance_deg: float) -> None:
        self._canvas, self._limit_deg = canvas, limit_deg
        self.columns = canvas.width - MARGIN
        self._half = (canvas.height - 1) // 2
        away = max(1, self._half - self._row(tolerance_deg))
        marks = {0: limit_deg, 2 * self._half: -limit_deg, self._half: 0}
        for y, side in ((self._half - away, 1), (self._half + away, -1)):
            canvas.text(MARGIN, y, "- " * self.columns, "grey")
            marks[y] = side * tolerance_deg
        for y in range(2 * self._half + 1):
            canvas.text(0, y, (f"{marks[y]:4.3g}" if y in marks else "    ") + "│", "grey")

    def trace(self, bands: Sequence[Band | None], glyph: str, style: str = "") -> None:
        for x, band in enumerate(bands, MARGIN):
            for y in range(self._row(band[1]), self._row(band[0]) + 1) if band else ():
                self._canvas.text(x, y, glyph, style)

    def _row(self, angle: float) -> int:
        return self._half - round(min(max(angle / self._limit_deg, -1), 1) * self._half)
