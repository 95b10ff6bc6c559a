"""`ds4maze inspect`: what a log or a recording holds, in constant memory."""

import json
import os
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from ds4input import InputError
from ds4input.logs import Log
from ds4input.shared.angles import UPRIGHT_DEG, angles
from ds4input.shared.text import as_text, printable
from ds4maze.app import recordings
from ds4maze.app.match import show_score
from ds4maze.app.plot import MARGIN, Band, Plot
from ds4maze.app.settings import Settings
from ds4maze.app.sources import open_log
from ds4maze.engine.game import Outcome
from ds4maze.errors import BadInput
from ds4maze.graphics.canvas import Canvas

PLOT_COLUMNS, PLOT_ROWS = 72, 11
CHUNK_ROWS = 2000
POINTS = 4000  # kept for the plots, at the least

Facts = dict[str, Any]
Trace = list[tuple[float, float, float, float]]  # time and gravity


def command(args: Namespace, settings: Settings) -> int:
    """Exits with 2 only if nothing named could even be read."""
    progress = Progress(len(args.files))
    width = max(len(name) for name in args.files)
    read_any = False
    for name in args.files:
        trace: Trace = []
        facts = _examine(name, args.columns, trace, progress)
        progress.file_done()
        read_any |= "duration_ms" in facts
        if args.json:
            print(json.dumps(facts), flush=True)
        elif len(args.files) > 1:
            print(printable(f"{name:{width}}  {_summary(facts)}"), flush=True)
        elif read_any:
            print("\n".join(map(printable, _report(facts, trace, settings.tolerance))))
        if not read_any and len(args.files) == 1:
            raise BadInput(facts["reason"])
    return 0 if read_any else 2


class Progress:
    """A line on standard error, once the work has taken a while."""

    def __init__(self, files: int) -> None:
        self._files, self._done = files, 0
        self._due = time.monotonic() + 0.5
        self._shown = ""

    def tell(self, what: str) -> None:
        if time.monotonic() > self._due and os.isatty(2):
            self._due = time.monotonic() + 0.1
            self._show(f"file {self._done + 1} of {self._files}: {what}")

    def file_done(self) -> None:
        self._done += 1
        if self._shown:
            self._show("")

    def _show(self, text: str) -> None:
        print(f"\r{text:{len(self._shown)}}\r", end="", file=sys.stderr, flush=True)
        self._shown = text


def _examine(name: str, named_columns: str | None, trace: Trace, progress: Progress) -> Facts:
    facts: Facts = {"path": name, "kind": "log", "playable": True, "reason": None}
    try:
        if name != "-" and recordings.is_recording(Path(name)):
            facts["kind"] = "recording"
            _examine_recording(Path(name), facts, progress)
        else:
            stream, title = open_log(name)
            with as_text(stream, title) as text:
                facts |= _examine_log(Log(text, title, named_columns), trace, progress)
    except (BadInput, InputError) as error:
        facts |= {"playable": False, "reason": str(error)}
    return facts


def _examine_recording(path: Path, facts: Facts, progress: Progress) -> None:
    recording = recordings.load(path)
    match, result = recording.match, recording.result
    facts |= {
        "game": match.definition.name,
        "options": match.label,
        "seed": match.seed,
        "duration_ms": recording.duration_ms,
        "outcome": result.outcome if result else Outcome.UNFINISHED,
        "score": result and result.score,
        "unit": match.definition.unit,
        "warnings": [] if result else ["it was cut short, and plays up to the cut"],
    }
    playback = recording.playback()
    for t_ms in (*range(0, recording.duration_ms, 10_000), recording.duration_ms):
        playback.advance(t_ms)
        progress.tell(f"{t_ms // 1000:,} s replayed")


