"""Judge whether three columns of a log come from a working accelerometer, which always feels 1 g of gravity.

The doubt is nearly always with a gyro, which reads 0 at rest and passes through 1 in a brisk turn.
"""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise
from math import ceil, dist, hypot
from statistics import fmean, median

from ds4input.logs.groups import LINE_MS, MAX_GYRO_UNITS
from ds4input.logs.layout import Rows
from ds4input.logs.stamps import unit_ms_of_step, usual_step

_MEDIAN_ERROR_G = 0.1
_START_ERROR_G = 0.06
_END_ERROR_G = 0.03
_END_ROWS = 8  # this many rows are the start of a log, or its end

# The mean reading. A coarse sensor can rest at 0.93 g, but none rests at 0.81.
_MIN_STILL_MEAN_G = 0.85
_MAX_STILL_MEAN_G = 1.25
_MIN_MOVING_MEAN_G = 0.7
_MAX_MOVING_MEAN_G = 1.5
_MIN_MOVEMENT_G = 0.1  # half the readings of a moving pad are at least this far from the middle one

# A rest anywhere in a log. No hand keeps up a turn so evenly for so long.
_REST_MS = 300
_MIN_REST_ROWS = 9
_REST_ERROR_G = 0.12  # from 1 g, and also from the rest's first reading

_WEIGHTLESS_G = 0.3
_HALF_WEIGHT_G = 0.7  # a pad that is let go passes from here to weightless in a moment
_MAX_HALF_WEIGHT_SHARE = 0.2
_IMPACT_G = 2

# A gyro can read near 1 in every row of a very short log, but not exactly 1.
_SURE_ROWS = 20
_EXACT_ERROR_G = 1e-4


class Gravity(IntEnum):
    """How strong the signs of gravity are. Where two sensors show some, the stronger is the accelerometer."""

    NONE = 0
    ONE_REST = 1  # somewhere in the log
    PLAIN = 2  # at an end of the log, or on average
    THROUGHOUT = 3  # in most rows


def vectors_in(rows: Rows, columns: Sequence[int]) -> Rows:
    """Take three columns of each row as a vector. Leave out any that neither sensor could have given."""
    vectors = ([row[column] for column in columns] for row in rows)
    return [vector for vector in vectors if hypot(*vector) < MAX_GYRO_UNITS]


def gravity_in(rows: Rows, columns: Sequence[int]) -> Gravity:
    """Judge three columns. The first column of the rows is taken for the time, unless it is one of the three.

    A pad in the hand mostly reads near 1 g. A dropped one does so only before or after its fall,
    and a shaken one only on average.
    """
    vectors = vectors_in(rows, columns)
    if not vectors:
        return Gravity.NONE
    errors = [abs(hypot(*vector) - 1) for vector in vectors]
    if median(errors) < _MEDIAN_ERROR_G:
        return Gravity.THROUGHOUT
    starts_at_rest = max(errors[:_END_ROWS]) < _START_ERROR_G
    ends_at_rest = max(errors[-_END_ROWS:]) < _END_ERROR_G
    if starts_at_rest or ends_at_rest or _has_gravity_on_average(vectors):
        return Gravity.PLAIN
    if _has_a_rest(vectors, _rows_in_a_rest(rows, columns)) and not _moves_like_a_gyro(vectors):
        return Gravity.ONE_REST
    return Gravity.NONE


def cannot_be_a_gyro(rows: Rows, columns: Sequence[int]) -> bool:
    """Whether three columns show gravity so surely that this outweighs a word to the contrary."""
    vectors = vectors_in(rows, columns)
    if abs(usual_length(vectors) - 1) < _EXACT_ERROR_G:
        return True
    return len(vectors) >= _SURE_ROWS and gravity_in(rows, columns) is Gravity.THROUGHOUT


def could_be_an_accelerometer(rows: Rows, columns: Sequence[int]) -> bool:
    """Whether three columns show gravity, or else a fall that ends in an impact."""
    if gravity_in(rows, columns):
        return True
    vectors = vectors_in(rows, columns)
    lengths = [hypot(*vector) for vector in vectors]
    falls = usual_length(vectors) < _HALF_WEIGHT_G
    return falls and any(before < _HALF_WEIGHT_G and after > _IMPACT_G for before, after in pairwise(lengths))


def usual_length(vectors: Rows) -> float:
    """Return the median length of the vectors, or 0 if there are none."""
    return median(hypot(*vector) for vector in vectors) if vectors else 0.0


def rests_at_zero(vectors: Rows) -> bool:
    """Whether the readings begin near 0, and either end or mostly stay there, as when gravity has been taken out."""
    if usual_length(vectors[:_END_ROWS]) >= _WEIGHTLESS_G:
        return False
    return min(usual_length(vectors[-_END_ROWS:]), usual_length(vectors)) < _WEIGHTLESS_G


def _has_gravity_on_average(vectors: Rows) -> bool:
    axes = list(zip(*vectors, strict=True))
    mean_g = hypot(*map(fmean, axes))
    if _MIN_STILL_MEAN_G < mean_g < _MAX_STILL_MEAN_G:
        return True
    middle = [median(axis) for axis in axes]
    moves = median(dist(vector, middle) for vector in vectors) > _MIN_MOVEMENT_G
    return moves and _MIN_MOVING_MEAN_G < mean_g < _MAX_MOVING_MEAN_G


def _rows_in_a_rest(rows: Rows, columns: Sequence[int]) -> int:
    step = 0.0 if 0 in columns else usual_step([row[0] for row in rows])
    step_ms = step * unit_ms_of_step(step) if step else LINE_MS
    return max(_MIN_REST_ROWS, ceil(min(_REST_MS / step_ms, len(rows) + 1)))


def _has_a_rest(vectors: Rows, rest_rows: int) -> bool:
    """Whether so many readings in a row stay put, near 1 g."""
    run: list[Sequence[float]] = []
    for vector in vectors:
        if abs(hypot(*vector) - 1) > _REST_ERROR_G:
            run = []
            continue
        if run and dist(vector, run[0]) > _REST_ERROR_G:
            run = []
        run.append(vector)
        if len(run) == rest_rows:
            return True
    return False


def _moves_like_a_gyro(vectors: Rows) -> bool:
    """A gyro can seem to rest at 1 in an even turn from stillness to stillness, or at the top of a slow swing."""
    lengths = [hypot(*vector) for vector in vectors]
    if max(lengths) >= _IMPACT_G:  # so any readings near 0 may be a fall
        return False
    still_at_both_ends = max(median(lengths[:_END_ROWS]), median(lengths[-_END_ROWS:])) < _WEIGHTLESS_G
    in_between = [length for length in lengths if _WEIGHTLESS_G < length < _HALF_WEIGHT_G]
    return still_at_both_ends or len(in_between) > _MAX_HALF_WEIGHT_SHARE * len(lengths)
