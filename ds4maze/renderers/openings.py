"""Finds the parts of a board's room that no text has been drawn over.

The room is filled with a mark when the board is drawn. At the end of the frame the picture is shown only where the
mark is left. So a dialog lies on the terminal's own background, and looks just as it would without a picture.
"""

from itertools import groupby

from ds4maze.graphics.canvas import BLANK, Canvas, Cell
from ds4maze.renderers.areas import Area

_MARK: Cell = ("\N{NO-BREAK SPACE}", "")  # a canvas takes no text that has this


def mark(room: Canvas) -> None:
    room.paste([[_MARK] * room.width] * room.height)


def take_openings(room: Canvas) -> list[Area]:
    """Rectangles of the whole canvas's cells that cover the marks which are left. The marks become blanks."""
    left, top = room.corner
    untouched = [_MARK] * room.width
    spans_by_row = []
    for row in room.rows:
        cells = row[left : left + room.width]
        spans = [(left, left + room.width)] if cells == untouched else _marked_spans(cells, left)
        for start, end in spans:
            row[start:end] = [BLANK] * (end - start)
        spans_by_row.append(spans)
    openings = []
    for spans, like_rows in groupby(spans_by_row):
        bottom = top + len(list(like_rows))
        openings += [Area(start, top, end, bottom) for start, end in spans]
        top = bottom
    return openings


def _marked_spans(cells: list[Cell], x: int) -> list[tuple[int, int]]:
    """The start and end of each run of marks, in cells that begin at the column `x`."""
    spans = []
    for cell, run in groupby(cells):
        end = x + len(list(run))
        if cell == _MARK:
            spans.append((x, end))
        x = end
    return spans
