"""Drawing a grid of square cells: as large as the window allows, following the player where it does not fit."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ds4maze.engine.canvas import Backdrop, Canvas, Cell, cells
from ds4maze.engine.controls import Point
from ds4maze.engine.grid import Size

MAX_ZOOM = 4


class Look(NamedTuple):
    """How a cell is drawn at any size: a repeating fill, with an icon in the middle."""

    fill: str = " "
    style: str = ""
    icon: str = ""
    ascii: str = ""  # a fill that stands in for both where there is no Unicode


Palette = tuple[tuple[str, Look], ...]  # a look for each symbol of a grid


class Camera:
    """`sight` is how many cells must stay in view before it zooms in. `band` is where, in percent of the height,
    it keeps the player.
    """

    def __init__(self, size: Size, sight: Size, band: tuple[int, int] = (35, 65), aspect: int = 2) -> None:
        self._size, self._sight, self._band, self._aspect = size, sight, band, aspect
        self._canvas, self._backdrop = Canvas(0, 0), Backdrop()
        self.cell_width, self.cell_height = aspect, 1
        self.left = self.top = 0  # where the board's corner is on the canvas

    def aim(self, canvas: Canvas, focus: Point) -> None:
        """Call first in each frame."""
        size, sight = self._size, self._sight
        across = canvas.width // (min(size.cols, sight.cols) * self._aspect)
        zoom = max(1, min(MAX_ZOOM, across, canvas.height // min(size.rows, sight.rows)))
        self._canvas, self.cell_width, self.cell_height = canvas, zoom * self._aspect, zoom
        width, height = size.cols * self.cell_width, size.rows * zoom
        x, y = focus[0] * self.cell_width, focus[1] * zoom

        if not canvas.width // 6 <= self.left + x <= canvas.width * 5 // 6:  # sideways there is no cheap scrolling
            self.left = canvas.width // 2 - x
        low, high = (canvas.height * percent // 100 for percent in self._band)
        self.top = min(max(self.top, low - y), high - y)
        self.left, self.top = (
            _settle(self.left, width, canvas.width),
            _settle(self.top, height, canvas.height),
        )
        canvas.scrolled(-self.top)

    @property
    def visible_rows(self) -> range:
        return _visible(self.top, self.cell_height, self._size.rows, self._canvas.height)

    def draw_rows(self, rows: Sequence[str], palettes: Sequence[Palette]) -> None:
        """The palettes are spread from the top of the board to its bottom."""
        seen = self.visible_rows
        key = self.left, self.top, rows[seen.start : seen.stop]
        self._backdrop.draw(self._canvas, key, lambda canvas: self._paint_board(canvas, rows, palettes))

    def _paint_board(self, canvas: Canvas, rows: Sequence[str], palettes: Sequence[Palette]) -> None:
        width, height = self.cell_width, self.cell_height
        canvas.frame(self.left, self.top, self._size.cols * width, self._size.rows * height)
        columns = _visible(self.left, width, self._size.cols, canvas.width)
        start, stop, x = columns.start, columns.stop, self.left + columns.start * width
        for y in self.visible_rows:
            palette = palettes[y * len(palettes) // len(rows)]
            lines = _paint_row(rows[y][start:stop], palette, width, height, canvas.ascii_only)
            for screen_y, line in enumerate(lines, self.top + y * height):
                canvas.put(x, screen_y, line)

    def draw_cell(self, at: Point, look: Look) -> None:
        width, height = self.cell_width, self.cell_height
        for y, line in enumerate(_paint(look, width, height, self._canvas.ascii_only), self.top + at[1] * height):
            self._canvas.put(self.left + at[0] * width, y, line)


def _settle(start: int, length: int, room: int) -> int:
    """Centre what fits. Otherwise show no more beyond either edge than its frame."""
    return (room - length + 1) // 2 if length <= room else min(1, max(start, room - length - 1))


def _visible(start: int, step: int, count: int, room: int) -> range:
    return range(max(0, -start // step), min(count, (room - start + step - 1) // step))


@lru_cache(maxsize=256)
def _paint(look: Look, width: int, height: int, ascii_only: bool) -> list[Sequence[Cell]]:
    fill, icon = (look.ascii, "") if ascii_only and look.ascii else (look.fill, look.icon[:width])
    lines = [(fill * (width + height))[y : y + width] for y in range(height)]
    middle, start = (height - 1) // 2, (width - len(icon)) // 2
    lines[middle] = lines[middle][:start] + icon + lines[middle][start + len(icon) :]
    return [cells(line, look.style) for line in lines]


@lru_cache(maxsize=256)
def _paint_row(symbols: str, palette: Palette, width: int, height: int, ascii_only: bool) -> list[list[Cell]]:
    painted = {symbol: _paint(look, width, height, ascii_only) for symbol, look in palette}
    return [[cell for symbol in symbols for cell in painted[symbol][y]] for y in range(height)]
