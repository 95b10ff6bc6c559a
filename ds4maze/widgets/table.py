"""A table that scrolls to keep its selected row in sight, and a row of tabs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.glyphs import cut_to, text_cols
from ds4maze.widgets.box import Line

_MARK_COLS = 3  # before each row, for the selection's mark
_GAP_COLS = 2
_FEWEST_ROWS_FOR_HEADINGS = 7

Row = Sequence[Line]  # a text and its style for each column


class Column(NamedTuple):
    heading: str
    cols: int = 0  # one column has none, and takes what the others leave
    on_right: bool = False
    needs_cols: int = 0  # it is left out of a narrower table


class Table:
    """Asks only for the rows that are in sight, so it may have any number."""

    def __init__(self, columns: Sequence[Column], colour: str) -> None:
        self.colour = colour
        self.in_sight = range(0)  # the rows that were last drawn
        self._columns = columns

    def draw(
        self, canvas: Canvas, count: int, row_at: Callable[[int], Row], selected: int | None, spaced: bool = False
    ) -> None:
        """With `spaced`, a free line follows each row."""
        pitch = 2 if spaced else 1
        y = 0
        if canvas.height >= _FEWEST_ROWS_FOR_HEADINGS:
            self._draw_row(canvas, y, [Line(column.heading, "grey") for column in self._columns])
            y += pitch
        self._scroll(count, max(1, (canvas.height - y) // pitch), selected or 0)
        for index in self.in_sight:
            if index == selected:
                self._draw_selected(canvas, y, row_at(index))
            else:
                self._draw_row(canvas, y, row_at(index))
            y += pitch

    def _scroll(self, count: int, room: int, selected: int) -> None:
        first = min(max(self.in_sight.start, selected - room + 1), selected, max(0, count - room))
        self.in_sight = range(first, min(count, first + room))

    def _draw_selected(self, canvas: Canvas, y: int, row: Row) -> None:
        style = f"bold ink on {self.colour}"
        canvas.text(0, y, " ►".ljust(canvas.width), style)
        self._draw_row(canvas, y, [Line(cell.text, style) for cell in row])
        canvas.note_attention(1, y)

    def _draw_row(self, canvas: Canvas, y: int, row: Row) -> None:
        shown = [pair for pair in zip(self._columns, row, strict=True) if pair[0].needs_cols <= canvas.width]
        left_over = canvas.width - _MARK_COLS - 1 - sum(column.cols + _GAP_COLS for column, _ in shown) + _GAP_COLS
        x = _MARK_COLS
        for column, cell in shown:
            cols = column.cols or left_over
            text = cut_to(cell.text, cols)
            canvas.text(x + cols - text_cols(text) if column.on_right else x, y, text, cell.style)
            x += cols + _GAP_COLS


def tabs_cols(names: Sequence[str]) -> int:
    """The columns that these tabs need, with their arrows."""
    return sum(len(f"[{name}]") for name in names) + len(" ◄  ►")


def draw_tabs(canvas: Canvas, y: int, names: Sequence[str], selected: int, colour: str) -> None:
    """Brackets mark the selected one. Where they do not all fit, those farthest from it are left out."""
    first, last = 0, len(names) - 1
    while first < last and tabs_cols(names[first : last + 1]) > canvas.width:
        if selected - first > last - selected:
            first += 1
        else:
            last -= 1
    x = canvas.text(1, y, "◄ ", "grey")
    for index, name in enumerate(names[first : last + 1], first):
        x = canvas.text(x, y, f"[{name}]", f"bold {colour}") if index == selected else canvas.text(x, y, f" {name} ")
    canvas.text(x, y, " ►", "grey")
