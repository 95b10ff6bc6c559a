"""The monitor screen: what a pad or a log is sending, as a spirit level, plots of the tilt, and the controls."""

import time
from collections import deque
from math import ceil, cos, sin, tau
from typing import NamedTuple

from ds4input import Sample, Tilt, TiltFilter
from ds4input.shared.angles import angles
from ds4maze.engine.actions import Action
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.input.sources.source import Source
from ds4maze.play.clock import Clock
from ds4maze.play.log_pacer import LogPacer
from ds4maze.widgets import bars
from ds4maze.widgets.console import Console
from ds4maze.widgets.plot import AXIS_COLS, Band, Plot
from ds4maze.widgets.wording import key_hints

NEEDED = Size(60, 20)
FRAME_MS = 50  # also the time that one column of a plot covers
MOST_COLUMNS = 400
PLOT_LIMIT_DEG = 45
LEVEL_LIMIT_DEG = 25
RING_DOTS = 96
TRIGGER_FULL = 255
WIDE_COLS = 80  # from this width on there is room for longer bars, and for the IDs of fingers
BUTTON_ROWS = (
    "up down left right triangle circle cross square",
    "l1 l2 l3 r1 r2 r3 share options ps touchpad",
)


class Reading(NamedTuple):
    sample: Sample
    tilt: Tilt  # filtered over every sample up to this one


