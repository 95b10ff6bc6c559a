"""Find out what a log's stamps count. ds4rd's are milliseconds, but spreadsheets and phones have other ways."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import isfinite

_SECONDS_HEADING = re.compile(r"(?<![a-z])(s|secs?|seconds)\b")
_MAX_STEP_IN_SECONDS = 0.25  # no pad is quick enough for stamps this close together to be milliseconds

_PHONE_UNITS_MS = {
    re.compile(r"(?<![a-z])(ms|msec|millis\w*)(?![a-z])"): 1.0,
    re.compile(r"(?<![a-z])([uµμ]s|micros\w*)(?![a-z])"): 1e-3,
    re.compile(r"(?<![a-z])(ns|nanos\w*)(?![a-z])"): 1e-6,
    re.compile(r"(?<![a-z])(s|secs?|seconds)(?![a-z])"): 1e3,
}
_MIN_STEP_IN_MICROSECONDS = 1500
_MIN_STEP_IN_NANOSECONDS = 1_000_000

# 17:23:55.464 or 17:23:55:464, perhaps after a date. A spreadsheet shortens it to 23:55.5.
_CLOCK = re.compile(r"(?:^|[ T])(?:(\d\d?):)?(\d\d?):(\d\d)(?:[.,:](\d{1,9}))?(?![\d:])")


def usual_step(stamps: Sequence[float]) -> float:
    """Return the median rise from one stamp to the next, or 0 if they never rise."""
    steps = sorted(after - before for before, after in pairwise(stamps) if after > before and isfinite(after - before))
    return steps[len(steps) // 2] if steps else 0.0


def unit_ms_of_step(step: float) -> int:
    """Return 1000 if stamps that are this far apart must be seconds, and otherwise 1."""
    return 1000 if 0 < step < _MAX_STEP_IN_SECONDS else 1


def pad_unit_ms(heading: str, stamps: Sequence[float]) -> int:
    """Return 1000 if a spreadsheet has turned ds4rd's stamps into seconds, and otherwise 1."""
    if _SECONDS_HEADING.search(heading.lower()) and any(stamp % 1 != 0 for stamp in stamps):
        return 1000
    return unit_ms_of_step(usual_step(stamps))


def phone_unit_ms(heading: str, stamps: Sequence[float]) -> float:
    """Return the milliseconds in one unit of a phone's stamps, by their heading or else by how far apart they are."""
    for pattern, unit_ms in _PHONE_UNITS_MS.items():
        if pattern.search(heading.lower()):
            return unit_ms
    step = usual_step(stamps)
    if step >= _MIN_STEP_IN_NANOSECONDS:
        return 1e-6
    if step >= _MIN_STEP_IN_MICROSECONDS:
        return 1e-3
    return unit_ms_of_step(step)


def time_of_day_s(cell: str) -> float | None:
    """Read a cell that holds a time of day as seconds since midnight. Return None for any other cell."""
    match = _CLOCK.search(cell)
    if match is None:
        return None
    hours, minutes, seconds, fraction = match.groups(default="0")
    return int(hours) * 3600 + int(minutes) * 60 + float(f"{seconds}.{fraction}")
