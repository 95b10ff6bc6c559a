"""A level is a board written as text. It is checked, with the line and column of any fault, before a game sees it.

docs/formats.md specifies the format.
"""

import re
import zlib
from pathlib import Path
from typing import NamedTuple

from ds4maze.engine.grid import MAX_SIDE, OPEN, START
from ds4maze.engine.level_text import (
    COMMENT,
    TITLE_ADVICE,
    NumberedLine,
    advice_on,
    as_typed,
    board_lines,
    looks_like_title,
)
from ds4maze.errors import BadInput
from ds4maze.graphics.geometry import Point, Size

LONGEST_TITLE = 79
LARGEST = Size(MAX_SIDE, MAX_SIDE)


class LevelFormat(NamedTuple):
    """What a game allows in a level. It is enough to tell quickly which game a file was meant for."""

    legend: str
    limit: Size = LARGEST
    setting: re.Pattern[str] | None = None  # matches a line that is a setting, and not a row

    def rows_in(self, text: str) -> list[str]:
        """The lines that would be the board's, unchecked."""
        lines = (line for _, line in board_lines(text))
        return [line for line in lines if not (self.setting and self.setting.match(line))]


class Level(NamedTuple):
    """The text of a level file, and the name by which errors and scores call it."""

    name: str
    text: str
    has_spacing: bool = True  # the empty lines next to a comment are not rows

    @property
    def label(self) -> str:
        """How the scores name it. The checksum keeps two levels of one name from sharing a best."""
        board = "\n".join(line for _, line in self._board_lines())
        checksum = zlib.crc32(board.replace(".", OPEN).encode())
        return f"level {Path(self.name).stem} #{checksum & 0xFFFF:04x}"

    @property
    def title(self) -> str:
        """The first line that is not empty, if it is a comment. `as_written` makes it fit to show."""
        first = re.match(r"[^\r\n]*", self.text.lstrip("\t\r\n"))
        comment = first[0].lstrip(" \t") if first else ""
        if not comment.startswith(COMMENT):
            return ""
        title = comment.removeprefix(COMMENT)[:LONGEST_TITLE]
        return title.strip(" \t")  # not every kind of space: Latin-1 takes Windows' ellipsis for one

    def rows(self, legend: str, limit: Size = LARGEST) -> list[str]:
        """The board, with `.` as an open cell and short rows padded. `legend` holds the symbols that are allowed."""
        rows = [line.replace(".", OPEN) for _, line in self._board_lines()]
        starts = 0
        for y, row in enumerate(rows):
            if row[: limit.cols].strip(legend):
                x = len(row) - len(row.lstrip(legend))
                raise self.fault((x, y), _wrong_symbol(as_typed(row[: limit.cols]), x, legend))
            if len(row) > limit.cols or y == limit.rows:
                x = limit.cols if len(row) > limit.cols else 0
                cause = f"the board is past the limit of {limit.cols:,} x {limit.rows:,}"
                if x and not row[x:].strip():
                    cause += ": remove the spaces or dots at the end of this line"
                raise self.fault((x, y), cause)
            starts += row.count(START)
            if starts > 1:
                raise self.fault((row.rindex(START), y), f"a second start: keep one {START}")
        width = max(map(len, rows), default=0)
        if not width:
            raise self.fault((0, 0), "there is no board")
        return [row.ljust(width) for row in rows]

    def fault(self, at: Point, cause: str) -> BadInput:
        """An error about a cell of the board, which names its line and column in the file."""
        x, y = at
        line_numbers = [number for number, _ in self._board_lines()] or [1]
        title_line = self._bare_title_behind(at)
        if title_line and TITLE_ADVICE not in cause:
            cause += f". If line {title_line} is a title, write {COMMENT} before it"
        return BadInput(f"{self.name}, line {line_numbers[y]}, column {x + 1}: {cause}")

    def _bare_title_behind(self, at: Point) -> int | None:
        """The number of the first line, if it may be a title that was taken for tiles and so caused a fault at a cell.

        It may have if the cell is in it, or has one of its symbols, as a second start does.
        """
        lines = self._board_lines()
        filled = [(number, line) for number, line in lines if line.strip()]
        if self.title or len(filled) < 2:
            return None
        first_number, first_line = filled[0]
        x, y = at
        number, line = lines[y]
        shares_symbol = x < len(line) and line[x] != OPEN and line[x] in first_line
        if looks_like_title(first_line) and (number == first_number or shares_symbol):
            return first_number
        return None

    def _board_lines(self) -> tuple[NumberedLine, ...]:
        return board_lines(self.text, self.has_spacing)


def _wrong_symbol(row: str, x: int, legend: str) -> str:
    if advice := advice_on(row, x, legend):
        return f"{row[x]!r} is not in the legend: {advice}"
    return f"{row[x]!r} is not in the legend, which is {' '.join(legend.replace(OPEN, '.'))}"


def bundled(module_file: str) -> dict[str, Level]:
    """The levels that come with a game, by name and in order. They are in the `levels` folder beside its module."""
    paths = sorted((Path(module_file).parent / "levels").glob("*.txt"))
    return {path.stem: Level(path.stem, path.read_text(encoding="utf-8")) for path in paths}
