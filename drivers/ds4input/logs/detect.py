"""Work out the format of a log from its first lines: its titles, its layout, and the unit of its stamps."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import isfinite
from typing import NamedTuple

from ds4input.logs.cells import TEXT, last_cell_decimals, parse_numbers
from ds4input.logs.choice import Choice, choose_layout
from ds4input.logs.empty_columns import (
    borrows_a_button,
    empty_axis_fault,
    find_empty_columns,
    lost_axis_fault,
    parse_without,
    without,
)
from ds4input.logs.faults import NO_ROWS, find_fault, is_gyro_log, misfit
from ds4input.logs.format import Hints, LogFormat
from ds4input.logs.groups import LINE_MS
from ds4input.logs.header import header_cells
from ds4input.logs.layout import Layout, Rows, column_limits, describe_layout, layout_width
from ds4input.logs.phone import phone_format
from ds4input.logs.phone_frame import frame_warnings
from ds4input.logs.stamps import pad_unit_ms
from ds4input.shared.errors import BadFile

_RECORDING_START = '{"format"'  # how a recording of a ds4maze game begins
_NO_TIME = f"there is no time column, so each row counts as {LINE_MS} ms"
_ALL_ROWS_BAD = "every row has a value that is missing or out of range. --columns can name other groups, as in t,g,b"

_MIN_ROW_NUMBERS = 2  # a line with fewer says nothing about the columns
_MIN_DATA_NUMBERS = 3  # a line with this many is a row, good or bad, since a title can hold a number or two
_DS4RD_DECIMALS = 6
_DECIMALS_LINES = 50  # the usual number of decimal places is judged from this many lines


class _Table(NamedTuple):
    """The first rows of a log that have all their columns."""

    header: list[str]  # empty if there is none
    rows: Rows
    line: str  # the first of the rows, as it was written


def detect_format(lines: list[str], name: str, hints: Hints) -> LogFormat:
    """Examine the first lines of the log called `name`."""
    if lines and lines[0].startswith(_RECORDING_START):
        raise BadFile(f"{name} is a recording, not a log: name its file to `ds4maze replay`")
    parsed = [parse_numbers(line) for line in lines]
    numeric = _rows_with_numbers(lines, parsed, _MIN_ROW_NUMBERS)
    if not numeric and hints.wanted_flags is not None:
        numeric = _rows_with_numbers(lines, parsed, 1)  # `ds4rd -t` prints one column
    if not numeric:
        return LogFormat({}, NO_ROWS, frozenset(lines))

    width = _commonest_width([row for _, row in numeric])
    full_lines = [line for line, row in numeric if len(row) >= width]
    rows = [row[:width] for _, row in numeric if len(row) >= width]
    titles = lines[: _count_titles(parsed, width)]
    header = header_cells(titles)

    log_format = _phone_format(header, full_lines, hints.named_layout)
    if log_format is None:
        if hints.named_layout and layout_width(hints.named_layout) > width:
            raise BadFile(f"{name} has {width} columns, but --columns names {layout_width(hints.named_layout)}")
        log_format = _pad_format(_Table(header, rows, full_lines[0]), hints)
    if log_format.fault:
        log_format = log_format._replace(fault=empty_axis_fault(header, rows) or log_format.fault)
    return log_format._replace(
        titles=frozenset(titles),
        min_decimals=_usual_decimals(full_lines, log_format.from_phone),
        warnings=log_format.warnings if "t" in log_format.layout else (*log_format.warnings, _NO_TIME),
    )


def _phone_format(header: list[str], lines: list[str], named_layout: Layout | None) -> LogFormat | None:
    found = phone_format(header, lines, believe=named_layout is not None)
    if found is None or found.fault:
        return found
    if not _count_fitting([found.parse(line) for line in lines], found.layout, from_phone=True):
        return found._replace(fault="every row of this phone's export has a value that is missing or out of range")
    if named_layout and list(named_layout) != list(found.layout):
        ignored = f"ignoring --columns: the header of a phone's export names them, as {describe_layout(found.layout)}"
        return found._replace(warnings=(*found.warnings, ignored))
    return found


def _pad_format(table: _Table, hints: Hints) -> LogFormat:
    """Find the format of a log of ds4rd's. Empty columns are left out only if it cannot be read with them.

    Otherwise they are kept, since people leave one between a log and the columns that they have worked out from it.
    """
    log_format = _judge(table, hints)
    if not log_format.fault or empty_axis_fault(table.header, table.rows):
        return log_format
    empty = find_empty_columns(table.rows)
    rows = [without(empty, row) for row in table.rows]
    if empty and len(rows[0]) >= max(layout_width(hints.named_layout or {}), 1):
        narrower = _judge(_Table(without(empty, table.header), rows, table.line), hints)
        if not borrows_a_button(narrower.layout, rows):
            log_format = narrower._replace(parse=partial(parse_without, empty))
    if log_format.fault:
        return log_format._replace(fault=lost_axis_fault(table.rows) or log_format.fault)
    return log_format


def _judge(table: _Table, hints: Hints) -> LogFormat:
    """Choose a layout unless the user has named one, and find what is wrong with it."""
    header, rows, line = table
    named = hints.named_layout
    choice = Choice(named) if named else choose_layout(header, rows, line, hints.wanted_flags)
    layout = choice.layout
    fitting = _count_fitting(rows, layout)
    fault = find_fault(layout, rows, hints)
    if named and 2 * fitting < len(rows):
        detected = choose_layout(header, rows, line, None).layout
        if not fitting or detected != named:
            fault = misfit(named, detected, fitting, rows)
    elif not fitting and not fault:
        fault = _ALL_ROWS_BAD
    return LogFormat(
        layout,
        fault,
        stamp_unit_ms=_stamp_unit_ms(layout, table),
        ambiguous=bool(choice.rivals),
        is_gyro=fitting > 0 and not named and is_gyro_log(layout, rows),
        warnings=(*choice.warnings(), *frame_warnings(header, rows, layout)),
    )


def _rows_with_numbers(lines: list[str], parsed: Rows, least: int) -> list[tuple[str, Sequence[float]]]:
    return [(line, row) for line, row in zip(lines, parsed, strict=True) if sum(map(isfinite, row)) >= least]


def _commonest_width(rows: Rows) -> int:
    """Return the number of columns that most rows have. A tie goes to the larger."""
    counts = Counter(len(row) for row in rows)
    return max(counts, key=lambda width: (counts[width], width))


def _count_titles(parsed: Rows, width: int) -> int:
    """Count the lines before the first row of data."""
    for index, row in enumerate(parsed):
        numbers = [value for value in row if value is not TEXT]
        if len(numbers) >= min(width, _MIN_DATA_NUMBERS):
            return index
    return len(parsed)


def _count_fitting(rows: Rows, layout: Layout, from_phone: bool = False) -> int:
    """Count the rows that have every value of the layout, within its range."""
    limits = column_limits(layout, from_phone)
    width = layout_width(layout)
    whole_rows = (row for row in rows if len(row) >= width)
    return sum(all(low <= row[column] <= high for column, low, high in limits) for row in whole_rows)


def _stamp_unit_ms(layout: Layout, table: _Table) -> int:
    if "t" not in layout:
        return 1
    column = layout["t"][0]
    heading = table.header[column] if column < len(table.header) else ""
    return pad_unit_ms(heading, [row[column] for row in table.rows])


def _usual_decimals(lines: list[str], from_phone: bool) -> int:
    """Return a number of decimal places that the last cell has, at least, in four lines out of five.

    Return 0 for an app that prints as many as each number needs, since a short number is then no sign of a cut.
    """
    decimals = sorted(last_cell_decimals(line) for line in lines[:_DECIMALS_LINES])
    if decimals[0] != decimals[-1] and (from_phone or decimals[len(decimals) // 2] > _DS4RD_DECIMALS):
        return 0
    return decimals[len(decimals) // 5]
