"""Draws one log's panel: a title over a column of plots against time.

No line is known by its colour alone. Each also has its own marker or dashes, and its own shade when printed in grey.
Sizes are in inches, and fixed, so that the text is as large in every figure and thirty panels are quick to lay out.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ds4input.logs import LINE_MS
from ds4maze.reports.fall_wording import main_fall
from ds4maze.reports.falls import Fall
from ds4maze.reports.figures.curves import QUANTITIES, LogCurves
from ds4maze.reports.figures.marks import mark_falls
from ds4maze.reports.figures.plots import KEY_COLUMNS, draw_key, draw_line, marker_rows, start_at_zero, widen
from ds4maze.reports.figures.titles import TITLE_POINTS, title_for
from ds4maze.reports.file_facts import LogFacts

WIDTH_IN = 6.5  # the text of a letter page with margins of an inch
_LEFT_IN = 0.87
_RIGHT_IN = 0.18
_PLOT_WIDTH_IN = WIDTH_IN - _LEFT_IN - _RIGHT_IN
_TITLE_IN = 0.32
_NOTE_IN = 0.17
_KEY_ROW_IN = 0.18
_GAP_IN = 0.12
_TIME_AXIS_IN = 0.48
_PLOT_IN = 1.6
_SMALL_PLOT_IN = 1.15

_AXIS_STYLES = {"x": ("#d55e00", "o"), "y": ("#08306b", "s"), "z": ("#62bd9c", "^")}  # colour and marker
_AVERAGE_STYLES = (("#0868ac", "-"), ("black", "--"), ("#d55e00", "-."), ("#6a3d9a", ":"))  # colour and dashes
_RAW_GREY = "0.68"  # under averages
_TIME_MARGIN = 0.01  # at each end, so that the frame does not hide a spike in the first or last row
_CLOSE_UP_SHARE = 0.1  # a fall that is less than this of its log gets a plot of its own


class Subject(NamedTuple):
    """A log to draw."""

    path: str
    facts: LogFacts
    curves: LogCurves

    @property
    def is_gyro(self) -> bool:
        return "g" not in self.facts.columns.split(",")


class _PlotRow(NamedTuple):
    above_in: float  # the room for its key
    height_in: float


class Panel:
    """`height_in` is known before it is drawn, so that the sheet can be sized."""

    def __init__(self, subject: Subject, name: str) -> None:
        self._subject = subject
        self._name = name
        self._curves = subject.curves
        self._unit = "ds4rd units" if subject.is_gyro else "g"
        self._notes = _notes(subject)
        self._close_up = _fall_for_close_up(subject)
        self._rows = _plot_rows(subject)
        if self._close_up:
            self._rows.append(_PlotRow(_TIME_AXIS_IN + _GAP_IN, _SMALL_PLOT_IN))
        self._heading_in = _TITLE_IN + _NOTE_IN * len(self._notes)
        self.height_in = self._heading_in + sum(map(sum, self._rows)) + _TIME_AXIS_IN

    def draw(self, figure: Figure, left_in: float, top_in: float) -> None:
        """The panel's top left corner is measured from the figure's bottom left."""
        self._draw_heading(figure, left_in + _LEFT_IN, top_in)
        plots = self._add_plots(figure, left_in + _LEFT_IN, top_in - self._heading_in)
        if self._close_up:
            self._draw_close_up(plots.pop(), self._close_up)
        if self._curves.windows:
            self._draw_averaged(plots)
        else:
            self._draw_raw(*plots)
        duration_s = max(self._subject.facts.duration_ms, 1) / 1000
        for axes in plots:
            axes.set_xlim(-_TIME_MARGIN * duration_s, (1 + _TIME_MARGIN) * duration_s)
            axes.tick_params(labelbottom=axes is plots[-1])
        plots[-1].set_xlabel("Time (s)")

    def _draw_heading(self, figure: Figure, left_in: float, top_in: float) -> None:
        title, fonts = title_for(self._name, _PLOT_WIDTH_IN)
        inches = figure.dpi_scale_trans
        baseline_in = top_in - _TITLE_IN + 0.06
        figure.text(left_in, baseline_in, title, transform=inches, fontfamily=fonts, fontsize=TITLE_POINTS)
        for number, note in enumerate(self._notes, 1):
            figure.text(left_in, baseline_in - number * _NOTE_IN, note, transform=inches, fontsize=8, color="0.25")

    def _add_plots(self, figure: Figure, left_in: float, top_in: float) -> list[Axes]:
        across_in, up_in = figure.get_size_inches()
        plots = []
        for above_in, height_in in self._rows:
            top_in -= above_in + height_in
            axes = figure.add_axes((left_in / across_in, top_in / up_in, _PLOT_WIDTH_IN / across_in, height_in / up_in))
            axes.yaxis.set_label_coords(-0.5 / _PLOT_WIDTH_IN, 0.5)  # in line, whatever the width of the numbers
            plots.append(axes)
        return plots

    def _draw_raw(self, components: Axes, magnitude: Axes) -> None:
        lines = []
        for number, (name, (colour, marker)) in enumerate(_AXIS_STYLES.items()):
            curve = self._curves.raw[name]
            line = draw_line(components, curve, name, colour, width=0.9)
            marked_rows = marker_rows(curve, number, len(_AXIS_STYLES))
            line.set(marker=marker, markersize=4.5, markerfacecolor="white", markevery=marked_rows)
            lines.append(line)
        components.set_ylabel(f"{'Rotation' if self._subject.is_gyro else 'Acceleration'} ({self._unit})")
        widen(components)
        draw_key(components, lines)
        draw_line(magnitude, self._curves.raw["magnitude"], "magnitude", "black", width=0.9)
        magnitude.set_ylabel(f"Magnitude ({self._unit})")
        start_at_zero(magnitude)
        draw_key(magnitude, mark_falls(magnitude, self._subject.facts.falls))

    def _draw_averaged(self, plots: Sequence[Axes]) -> None:
        """Each quantity has a plot of its own, since twelve lines in one could not be read."""
        for name, axes in zip(QUANTITIES, plots, strict=True):
            lines = [draw_line(axes, self._curves.raw[name], "raw", _RAW_GREY, width=0.8)]
            for average, (colour, dashes) in zip(self._curves.averages[name], _AVERAGE_STYLES, strict=False):
                if len(average.curve.t_ms) > 0:
                    line = draw_line(axes, average.curve, f"{average.samples}-sample average", colour, width=1.2)
                    line.set(linestyle=dashes)
                    lines.append(line)
            separator = "\n" if self._subject.is_gyro else " "
            axes.set_ylabel(f"{'Magnitude' if name == 'magnitude' else name}{separator}({self._unit})")
            widen(axes)
            if axes is plots[0]:
                draw_key(axes, lines)
        if self._subject.facts.falls:
            start_at_zero(plots[-1])
            draw_key(plots[-1], mark_falls(plots[-1], self._subject.facts.falls))

    def _draw_close_up(self, axes: Axes, fall: Fall) -> None:
        margin_ms = max(fall.duration_ms / 2, 200)
        from_ms = max(fall.start_ms - margin_ms, 0)
        to_ms = min(fall.end_ms + margin_ms, self._subject.facts.duration_ms)
        whole = self._curves.raw["magnitude"]
        shown = (from_ms <= whole.t_ms) & (whole.t_ms <= to_ms)
        axes.plot(whole.t_ms[shown] / 1000, whole.values[shown], ".-", color="black", linewidth=0.9, markersize=3)
        start_at_zero(axes)
        mark_falls(axes, [fall])
        axes.set_xlim(from_ms / 1000, (to_ms + margin_ms / 10) / 1000)
        axes.set_xlabel(f"Time (s), close up on the {fall.kind}")
        axes.set_ylabel("Magnitude (g)")


def _plot_rows(subject: Subject) -> list[_PlotRow]:
    def room_in(key_entries: int) -> float:
        return _GAP_IN + _KEY_ROW_IN * ceil(key_entries / KEY_COLUMNS)

    kinds = {fall.kind for fall in subject.facts.falls}
    marks = len(kinds) + 1 if kinds else 0  # and one for the impacts
    if not subject.curves.windows:
        return [_PlotRow(room_in(entries), _PLOT_IN) for entries in (len(_AXIS_STYLES), marks)]
    lines = len(subject.curves.windows) + 1
    return [_PlotRow(room_in(entries), _SMALL_PLOT_IN) for entries in (lines, 0, 0, marks)]


def _notes(subject: Subject) -> list[str]:
    """What a reader must know in order not to be misled."""
    notes = []
    if subject.is_gyro:
        notes.append("No gravity, so this is taken for the gyro (-a). One unit is about 125 °/s.")
    if not subject.facts.has_stamps:
        notes.append(f"The log has no times, so its rows are taken to be {LINE_MS} ms apart.")
    if subject.facts.fall_count > len(subject.facts.falls):
        notes.append(f"Only the first {len(subject.facts.falls):,} of its falls are marked.")
    return notes


def _fall_for_close_up(subject: Subject) -> Fall | None:
    if not subject.facts.falls or subject.curves.raw["magnitude"].thinned:
        return None
    fall = main_fall(subject.facts.falls)
    return fall if fall.duration_ms < _CLOSE_UP_SHARE * subject.facts.duration_ms else None