def _examine_log(log: Log, trace: Trace, progress: Progress) -> Facts:
    """Fills `trace` with every row, or with every second, fourth and so on as the log proves long."""
    gravity = log.layout.get("g")
    samples, duration_ms, stride = 0, 0.0, 1
    sums = [0.0, 0.0, 0.0]
    rows = log.rows()
    while chunk := list(islice(rows, CHUNK_ROWS)):
        if gravity:
            x, y, z = gravity
            sums = [total + sum([row[column] for _, row in chunk]) for total, column in zip(sums, gravity, strict=True)]
            trace += [(t_ms, row[x], row[y], row[z]) for t_ms, row in chunk[-samples % stride :: stride]]
            if len(trace) > 2 * POINTS:
                trace[:], stride = trace[::2], stride * 2
        samples, duration_ms = samples + len(chunk), chunk[-1][0]
        progress.tell(f"{samples:,} rows")
    return {
        "playable": not log.fault,
        "reason": log.fault or None,
        "columns": log.columns,
        "samples": samples,
        "skipped": log.skipped,
        "duration_ms": round(duration_ms),
        "rate_hz": round((samples - 1) * 1000 / duration_ms, 2) if duration_ms else None,
        "mean_gravity": [round(total / samples, 6) for total in sums] if gravity and samples else None,
        "warnings": log.warnings,
    }


def _summary(facts: Facts) -> str:
    if not facts["playable"]:
        return f"refused  {facts['reason'].removeprefix(facts['path']).lstrip(': ')}"
    seconds = f"{facts['duration_ms'] / 1000:6.1f} s"
    if facts["kind"] == "recording":
        return f"plays    {seconds}  recording of {facts['game']}, {facts['outcome']}"
    return f"plays    {seconds}  {facts['columns']:8} {facts['samples']:6} samples  {facts['skipped']} skipped"


def _report(facts: Facts, trace: Trace, tolerance_deg: float) -> Iterator[str]:
    yield f"{facts['path']}: a {facts['kind']} that " + ("plays" if facts["playable"] else "cannot be played")
    shown = {"reason": facts["reason"], "duration": f"{facts['duration_ms'] / 1000:.3f} s"}
    if facts["kind"] == "recording":
        shown |= {name: facts[name] for name in ("game", "options", "seed", "outcome")}
        shown["score"] = None if facts["score"] is None else show_score(facts["score"], facts["unit"])
    else:
        shown |= {name: facts[name] for name in ("columns", "samples", "skipped")}
        shown["rate"] = facts["rate_hz"] and f"{facts['rate_hz']:.1f} Hz"
        shown["mean gravity"] = facts["mean_gravity"] and "{:.4f}, {:.4f}, {:.4f} g".format(*facts["mean_gravity"])
    yield from (f"  {name:13} {value}" for name, value in shown.items() if value not in (None, ""))
    yield from (f"  {'warning':13} {warning}" for warning in facts["warnings"])
    for axis, title in enumerate(("roll in degrees (right is up)", "pitch in degrees (forward is up)") * bool(trace)):
        bands = _bands(trace, axis)
        peak = max((abs(angle) for band in bands if band for angle in band), default=0)
        limit_deg = next(limit for limit in (20, 45, 90, 180) if limit >= max(min(peak, 180), 2 * tolerance_deg))
        canvas = Canvas(MARGIN + PLOT_COLUMNS, PLOT_ROWS)
        Plot(canvas, limit_deg, tolerance_deg).trace(bands, "*")
        yield from (
            "",
            f"{title}; the dashes are the tolerance",
            *(row.replace("│", "|") for row in canvas.lines()),
        )
        yield " " * MARGIN + "0" + f"{trace[-1][0] / 1000:.1f} s".rjust(PLOT_COLUMNS - 1)


def _bands(trace: Trace, axis: int) -> list[Band | None]:
    bands: list[Band | None] = [None] * PLOT_COLUMNS
    for t_ms, *gravity in trace:
        roll, _ = pair = angles(*gravity)
        if axis == 0 or abs(roll) <= UPRIGHT_DEG:
            column = int(t_ms * (PLOT_COLUMNS - 1) / (trace[-1][0] or 1))
            low, high = bands[column] or (pair[axis], pair[axis])
            bands[column] = min(low, pair[axis]), max(high, pair[axis])
    return bands
