"""Deal with columns that hold nothing, or words. One may be a spacer, or an axis whose values have been lost."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from ds4input.logs.cells import TEXT, parse_numbers
from ds4input.logs.header import sensor_columns
from ds4input.logs.layout import Layout, Rows, layout_width

_EMPTY_SHARE = 0.8  # a column is empty if this share of its cells hold no number
_SENSOR_COLUMNS = range(1, 7)  # where ds4rd prints the gyro and the accelerometer, after the time
_NEEDS_THREE = "and gravity needs x, y and z. Save the log again with all its columns"

_Cell = TypeVar("_Cell")


def find_empty_columns(rows: Rows) -> frozenset[int]:
    """Return the empty columns. Any after the last number of a row are not part of it."""
    counts = Counter(column for row in rows for column, value in enumerate(row) if value is TEXT)
    return frozenset(column for column, count in counts.items() if count >= _EMPTY_SHARE * len(rows))


def without(columns: frozenset[int], cells: Sequence[_Cell]) -> list[_Cell]:
    """Return a row or a header with these columns left out."""
    return [cell for column, cell in enumerate(cells) if column not in columns]


def parse_without(columns: frozenset[int], line: str) -> list[float]:
    """Return the numbers of a line, with these columns left out."""
    return without(columns, parse_numbers(line))


def empty_axis_fault(header: Sequence[str], rows: Rows) -> str:
    """Say which column the header calls an axis although it is empty. Return an empty string if there is none."""
    empty = find_empty_columns(rows)
    for columns in sensor_columns(header).values():
        lost = [column for column in columns if column in empty or column >= len(rows[0])]
        if lost and len(lost) < len(columns):
            return f"column {lost[0] + 1} ({header[lost[0]]}) has no numbers, {_NEEDS_THREE}"
    return ""


def lost_axis_fault(rows: Rows) -> str:
    """For rows that show no gravity, say where an axis seems to be missing. Return an empty string if nowhere."""
    empty = find_empty_columns(rows)
    sensors = [column for column in range(len(rows[0])) if column in _SENSOR_COLUMNS and _has_fractions(rows, column)]
    if len(sensors) % len("xyz") != len("xy"):
        return ""
    if lost := empty.intersection(_SENSOR_COLUMNS):
        return f"column {min(lost) + 1} has no numbers, {_NEEDS_THREE}"
    if len(rows[0]) == len("txy") and not _has_fractions(rows, 0):
        return f"there are only two columns of numbers after the time, {_NEEDS_THREE}"
    return ""


def borrows_a_button(layout: Layout, rows: Rows) -> bool:
    """Whether leaving out an empty axis has moved the first of the buttons into the accelerometer's columns."""
    has_spare_columns = layout_width(layout) < len(rows[0])
    return "g" in layout and has_spare_columns and not _has_fractions(rows, layout["g"][-1])


def _has_fractions(rows: Rows, column: int) -> bool:
    return any(row[column] % 1 > 0 for row in rows)
