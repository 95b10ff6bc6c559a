"""Read the lines of a log in bounded memory, and get past the damage that a crash leaves in a file.

A system that stops before it has written all of a file fills the rest with NUL bytes, which have no line ends.
"""

from collections.abc import Iterator
from typing import TextIO

from ds4input.shared.errors import BadFile
from ds4input.shared.text import NUL_RUN

MAX_LINE = 4096  # characters

_SPOILT_LINE = "spoilt\n"  # stands for a line of which nothing can be used, so that it counts as a bad row


class LineReader:
    """Gives each line of a file or a pipe once, through `lines`."""

    def __init__(self, text: TextIO, name: str) -> None:
        self.first_nul_line = 0  # the number of the first line with a run of NUL bytes, if one has been read
        self._text = text
        self._name = name
        self.lines = self._read()

    def _read(self) -> Iterator[str]:
        readline = self._text.readline
        line_number = 0
        try:
            while line := readline(MAX_LINE + 1):
                line_number += 1
                if "\0" in line and NUL_RUN in line:
                    self.first_nul_line = self.first_nul_line or line_number
                if len(line) > MAX_LINE and line[-1] != "\n":
                    if line_number == 1:
                        raise BadFile(f"{self._name}: line 1 is longer than the limit of 4,096 characters")
                    line = self._finish_long_line(line)
                yield line
        except (OSError, UnicodeError) as error:
            raise BadFile(f"{self._name} cannot be read after line {line_number}: {error}") from None

    def _finish_long_line(self, start: str) -> str:
        """Read to the end of a line that is over the limit. Keep only a row that follows nothing but NUL bytes."""
        kept = start.lstrip("\0")
        piece = start
        while piece and piece[-1] != "\n":
            piece = self._text.readline(MAX_LINE)
            if len(kept) <= MAX_LINE:
                kept = (kept + piece).lstrip("\0")
        if len(kept) > MAX_LINE or "\0" in kept:
            return _SPOILT_LINE
        return kept or "\n"
