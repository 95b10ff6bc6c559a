"""The canvas is the picture of one frame: a grid of cells, each with a glyph and a style.

Views and screens draw on it, and the terminal's painter shows it. Whatever is drawn past an edge is clipped.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ds4maze.graphics.geometry import Point
from ds4maze.graphics.glyphs import SECOND_HALF, glyphs_of, text_cols
from ds4maze.graphics.styles import has_background

Cell = tuple[str, str]  # a glyph and its style
BLANK: Cell = (" ", "")


class Scroll(NamedTuple):
    """Says that the canvas's rows `top` to `bottom` show a taller picture, from that picture's row `offset` on."""

    top: int
    bottom: int
    offset: int


@lru_cache(maxsize=128)
def cells(text: str, style: str = "") -> Sequence[Cell]:
    """Text as cells, one for each column that it takes."""
    glyphs = glyphs_of(text)
    cell_of = {glyph: (glyph, style) for glyph in set(glyphs)}
    if not has_background(style):
        cell_of[" "] = BLANK  # so that spaces which look the same compare equal, and are not painted again
    return [cell_of[glyph] for glyph in glyphs]


class Canvas:
    """A grid of cells to draw on. `ascii_only` tells those who draw that the terminal cannot show Unicode."""

    def __init__(self, width: int, height: int, ascii_only: bool = False) -> None:
        self.width = width
        self.height = height
        self.ascii_only = ascii_only
        self.rows = [[BLANK] * width for _ in range(height)]
        self.scroll: Scroll | None = None
        self.moving = False  # something on it is in motion, so another frame should follow soon
        self.frame_s: float | None = None  # how soon, if not on the renderer's own beat
        self.attention = (0, 0)  # the cell that the player is looking at
        # The left, top, right and bottom edge of each thing that was drawn, in order, on the whole canvas.
        self.drawn: list[tuple[int, int, int, int]] = []
        # A part shares its rows with the whole canvas, and has its corner at this place on it.
        self._part_of: Canvas | None = None
        self._left = 0
        self._top = 0

    @property
    def _whole(self) -> "Canvas":
        """A canvas never refers to itself, or every frame would be left to the garbage collector, which is slow."""
        return self._part_of or self

    @property
    def corner(self) -> Point:
        """Where this part's corner is on the whole canvas."""
        return self._left, self._top

    def part(self, x: int, y: int, width: int, height: int) -> "Canvas":
        """A rectangle of this canvas, with its own origin and edges. Drawing on it draws on this one."""
        x, y = max(0, x), max(0, y)
        part = Canvas(0, 0, self.ascii_only)
        part.rows = self.rows[y : y + max(0, height)]
        part.width = max(0, min(width, self.width - x))
        part.height = len(part.rows)
        part.drawn = self.drawn
        part._part_of = self._whole
        part._left = self._left + x
        part._top = self._top + y
        return part

    def put(self, x: int, y: int, run: Sequence[Cell]) -> None:
        """Draw cells along a row."""
        if not 0 <= y < self.height:
            return
        if x < 0 or x + len(run) > self.width:
            run = run[max(0, -x) : max(0, self.width - x)]
            x = max(0, x)
        x += self._left
        self.rows[y][x : x + len(run)] = run
        self.drawn.append((x, self._top + y, x + len(run), self._top + y + 1))

    def paste(self, rows: list[list[Cell]]) -> None:
        """Replace every cell. The rows must be of exactly this canvas's size."""
        span = slice(self._left, self._left + self.width)
        for row, new_cells in zip(self.rows, rows, strict=True):
            row[span] = new_cells
        self.drawn.append((span.start, self._top, span.stop, self._top + self.height))

    def clear(self) -> None:
        """Make every cell blank."""
        right, bottom = self._left + self.width, self._top + self.height
        if self.drawn:
            self.paste([[BLANK] * self.width] * self.height)
        else:
            self.drawn.append((self._left, self._top, right, bottom))

    def text(self, x: int, y: int, text: str, style: str = "") -> int:
        """Draw text along a row, and return the column after it."""
        run = cells(text, style)
        self.put(x, y, run)
        return x + len(run)

    def centre(self, y: int, text: str, style: str = "") -> None:
        """Draw text in the middle of a row."""
        self.text(max(0, (self.width - text_cols(text)) // 2), y, text, style)

    def frame(self, x: int, y: int, width: int, height: int, style: str = "grey") -> None:
        """Draw a line just outside the given rectangle."""
        (side,) = cells("│", style)
        for edge in (x - 1, x + width):
            if 0 <= edge < self.width:
                column = self._left + edge
                for row in self.rows[max(0, y) : max(0, y + height)]:
                    row[column] = side
                self.drawn.append((column, self._top + max(0, y), column + 1, self._top + min(y + height, self.height)))
        start = max(x, 0)
        line = "─" * (min(x + width, self.width) - start)
        self.text(start - 1, y - 1, f"╭{line}╮", style)
        self.text(start - 1, y + height, f"╰{line}╯", style)

    def note_scroll(self, offset: int) -> None:
        """Say how far down a taller picture this canvas is, so that the terminal can scroll rather than repaint."""
        if self.width == self._whole.width:  # terminals scroll only whole rows
            self._whole.scroll = Scroll(self._top, self._top + self.height - 1, offset)

    def note_attention(self, x: int, y: int) -> None:
        """Say where the player is looking, so that a slow terminal is sent that part first. The last call counts."""
        self._whole.attention = self._left + x, self._top + y

    def note_motion(self) -> None:
        """Ask for another frame soon."""
        self._whole.moving = True

    def style_at(self, x: int, y: int) -> str:
        if 0 <= x < self.width and 0 <= y < self.height:
            return self.rows[y][self._left + x][1]
        return ""

    def lines(self) -> list[str]:
        """The glyphs alone, as a line of text for each row."""
        span = slice(self._left, self._left + self.width)
        return ["".join(glyph for glyph, _ in row[span]).replace(SECOND_HALF, "").rstrip() for row in self.rows]


class Backdrop:
    """Remembers the part of a picture that seldom changes, such as a board's walls, to save drawing it each frame."""

    def __init__(self) -> None:
        self._key: object = None
        self._rows: list[list[Cell]] = []

    def draw(self, canvas: Canvas, key: object, paint: Callable[[Canvas], None]) -> None:
        """Cover the whole canvas. `paint` is called only if `key` or the canvas differs from the last time."""
        key = (key, canvas.width, canvas.height, canvas.ascii_only)
        if key != self._key:
            fresh = Canvas(canvas.width, canvas.height, canvas.ascii_only)
            paint(fresh)
            self._key = key
            self._rows = fresh.rows
        canvas.paste(self._rows)
