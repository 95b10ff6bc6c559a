"""What the painter must do about characters that take two cells, and accents that take none.

A terminal prints and erases a wide character whole, while a canvas may have had one half of it drawn over.
"""

from ds4maze.graphics.canvas import Cell, cells
from ds4maze.graphics.glyphs import SECOND_HALF, char_cols, is_uneven

UNKNOWN: Cell = ("", "")  # differs from every cell, so the one in its place is printed again


def keep_whole(old: list[Cell], new: list[Cell]) -> list[Cell]:
    """Blank the lone halves in the new row. Returns the old one, with each half unknown whose other half changes."""
    if not is_uneven("".join([glyph for glyph, _ in new])):
        return old
    old = old.copy()
    x = 0
    while x < len(new):
        glyph, style = new[x]
        is_wide = char_cols(glyph[0]) == 2
        if is_wide and x + 1 < len(new) and new[x + 1][0] == SECOND_HALF:
            new[x + 1] = SECOND_HALF, style
            if old[x : x + 2] != new[x : x + 2]:
                old[x] = old[x + 1] = UNKNOWN
            x += 1
        elif is_wide or glyph == SECOND_HALF:
            (new[x],) = cells(" ", style)
        x += 1
    return old


def to_print(glyphs: str, ascii_only: bool) -> str:
    """What to send for some neighbouring cells' glyphs."""
    if ascii_only:
        return "".join(char for char in glyphs if char_cols(char)).replace(SECOND_HALF, "?")
    return glyphs.replace(SECOND_HALF, "")
