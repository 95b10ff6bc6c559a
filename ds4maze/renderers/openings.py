"""Finds the parts of a board's room that no text has been drawn over.

At the end of the frame the picture is shown only there. So a dialog lies on the terminal's own background, and looks
just as it would without a picture.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from ds4maze.graphics.canvas import Canvas
from ds4maze.renderers.areas import Area

_Span = tuple[int, int]  # a row's columns from the first up to, and without, the second


def openings_in(room: Canvas, drawn_over: Iterable[tuple[int, int, int, int]]) -> list[Area]:
    """Rectangles of the whole canvas's cells that cover the room, but for what was drawn over it."""
    whole = Area(0, 0, room.width, room.height).moved(*room.corner)
    covered: dict[int, list[_Span]] = defaultdict(list)  # by row
    for edges in drawn_over:
        if cover := whole.overlap(Area(*edges)):
            for y in range(cover.top, cover.bottom):
                covered[y].append((cover.left, cover.right))
    if not covered:
        return [whole]
    openings = []
    top = whole.top
    for spans, like_rows in groupby(_gaps(whole, covered[y]) for y in range(whole.top, whole.bottom)):
        bottom = top + len(list(like_rows))
        openings += [Area(start, top, end, bottom) for start, end in spans]
        top = bottom
    return openings


def _gaps(room: Area, covered: list[_Span]) -> list[_Span]:
    """What the spans leave of one row of the room."""
    gaps = []
    x = room.left
    for start, end in [*sorted(covered), (room.right, room.right)]:
        if start > x:
            gaps.append((x, start))
        x = max(x, end)
    return gaps
