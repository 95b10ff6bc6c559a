"""Recognise the export of a phone's sensor app by its header, and read its rows as if ds4rd had printed them.

A phone that lies face up has +x to the right, +y toward its top edge and +z out of its screen. Held as a pad is,
with its top edge away from the player, its x, y and z are our x, -z and y.
"""

import re
from collections.abc import Sequence
from math import degrees, isfinite, nan
from typing import NamedTuple

from ds4input.logs.cells import split_cells
from ds4input.logs.format import LogFormat
from ds4input.logs.gravity import Gravity, gravity_in, rests_at_zero, vectors_in
from ds4input.logs.groups import DPS_PER_UNIT, STANDARD_GRAVITY
from ds4input.logs.header import sensor_columns, time_columns
from ds4input.logs.layout import Rows, layout_of
from ds4input.logs.stamps import phone_unit_ms, time_of_day_s

_METRES = re.compile(r"m ?/ ?s(ec)?(\^?2|[^ -~]|/s)|m[ ·]?s\W{1,2}2")  # m/s^2 or ms-2, or with ² in any code page
_RADIANS = re.compile(r"rad ?/ ?s")
_DEGREES = re.compile(r"(deg|°) ?/ ?s|dps")
_OTHER_UNIT = re.compile(r"[(\[]")
_WITHOUT_GRAVITY = re.compile(r"lin[eé]a|user|without")
_SECONDS_UNIT = re.compile(r"[(\[]s[)\]]")  # finds the time in any language
_ELAPSED = "seconds_elapsed"  # Sensor Logger's heading
_G_FORCE = "gf"  # Physics Toolbox's names for the accelerometer, the gyro, and the length of the linear acceleration
_TURN_RATE = "w"
_LINEAR_TOTAL = "aT"

_LATEST_START_MS = 3_600_000  # stamps that start later than this tell the date or the time of day
_START_ROWS = 20
_FACE_DOWN_G = -0.5

_EXPORT_AGAIN = (
    'Export the acceleration with gravity: "Acceleration with g" in phyphox, the g-force meter in Physics Toolbox, '
    "or TotalAcceleration.csv in Sensor Logger"
)
_LINEAR = f"no gravity: this is a phone's linear acceleration, from which gravity has been taken out. {_EXPORT_AGAIN}"
_GYRO_ONLY = f"no gravity: this is a phone's gyroscope. {_EXPORT_AGAIN}"
_SEEMS_LINEAR = f"no gravity: this phone's export rests at 0 g, as linear acceleration does. {_EXPORT_AGAIN}"
_NO_REST = f"no gravity: this phone's export never stays near 1 g. {_EXPORT_AGAIN}"
_UNIT_GUESSED = "the header names no unit: read as a phone's export in m/s^2"
_FACE_DOWN = "the phone starts face down, or its app reverses every axis, as some do on an iPhone"


class _Sensor(NamedTuple):
    """Three columns of an export."""

    columns: Sequence[int]  # the phone's x, y and z
    scale: float  # turns their values into ds4rd's units

    def read(self, values: Sequence[float]) -> list[float]:
        """Return the reading in our frame. Adding zero turns -0.0 into 0.0, which prints without a sign."""
        x, y, z = self.columns
        return [values[x] * self.scale, values[z] * self.scale, -values[y] * self.scale + 0.0]


class _Clock(NamedTuple):
    """The column of an export's stamps."""

    column: int
    unit_ms: float
    origin: float  # the stamp that becomes 0

    def read(self, values: Sequence[float]) -> list[float]:
        return [round((values[self.column] - self.origin) * self.unit_ms, 3)]


class _Export(NamedTuple):
    """The parts of an export that are read, in the order of ds4rd's groups."""

    parts: Sequence[_Clock | _Sensor]

    def parse(self, line: str) -> list[float]:
        values = _values(line)
        try:
            return [value for part in self.parts for value in part.read(values)]
        except IndexError:
            return []


class _Candidate(NamedTuple):
    """A sensor that may be the accelerometer."""

    gravity: Gravity
    sensor: _Sensor
    linear: bool  # gravity has been taken out, so a fall looks like rest
    declared: bool  # the header says that this is a phone's, which its values alone would not prove


