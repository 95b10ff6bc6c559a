"""What every plot of a panel needs: its lines, their markers, its vertical range and its key."""

from collections.abc import Sequence

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from ds4maze.reports.figures.curves import Curve

KEY_COLUMNS = 3
_MARKERS_A_LINE = 8
_MIN_SPAN = 0.2  # of a plot's vertical axis, so that a pad at rest does not look shaken


def draw_line(axes: Axes, curve: Curve, label: str, colour: str, width: float) -> Line2D:
    lone_point = "." if len(curve.t_ms) == 1 else ""
    (line,) = axes.plot(curve.t_ms / 1000, curve.values, color=colour, linewidth=width, marker=lone_point, label=label)
    return line


def marker_rows(curve: Curve, line_number: int, lines: int) -> list[int]:
    """Rows at even times. The lines take turns, so that their markers show even where the lines coincide."""
    shares = (np.arange(_MARKERS_A_LINE) + (line_number + 0.5) / lines) / _MARKERS_A_LINE
    return [int(row) for row in np.searchsorted(curve.t_ms, shares * curve.t_ms[-1])]


def widen(axes: Axes) -> None:
    bottom, top = axes.get_ylim()
    lack = max(_MIN_SPAN - (top - bottom), 0)
    axes.set_ylim(bottom - lack / 2, top + lack / 2)


def start_at_zero(axes: Axes) -> None:
    """Just under zero, in fact, so that the frame does not hide a weightless pad's line."""
    top = max(1.1 * axes.dataLim.y1, _MIN_SPAN)
    axes.set_ylim(-0.04 * top, top)


def draw_key(axes: Axes, entries: Sequence[Artist]) -> None:
    """Above the plot, where it can cover nothing."""
    if entries:
        axes.legend(handles=entries, loc="lower left", bbox_to_anchor=(0, 1), ncols=KEY_COLUMNS)
