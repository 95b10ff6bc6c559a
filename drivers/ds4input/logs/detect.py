"""Work out the format of a log from its first lines: its titles, its layout, and the unit of its stamps."""

import re
from collections import Counter
from itertools import pairwise
from math import isfinite
from typing import NamedTuple

from ds4input.logs.cells import TEXT, last_cell_decimals, parse_numbers, split_cells
from ds4input.logs.content import layouts_from_content
from ds4input.logs.gravity import find_fault
from ds4input.logs.groups import LINE_MS
from ds4input.logs.header import layout_from_header
from ds4input.logs.layout import Layout, Rows, describe_layout, layout_width, shift_right
from ds4input.shared.errors import BadFile

_RECORDING_START = '{"format"'  # how a recording of a ds4maze game begins
_NO_ROWS = "no gravity, and no rows of numbers. Record a log with `ds4rd -t -g > log.csv`"

_MIN_ROW_NUMBERS = 2  # a line with fewer says nothing about the columns
_MIN_DATA_NUMBERS = 3  # a line with this many is a row, good or bad, since a title can hold a number or two
_DECIMALS_LINES = 50  # the usual number of decimal places is judged from this many lines
_SECONDS_HEADING = re.compile(r"(?<![a-z])(s|secs?|seconds)\b")
_MAX_STEP_IN_SECONDS = 0.25  # no pad is quick enough for stamps this close together to be milliseconds


class LogFormat(NamedTuple):
    """All that is needed in order to read the rest of a log."""

    layout: Layout
    fault: str  # why the log cannot steer a game; empty if it can
    titles: frozenset[str]  # the lines before the first row, which come again where logs are joined end to end
    stamp_unit_ms: int = 1
    min_decimals: int = 0  # a last line with no line end and fewer decimal places than this was cut short
    ambiguous: bool = False  # another layout fits as well
    warnings: tuple[str, ...] = ()


class _Choice(NamedTuple):
    """The layout that was chosen, and any doubts about it."""

    layout: Layout
    rival: Layout | None = None  # another that fits as well
    unused_columns: int = 0


def detect_format(lines: list[str], name: str, named_layout: Layout | None) -> LogFormat:
    """Examine the first lines of the log called `name`. A layout that the user has named is used as it is."""
    if lines and lines[0].startswith(_RECORDING_START):
        raise BadFile(f"{name} is a recording, not a log: name its file to `ds4maze replay`")
    parsed = [parse_numbers(line) for line in lines]
    numeric = [(line, row) for line, row in zip(lines, parsed, strict=True) if _has_numbers(row)]
    if not numeric:
        return LogFormat({}, _NO_ROWS, frozenset(lines))

    width = _commonest_width([row for _, row in numeric])
    if named_layout and layout_width(named_layout) > width:
        raise BadFile(f"{name} has {width} columns, but --columns names {layout_width(named_layout)}")
    full_lines = [line for line, row in numeric if len(row) >= width]
    rows = [row[:width] for _, row in numeric if len(row) >= width]
    titles = lines[: _count_titles(parsed, width)]
    header = _header_cells(titles)

    choice = _Choice(named_layout) if named_layout else _choose_layout(header, rows, full_lines[0])
    return LogFormat(
        layout=choice.layout,
        fault=find_fault(choice.layout, rows, named_by_user=named_layout is not None),
        titles=frozenset(titles),
        stamp_unit_ms=_stamp_unit_ms(choice.layout, header, rows),
        min_decimals=_usual_decimals(full_lines),
        ambiguous=choice.rival is not None,
        warnings=_warnings(choice, width),
    )


def _has_numbers(row: list[float]) -> bool:
    return sum(map(isfinite, row)) >= _MIN_ROW_NUMBERS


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


def _header_cells(titles: list[str]) -> list[str]:
    """Return the cells of the last title that is not blank, which may name the columns."""
    for line in reversed(titles):
        if cells := split_cells(line):
            return cells
    return []


def _choose_layout(header: list[str], rows: Rows, line: str) -> _Choice:
    """Believe the header if it names every column or contradicts the values. Otherwise go by the values."""
    width = len(rows[0])
    from_header = layout_from_header(header, rows)
    if from_header and sum(map(len, from_header.values())) == width:
        return _Choice(from_header)
    layout, *rivals = _layouts_from_values(rows, line)
    if from_header and not _includes(layout, from_header):
        return _Choice(from_header)
    if "g" not in layout:  # the log will be refused, so doubts about its other columns do not matter
        return _Choice(layout)
    return _Choice(layout, rival=rivals[0] if rivals else None, unused_columns=width - layout_width(layout))


def _layouts_from_values(rows: Rows, line: str) -> list[Layout]:
    layouts = layouts_from_content(rows, line)
    if "g" in layouts[0]:
        return layouts
    # Perhaps a spreadsheet has added a first column, which is empty or holds row numbers.
    without_first = layouts_from_content([row[1:] for row in rows], line)
    if "g" in without_first[0]:
        return [shift_right(layout) for layout in without_first]
    return layouts


def _includes(layout: Layout, part: Layout) -> bool:
    """Whether `layout` has every group of `part`, in the same columns."""
    return all(list(layout.get(flag, ())) == list(columns) for flag, columns in part.items())


def _stamp_unit_ms(layout: Layout, header: list[str], rows: Rows) -> int:
    """Return 1000 if a spreadsheet has turned the stamps into seconds, and otherwise 1."""
    if "t" not in layout:
        return 1
    column = layout["t"][0]
    stamps = [row[column] for row in rows]
    heading = header[column] if column < len(header) else ""
    if _SECONDS_HEADING.search(heading.lower()) and any(stamp % 1 != 0 for stamp in stamps):
        return 1000
    steps = sorted(after - before for before, after in pairwise(stamps) if after > before)
    if steps and steps[len(steps) // 2] < _MAX_STEP_IN_SECONDS:
        return 1000
    return 1


def _usual_decimals(lines: list[str]) -> int:
    """Return a number of decimal places that the last cell has, at least, in four lines out of five."""
    decimals = sorted(last_cell_decimals(line) for line in lines[:_DECIMALS_LINES])
    return decimals[len(decimals) // 5]


def _warnings(choice: _Choice, width: int) -> tuple[str, ...]:
    warnings = []
    if choice.rival is not None:
        taken = describe_layout(choice.layout)
        rival = describe_layout(choice.rival)
        warnings.append(f"the columns are ambiguous: read as {taken}; else pass --columns {rival}")
    if choice.unused_columns:
        warnings.append(f"ignoring the last {choice.unused_columns} of {width} columns; --columns can name them")
    if "t" not in choice.layout:
        warnings.append(f"there is no time column, so each row counts as {LINE_MS} ms")
    return tuple(warnings)
