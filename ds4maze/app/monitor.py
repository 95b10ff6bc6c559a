"""`ds4maze monitor`: what the pad is saying, as a live view or as JSON."""

import json
import sys
import time
from argparse import Namespace
from collections import deque
from collections.abc import Iterable
from contextlib import ExitStack, closing
from math import cos, sin, tau

from ds4input import InputError, Sample, Tilt, TiltFilter, open_pad
from ds4input.logs import paced
from ds4input.shared import system
from ds4input.shared.angles import angles
from ds4maze.app import hud
from ds4maze.app.clock import Clock
from ds4maze.app.console import Console, open_console
from ds4maze.app.plot import Plot
from ds4maze.app.settings import Settings
from ds4maze.app.sources import LogFile, Source, open_log, open_source
from ds4maze.engine.controls import Press
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size

COLUMN_MS = 50  # of a plot
LIMIT_DEG = 45
BUTTON_ROWS = (
    "up down left right triangle circle cross square",
    "l1 l2 l3 r1 r2 r3 share options ps touchpad",
)


def command(args: Namespace, settings: Settings) -> None:
    with ExitStack() as stack:
        if args.json:
            _stream_json(_every_sample(args, settings, stack))
            return
        source = open_source(args, settings, stack)
        with open_console(settings, args.ascii) as console:
            Monitor(console, source).run()


def _every_sample(args: Namespace, settings: Settings, stack: ExitStack) -> Iterable[Sample]:
    """A program that runs us may leave a pipe on standard input by accident, so the pad comes before that."""
    if args.log is None and not (system.stdin_is_piped() and system.is_file(0)):
        try:
            return stack.enter_context(open_pad(device=args.device, backend=args.backend))
        except InputError:
            if not system.stdin_is_piped():
                raise
    log = stack.enter_context(closing(LogFile(args, settings, *open_log(args.log or "-"))))
    return paced(log.samples(), args.speed) if args.speed else log.samples()


def _stream_json(samples: Iterable[Sample]) -> None:
    tilts = TiltFilter()
    start_ms = None
    for sample in samples:
        tilt = tilts.update(sample)
        start_ms = sample.t_ms if start_ms is None else start_ms
        fields = {
            "t_ms": round(sample.t_ms - start_ms, 3),
            "accel": [round(value, 6) for value in sample.accel],
            "gyro": [round(value, 4) for value in sample.gyro],
            "up": [round(value, 6) for value in tilt.up],
            "roll": round(tilt.roll, 3),
            "pitch": round(tilt.pitch, 3),
            "buttons": sorted(sample.buttons),
            "sticks": sample.sticks,
            "battery": sample.battery,
        }
        sys.stdout.write(json.dumps(fields) + "\n")
        sys.stdout.flush()


class Monitor:
    def __init__(self, console: Console, source: Source) -> None:
        self._console, self._source = console, source
        self._filter = TiltFilter()
        self._history: deque[tuple[Sample, Tilt]] = deque(maxlen=400)  # one a column
        self._latest: tuple[Sample, Tilt] | None = None
        self._ended = False

    def run(self) -> None:
        console, source = self._console, self._source
        console.pad.watcher = self._note
        source.attach(console)
        logged, upcoming = source.samples(), None
        clock = Clock(source.args.speed or 1)
        while True:
            source.check()
            console.show(self._draw, Size(60, 20))
            due = time.monotonic() + COLUMN_MS / 1000
            while (left_s := due - time.monotonic()) > 0:  # a busy pad must not set the frame rate
                # Circle is on trial here like any button, so only the keyboard goes back.
                if console.wait(left_s) == Press("back") and "back" not in console.pad.hand.pose.actions:
                    return
            if source.live or not source.ready:
                clock.set(0)
                continue
            now_ms = clock.read()
            clock.seconds_until(now_ms + round(COLUMN_MS * clock.speed))
            while isinstance(upcoming := upcoming or next(logged, None), Sample) and upcoming.t_ms <= now_ms:
                self._note(upcoming)
                upcoming = None
            self._ended = upcoming is None
            upcoming = upcoming if isinstance(upcoming, Sample) else None

    def _note(self, sample: Sample) -> None:
        self._latest = sample, self._filter.update(sample)
        if not self._history or sample.t_ms // COLUMN_MS != self._history[-1][0].t_ms // COLUMN_MS:
            self._history.append(self._latest)

    def _draw(self, canvas: Canvas) -> None:
        console, latest = self._console, self._latest
        source = ("log ended" if self._ended else self._source.label) or hud.source_label(console)
        if not latest or (self._source.live and not console.pad.connected):
            hud.status_line(canvas, "monitor", "Waiting for samples", "")
            hud.footer(canvas, console, None, console.key_hints("quit"))
            return
        canvas.text(1, canvas.height - 1, "· raw   ● filtered   - - tolerance   " + console.key_hints("quit"), "grey")
        sample, tilt = latest
        hud.status_line(canvas, "monitor", f"roll {tilt.roll:+6.1f}°  pitch {tilt.pitch:+6.1f}°", source)
        height = (canvas.height - 6) // 2
        side = min(2 * height - 3, canvas.width // 5) | 1
        _draw_level(canvas.part(1, 2, 2 * side, side), tilt, console.settings.tolerance)
        history = list(self._history)
        for axis, name in enumerate(("roll", "pitch")):
            left, top = 2 * side + 2, 1 + axis * height
            canvas.text(left + 5, top, name, "bold")
            plot = Plot(
                canvas.part(left, top + 1, canvas.width - left - 1, height - 1),
                LIMIT_DEG,
                console.settings.tolerance,
            )
            shown = history[-plot.columns :]
            plot.trace([(raw, raw) for raw in (angles(*sample.accel)[axis] for sample, _ in shown)], "·", "orange")
            plot.trace([(angle, angle) for angle in ((t.roll, t.pitch)[axis] for _, t in shown)], "●", "cyan")
        _draw_buttons(canvas.part(1, canvas.height - 5, canvas.width, 3), sample)


def _draw_level(canvas: Canvas, tilt: Tilt, tolerance_deg: float) -> None:
    """Seen from above. The ball rolls to the low side, and the inner ring is the tolerance."""
    radius = canvas.height // 2
    limit_deg = max(25, 2 * tolerance_deg)

    def mark(x: float, y: float, glyph: str, style: str) -> None:
        scale = radius / max(limit_deg, abs(complex(x, y)))
        canvas.text(2 * radius + round(2 * x * scale), radius - round(y * scale), glyph, style)

    for step in range(96):
        x, y = cos(step * tau / 96), sin(step * tau / 96)
        mark(x * limit_deg, y * limit_deg, "·", "grey")
        mark(x * tolerance_deg, y * tolerance_deg, "·", "green")
    mark(0, 0, "┼", "grey")
    mark(
        tilt.roll,
        tilt.pitch,
        "●",
        "bold green" if max(abs(tilt.roll), abs(tilt.pitch)) <= tolerance_deg else "bold yellow",
    )


def _draw_buttons(canvas: Canvas, sample: Sample) -> None:
    for y, row in enumerate(BUTTON_ROWS):
        x = 0
        for name in row.split():
            held = name in sample.buttons
            x = canvas.text(x, y, f"[{name}]" if held else f" {name} ", "bold ink on yellow" if held else "grey")
    lx, ly, rx, ry = sample.sticks
    accel = " ".join(f"{value:+.2f}" for value in sample.accel)
    canvas.text(1, 2, f"sticks {lx:4} {ly:4}  {rx:4} {ry:4}   accel {accel} g")
