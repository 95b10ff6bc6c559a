"""Find the layout of a log from a header row, such as "Time (ms),X,Y,Z". ds4rd prints none, but people add them."""

import re
from collections.abc import Sequence

from ds4input.logs.cells import split_cells
from ds4input.logs.gravity import Gravity, gravity_in
from ds4input.logs.groups import GROUPS
from ds4input.logs.layout import Layout, Rows

_UNITS_AND_PUNCTUATION = re.compile(r"\(.*\)|\[.*\]|_(g|ms|s|dps)$|m/s.*|[^a-z0-9]")
_TIME_NAME = re.compile(r"t|.*time.*|.*stamp.*|ms|msec|millis.*|elapsed|s|sec|seconds")
_AXIS_LAST = re.compile(r"(?P<sensor>[a-z]*?)(?P<axis>[xyz])(?:axis)?")  # x, gx, accelx, xaxis
_AXIS_FIRST = re.compile(r"(?P<axis>[xyz])(?P<sensor>[a-z]+)")  # xaccel


def header_cells(titles: Sequence[str]) -> list[str]:
    """Return the headings of the columns, from the lines before the first row.

    They are in the last line that names an x, y and z, or else in the last that is not blank.
    A row of units beneath them is joined on, as in "x (m/s^2)".
    """
    lines = [cells for cells in map(split_cells, titles) if cells]
    if not lines:
        return []
    naming_axes = [index for index, cells in enumerate(lines) if sensor_columns(cells)]
    if not naming_axes:
        return lines[-1]
    header, *beneath = lines[naming_axes[-1] :]
    if not beneath or len(beneath[0]) != len(header):
        return header
    units = [cell.strip("()[]-") for cell in beneath[0]]
    return [f"{heading} ({unit})" if unit else heading for heading, unit in zip(header, units, strict=True)]


def layout_from_header(header: Sequence[str], rows: Rows) -> Layout | None:
    """Return the groups that the header names. Return None unless it names an x, y and z that hold gravity."""
    header = header[: len(rows[0])]
    # In the course "ax" is the gyro, and elsewhere it is the accelerometer. So the values must decide.
    # The last sensor is tried first, because ds4rd prints the accelerometer after the gyro.
    sensors = list(reversed(sensor_columns(header).values()))
    accel = max(sensors, key=lambda columns: min(gravity_in(rows, columns), Gravity.PLAIN), default=None)
    if accel is None or not gravity_in(rows, accel):
        return None

    layout: Layout = {"g": accel}
    for columns in sensors:
        if columns is not accel:
            layout["a"] = columns
    if times := time_columns(header):
        layout["t"] = times[:1]
    names = [_bare_name(heading) for heading in header]
    for flag, group in GROUPS.items():
        if group.buttons and all(button in names for button in group.buttons):
            layout[flag] = [names.index(button) for button in group.buttons]
    return layout


def time_columns(header: Sequence[str]) -> list[int]:
    """Return the columns whose headings speak of time."""
    return [column for column, heading in enumerate(header) if _TIME_NAME.fullmatch(_bare_name(heading))]


def sensor_columns(header: Sequence[str]) -> dict[str, list[int]]:
    """Return the columns of x, y and z for each sensor that has all three, by the header's name for the sensor."""
    sensors: dict[str, dict[str, int]] = {}
    for column, name in enumerate(map(_bare_name, header)):
        match = _AXIS_LAST.fullmatch(name) or _AXIS_FIRST.fullmatch(name)
        if match and not _TIME_NAME.fullmatch(name):
            axes = sensors.setdefault(match["sensor"], {})
            axes[match["axis"]] = column
    return {name: [axes[axis] for axis in "xyz"] for name, axes in sensors.items() if len(axes) == len("xyz")}


def _bare_name(heading: str) -> str:
    return _UNITS_AND_PUNCTUATION.sub("", heading.lower())
