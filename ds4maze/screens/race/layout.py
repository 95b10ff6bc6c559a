"""Where the panes of a race lie: side by side, two by two or stacked, whichever gives the board the most."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from ds4maze.engine.view import Moment, View
from ds4maze.graphics.geometry import Point, Size
from ds4maze.widgets import bars

HEADER_ROWS = 1
_RIM_COLS = (1, 2)  # a board that leaves just so many columns over has its own rim there, and needs no divider


class BoardNeeds(NamedTuple):
    """What a board asks of its room."""

    least: Size  # in cells
    sight: Size  # the units that should be in view
    tile_cols: int  # the fewest columns that a unit has when it is not squeezed


# For choosing a layout before there is a board: the usual maze.
USUAL_NEEDS = BoardNeeds(View.min_size, Size(39, 21), tile_cols=2)


class Layout(NamedTuple):
    """Every pane has a header, and beneath it a room of the same size."""

    room: Size
    header_cols: int  # they leave a column between neighbours, even where the rooms do not
    corners: tuple[Point, ...]  # of the headers, in the window
    dividers: tuple[Point, ...]  # the top of each upright line, which is as long as a pane


def needs_of(view: View) -> BoardNeeds:
    """Pass a view that nothing else uses, since this makes a scene of it."""
    board = view.scene(Moment(0)).board
    sight = board.tiles_in_sight
    least = Size(view.min_size.cols - view.frame_cols, view.min_size.rows)
    return BoardNeeds(least, Size(sight.cols * board.tile_width, sight.rows), 2 if board.tile_width == 1 else 1)


@lru_cache(maxsize=4)  # every frame asks
def smallest_window(needs: BoardNeeds, seats: int, near: Size) -> Size:
    """Of the least windows of each layout, the one that `near` must grow least to hold. It is one that fits, if any."""

    def growth(needed: Size) -> int:
        return max(needed.cols, near.cols) * max(needed.rows, near.rows)

    return min((_least_window(needs, grid) for grid in _grids(seats)), key=growth)


def choose_layout(needs: BoardNeeds, seats: int, window: Size) -> Layout:
    layouts = [_lay_out(needs, seats, window, grid) for grid in _grids(seats)]
    return max(layouts, key=lambda layout: _merit(needs, layout.room))


def _grids(seats: int) -> list[Size]:
    """The panes across and down. Of two that are equally good, the first is taken."""
    two_by_two = [Size(2, ceil(seats / 2))] if seats > 2 else []
    return [Size(seats, 1), *two_by_two, Size(1, seats)]


def _least_window(needs: BoardNeeds, grid: Size) -> Size:
    """Each pane has a column for a divider or a rim."""
    pane = Size(needs.least.cols + (grid.cols > 1), needs.least.rows + HEADER_ROWS)
    return bars.window_for(Size(pane.cols * grid.cols, pane.rows * grid.rows))


def _lay_out(needs: BoardNeeds, seats: int, window: Size, grid: Size) -> Layout:
    pitch = Size(window.cols // grid.cols, (window.rows - bars.BAR_ROWS) // grid.rows)
    has_own_rim = pitch.cols > needs.sight.cols and pitch.cols % needs.sight.cols in _RIM_COLS
    divider_cols = 0 if grid.cols == 1 or has_own_rim else 1
    corners, dividers = [], []
    for seat in range(seats):
        row, column = divmod(seat, grid.cols)
        in_row = min(grid.cols, seats - row * grid.cols)
        x = (window.cols - in_row * pitch.cols + divider_cols) // 2 + column * pitch.cols
        y = 1 + row * pitch.rows
        corners.append((x, y))
        if divider_cols and column:
            dividers.append((x - 1, y))
    room = Size(pitch.cols - divider_cols, pitch.rows - HEADER_ROWS)
    header_cols = pitch.cols if grid.cols == 1 else pitch.cols - 1
    return Layout(room, header_cols, tuple(corners), tuple(dividers))


def _merit(needs: BoardNeeds, room: Size) -> tuple[bool, float, float]:
    """A room must hold the board. Then it should show all of its sight even in text, and then as large as can be."""
    fits = room.cols >= needs.least.cols and room.rows >= needs.least.rows
    sight = needs.sight
    cols_seen = room.cols if room.cols >= sight.cols else room.cols / needs.tile_cols  # it is squeezed only to fit
    share_seen = min(1, cols_seen / sight.cols) * min(1, room.rows / sight.rows)
    return fits, share_seen, min(room.cols / sight.cols, 2 * room.rows / sight.rows)
