"""Find the layout of a log from a header row, such as "Time (ms),X,Y,Z". ds4rd prints none, but people add them."""

import re
from collections.abc import Sequence

from ds4input.logs.gravity import has_gravity, vectors_in
from ds4input.logs.groups import GROUPS
from ds4input.logs.layout import Layout, Rows

_UNITS_AND_PUNCTUATION = re.compile(r"\(.*\)|\[.*\]|_(g|ms|s|dps)$|[^a-z0-9]")
_TIME_NAME = re.compile(r"t|.*time.*|.*stamp.*|ms|msec|millis.*|elapsed|s|sec|seconds")
_AXIS_LAST = re.compile(r"(?P<sensor>[a-z]*?)(?P<axis>[xyz])(?:axis)?")  # x, gx, accelx, xaxis
_AXIS_FIRST = re.compile(r"(?P<axis>[xyz])(?P<sensor>[a-z]+)")  # xaccel


def layout_from_header(header: Sequence[str], rows: Rows) -> Layout | None:
    """Return the groups that the header names. Return None unless it names an x, y and z that hold gravity."""
    names = [_UNITS_AND_PUNCTUATION.sub("", cell.lower()) for cell in header[: len(rows[0])]]
    layout: Layout = {}
    sensors: dict[str, dict[str, int]] = {}  # the column of each axis, by the header's name for the sensor
    for column, name in enumerate(names):
        if _TIME_NAME.fullmatch(name):
            layout.setdefault("t", [column])
        elif match := _AXIS_LAST.fullmatch(name) or _AXIS_FIRST.fullmatch(name):
            axes = sensors.setdefault(match["sensor"], {})
            axes[match["axis"]] = column

    # In the course "ax" is the gyro, and elsewhere it is the accelerometer. So the values must decide.
    # The last sensor is tried first, because ds4rd prints the accelerometer after the gyro.
    for axes in reversed(sensors.values()):
        if len(axes) < len("xyz"):
            continue
        columns = [axes[axis] for axis in "xyz"]
        if "g" not in layout and has_gravity(vectors_in(rows, columns)):
            layout["g"] = columns
        else:
            layout["a"] = columns

    for flag, group in GROUPS.items():
        if group.buttons and all(button in names for button in group.buttons):
            layout[flag] = [names.index(button) for button in group.buttons]
    return layout if "g" in layout else None
