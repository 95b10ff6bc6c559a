"""Read a ds4rd log from a file or a pipe, a line at a time, so that a log of any length takes little memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from functools import partial
from itertools import chain
from os import PathLike
from typing import TextIO

from ds4input.logs.cells import last_cell_decimals, split_cells
from ds4input.logs.detect import detect_format
from ds4input.logs.format import Hints
from ds4input.logs.groups import DPS_PER_UNIT, GROUPS, LINE_MS
from ds4input.logs.head import read_head
from ds4input.logs.layout import Layout, column_limits, describe_layout, layout_width, parse_layout
from ds4input.logs.lines import LineReader
from ds4input.sample import ZERO, Sample
from ds4input.shared.errors import BadFile
from ds4input.shared.system import is_file
from ds4input.shared.text import open_text

MAX_GAP_MS = 5000  # a longer gap between two stamps is shortened to this

_LEVEL = (0.0, 1.0, 0.0)


class _Jump(Enum):
    """The two ways in which a stamp can fail to follow the one before, each with its warning."""

    BACK = "the stamps go back at line {line}; time carries on"
    GAP = "a gap of over 5 s before line {line} counts as 5 s"


class Log:
    """An open log. Creating one reads its first lines to detect the format, and `samples` or `rows` reads it through.

    `name` is what messages call the log, and `named_columns` is the user's `--columns`. A log that cannot steer a
    game still opens, so that it can be inspected, and `fault` then says what is wrong with it.

    `wanted_flags` is for ds4rd, which prints those groups from the log. They are then the first guess at its columns,
    and it needs no gravity.
    """

    def __init__(
        self, text: TextIO, name: str, named_columns: str | None = None, wanted_flags: frozenset[str] | None = None
    ) -> None:
        self.name = name
        self.skipped = 0  # how many bad rows have been met so far
        self.start_ms = 0.0  # the first row's stamp, once that row has been read
        self._first_skipped_line = 0
        self._first_jump_lines: dict[_Jump, int] = {}
        named_layout = parse_layout(named_columns, needs_gravity=wanted_flags is None) if named_columns else None
        detect = partial(detect_format, name=name, hints=Hints(named_layout, wanted_flags))
        self._reader = LineReader(text, name)
        self._head, self._format = read_head(self._reader.lines, detect, from_pipe=not is_file(text.fileno()))

    @property
    def layout(self) -> Layout:
        """The columns of each group, by ds4rd's flag for it, in the rows that `rows` gives."""
        return self._format.layout

    @property
    def columns(self) -> str:
        """The layout as `--columns` would name it, such as "t,g,b"."""
        return describe_layout(self.layout)

    @property
    def ambiguous(self) -> bool:
        """Whether another layout fits as well, so that the buttons may be misread."""
        return self._format.ambiguous

    @property
    def fault(self) -> str:
        """Why the log cannot steer a game. Empty if it can."""
        return self._format.fault

    @property
    def is_gyro(self) -> bool:
        """Whether its only fault is that it was made with -a and without -g."""
        return self._format.is_gyro

    @property
    def warnings(self) -> list[str]:
        """What the user should be told about the format, and about the rows that have been read so far."""
        warnings = list(self._format.warnings)
        for jump, line in self._first_jump_lines.copy().items():  # a copy, since another thread may be reading rows
            warnings.append(jump.value.format(line=line))
        if line := self._reader.first_nul_line:
            warnings.append(f"line {line} has a run of NUL bytes, as a crash leaves: rows may be missing there")
        if self.skipped:
            noun = "row" if self.skipped == 1 else "rows"
            warnings.append(f"skipped {self.skipped} bad {noun}, the first at line {self._first_skipped_line}")
        return warnings

    def check(self) -> None:
        """Raise BadFile if the log cannot steer a game."""
        if self.fault:
            raise BadFile(f"{self.name}: {self.fault}")

    def samples(self) -> Iterator[Sample]:
        """Yield a sample for each good row, stamped from 0. Raises BadFile if the log has a fault."""
        self.check()
        layout = self.layout
        accel_columns = layout.get("g")
        button_columns = [pair for flag in layout for pair in zip(GROUPS[flag].buttons, layout[flag], strict=False)]

        def integers(row: list[float], flag: str) -> list[int]:
            if flag not in layout:
                return [0] * GROUPS[flag].width
            return [int(row[column]) for column in layout[flag]]

        for t_ms, row in self.rows():
            gx, gy, gz = [row[column] * DPS_PER_UNIT for column in layout["a"]] if "a" in layout else ZERO
            x, y, z = [row[column] for column in accel_columns] if accel_columns else _LEVEL
            yield Sample(
                t_ms,
                (x, y, z),
                (gx, gy, gz),
                frozenset(name for name, column in button_columns if row[column]),
                (*integers(row, "jl"), *integers(row, "jr")),
                touch=bytes(integers(row, "T")),
                logged=True,
            )

    def rows(self) -> Iterator[tuple[float, list[float]]]:
        """Yield each good row as its time from the start, in ms, and its numbers. A log can be read only once."""
        time_column = self.layout["t"][0] if "t" in self.layout else None
        unit_ms = self._format.stamp_unit_ms
        t_ms = 0.0
        last_stamp = None
        for line_number, row in self._good_rows():
            if time_column is None:
                yield t_ms, row
                t_ms += LINE_MS
                continue
            stamp = row[time_column] * unit_ms
            if last_stamp is None:
                self.start_ms = stamp
            elif stamp < last_stamp:
                t_ms += LINE_MS
                self._first_jump_lines.setdefault(_Jump.BACK, line_number)
            elif stamp - last_stamp > MAX_GAP_MS:
                t_ms += MAX_GAP_MS
                self._first_jump_lines.setdefault(_Jump.GAP, line_number)
            else:
                t_ms += stamp - last_stamp
            last_stamp = stamp
            yield t_ms, row

    def _good_rows(self) -> Iterator[tuple[int, list[float]]]:
        """Yield the line number and the numbers of each row that is whole and within range, and count the others."""
        limits = column_limits(self.layout, self._format.from_phone)
        width = max(layout_width(self.layout), 1)
        parse = self._format.parse
        for line_number, line in enumerate(chain(self._head, self._reader.lines), 1):
            row = parse(line)
            cut_short = line[-1] != "\n" and last_cell_decimals(line) < self._format.min_decimals
            if cut_short or len(row) < width:
                self._skip(line, line_number)
                continue
            for column, low, high in limits:  # a plain loop, because `all` is much slower over a million rows
                if not low <= row[column] <= high:
                    self._skip(line, line_number)
                    break
            else:
                yield line_number, row

    def _skip(self, line: str, line_number: int) -> None:
        """Count a line as a bad row, unless it is a title or is blank."""
        if line in self._format.titles or not split_cells(line):
            return
        if self.skipped == 0:
            self._first_skipped_line = line_number
        self.skipped += 1


@contextmanager
def open_log(path: str | PathLike[str], named_columns: str | None = None) -> Iterator[Log]:
    """Open a log file for the length of a `with` statement."""
    with open_text(path) as text:
        yield Log(text, str(path), named_columns)
