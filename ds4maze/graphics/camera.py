"""The camera draws a board of square cells as large as the canvas allows.

Where the board does not fit, the camera shows the part of it around the player.
"""

from collections.abc import Sequence
from functools import lru_cache

from ds4maze.graphics.canvas import Backdrop, Canvas, Cell, cells
from ds4maze.graphics.geometry import Point, Size
from ds4maze.graphics.scene import Look as Look

MAX_ZOOM = 4


Palette = tuple[tuple[str, Look], ...]


class Camera:
    """Decides how large a board's cells are and where the board lies on the canvas, and draws cells there.

    `size` is the board's. The camera zooms in only as far as keeps `sight` cells in view. It keeps the player between
    the two percentages of the canvas's height in `band`. `aspect` is the columns of a cell that is one row high.
    """

    def __init__(self, size: Size, sight: Size, band: tuple[int, int] = (35, 65), aspect: int = 2) -> None:
        self.cell_width = aspect
        self.cell_height = 1
        self.left = 0  # where the board's corner is on the canvas
        self.top = 0
        self._size = size
        self._sight = Size(min(size.cols, sight.cols), min(size.rows, sight.rows))
        self._band = band
        self._aspect = aspect
        self._canvas = Canvas(0, 0)
        self._backdrop = Backdrop()

    def aim(self, canvas: Canvas, focus: Point) -> None:
        """Zoom and move so that the cell `focus` is in view. Call this first in each frame."""
        zoom_across = canvas.width // (self._sight.cols * self._aspect)
        zoom_down = canvas.height // self._sight.rows
        zoom = max(1, min(MAX_ZOOM, zoom_across, zoom_down))
        self._canvas = canvas
        self.cell_width = zoom * self._aspect
        self.cell_height = zoom

        # A terminal cannot scroll sideways, so we move that way seldom: one jump, when the focus nears an edge.
        x = focus[0] * self.cell_width
        if not canvas.width // 6 <= self.left + x <= canvas.width * 5 // 6:
            self.left = canvas.width // 2 - x
        self.left = _within_edges(self.left, self._size.cols * self.cell_width, canvas.width)

        y = focus[1] * self.cell_height
        highest, lowest = (canvas.height * percent // 100 for percent in self._band)
        self.top = min(max(self.top, highest - y), lowest - y)
        self.top = _within_edges(self.top, self._size.rows * self.cell_height, canvas.height)
        canvas.note_scroll(-self.top)

    @property
    def visible_rows(self) -> range:
        return _visible(self.top, self.cell_height, self._size.rows, self._canvas.height)

    def draw_rows(self, rows: Sequence[str], palettes: Sequence[Palette]) -> None:
        """Draw the whole board in a frame. Several palettes are spread from its top to its bottom."""
        visible = self.visible_rows
        key = self.left, self.top, rows[visible.start : visible.stop]
        self._backdrop.draw(self._canvas, key, lambda canvas: self._paint_board(canvas, rows, palettes))

    def draw_cell(self, at: Point, look: Look) -> None:
        """Draw over one cell of the board."""
        x = self.left + at[0] * self.cell_width
        top = self.top + at[1] * self.cell_height
        for y, line in enumerate(_paint_cell(look, self.cell_width, self.cell_height, self._canvas.ascii_only), top):
            self._canvas.put(x, y, line)

    def _paint_board(self, canvas: Canvas, rows: Sequence[str], palettes: Sequence[Palette]) -> None:
        width, height = self.cell_width, self.cell_height
        canvas.frame(self.left, self.top, self._size.cols * width, self._size.rows * height)
        columns = _visible(self.left, width, self._size.cols, canvas.width)
        x = self.left + columns.start * width
        for row in self.visible_rows:
            palette = palettes[row * len(palettes) // len(rows)]
            lines = _paint_row(rows[row][columns.start : columns.stop], palette, width, height, canvas.ascii_only)
            for y, line in enumerate(lines, self.top + row * height):
                canvas.put(x, y, line)


def _within_edges(start: int, length: int, room: int) -> int:
    """Where the board starts on one axis. One that fits is centred; a larger one shows nothing beyond its frame."""
    if length <= room:
        return (room - length + 1) // 2
    return min(1, max(start, room - length - 1))


def _visible(start: int, step: int, count: int, room: int) -> range:
    """Which of `count` cells, laid from `start` on, lie at least partly between 0 and `room`."""
    return range(max(0, -start // step), min(count, (room - start + step - 1) // step))


@lru_cache(maxsize=256)
def _paint_cell(look: Look, width: int, height: int, ascii_only: bool) -> list[Sequence[Cell]]:
    fill, icon = look.fill, look.icon[:width]
    if ascii_only and look.ascii:
        fill, icon = look.ascii, ""
    lines = [(fill * (width + height))[y : y + width] for y in range(height)]  # each line shifts the pattern by one
    middle = (height - 1) // 2
    start = (width - len(icon)) // 2
    lines[middle] = lines[middle][:start] + icon + lines[middle][start + len(icon) :]
    return [cells(line, look.style) for line in lines]


@lru_cache(maxsize=256)
def _paint_row(symbols: str, palette: Palette, width: int, height: int, ascii_only: bool) -> list[list[Cell]]:
    painted = {symbol: _paint_cell(look, width, height, ascii_only) for symbol, look in palette}
    return [[cell for symbol in symbols for cell in painted[symbol][y]] for y in range(height)]