def phone_format(header: Sequence[str], lines: Sequence[str], believe: bool) -> LogFormat | None:
    """Return the format of a phone's export, or None if these rows are not one.

    With `believe`, an accelerometer need not show gravity. `header` has the headings, and `lines` the first rows.
    """
    sensors = sensor_columns(header)
    if not sensors:
        return None
    width = max(max(columns) for columns in sensors.values()) + 1
    rows = [values for values in map(_values, lines) if len(values) >= width]
    if not rows or _is_pad_log(header, rows):
        return None
    clock = _find_clock(header, rows)
    gyro = _find_gyro(header)
    accel = max(_candidates(header, rows, clock), key=lambda found: (not found.linear, found.gravity), default=None)
    if accel is None or not (accel.declared or (accel.gravity and not accel.linear)):
        return LogFormat({}, _GYRO_ONLY) if gyro else None

    parts = {"t": clock, "a": gyro, "g": accel.sensor}
    flags = [flag for flag, part in parts.items() if part]
    fault = ""
    if _is_named_linear(header[accel.sensor.columns[0]]):
        fault = _LINEAR
    elif (accel.linear or not accel.gravity) and not believe:
        doubt = _SEEMS_LINEAR if accel.linear else _NO_REST
        fault = f"{doubt}. If this is that, pass --columns {','.join(flags)}"
    warnings = [] if accel.declared else [_UNIT_GUESSED]
    if not fault and all(accel.sensor.read(values)[1] < _FACE_DOWN_G for values in rows[:_START_ROWS]):
        warnings.append(_FACE_DOWN)
    export = _Export([part for part in parts.values() if part])
    return LogFormat(layout_of(flags), fault, parse=export.parse, from_phone=True, warnings=tuple(warnings))


def _values(line: str) -> list[float]:
    """Return the value of each cell: a number, a time of day in seconds, or else NaN."""
    try:
        return [*map(float, line.split(","))]
    except ValueError:
        return [_value(cell) for cell in split_cells(line)]


def _value(cell: str) -> float:
    try:
        return float(cell.partition(" ")[0].replace(",", "."))  # a note may follow the number
    except ValueError:
        seconds = time_of_day_s(cell)
        return nan if seconds is None else seconds


def _is_pad_log(header: Sequence[str], rows: Rows) -> bool:
    """Whether some sensor is in g already. People label ds4rd's logs with wrong units, and those are not a phone's."""
    sensors = sensor_columns(header)
    if _G_FORCE in sensors or _ELAPSED in header:
        return False
    has_whole_stamps = all(row[0] % 1 == 0 for row in rows if isfinite(row[0]))
    for columns in sensors.values():
        heading = header[columns[0]].lower()
        gravity = gravity_in(rows, columns)
        if gravity is Gravity.THROUGHOUT and not _is_named_linear(heading):
            return True
        has_phone_unit = any(unit.search(heading) for unit in (_METRES, _RADIANS, _DEGREES))
        if gravity >= Gravity.PLAIN and (has_whole_stamps or not has_phone_unit):
            return True
    return False


def _candidates(header: Sequence[str], rows: Rows, clock: _Clock | None) -> list[_Candidate]:
    candidates = []
    for name, columns in sensor_columns(header).items():
        heading = header[columns[0]].lower()
        in_metres = _METRES.search(heading) is not None
        if name == _G_FORCE and not in_metres:
            scale = 1.0
        elif in_metres or not _OTHER_UNIT.search(heading):
            scale = 1 / STANDARD_GRAVITY
        else:
            continue
        sensor = _Sensor(columns, scale)
        timed_rows = [(clock.read(values) if clock else [0.0]) + sensor.read(values) for values in rows]
        linear = _is_named_linear(heading) or rests_at_zero(vectors_in(timed_rows, (1, 2, 3)))
        declared = in_metres or name == _G_FORCE or _ELAPSED in header or _LINEAR_TOTAL in header
        candidates.append(_Candidate(gravity_in(timed_rows, (1, 2, 3)), sensor, linear, declared))
    return candidates


def _is_named_linear(heading: str) -> bool:
    return _WITHOUT_GRAVITY.search(heading.lower()) is not None


def _find_gyro(header: Sequence[str]) -> _Sensor | None:
    for name, columns in sensor_columns(header).items():
        heading = header[columns[0]].lower()
        if _DEGREES.search(heading):
            return _Sensor(columns, 1 / DPS_PER_UNIT)
        if _RADIANS.search(heading) or name == _TURN_RATE:
            return _Sensor(columns, degrees(1) / DPS_PER_UNIT)
    return None


def _find_clock(header: Sequence[str], rows: Rows) -> _Clock | None:
    in_seconds = [column for column, name in enumerate(header) if name == _ELAPSED or _SECONDS_UNIT.search(name)]
    for column in in_seconds + time_columns(header):
        stamps = [row[column] for row in rows if column < len(row) and isfinite(row[column])]
        if stamps:
            unit_ms = phone_unit_ms(header[column], stamps)
            starts_near_zero = 0 <= stamps[0] * unit_ms < _LATEST_START_MS
            return _Clock(column, unit_ms, origin=0.0 if starts_near_zero else stamps[0])
    return None
