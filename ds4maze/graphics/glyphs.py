"""How many columns text takes. A CJK character takes two, and a combining accent takes none."""

import textwrap
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

SECOND_HALF = "\0"  # the glyph of the cell that a wide character's right half covers
ELLIPSIS = ".."

_MARKS = ("Mn", "Me")
_MOST_MARKS = 4  # on one character
# Joiners and variation selectors change the width of their neighbours in some terminals and not in others.
_LEFT_OUT = dict.fromkeys([0x200C, 0x200D, *range(0xFE00, 0xFE10)])


@lru_cache(maxsize=1024)
def char_cols(char: str) -> int:
    if unicodedata.category(char) in _MARKS:
        return 0
    return 2 if char.isprintable() and unicodedata.east_asian_width(char) in "WF" else 1


def is_uneven(text: str) -> bool:
    """Whether any of these glyphs is not one character in one column."""
    return SECOND_HALF in text or (not text.isascii() and any(char_cols(char) != 1 for char in set(text)))


def glyphs_of(text: str) -> Sequence[str]:
    """A glyph for each column. Whatever cannot be printed becomes "?", so that no text can move the cursor."""
    if text.isprintable() and not is_uneven(text):
        return text
    glyphs: list[str] = []
    last = None  # the index of the glyph that an accent would go on
    for char in unicodedata.normalize("NFC", text).translate(_LEFT_OUT):
        if not char.isprintable():
            last = None
            glyphs.append(" " if unicodedata.category(char) == "Zs" else "?")
        elif char_cols(char):
            last = len(glyphs)
            glyphs += [char, SECOND_HALF][: char_cols(char)]
        elif last is None:
            glyphs.append("?")
        elif len(glyphs[last]) <= _MOST_MARKS:
            glyphs[last] += char
    return glyphs


def text_cols(text: str) -> int:
    return len(text) if text.isascii() else len(glyphs_of(text))


def padded(text: str, cols: int) -> str:
    """With spaces after it, to fill so many columns."""
    return text + " " * (cols - text_cols(text))


def cut_to(text: str, cols: int) -> str:
    """The text, or as much of it as fits with an ellipsis."""
    if text_cols(text) <= cols:
        return text
    glyphs = glyphs_of(text)
    return _joined(glyphs[: _whole_cols(glyphs, max(0, cols - len(ELLIPSIS)))]) + ELLIPSIS


def wrap(text: str, cols: int) -> list[str]:
    """Break text into lines that fit: between words, or anywhere in a word that is longer than a line."""
    if not is_uneven(text):
        return textwrap.wrap(text, cols)
    glyphs = list(glyphs_of(text))
    lines = []
    while len(glyphs) > cols:
        spaces = [x for x in range(1, cols + 1) if glyphs[x] == " "]
        end = spaces[-1] if spaces else _whole_cols(glyphs, cols) or 2
        lines.append(_joined(glyphs[:end]).strip())
        glyphs = glyphs[end + bool(spaces) :]
    return [line for line in [*lines, _joined(glyphs).strip()] if line]


def _whole_cols(glyphs: Sequence[str], cols: int) -> int:
    """So many columns, or one fewer where that would halve a wide character. There must be more glyphs than that."""
    return cols - 1 if cols < len(glyphs) and glyphs[cols] == SECOND_HALF else cols


def _joined(glyphs: Sequence[str]) -> str:
    return "".join(glyphs).replace(SECOND_HALF, "")
