"""A sheet is a rectangle of cells with art and text at their places. Small ones are put together into a dialog.

Its text is real text, over the art. The art is drawn in half blocks, or else as images that lie over a board.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from ds4maze.graphics.canvas import Canvas, Cell
from ds4maze.graphics.geometry import Point, Size
from ds4maze.graphics.scene import OVERLAY_UNITS, Art, Sprite
from ds4maze.terminal.graphics_choice import Choice
from ds4maze.widgets.pictures import cell_picture

LabelAt = Callable[[Point], str | None]  # gives the label of the button that was drawn at a cell of the window


class Painting(NamedTuple):
    """Art that fills its cells. Its units may be of any size, so it measures by the brush's width and height."""

    paint: Callable[..., None]
    details: tuple[Hashable, ...] = ()


class Writing(NamedTuple):
    cells: Sequence[Cell]
    takes_attention: bool = False  # a slow terminal is sent it first


class Inset(NamedTuple):
    """Cells that something else draws on."""

    draw: Callable[[Canvas], object]


class Target(NamedTuple):
    """The cells where a click chooses the button with this label."""

    label: str


class Item(NamedTuple):
    x: int
    y: int
    size: Size
    what: Painting | Writing | Inset | Target


class Sheet(NamedTuple):
    cols: int = 0
    rows: int = 0
    items: tuple[Item, ...] = ()  # lowest first

    def fits(self, room: Size) -> bool:
        return self.cols <= room.cols and self.rows <= room.rows

    def with_sheet(self, other: "Sheet", x: int, y: int) -> "Sheet":
        """With another laid over it, whose corner is here."""
        moved = (Item(item.x + x, item.y + y, item.size, item.what) for item in other.items)
        return Sheet(self.cols, self.rows, (*self.items, *moved))

    def centred_in(self, cols: int, rows: int) -> "Sheet":
        """In the middle of a sheet that is at least this large."""
        cols, rows = max(cols, self.cols), max(rows, self.rows)
        return Sheet(cols, rows).with_sheet(self, (cols - self.cols) // 2, (rows - self.rows) // 2)


def sheet_of(what: Painting | Writing | Inset | Target, cols: int, rows: int) -> Sheet:
    return Sheet(cols, rows, (Item(0, 0, Size(cols, rows), what),))


def stacked(sheets: Iterable[Sheet], gap: int = 0, centred: bool = True) -> Sheet:
    """One beneath another. Those that have no rows are left out."""
    sheets = [sheet for sheet in sheets if sheet.rows]
    whole, y = Sheet(max((sheet.cols for sheet in sheets), default=0)), 0
    for sheet in sheets:
        whole = whole.with_sheet(sheet, (whole.cols - sheet.cols) // 2 if centred else 0, y)
        y += sheet.rows + gap
    return whole._replace(rows=max(0, y - gap))


def side_by_side(sheets: Iterable[Sheet], gap: int = 0, centred: bool = True) -> Sheet:
    """From left to right. Those that have no columns are left out."""
    sheets = [sheet for sheet in sheets if sheet.cols]
    whole, x = Sheet(0, max((sheet.rows for sheet in sheets), default=0)), 0
    for sheet in sheets:
        whole = whole.with_sheet(sheet, x, (whole.rows - sheet.rows) // 2 if centred else 0)
        x += sheet.cols + gap
    return whole._replace(cols=max(0, x - gap))


def flowed(sheets: Iterable[Sheet], most_cols: int, gap: int) -> list[Sheet]:
    """Side by side, in as many lines as they need."""
    lines: list[Sheet] = []
    for sheet in sheets:
        if lines and lines[-1].cols + gap + sheet.cols <= most_cols:
            lines[-1] = side_by_side([lines[-1], sheet], gap)
        else:
            lines.append(sheet)
    return lines


def label_at(sheet: Sheet, corner: Point, at: Point) -> str | None:
    """The label of the button at a cell of the window, if the sheet's corner is here."""
    for x, y, size, what in sheet.items:
        is_inside = 0 <= at[0] - corner[0] - x < size.cols and 0 <= at[1] - corner[1] - y < size.rows
        if is_inside and isinstance(what, Target):
            return what.label
    return None


def as_overlay(sheet: Sheet, corner: Point, room: Size, cell: Size) -> list[Sprite]:
    """Its art, for a scene in a room of so many cells, each of so many pixels."""
    unit = min(room.cols * cell.cols / OVERLAY_UNITS.cols, room.rows * cell.rows / OVERLAY_UNITS.rows)
    sprites = []
    for x, y, (cols, rows), what in sheet.items:
        if isinstance(what, Painting):
            middle = (corner[0] + x + cols / 2) / room.cols, (corner[1] + y + rows / 2) / room.rows
            sprites.append(Sprite(middle, Art(*what, cols * cell.cols / unit, rows * cell.rows / unit)))
    return sprites


def draw_sheet(canvas: Canvas, sheet: Sheet, corner: Point, blocks: Choice | None) -> None:
    """Draw its text and its insets, and its art too if there are graphics to make `blocks` with."""
    left, top = corner
    for x, y, size, what in sheet.items:
        if blocks and isinstance(what, Painting):
            art = Art(*what, size.cols, 2 * size.rows)
            cell_picture(blocks, (art,), size, scale=1).draw(canvas, left + x, top + y)
    for x, y, size, what in sheet.items:
        if isinstance(what, Inset):
            what.draw(canvas.part(left + x, top + y, *size))
    for x, y, _, what in sheet.items:
        if isinstance(what, Writing):
            canvas.put(left + x, top + y, what.cells)
            if what.takes_attention:
                canvas.note_attention(left + x, top + y)
