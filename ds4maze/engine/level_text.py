"""Tells the rows of a level's text from its comments and spacing, and says what to write in place of a wrong symbol."""

import re
from functools import lru_cache
from itertools import islice

from ds4maze.engine.grid import MAX_SIDE, WALL

COMMENT = ";"
MOST_LINES = MAX_SIDE + 10  # are read: more than any board and its settings have
TITLE_ADVICE = f"if these words are a title or a comment, write {COMMENT} before them"

NumberedLine = tuple[int, str]

_ROW = re.compile(r"^(?![ \t]*;|\t[ \t]*$).+", re.MULTILINE)  # a line of only spaces is a row of open cells
_WORDS = re.compile(r"\w[\w!?:,'-]*( [\w!?:,'-]+)*")
_OTHER_COMMENTS = ("#", "//")
_END_OF_FILE = "\x1a"  # old Windows tools add it
# Where Windows' Western code page differs from Latin-1, which has control characters there.
_WESTERN_SIGNS = str.maketrans("".join(map(chr, range(0x80, 0xA0))), "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ")


def with_plain_line_ends(text: str) -> str:
    return text.removesuffix(_END_OF_FILE).replace("\r\n", "\n").replace("\r", "\n")


@lru_cache(maxsize=2)
def board_lines(text: str, has_spacing: bool = True) -> tuple[NumberedLine, ...]:
    """The lines that are rows, without their comments. An empty line is a row, unless it is at the end of the file.

    With `has_spacing`, the empty lines next to a comment are not rows either.
    """
    text = with_plain_line_ends(text)
    lines: list[NumberedLine] = []
    number, position = 1, 0  # of the line after the last row
    for row in islice(_ROW.finditer(text), MOST_LINES):
        gap = text[position : row.start()]
        if len(lines) < MOST_LINES:
            lines += _empty_rows(gap, number, has_spacing)
        number += gap.count("\n")
        lines.append((number, _without_comment(row[0])))
        number, position = number + 1, row.end() + 1
    lines += _empty_rows(text[position:].rstrip(" \t\n"), number, has_spacing)
    return tuple(lines[:MOST_LINES])


def _empty_rows(gap: str, first_number: int, has_spacing: bool) -> list[NumberedLine]:
    """Those among some lines that are all empty or comments."""
    if has_spacing and COMMENT in gap:
        return []
    rows = []
    number, position = first_number, 0
    for empty in islice(re.finditer(r"^[ \t]*\n", gap, re.MULTILINE), MOST_LINES):
        number += gap.count("\n", position, empty.start())
        position = empty.start()
        rows.append((number, ""))
    return rows


def _without_comment(line: str) -> str:
    """Trailing spaces are open cells, but not those before a comment or after a trailing tab."""
    row, comment, _ = line.partition(COMMENT)
    symbols = row.rstrip(" \t")
    if comment:
        return symbols
    return symbols + row[len(symbols) :].partition("\t")[0]


def as_typed(text: str) -> str:
    """Some of a level's text, for showing. A Windows code page is kept in Latin-1, since a board's id covers that."""
    return text.translate(_WESTERN_SIGNS)


def as_written(title: str) -> str:
    """A title for showing."""
    return " ".join(as_typed(title).split())


def looks_like_title(row: str) -> bool:
    """Whether a row could be words, though all its symbols may be tiles. A run of one symbol is more likely a wall."""
    words = row.strip()
    is_run = len(words) > 2 and len(set(words)) == 1
    return not is_run and _WORDS.fullmatch(words) is not None


def advice_on(row: str, x: int, legend: str) -> str:
    """What to write in place of the symbol at `x`, which is not in the legend. Nothing if there is no telling."""
    symbol = row[x]
    strange_letters = {char for char in row if char.isalpha() and char not in legend + legend.swapcase()}
    if row.startswith(_OTHER_COMMENTS, x):
        return f"start a comment with {COMMENT}" + (f" and write a wall as {WALL}" if symbol == "#" else "")
    is_all_words = len(row) > 2 and row.replace(" ", "").isalpha() and not row[0].isspace()
    if len(strange_letters) > 1 or (strange_letters and is_all_words):
        return TITLE_ADVICE
    if symbol.swapcase() in legend:
        return f"write {symbol.swapcase()}"
    if symbol.isspace():
        return "write a plain space or . for each open cell"
    if symbol == "…":
        return "write a separate . for each open cell"
    if symbol in "“”„":
        return 'write a straight "' if '"' in legend else ""
    return ""
