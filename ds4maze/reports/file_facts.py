"""Finds out what a log or a recording holds, in constant memory, for `inspect`.

The fields of these records are those of `inspect --json`, so none may be renamed.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ds4input import InputError
from ds4input.logs import Log
from ds4input.shared.text import as_text
from ds4maze.engine.game import Outcome
from ds4maze.engine.schema import JsonObject
from ds4maze.errors import BadInput
from ds4maze.input.options import STANDARD_INPUT
from ds4maze.input.sources.log_file import open_stream
from ds4maze.reports.falls import Fall, FallFinder
from ds4maze.reports.readings import Readings, readings_in
from ds4maze.storage.recording_files import Recording, is_recording, load_recording

CHUNK_ROWS = 2000
LEAST_TRACE_POINTS = 4000  # a long log's trace is thinned, but never to fewer
REPLAY_CHUNK_MS = 10_000

TracePoint = tuple[float, float, float, float]  # the time in milliseconds, and gravity's x, y and z


class FileKind(StrEnum):
    LOG = auto()
    RECORDING = auto()


class LogFacts(NamedTuple):
    columns: str
    samples: int
    skipped: int
    duration_ms: int
    rate_hz: float | None
    mean_gravity: list[float] | None
    warnings: list[str]
    falls: list[Fall]
    fall_count: int  # more than are listed, if there are very many

    @property
    def has_stamps(self) -> bool:
        return "t" in self.columns.split(",")


class RecordingFacts(NamedTuple):
    game: str
    options: str
    seed: int
    duration_ms: int
    outcome: str | None
    score: int | None
    unit: str
    warnings: list[str]


class FileFacts(NamedTuple):
    """What is known of one file."""

    path: str
    kind: FileKind
    reason: str | None  # why it cannot be played, if so
    details: LogFacts | RecordingFacts | None = None  # None if it could not even be read
    trace: Sequence[TracePoint] = ()  # a log's gravity, for plotting
    is_gyro: bool = False  # a sound log of -a, which can be drawn though it cannot be played

    def as_json(self) -> JsonObject:
        fields: JsonObject = {"path": self.path, "kind": self.kind, "playable": not self.reason, "reason": self.reason}
        if self.details:
            fields |= self.details._asdict()
        if isinstance(self.details, LogFacts):
            fields["falls"] = [fall._asdict() for fall in self.details.falls]
        return fields


def examine(
    path: str,
    columns: str | None,
    tell_progress: Callable[[str], None],
    take_readings: Callable[[Readings], None] | None = None,
) -> FileFacts:
    """Read a whole file. Whatever is wrong with it becomes the reason, and is not raised.

    `take_readings` is given all of a log's gravity, some rows at a time, or its gyro if it has no gravity.
    """
    kind = FileKind.LOG
    try:
        if path != STANDARD_INPUT and is_recording(Path(path)):
            kind = FileKind.RECORDING
            recording = load_recording(Path(path))
            return FileFacts(path, kind, _drift(recording, tell_progress), _recording_facts(recording))
        stream, name = open_stream(path)
        with as_text(stream, name) as text:
            return _examine_log(path, Log(text, name, columns), tell_progress, take_readings)
    except (BadInput, InputError) as error:
        return FileFacts(path, kind, str(error))


def _recording_facts(recording: Recording) -> RecordingFacts:
    match, result = recording.match, recording.result
    return RecordingFacts(
        game=match.definition.name,
        options=match.label,
        seed=match.seed,
        duration_ms=recording.duration_ms,
        outcome=result.outcome if result else Outcome.UNFINISHED,
        score=result.score if result else None,
        unit=match.scoring.unit,
        warnings=[] if result else ["it was cut short, and plays up to the cut"],
    )


def _drift(recording: Recording, tell_progress: Callable[[str], None]) -> str | None:
    """Replay it, and say where it disagrees with its own checks, if it does."""
    playback = recording.playback()
    try:
        for t_ms in (*range(0, recording.duration_ms, REPLAY_CHUNK_MS), recording.duration_ms):
            playback.advance(t_ms)
            tell_progress(f"{t_ms // 1000:,} s replayed")
    except (BadInput, InputError) as error:
        return str(error)
    return None


def _examine_log(
    path: str, log: Log, tell_progress: Callable[[str], None], take_readings: Callable[[Readings], None] | None
) -> FileFacts:
    gravity = log.layout.get("g")
    gyro = log.layout.get("a") if take_readings and log.is_gyro else None
    sensor = gravity or gyro
    finder = FallFinder()
    samples = 0
    duration_ms = 0.0
    sums = [0.0, 0.0, 0.0]
    trace: list[TracePoint] = []
    stride = 1  # the trace has every row at first, then every second one, every fourth, and so on
    rows = log.rows()
    while True:
        chunk = islice(rows, CHUNK_ROWS)
        readings = readings_in(chunk, sensor) if sensor else None
        times_ms = readings.t_ms if readings else [t_ms for t_ms, _ in chunk]
        if not times_ms:
            break
        if readings and take_readings:
            take_readings(readings)
        if readings and gravity:
            if not log.fault:
                finder.add(readings)
            for axis, values in enumerate((readings.x, readings.y, readings.z)):
                sums[axis] += sum(values)
            kept = slice(-samples % stride, None, stride)
            trace += zip(times_ms[kept], readings.x[kept], readings.y[kept], readings.z[kept], strict=True)
            if len(trace) > 2 * LEAST_TRACE_POINTS:
                trace = trace[::2]
                stride *= 2
        samples += len(times_ms)
        duration_ms = times_ms[-1]
        tell_progress(f"{samples:,} rows")
    finder.finish()
    details = LogFacts(
        columns=log.columns,
        samples=samples,
        skipped=log.skipped,
        duration_ms=round(duration_ms),
        rate_hz=round((samples - 1) * 1000 / duration_ms, 2) if duration_ms else None,
        mean_gravity=[round(total / samples, 6) for total in sums] if gravity and samples else None,
        warnings=log.warnings,
        falls=finder.falls,
        fall_count=finder.count,
    )
    return FileFacts(path, FileKind.LOG, log.fault or None, details, trace, log.is_gyro)
