"""A grid of glyphs and named styles. All drawing is clipped.

A style is words: "yellow", "bold cyan", "ink on red". The theme gives each colour name its look.
"""

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

Cell = tuple[str, str]
BLANK: Cell = (" ", "")
RAINBOW = ("red", "orange", "yellow", "green", "teal", "cyan", "blue", "violet", "pink")


class Scroll(NamedTuple):
    """Rows `top` to `bottom` show a taller picture from its row `offset` on."""

    top: int
    bottom: int
    offset: int


@lru_cache(maxsize=128)
def cells(text: str, style: str = "") -> Sequence[Cell]:
    """Whatever is not one printable column wide becomes "?", so no text can move the cursor."""
    plain = text.isascii() and text.isprintable()
    made = {char: (char if plain or _is_narrow(char) else "?", style) for char in set(text)}
    if " on " not in f" {style}":
        made[" "] = BLANK
    return [made[char] for char in text]


def _is_narrow(char: str) -> bool:
    return char.isprintable() and not unicodedata.combining(char) and unicodedata.east_asian_width(char) not in "WF"


class Canvas:
    def __init__(self, width: int, height: int, ascii_only: bool = False) -> None:
        self.width, self.height = width, height
        self.ascii_only = ascii_only
        self.rows = [[BLANK] * width for _ in range(height)]
        self.scroll: Scroll | None = None
        self._whole = self
        self._left = self._top = 0

    def part(self, x: int, y: int, width: int, height: int) -> "Canvas":
        """A window on this canvas, with its own origin and edges."""
        x, y = max(0, x), max(0, y)
        part = Canvas(0, 0, self.ascii_only)
        part.rows = self.rows[y : y + max(0, height)]
        part.width, part.height = max(0, min(width, self.width - x)), len(part.rows)
        part._whole, part._left, part._top = self._whole, self._left + x, self._top + y
        return part

    def put(self, x: int, y: int, run: Sequence[Cell]) -> None:
        if 0 <= y < self.height:
            if x < 0 or x + len(run) > self.width:
                x, run = max(0, x), run[max(0, -x) : max(0, self.width - x)]
            x += self._left
            self.rows[y][x : x + len(run)] = run

    def paste(self, rows: list[list[Cell]]) -> None:
        """Rows of exactly this canvas's size."""
        span = slice(self._left, self._left + self.width)
        for row, cells in zip(self.rows, rows, strict=True):
            row[span] = cells

    def text(self, x: int, y: int, text: str, style: str = "") -> int:
        """Returns the column after the text."""
        self.put(x, y, cells(text, style))
        return x + len(text)

    def centre(self, y: int, text: str, style: str = "") -> None:
        self.text(max(0, (self.width - len(text)) // 2), y, text, style)

    def style_at(self, x: int, y: int) -> str:
        return self.rows[y][self._left + x][1] if 0 <= x < self.width and 0 <= y < self.height else ""

    def frame(self, x: int, y: int, width: int, height: int, style: str = "grey") -> None:
        """A line just outside the given area."""
        side = cells("│", style)
        for edge in (x - 1, x + width):
            if 0 <= edge < self.width:
                for row in self.rows[max(0, y) : max(0, y + height)]:
                    row[self._left + edge] = side[0]
        start, end = max(x, 0), min(x + width, self.width)
        for row_y, corners in ((y - 1, "╭╮"), (y + height, "╰╯")):
            self.text(start - 1, row_y, corners[0] + "─" * (end - start) + corners[1], style)

    def scrolled(self, offset: int) -> None:
        """Say how far down its picture this canvas is, so that the terminal can scroll rather than repaint."""
        if self.width == self._whole.width:
            self._whole.scroll = Scroll(self._top, self._top + self.height - 1, offset)

    def lines(self) -> list[str]:
        left, right = self._left, self._left + self.width
        return ["".join(glyph for glyph, _ in row[left:right]).rstrip() for row in self.rows]


class Backdrop:
    """The part of a picture that seldom changes. It is drawn first, and afresh only when its key differs."""

    def __init__(self) -> None:
        self._key: object = None
        self._rows: list[list[Cell]] = []

    def draw(self, canvas: Canvas, key: object, paint: Callable[[Canvas], None]) -> None:
        if (key := (key, canvas.width, canvas.height)) != self._key:
            own = Canvas(canvas.width, canvas.height, canvas.ascii_only)
            paint(own)
            self._key, self._rows = key, own.rows
        canvas.paste(self._rows)
