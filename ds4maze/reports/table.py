"""Prints rows of text in aligned columns."""

from ds4input.shared.text import printable
from ds4maze.graphics.glyphs import padded, text_cols

_WIDEST_COLS = 60  # a wider cell pushes on the rest of its own row, and of no other


def print_table(rows: list[tuple[str, ...]]) -> None:
    columns = (map(text_cols, column) for column in zip(*rows, strict=True))
    widths = [max((cols for cols in column if cols <= _WIDEST_COLS), default=0) for column in columns]
    for row in rows:
        print(printable("  ".join(map(padded, row, widths)).rstrip()))
