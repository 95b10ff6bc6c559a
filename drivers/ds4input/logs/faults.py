"""Say why a log cannot be used. A refusal that rests on a guess tells how `--columns` overrules it."""

from math import hypot

from ds4input.logs.format import Hints
from ds4input.logs.gravity import gravity_in, usual_length, vectors_in
from ds4input.logs.groups import STANDARD_GRAVITY
from ds4input.logs.layout import Layout, Rows, describe_layout, layout_width

NO_ROWS = "no gravity, and no rows of numbers. Record a log with `ds4rd -t -g > log.csv`"

# Columns that the user has named are believed if they mostly read between these.
_MIN_NAMED_G = 0.5
_MAX_NAMED_G = 5
_METRES_ERROR = 1.0  # how far from 9.8 the readings of a sensor in m/s^2 mostly are, at most
_GYRO_AT_REST = 0.3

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
_IN_METRES = (
    "no gravity in g: three columns stay near 9.8, as a phone's do in m/s^2. "
    'Give the file a header, such as "Time (s),x (m/s^2),y (m/s^2),z (m/s^2)"'
)


def find_fault(layout: Layout, rows: Rows, hints: Hints) -> str:
    """Return a message that says why these rows cannot serve, or an empty string if they can."""
    wanted = hints.wanted_flags
    # With shifted axes there is no gravity to find, and the accelerometer may have been taken for the gyro.
    columns = layout.get("g") or layout.get("a")
    vectors = vectors_in(rows, columns) if columns else []
    if _is_z_stuck(vectors) and (wanted is None or "g" in wanted or "g" in layout):
        return _SHIFTED_AXES
    if "g" not in layout:
        return _fault_without_gravity(layout, rows, hints)
    if hints.named_layout and not gravity_in(rows, layout["g"]):
        length_g = usual_length(vectors)
        if length_g > _MAX_NAMED_G or (length_g < _MIN_NAMED_G and wanted is None):
            return _IN_METRES if is_in_metres(rows) else f"{_NO_GRAVITY}, or correct --columns"
    return ""


def is_gyro_log(layout: Layout, rows: Rows) -> bool:
    """Whether a log without gravity is one of ds4rd's gyro. Any three columns that are not gravity get the name -a.

    ds4rd's stamps are whole and its groups fill the row. A gyro reads 0 at rest, and between a turn and the turn back.
    """
    if "g" in layout or "a" not in layout or layout_width(layout) < len(rows[0]) or is_in_metres(rows):
        return False
    if "t" in layout and any(row[layout["t"][0]] % 1 > 0 for row in rows):
        return False
    vectors = vectors_in(rows, layout["a"])
    return not _is_z_stuck(vectors) and any(hypot(*vector) < _GYRO_AT_REST for vector in vectors)


def is_in_metres(rows: Rows) -> bool:
    """Whether the first three columns, or the three after a stamp, hold gravity in m/s^2."""
    for start in (0, 1):
        lengths = [hypot(*row[start : start + 3]) for row in rows]
        near_gravity = [length for length in lengths if abs(length - STANDARD_GRAVITY) < _METRES_ERROR]
        if len(rows[0]) >= start + 3 and 2 * len(near_gravity) > len(rows):
            return True
    return False


def misfit(named: Layout, detected: Layout, fitting: int, rows: Rows) -> str:
    """Say that only `fitting` of the rows suit the layout that the user has named, and which layout would."""
    if is_in_metres(rows):
        return _IN_METRES
    how_many = f"only {fitting:,} of the first {len(rows):,} rows fit" if fitting else "no row fits"
    fault = f"{how_many} --columns {describe_layout(named)}"
    if "g" in detected or layout_width(detected) == len(rows[0]):
        return f"{fault}. The values look like {describe_layout(detected)}"
    return f"{fault}. Name the groups in the order of the columns, as in t,g,b"


def _fault_without_gravity(layout: Layout, rows: Rows, hints: Hints) -> str:
    wanted = hints.wanted_flags
    if hints.named_layout:  # only ds4rd takes one that has no gravity
        return ""
    if is_in_metres(rows) and not (wanted and wanted == layout.keys()):
        return _IN_METRES
    if wanted is not None and _has_something_for(layout, wanted, len(rows[0])):
        return ""
    if wanted is not None and "g" not in wanted:
        flags = " ".join(f"-{flag}" for flag in sorted(wanted))
        return f"its columns do not look like those of {flags}. --columns can name them, as in t,b"
    if "a" in layout:
        with_gravity = {"g" if flag == "a" else flag: columns for flag, columns in layout.items()}
        return f"{_NO_GRAVITY}, or pass --columns {describe_layout(with_gravity)} if it was made with -g"
    return f"{_NO_GRAVITY}, or name its groups with --columns"


def _has_something_for(layout: Layout, wanted: frozenset[str], width: int) -> bool:
    """Whether ds4rd would print more than rest values. Without gravity to go by, every column must be explained."""
    if layout_width(layout) < width:
        return False
    readings = wanted - {"t"} or wanted
    return not readings.isdisjoint(layout)


def _is_z_stuck(vectors: Rows) -> bool:
    stuck = [z for _, _, z in vectors if abs(z - _STUCK_Z) < _STUCK_TOLERANCE]
    return len(stuck) > _STUCK_SHARE * len(vectors)
