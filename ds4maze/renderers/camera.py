"""The camera decides where a board lies in the window. Where it does not fit, the part round the focus is shown.

It counts in dots, which are whatever its renderer draws with: cells, half blocks or pixels.
"""

from math import ceil, floor

from ds4maze.graphics.geometry import Point, Size, Spot
from ds4maze.graphics.scene import Board


class Camera:
    """Follows one board. `cell` is the dots that a terminal's cell has, and `rim` those to leave for the rim."""

    def __init__(self, board: Board, room: Size, tile: Size, cell: Size, rim: int = 1) -> None:
        self.board = board
        self.room = room
        self.tile = tile
        self.cell = cell
        self.rim = rim
        self.size = Size(board.size.cols * tile.cols, board.size.rows * tile.rows)  # of the whole board
        self.unit: Spot = tile.cols / board.tile_width, tile.rows  # the dots that a unit takes, across and down
        self._band = [room.rows // cell.rows * percent // 100 * cell.rows for percent in board.band]  # in dots
        self.left = 0  # where the board's corner is in the room
        self.top = 0
        self.lag = 0  # how much higher than that it is for moving in steps

    @property
    def scrolls_down(self) -> bool:
        return self.size.rows > self.room.rows

    @property
    def visible_columns(self) -> range:
        return _visible(self.left, self.tile.cols, self.board.size.cols, self.room.cols)

    @property
    def visible_rows(self) -> range:
        return _visible(self.top, self.tile.rows, self.board.size.rows, self.room.rows)

    def jump_across(self, focus: Spot) -> None:
        """Text cannot be scrolled sideways, so we move that way seldom: one jump, when the focus nears an edge."""
        x = _start_of_unit(focus[0], self.unit[0])
        if not self.room.cols // 6 <= self.left + x <= self.room.cols * 5 // 6:
            self.left = self.room.cols // 2 - x
        self.left = _within_edges(self.left, self.size.cols, self.room.cols, self.rim)
        if self.board.family and self.size.cols == self.room.cols - 1:
            self.left = 0  # the one spare column is the rim between this board and the next

    def slide_across(self, focus: Spot) -> None:
        """Move sideways just enough to keep the focus near the middle."""
        x = _start_of_unit(focus[0], self.unit[0])
        self.left = min(max(self.left, self.room.cols * 2 // 5 - x), self.room.cols * 3 // 5 - x)
        self.left = _within_edges(self.left, self.size.cols, self.room.cols, self.rim)

    def slide_down(self, focus: Spot, step: int = 1) -> None:
        """Move up or down just enough to keep the focus in the board's band, by multiples of `step` dots."""
        y = _start_of_unit(focus[1], self.unit[1])
        highest, lowest = self._band
        top = min(max(self.top, highest - y), lowest - y)
        top = _within_edges(top, self.size.rows, self.room.rows, self.rim)
        self.lag = top % step
        self.top = top - self.lag

    def place_of(self, spot: Spot) -> Spot:
        """Where a place on the board is in the room."""
        across, down = self.unit
        return self.left + spot[0] * across, self.top + spot[1] * down

    def cell_of(self, spot: Spot) -> Point:
        """The terminal's cell at a place on the board, counted from the room's corner."""
        x, y = self.place_of(spot)
        return floor(x / self.cell.cols), floor(y / self.cell.rows)

    def tile_at(self, at: Point) -> Point | None:
        """The tile under the middle of a terminal's cell, which is counted from the room's corner."""
        x = floor(((at[0] + 0.5) * self.cell.cols - self.left) / self.tile.cols)
        y = floor(((at[1] + 0.5) * self.cell.rows - self.top) / self.tile.rows)
        return (x, y) if 0 <= x < self.board.size.cols and 0 <= y < self.board.size.rows else None

    def share_across(self, column: int) -> float:
        """How far across the board the middle of a column is: 0 at its left edge, and 1 at its right."""
        return ((column + 0.5) * self.cell.cols - self.left) / self.size.cols


def nearest(value: float) -> int:
    """Unlike `round`, this takes every half the same way, so that what moves evenly is seen to."""
    return floor(value + 0.5)


def tile_to_fit(board: Board, room: Size, lowest: int) -> Size:
    """The largest tile, in square dots and at least `lowest` high, that keeps the board's sight in the room.

    A wide tile is squeezed, to as little as half its width, before it is made lower.
    """
    sight = board.tiles_in_sight
    if board.ground:  # or the ground of a tiny board would be painted far larger than the room
        ground_cols = ceil(board.ground.width / board.tile_width)
        sight = Size(max(sight.cols, ground_cols), max(sight.rows, ceil(board.ground.height)))
    widest = int(room.cols / (sight.cols + 2 * board.margin / board.tile_width))
    tallest = int(room.rows / (sight.rows + 2 * board.margin))
    height = max(lowest, min(tallest, ceil(widest / board.tile_width)))
    width = height * board.tile_width
    return Size(max(min(width, widest), height, width // 2), height)


def needs_narrow_tiles(board: Board, cols: int) -> bool:
    """Whether a board's whole width fits in so many columns only if each tile takes one, rather than two."""
    sight_cols = board.tiles_in_sight.cols
    return bool(board.family) and board.tile_width == 1 and sight_cols <= cols < 2 * sight_cols


def _start_of_unit(middle: float, unit: float) -> int:
    """On one axis, where a unit's square about a place on the board begins, in dots from the board's corner."""
    return nearest((middle - 0.5) * unit)


def _within_edges(start: int, length: int, room: int, rim: int) -> int:
    """Where the board starts on one axis. One that fits is centred; a larger one shows nothing beyond its rim."""
    if length <= room:
        return (room - length + 1) // 2
    return min(rim, max(start, room - length - rim))


def _visible(start: int, step: int, count: int, room: int) -> range:
    """Which of `count` tiles, laid from `start` on, lie at least partly between 0 and `room`."""
    return range(max(0, -start // step), min(count, (room - start + step - 1) // step))
