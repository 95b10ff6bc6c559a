"""Judge whether three columns of a log come from a working accelerometer, which always feels 1 g of gravity."""

from collections.abc import Sequence
from math import hypot
from statistics import fmean, median

from ds4input.logs.groups import MAX_GYRO_UNITS
from ds4input.logs.layout import Layout, Rows

# The limits of the four tests in `has_gravity`.
_MEDIAN_ERROR_G = 0.1
_START_ERROR_G = 0.06
_END_ERROR_G = 0.03
_REST_ROWS = 8
_MIN_MEAN_G = 0.7
_MAX_MEAN_G = 1.5

_MIN_NAMED_G = 0.5  # columns that the user has named are believed unless they mostly read less than this

# When ds4rd.exe is told the wrong link it reads the wrong bytes, and z is nearly always this value.
_STUCK_Z = 0.000061
_STUCK_TOLERANCE = 2e-5
_STUCK_SHARE = 0.9

_RECORD_AGAIN = "Record it again with `ds4rd -t -g > log.csv`"
_NO_GRAVITY = f"no gravity: no three columns stay near 1 g (-a is the gyro, -g is gravity). {_RECORD_AGAIN}"
_SHIFTED_AXES = (
    "shifted axes: z never moves, as when ds4rd.exe gets -D DS4_BT for a pad on a cable. "
    f"{_RECORD_AGAIN} (for ds4rd.exe, with the right -D)"
)


def vectors_in(rows: Rows, columns: Sequence[int]) -> Rows:
    """Take three columns of each row as a vector. Leave out any that neither sensor could have given."""
    vectors = ([row[column] for column in columns] for row in rows)
    return [vector for vector in vectors if hypot(*vector) < MAX_GYRO_UNITS]


def has_gravity(vectors: Rows) -> bool:
    """Whether these look like the readings of an accelerometer.

    A pad in the hand mostly reads near 1 g. A dropped one does so only before or after its fall,
    and a shaken one only on average.
    """
    if not vectors:
        return False
    errors = [abs(hypot(*vector) - 1) for vector in vectors]
    mostly_at_rest = median(errors) < _MEDIAN_ERROR_G
    starts_at_rest = max(errors[:_REST_ROWS]) < _START_ERROR_G
    ends_at_rest = max(errors[-_REST_ROWS:]) < _END_ERROR_G
    if mostly_at_rest or starts_at_rest or ends_at_rest:
        return True
    mean = [fmean(axis) for axis in zip(*vectors, strict=True)]
    return _MIN_MEAN_G < hypot(*mean) < _MAX_MEAN_G


def find_fault(layout: Layout, rows: Rows, named_by_user: bool) -> str:
    """Return a message that says why these rows cannot steer a game, or an empty string if they can."""
    # With shifted axes there is no gravity to find, and the accelerometer may have been taken for the gyro.
    columns = layout.get("g") or layout.get("a")
    vectors = vectors_in(rows, columns) if columns else []
    if not vectors:
        return _NO_GRAVITY
    if _is_z_stuck(vectors):
        return _SHIFTED_AXES
    if "g" not in layout:
        return _NO_GRAVITY
    if named_by_user and not has_gravity(vectors) and median(hypot(*vector) for vector in vectors) < _MIN_NAMED_G:
        return _NO_GRAVITY
    return ""


def _is_z_stuck(vectors: Rows) -> bool:
    stuck = [z for _, _, z in vectors if abs(z - _STUCK_Z) < _STUCK_TOLERANCE]
    return len(stuck) > _STUCK_SHARE * len(vectors)
