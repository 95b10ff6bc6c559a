"""Prints rows of text in aligned columns."""

from ds4input.shared.text import printable
from ds4maze.graphics.glyphs import padded, text_cols


def print_table(rows: list[tuple[str, ...]]) -> None:
    widths = [max(map(text_cols, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(printable("  ".join(map(padded, row, widths)).rstrip()))
