"""Find the layout of a log from the values in its columns.

Every combination of ds4rd's flags is tried. Those that the values rule out are dropped, and the rest are scored.
Several can tie: the four face buttons and the four of the d-pad, for example, look just the same.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import isfinite
from typing import NamedTuple

from ds4input.logs.cells import TOUCH_GAP
from ds4input.logs.gravity import Gravity, cannot_be_a_gyro, could_be_an_accelerometer, gravity_in
from ds4input.logs.groups import GROUPS
from ds4input.logs.layout import Layout, Rows, layout_of, layout_width
from ds4input.logs.printed import PrintedLine

_MOSTLY = 0.8  # the share of a column's values that must fit a group, since some rows may be bad
_MIN_DISTINCT_STAMPS = 0.6  # the share of the stamps that must differ, if they are not whole numbers
_MAX_COLUMNS = sum(group.width for group in GROUPS.values())
_GRAVITY_STARTS = (0, 1, 3, 4)  # the accelerometer comes first, or after the time, the gyro, or both

# ds4rd puts spaces after each comma, except inside the groups of buttons and the touchpad's two triples.
_BARE_COMMA = re.compile(r"\d,(?=\d)")
_BARE_COMMAS_IN_TOUCH = 4
_PADDED_DECIMALS = re.compile(r"\.\d{6},  +-?\d\.")
_SPACED_BUTTONS = re.compile(r", \d, \d\b")


class _Score(NamedTuple):
    """How well a layout explains the rows. Scores compare field by field, so the first field counts most."""

    as_printed: bool
    gravity: Gravity
    width: int
    has_time: bool
    explains_touch_gap: bool
    explains_commas: bool


class Evidence:
    """What the values show about each column, worked out once so that many layouts can be judged against it.

    `line` is one of the rows as it was written.
    """

    def __init__(self, rows: Rows, line: str) -> None:
        columns = list(zip(*rows, strict=True))
        self._rows = rows
        self._width = len(columns)
        self._line = PrintedLine(line)
        self._has_touch_gap = TOUCH_GAP.search(line) is not None
        self._bare_commas = _count_bare_commas(line)
        self._fitting_flags = [_flags_that_fit(values) for values in columns[:_MAX_COLUMNS]]
        self._gravity_by_start: dict[int, Gravity] = {}
        for start in _GRAVITY_STARTS:
            triple = range(start, start + GROUPS["g"].width)
            if self._fit("g", triple):
                self._gravity_by_start[start] = gravity_in(rows, triple)

    def best_layouts(self) -> list[Layout]:
        """Return the layouts that explain the rows best, the likeliest first.

        There is always at least one, though it may have no gravity, or no groups at all.
        """
        layouts = [layout for layout in _every_layout() if self._allows(layout)]
        scores = [self._score(layout) for layout in layouts]
        best = max(scores)
        return [layout for layout, score in zip(layouts, scores, strict=True) if score == best]

    def bears_out(self, guess: Layout) -> bool:
        """Whether a layout that there is a reason to expect explains every column, with nothing to speak against it."""
        if layout_width(guess) != self._width:
            return False
        if not self.is_as_printed(guess):
            fits = all(self._fit(flag, columns) for flag, columns in guess.items())
            if not fits or any(map(self.is_as_printed, _every_layout())):
                return False
        if "a" in guess and "g" in guess:  # the two may be swapped
            return self._gravity(guess["g"]) >= Gravity.PLAIN or self._gravity(guess["a"]) < Gravity.PLAIN
        if "g" in guess:
            return could_be_an_accelerometer(self._rows, guess["g"])
        return "a" not in guess or not cannot_be_a_gyro(self._rows, guess["a"])

    def is_as_printed(self, layout: Layout) -> bool:
        """Whether the line is spaced exactly as ds4rd prints these groups."""
        return self._line.could_be_from(layout)

    def _allows(self, layout: Layout) -> bool:
        """Whether the values in each column suit the group that the layout puts there."""
        if not all(self._fit(flag, columns) for flag, columns in layout.items()):
            return False
        return "g" not in layout or self._finds_gravity(layout)

    def _score(self, layout: Layout) -> _Score:
        return _Score(
            as_printed=self.is_as_printed(layout),
            gravity=min(self._gravity(layout.get("g")), Gravity.PLAIN),
            width=layout_width(layout),
            has_time="t" in layout,
            explains_touch_gap=("T" in layout) == self._has_touch_gap,
            explains_commas=_expected_bare_commas(layout) == self._bare_commas,
        )

    def _fit(self, flag: str, columns: Sequence[int]) -> bool:
        return all(column < self._width and flag in self._fitting_flags[column] for column in columns)

    def _gravity(self, columns: Sequence[int] | None) -> Gravity:
        return self._gravity_by_start.get(columns[0], Gravity.NONE) if columns else Gravity.NONE

    def _finds_gravity(self, layout: Layout) -> bool:
        gravity = self._gravity(layout["g"])
        if gravity is Gravity.NONE:
            return False
        if self.is_as_printed(layout) and not _is_swapped(layout):
            return True
        # Three buttons, with one of them held, also have a length of 1.
        could_be_buttons = self._fit("b", layout["g"])
        if could_be_buttons and gravity is Gravity.ONE_REST:
            return False
        if _is_swapped(layout):  # that order is rare, so zeros and ones there are more likely to be buttons
            return not self._fit("b", layout["a"])
        return not could_be_buttons or layout_width(layout) == self._width


def _is_swapped(layout: Layout) -> bool:
    return "a" in layout and layout["a"][0] > layout["g"][0]


def _every_layout() -> Iterator[Layout]:
    """Yield the layout of every combination of flags, the commoner first."""
    stick_choices: list[list[str]] = [[], ["jl"], ["jr"], ["jl", "jr"]]
    other_choices = [[[], [flag]] for flag in ("T", "bd", "bt", "b", "a", "g", "t")]  # each is left out, or given
    for sticks, touch, dpad, shoulders, face, gyro, accel, stamp in product(stick_choices, *other_choices):
        controls = face + shoulders + dpad + touch + sticks
        yield layout_of(stamp + gyro + accel + controls)
        if gyro and accel:  # one build of ds4rd swaps the two sensors
            yield layout_of(stamp + accel + gyro + controls)


def _flags_that_fit(column: Sequence[float]) -> set[str]:
    """Return the flags of the groups that a column with these values could belong to."""
    values = [value for value in column if isfinite(value)]
    if not values:
        return set()
    in_order = sorted(values)
    whole_in_order = _whole_numbers(in_order)
    flags = set()
    for flag, group in GROUPS.items():
        candidates = whole_in_order if group.whole else in_order
        in_range = bisect_right(candidates, group.high) - bisect_left(candidates, group.low)
        if in_range >= _MOSTLY * len(values):
            flags.add(flag)
    if "t" in flags and not _looks_like_stamps(values):
        flags.remove("t")
    return flags


def _looks_like_stamps(values: Sequence[float]) -> bool:
    mostly_whole = len(_whole_numbers(values)) >= _MOSTLY * len(values)
    if len(values) == 1:
        return mostly_whole
    rises = sum(1 for before, after in pairwise(values) if after >= before)
    if rises < _MOSTLY * (len(values) - 1):
        return False
    if mostly_whole:
        return max(values) > 1  # or else it is a button
    return len(set(values)) > _MIN_DISTINCT_STAMPS * len(values)  # or else it is a sensor at rest


def _whole_numbers(values: Sequence[float]) -> list[float]:
    return [value for value in values if value % 1 == 0]


def _count_bare_commas(line: str) -> int | None:
    """Count the commas with no space after them. Return None if the spacing is no longer as ds4rd printed it."""
    if not _PADDED_DECIMALS.search(line) or _SPACED_BUTTONS.search(line):
        return None
    return len(_BARE_COMMA.findall(line))


def _expected_bare_commas(layout: Layout) -> int:
    count = sum(GROUPS[flag].width - 1 for flag in layout if GROUPS[flag].buttons)
    if "T" in layout:
        count += _BARE_COMMAS_IN_TOUCH
    return count
