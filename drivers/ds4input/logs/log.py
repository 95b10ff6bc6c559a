"""A ds4rd log, streamed in constant memory from a file or a pipe."""

import re
import time
from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise
from math import isfinite
from typing import TextIO

from ds4input.errors import BadFile
from ds4input.logs import cells, columns
from ds4input.logs.groups import DPS_PER_UNIT, GROUPS, LINE_MS
from ds4input.sample import ZERO, Sample
from ds4input.system import is_file

MAX_LINE = 4096
MAX_GAP_MS = 5000
PROBE_LINES = 2000  # the columns are told from this many lines at most
HURRY_S, PATIENCE_S = (
    0.1,
    2.0,
)  # on a pipe: as soon as gravity shows after the first, and by the second at last


class Log:
    """Reads enough on construction to tell the columns. `fault` then says why it cannot steer, if so."""

    def __init__(self, text: TextIO, name: str, named_columns: str | None = None) -> None:
        self.name = name
        self.skipped = 0
        self.start_ms = 0.0  # the first stamp
        self._text = text
        self._notes: dict[str, str] = {}
        self._first_skipped = 0
        named = columns.named(named_columns) if named_columns else None
        self._head = self._probe(named)
        self._examine(self._head, named)

    @property
    def warnings(self) -> list[str]:
        """What has been met so far."""
        rows = f"{self.skipped} bad row{'s' * (self.skipped != 1)}"
        skipped = [f"skipped {rows}, the first at line {self._first_skipped}"] if self.skipped else []
        return [*self._notes.values(), *skipped]

    @property
    def ambiguous(self) -> bool:
        return "columns" in self._notes

    def check(self) -> None:
        if self.fault:
            raise BadFile(f"{self.name}: {self.fault}")

    def samples(self) -> Iterator[Sample]:
        self.check()
        layout = self.layout
        x, y, z = layout["g"]
        buttons = [pair for flag in layout for pair in zip(GROUPS[flag].buttons, layout[flag], strict=False)]

        def integers(row: list[float], flag: str) -> list[int]:
            return [int(row[c]) for c in layout[flag]] if flag in layout else [0] * GROUPS[flag].width

        for t_ms, row in self.rows():
            gx, gy, gz = [row[c] * DPS_PER_UNIT for c in layout["a"]] if "a" in layout else ZERO
            yield Sample(
                t_ms,
                (row[x], row[y], row[z]),
                (gx, gy, gz),
                frozenset(name for name, c in buttons if row[c]),
                (*integers(row, "jl"), *integers(row, "jr")),
                touch=bytes(integers(row, "T")),
                logged=True,
            )

    def rows(self) -> Iterator[tuple[float, list[float]]]:
        """Each good row with its time from the start. Can be called once."""
        clock = self.layout["t"][0] if "t" in self.layout else None
        t_ms, last = 0.0, None
        for number, row in self._good_rows():
            stamp = (last or 0) + LINE_MS if clock is None else row[clock] * self._unit_ms
            if last is None:
                self.start_ms = 0 if clock is None else stamp
            elif 0 <= stamp - last <= MAX_GAP_MS:
                t_ms += stamp - last
            elif stamp < last:
                t_ms += LINE_MS
                self._notes.setdefault("back", f"the stamps go back at line {number}; time carries on")
            else:
                t_ms += MAX_GAP_MS
                self._notes.setdefault("gap", f"a gap of over 5 s before line {number} counts as 5 s")
            last = stamp
            yield t_ms, row

    def _good_rows(self) -> Iterator[tuple[int, list[float]]]:
        limits = [(c, GROUPS[flag].low, GROUPS[flag].high) for flag, group in self.layout.items() for c in group]
        width = self._width
        for number, line in enumerate(chain(self._head, self._lines(len(self._head))), 1):
            row = cells.numbers(line)
            if len(row) >= width and (line[-1] == "\n" or cells.last_decimals(line) >= self._decimals):
                for column, low, high in limits:
                    if not low <= row[column] <= high:
                        break
                else:
                    yield number, row
                    continue
            if line not in self._titles and cells.split(line):
                self.skipped += 1
                self._first_skipped = self._first_skipped or number

    def _lines(self, before: int) -> Iterator[str]:
        readline = self._text.readline
        try:
            while line := readline(MAX_LINE + 1):
                before += 1
                if len(line) > MAX_LINE and line[-1] != "\n":
                    raise BadFile(f"{self.name}: line {before} is longer than the limit of 4,096 characters")
                yield line
        except (OSError, UnicodeError) as error:
            raise BadFile(f"{self.name} cannot be read after line {before}: {error}") from None

    def _probe(self, named: columns.Layout | None) -> list[str]:
        head: list[str] = []
        is_pipe = not is_file(self._text.fileno())
        started = looked = 0.0
        for line in self._lines(0):
            head.append(line)
            now = time.monotonic()
            if len(head) == 1:
                started = looked = now
            if len(head) >= PROBE_LINES:
                break
            if is_pipe and now - looked > HURRY_S and len(head) >= 4:
                looked = now
                self._examine(head, named)
                if not self.fault or (now - started > PATIENCE_S and len(head) >= 20):
                    break
        return head

    def _examine(self, head: list[str], named: columns.Layout | None) -> None:
        parsed = [(line, cells.numbers(line)) for line in head]
        numeric = [(line, row) for line, row in parsed if sum(map(isfinite, row)) >= 2]
        widths = Counter(len(row) for _, row in numeric)
        width = max(widths, key=lambda n: (widths[n], n), default=0)
        full = [(line, row[:width]) for line, row in numeric if len(row) >= width]
        rows = [row for _, row in full]
        first = next((i for i, (_, row) in enumerate(parsed) if _is_data(row, width)), len(head))

        self._notes.clear()
        self._titles = set(head[:first])  # they come again where logs are joined end to end
        self._width, self._unit_ms, self._decimals = max(width, 1), 1, 0
        self.layout: columns.Layout = {}
        if head and head[0].startswith('{"format"'):
            raise BadFile(f"{self.name} is a recording, not a log: name its file to `ds4maze replay`")
        if not rows:
            self.fault = "no gravity, and no rows of numbers. Record a log with `ds4rd -t -g > log.csv`"
            return
        if named and columns.width(named) > width:
            raise BadFile(f"{self.name} has {width} columns, but --columns names {columns.width(named)}")
        header = next((names for line in reversed(head[:first]) if (names := cells.split(line))), [])
        self.layout = named or self._tell_columns(header, rows, full[0][0])
        self._width = max(columns.width(self.layout), 1)
        self.fault = columns.fault(self.layout, rows, trusted=named is not None)
        # A last line without its line end was cut short if it shows fewer decimals than nearly all others do.
        self._decimals = sorted(cells.last_decimals(line) for line, _ in full[:50])[min(len(full), 50) // 5]
        if "t" in self.layout:
            clock = self.layout["t"][0]
            self._unit_ms = _unit_ms([row[clock] for row in rows], "".join(header[clock : clock + 1]))
        else:
            self._notes["time"] = f"there is no time column, so each row counts as {LINE_MS} ms"

    def _tell_columns(self, header: list[str], rows: columns.Rows, line: str) -> columns.Layout:
        headed = columns.from_header(header, rows)
        if headed and sum(map(len, headed.values())) == len(rows[0]):
            return headed
        layout, *others = columns.from_content(rows, line)
        if "g" not in layout:  # perhaps a spreadsheet has put row numbers, or nothing, in its first column
            shifted, *rivals = columns.from_content([row[1:] for row in rows], line)
            if "g" in shifted:
                layout, *others = [columns.shifted(found) for found in (shifted, *rivals)]
        if headed and any(list(layout.get(flag, ())) != list(headed[flag]) for flag in headed):
            return headed
        if others and "g" in layout:
            taken, rival = columns.describe(layout), columns.describe(others[0])
            self._notes["columns"] = f"the columns are ambiguous: read as {taken}; else pass --columns {rival}"
        if (unused := len(rows[0]) - columns.width(layout)) and "g" in layout:
            self._notes["unused"] = f"ignoring the last {unused} of {len(rows[0])} columns; --columns can name them"
        return layout


def _is_data(row: list[float], width: int) -> bool:
    """Good or bad, as against a title or a header, which may hold a number too."""
    return sum(value is not cells.TEXT for value in row) >= min(width, 3) > 0


def _unit_ms(stamps: list[float], heading: str) -> int:
    """1000 where a spreadsheet has turned the stamps into seconds."""
    steps = sorted(b - a for a, b in pairwise(stamps) if b > a)
    in_seconds = re.search(r"(?<![a-z])(s|secs?|seconds)\b", heading.lower()) and any(s % 1 for s in stamps)
    return 1000 if in_seconds or (steps and steps[len(steps) // 2] < 0.25) else 1
