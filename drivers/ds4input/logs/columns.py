"""Telling a log's column groups from its content, its header, or the user's word."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import hypot, isfinite
from statistics import fmean, median

from ds4input.errors import BadFile
from ds4input.logs.groups import GROUPS, SHORTHANDS

Layout = dict[str, Sequence[int]]  # the columns of each group, by flag
Rows = Sequence[Sequence[float]]

_MOSTLY = 0.8  # of the rows must fit, since some may be bad
_STUCK_Z = 0.000061  # what z always reads when ds4rd was told the wrong link
_RECORD_AGAIN = "Record it again with `ds4rd -t -g > log.csv`"
_TIME_NAME = re.compile(r"t|.*time.*|.*stamp.*|ms|msec|millis.*|elapsed|s|sec|seconds")
_AXIS_NAME = re.compile(r"([a-z]*?)([xyz])(?:axis)?|([xyz])([a-z]+)")


def named(columns: str) -> Layout:
    """The layout that `--columns t,g,b` describes."""
    words = [word.strip().lstrip("-") for word in columns.split(",")]
    flags = [flag for word in words for flag in SHORTHANDS.get(word, [word])]
    if not set(flags) <= set(GROUPS) or len(set(flags)) < len(flags) or "g" not in flags:
        choices = ", ".join([*GROUPS, "j"])
        raise BadFile(f"--columns {columns}: name g and any others of {choices}, once each, as in t,g,b")
    return _in_order(flags)


def describe(layout: Layout) -> str:
    return ",".join(sorted(layout, key=lambda flag: layout[flag][0])).replace("jl,jr", "j")


def width(layout: Layout) -> int:
    return max((max(columns) + 1 for columns in layout.values()), default=0)


def shifted(layout: Layout) -> Layout:
    return {flag: [column + 1 for column in group] for flag, group in layout.items()}


def from_header(header: Sequence[str], rows: Rows) -> Layout | None:
    """The groups that a header names, or None where it does not name every column of a triple with gravity."""
    names = [re.sub(r"\(.*\)|\[.*\]|_(g|ms|s|dps)$|[^a-z0-9]", "", cell.lower()) for cell in header]
    names = names[: len(rows[0])]
    layout: Layout = {}
    triples: dict[str, dict[str, int]] = {}
    for column, name in enumerate(names):
        if _TIME_NAME.fullmatch(name):
            layout.setdefault("t", [column])
        elif match := _AXIS_NAME.fullmatch(name):
            triples.setdefault(match[1] or match[4] or "", {})[match[2] or match[3]] = column
    # In the course "ax" is the gyro and elsewhere it is the accelerometer, so the content must decide.
    for axes in reversed(triples.values()):
        if len(axes) == 3:
            columns = [axes[axis] for axis in "xyz"]
            layout["g" if "g" not in layout and has_gravity(_pick(rows, columns)) else "a"] = columns
    for flag, group in GROUPS.items():
        if group.buttons and set(group.buttons) <= set(names):
            layout[flag] = [names.index(button) for button in group.buttons]
    return layout if "g" in layout else None


def from_content(rows: Rows, line: str) -> list[Layout]:
    """The layouts that explain the rows best, the likeliest first. `line` is one of them as it was written."""
    columns = list(zip(*rows, strict=True))
    fits = {(flag, c): _fits(flag, values) for flag in GROUPS for c, values in enumerate(columns[:40])}
    gravity = {c for c in (0, 1, 3, 4) if c + 3 <= len(columns) and has_gravity(_pick(rows, range(c, c + 3)))}

    # ds4rd pads each cell, except within the button and touch groups. A log that was saved again tells nothing.
    untouched = re.search(r"\.\d{6},  +-?\d\.", line) and not re.search(r", \d, \d\b", line)
    bare_commas = len(re.findall(r"\d,(?=\d)", line)) if untouched else None

    def merit(layout: Layout) -> tuple[bool, int, bool, bool]:
        steers = "g" in layout and layout["g"][0] in gravity
        if steers and "a" in layout and layout["a"][0] > layout["g"][0]:  # swapped sensors, or buttons?
            steers = not all(fits["b", c] for c in layout["a"])
        elif steers and width(layout) < len(columns):  # or are they three of the four buttons?
            steers = not all(fits["b", c] for c in layout["g"])
        bare = sum(GROUPS[flag].width - 1 for flag in layout if GROUPS[flag].buttons) + 4 * ("T" in layout)
        return steers, width(layout), "t" in layout, bare == bare_commas

    layouts = [
        layout
        for layout in _every_layout()
        if all(fits.get((flag, c)) for flag, group in layout.items() for c in group)
        and ("g" not in layout or merit(layout)[0])
    ]
    best = max(map(merit, layouts))
    return [layout for layout in layouts if merit(layout) == best]


def has_gravity(vectors: Rows) -> bool:
    """Gravity stays near 1 g. A dropped pad rests before or after, and a shaken one averages 1 g."""
    if not vectors:
        return False
    errors = [abs(hypot(*vector) - 1) for vector in vectors]
    return (
        median(errors) < 0.1
        or max(errors[:8]) < 0.06
        or max(errors[-8:]) < 0.03
        or 0.7 < hypot(*map(fmean, zip(*vectors, strict=True))) < 1.5
    )


def fault(layout: Layout, rows: Rows, trusted: bool) -> str:
    """Why the log would steer wrongly, or nothing. `trusted` is for columns that the user has named."""
    vectors = _pick(rows, layout.get("g") or layout.get("a") or ())
    if vectors and sum(abs(z - _STUCK_Z) < 2e-5 for _, _, z in vectors) > 0.9 * len(vectors):
        return (
            "shifted axes: z never moves, as when ds4rd.exe gets -D DS4_BT for a pad on a cable. "
            f"{_RECORD_AGAIN} (for ds4rd.exe, with the right -D)"
        )
    steers = "g" in layout and vectors
    if not steers or (trusted and not has_gravity(vectors) and median(hypot(*v) for v in vectors) < 0.5):
        return f"no gravity: no three columns stay near 1 g (-a is the gyro, -g is gravity). {_RECORD_AGAIN}"
    return ""


def _pick(rows: Rows, columns: Sequence[int]) -> Rows:
    """The possible vectors in three columns."""
    vectors = ([row[c] for c in columns] for row in rows) if columns else ()
    return [vector for vector in vectors if hypot(*vector) < GROUPS["a"].high]


def _fits(flag: str, values: Sequence[float]) -> bool:
    group = GROUPS[flag]
    values = [value for value in values if isfinite(value)]
    good = sum(group.low <= value <= group.high and (not group.whole or value % 1 == 0) for value in values)
    if not values or good < _MOSTLY * len(values):
        return False
    if flag != "t":
        return True
    if len(values) == 1:
        return values[0] % 1 == 0
    rising = sum(b >= a for a, b in pairwise(values)) >= _MOSTLY * (len(values) - 1)
    whole = sum(value % 1 == 0 for value in values) >= _MOSTLY * len(values)
    return rising and (max(values) > 1 if whole else len(set(values)) > 0.6 * len(values))


def _every_layout() -> Iterator[Layout]:
    """Every combination of flags, the commoner first."""
    sticks: list[list[str]] = [[], ["jl"], ["jr"], ["jl", "jr"]]
    for j, touch, bd, bt, b, a, g, t in product(sticks, *[([], [f]) for f in ("T", "bd", "bt", "b", "a", "g", "t")]):
        yield _in_order(t + a + g + b + bt + bd + touch + j)
        if a and g:  # one build of ds4rd swaps the two sensors
            yield _in_order(t + g + a + b + bt + bd + touch + j)


def _in_order(flags: Sequence[str]) -> Layout:
    layout: Layout = {}
    for flag in flags:
        layout[flag] = range(width(layout), width(layout) + GROUPS[flag].width)
    return layout