class MonitorScreen:
    """Shows the source's samples. `speed` is the pace of a log."""

    def __init__(self, console: Console, source: Source, speed: float) -> None:
        self._console = console
        self._source = source
        self._pacer = LogPacer(source.samples(), Clock(speed), FRAME_MS)
        self._filter = TiltFilter()
        self._history: deque[Reading] = deque(maxlen=MOST_COLUMNS)  # one for each column
        self._latest: Reading | None = None

    def run(self) -> None:
        console, source = self._console, self._source
        console.player.pad.watcher = self._add_sample
        source.attach(console.player, console.wait)
        while True:
            source.raise_if_failed()
            console.show(self._draw, NEEDED)
            if self._leaves_before_next_frame():
                return
            if source.live or not source.ready:
                self._pacer.hold_at_start()
            else:
                for sample in self._pacer.due_samples():
                    self._add_sample(sample)

    def _leaves_before_next_frame(self) -> bool:
        """Wait a whole frame's time, however busy the pad is, unless the player goes back."""
        grip = self._console.player.pad.grip
        due_s = time.monotonic() + FRAME_MS / 1000
        while (left_s := due_s - time.monotonic()) > 0:
            event = self._console.wait(left_s)
            if event.kind is Action.BACK and Action.BACK not in grip.pose.actions:  # Circle is only being tried out
                return True
        return False

    def _add_sample(self, sample: Sample) -> None:
        """A live pad calls this from its own thread."""
        self._latest = Reading(sample, self._filter.update(sample))
        if not self._history or sample.t_ms // FRAME_MS != self._history[-1].sample.t_ms // FRAME_MS:
            self._history.append(self._latest)

    def _draw(self, canvas: Canvas) -> None:
        pad, settings, latest = self._console.player.pad, self._console.settings, self._latest
        hints = key_hints(self._console.keys, Action.QUIT)
        if not latest or (self._source.live and not pad.connected):
            bars.draw_status_line(canvas, "monitor", "Waiting for samples", "")
            bars.draw_footer(canvas, pad, None, settings.tilt, hints)
            return
        label = "log ended" if self._pacer.ended else self._source.label or bars.pad_label(pad)
        status = f"roll {latest.tilt.roll:+6.1f}°  pitch {latest.tilt.pitch:+6.1f}°"
        bars.draw_status_line(canvas, "monitor", status, label)
        canvas.text(1, canvas.height - 1, f"· raw   ● filtered   - - tolerance   {hints}", "grey")

        plot_rows = (canvas.height - 6) // 2
        level_rows = min(2 * plot_rows - 3, canvas.width // 5) | 1  # odd, so that it has a middle
        _draw_level(canvas.part(1, 2, 2 * level_rows, level_rows), latest.tilt, settings.tolerance)
        left = 2 * level_rows + 2
        history = list(self._history)
        for axis, name in enumerate(("roll", "pitch")):
            top = 1 + axis * plot_rows
            canvas.text(left + AXIS_COLS, top, name, "bold")
            area = canvas.part(left, top + 1, canvas.width - left - 1, plot_rows - 1)
            _draw_traces(Plot(area, PLOT_LIMIT_DEG, settings.tolerance), history, axis)
        _draw_buttons(canvas.part(1, canvas.height - 5, canvas.width, 3), latest.sample)
        _draw_triggers_and_fingers(canvas, canvas.height - 2, latest.sample)


def _draw_traces(plot: Plot, history: list[Reading], axis: int) -> None:
    """`axis` is 0 for roll and 1 for pitch."""
    shown = history[-plot.columns :]
    raw = [angles(*reading.sample.accel)[axis] for reading in shown]
    filtered = [(reading.tilt.roll, reading.tilt.pitch)[axis] for reading in shown]
    plot.trace([Band(angle, angle) for angle in raw], "·", "orange")
    plot.trace([Band(angle, angle) for angle in filtered], "●", "cyan")


def _draw_level(canvas: Canvas, tilt: Tilt, tolerance_deg: float) -> None:
    """A round level seen from above. The ball rolls to the low side, and the inner ring is the tolerance."""
    radius = canvas.height // 2
    limit_deg = max(LEVEL_LIMIT_DEG, 2 * tolerance_deg)

    def mark(roll: float, pitch: float, glyph: str, style: str) -> None:
        scale = radius / max(limit_deg, abs(complex(roll, pitch)))
        canvas.text(2 * radius + round(2 * roll * scale), radius - round(pitch * scale), glyph, style)

    for dot in range(RING_DOTS):
        x, y = cos(dot * tau / RING_DOTS), sin(dot * tau / RING_DOTS)
        mark(x * limit_deg, y * limit_deg, "·", "grey")
        mark(x * tolerance_deg, y * tolerance_deg, "·", "green")
    mark(0, 0, "┼", "grey")
    is_level = max(abs(tilt.roll), abs(tilt.pitch)) <= tolerance_deg
    mark(tilt.roll, tilt.pitch, "●", "bold green" if is_level else "bold yellow")


def _draw_buttons(canvas: Canvas, sample: Sample) -> None:
    for y, row in enumerate(BUTTON_ROWS):
        x = 0
        for name in row.split():
            if name in sample.buttons:
                x = canvas.text(x, y, f"[{name}]", "bold ink on yellow")
            else:
                x = canvas.text(x, y, f" {name} ", "grey")
    left_x, left_y, right_x, right_y = sample.sticks
    accel = " ".join(f"{value:+.2f}" for value in sample.accel)
    canvas.text(1, 2, f"sticks {left_x:4} {left_y:4}  {right_x:4} {right_y:4}   accel {accel} g")


def _draw_triggers_and_fingers(canvas: Canvas, y: int, sample: Sample) -> None:
    is_wide = canvas.width >= WIDE_COLS
    bar_cols = 8 if is_wide else 5
    x = 2
    for name, pull in zip(("l2", "r2"), sample.triggers, strict=True):
        filled = ceil(pull * bar_cols / TRIGGER_FULL)  # rounded up, so that the lightest pull shows
        x = canvas.text(x, y, f"{name} ")
        x = canvas.text(x, y, "█" * filled, "yellow")
        x = canvas.text(x, y, "·" * (bar_cols - filled), "grey")
        x = canvas.text(x, y, f" {pull:<3}  ")
    x = canvas.text(x, y, "fingers ")
    if not sample.touches:
        canvas.text(x, y, "none", "grey")
    for touch in sample.touches:
        if is_wide:
            x = canvas.text(x, y, f"#{touch.id} ", "grey")
        x = canvas.text(x, y, f"{touch.x},{touch.y}  ", "yellow")
