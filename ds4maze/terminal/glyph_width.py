"""Finds out whether the terminal draws box and block glyphs two columns wide, as some do in East Asian locales.

Every board would then be torn apart, so it must be drawn in ASCII. The way to know is to print some of those glyphs
and ask where the cursor is. This module does no I/O.
"""

from ds4maze.graphics.geometry import Point

_SAMPLE = "█▀░─│╭●·°▲←♣"
_ROW = 2  # no other answer that comes this early is on this row and this far to the right
_WIDEST = 3  # columns for each, where the terminal does not read UTF-8 at all

# Print this, ask where the cursor is, and then print the second.
PRINT_SAMPLE = f"\x1b[{_ROW + 1};1H{_SAMPLE}"
ERASE_SAMPLE = "\r\x1b[K"


def sample_is_wide(cursor: Point) -> bool | None:
    """What an answer says of the sample, or None if it is the answer to another question."""
    x, y = cursor
    if y != _ROW or not len(_SAMPLE) <= x <= _WIDEST * len(_SAMPLE):
        return None
    return x > len(_SAMPLE)
