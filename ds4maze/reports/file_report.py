"""Words what `inspect` has found: a full report with plots for one file, or a line each for several."""

from collections.abc import Iterator, Sequence

from ds4input.logs import LINE_MS
from ds4input.shared.angles import UPRIGHT_DEG, angles
from ds4maze.graphics.canvas import Canvas
from ds4maze.reports.fall_wording import brief, main_fall, report_rows
from ds4maze.reports.file_facts import FileFacts, LogFacts, RecordingFacts, TracePoint
from ds4maze.widgets.plot import AXIS_COLS, Band, Plot
from ds4maze.widgets.wording import format_score

PLOT_COLS = 72
PLOT_ROWS = 11
PLOT_LIMITS_DEG = (20, 45, 90, 180)

_ROLL, _PITCH = 0, 1  # as `angles` returns them


def summary(facts: FileFacts) -> str:
    """One line, to follow the file's name."""
    details = facts.details
    if facts.is_gyro:
        return "refused  no gravity, which only a game or a fall needs: a log of the gyro (-a), which --plot can draw"
    if facts.reason or not details:
        return f"refused  {(facts.reason or '').removeprefix(facts.path).lstrip(': ')}"
    start = f"plays    {details.duration_ms / 1000:6.1f} s"
    if isinstance(details, RecordingFacts):
        return f"{start}  recording of {details.game}, {details.outcome}"
    line = f"{start}  {details.columns:8} {details.samples:6} samples  {details.skipped} skipped"
    if details.falls:
        line += f"  {brief(main_fall(details.falls))}"
    if details.fall_count > 1:
        line += f" (and {details.fall_count - 1:,} more)"
    return line


def report(facts: FileFacts, details: LogFacts | RecordingFacts) -> Iterator[str]:
    """The lines of the full report on a file that could be read."""
    rows: list[tuple[str, str | None]]
    if facts.is_gyro:
        yield f"{facts.path}: a log of the gyro (-a), which --plot can draw"
        rows = [("note", "it has no gravity: only a game or a fall needs that, from -g")]
    else:
        yield f"{facts.path}: a {facts.kind} that {'cannot be played' if facts.reason else 'plays'}"
        rows = [("reason", facts.reason)]
    rows.append(("duration", f"{details.duration_ms / 1000:.3f} s"))
    rows += _recording_rows(details) if isinstance(details, RecordingFacts) else _log_rows(details)
    rows += [("warning", warning) for warning in details.warnings]
    yield from (f"  {name:13} {value}" for name, value in rows if value)


def text_plots(facts: FileFacts, tolerance_deg: float) -> Iterator[str]:
    """The lines that follow the report on a log with gravity, unless a figure is drawn."""
    if facts.trace:
        yield from _plot("roll in degrees (right is up)", facts.trace, _ROLL, tolerance_deg)
        yield from _plot("pitch in degrees (forward is up)", facts.trace, _PITCH, tolerance_deg)


def _recording_rows(details: RecordingFacts) -> list[tuple[str, str | None]]:
    return [
        ("game", details.game),
        ("options", details.options),
        ("seed", str(details.seed)),
        ("outcome", details.outcome),
        ("score", None if details.score is None else format_score(details.score, details.unit)),
    ]


def _log_rows(details: LogFacts) -> list[tuple[str, str | None]]:
    gravity = details.mean_gravity
    guessed_times = details.falls and not details.has_stamps
    return [
        ("columns", details.columns),
        ("samples", str(details.samples)),
        ("skipped", str(details.skipped)),
        ("rate", None if details.rate_hz is None else f"{details.rate_hz:.1f} Hz"),
        ("mean gravity", "{:.4f}, {:.4f}, {:.4f} g".format(*gravity) if gravity else None),
        *report_rows(details.falls, details.fall_count),
        ("note", f"the log has no times, so its rows are taken to be {LINE_MS} ms apart" if guessed_times else None),
    ]


def _plot(title: str, trace: Sequence[TracePoint], axis: int, tolerance_deg: float) -> Iterator[str]:
    bands = _bands(trace, axis)
    peak_deg = max((abs(angle) for band in bands if band for angle in band), default=0)
    needed_deg = max(min(peak_deg, 180), 2 * tolerance_deg)
    limit_deg = next(limit for limit in PLOT_LIMITS_DEG if limit >= needed_deg)
    canvas = Canvas(AXIS_COLS + PLOT_COLS, PLOT_ROWS)
    Plot(canvas, limit_deg, tolerance_deg).trace(bands, "*")
    yield ""
    yield f"{title}; the dashes are the tolerance"
    yield from (line.replace("│", "|") for line in canvas.lines())
    yield " " * AXIS_COLS + "0" + f"{trace[-1][0] / 1000:.1f} s".rjust(PLOT_COLS - 1)


def _bands(trace: Sequence[TracePoint], axis: int) -> list[Band | None]:
    """For each column of the plot, the range of the angles that fall in it."""
    bands: list[Band | None] = [None] * PLOT_COLS
    duration_ms = trace[-1][0] or 1
    for t_ms, x, y, z in trace:
        roll_and_pitch = angles(x, y, z)
        if axis == _PITCH and abs(roll_and_pitch[_ROLL]) > UPRIGHT_DEG:
            continue  # on its side, a pad's pitch is mostly noise
        angle = roll_and_pitch[axis]
        column = int(t_ms * (PLOT_COLS - 1) / duration_ms)
        low, high = bands[column] or (angle, angle)
        bands[column] = Band(min(low, angle), max(high, angle))
    return bands
