"""Level files: text that is checked, with the line and column of any fault, before a game sees it."""

import re
import zlib
from pathlib import Path
from typing import NamedTuple

from ds4maze.engine.controls import Point
from ds4maze.engine.errors import BadInput
from ds4maze.engine.grid import MAX_SIDE, OPEN, START, Size

COMMENT = ";"


class Level(NamedTuple):
    name: str
    text: str

    def __str__(self) -> str:
        return self.name

    @property
    def label(self) -> str:
        """For the scores: two levels of one name must not share a best."""
        digest = zlib.crc32("\n".join(line for _, line in self._lines()).replace(".", OPEN).encode())
        return f"level {Path(self.name).stem} #{digest & 0xFFFF:04x}"

    @property
    def title(self) -> str:
        """The first line, if it is a comment."""
        first = re.split(r"[\r\n]", self.text, maxsplit=1)[0]
        return first[1:80].strip() if first.startswith(COMMENT) else ""

    def rows(self, legend: str, limit: Size | None = None) -> list[str]:
        """The board, with `.` as an open cell and short rows padded."""
        limit = limit or Size(MAX_SIDE, MAX_SIDE)
        rows: list[str] = []
        starts = 0
        for _, line in self._lines():
            row = line.replace(".", OPEN)
            if len(row) > limit.cols or len(rows) == limit.rows:
                at = (limit.cols if len(row) > limit.cols else 0, len(rows))
                raise self.fault(at, f"the board is past the limit of {limit.cols:,} x {limit.rows:,}")
            if row.strip(legend):
                x = len(row) - len(row.lstrip(legend))
                known = " ".join(legend.replace(OPEN, "."))
                raise self.fault((x, len(rows)), f"{row[x]!r} is not in the legend, which is {known}")
            if (starts := starts + row.count(START)) > 1:
                raise self.fault((row.rindex(START), len(rows)), f"a second start: keep one {START}")
            rows.append(row)
        width = max(map(len, rows), default=0)
        if not width:
            raise self.fault((0, 0), "there is no board")
        return [row.ljust(width) for row in rows]

    def fault(self, at: Point, cause: str) -> BadInput:
        """An error about a cell of the board."""
        numbers = [number for number, _ in self._lines()] or [1]
        return BadInput(f"{self.name}, line {numbers[at[1]]}, column {at[0] + 1}: {cause}")

    def _lines(self) -> list[tuple[int, str]]:
        """The board's lines with their numbers, up to one more than any board may have."""
        lines = []
        for number, match in enumerate(re.finditer(r"([^\r\n]*)(?:\r\n|\n|\r|$)", self.text.rstrip("\r\n")), 1):
            if match[0] and not match[1].startswith(COMMENT):
                lines.append((number, match[1]))
            if len(lines) > MAX_SIDE:
                break
        return lines


def bundled(module_file: str) -> dict[str, Level]:
    """The levels in the `levels` folder beside a game's module, by name, in order."""
    paths = sorted((Path(module_file).parent / "levels").glob("*.txt"))
    return {path.stem: Level(path.stem, path.read_text(encoding="utf-8")) for path in paths}
