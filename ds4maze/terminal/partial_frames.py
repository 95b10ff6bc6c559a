"""Cuts a frame down to what a narrow link can carry in time. What is left out is sent with the next ones."""

from itertools import compress, count
from operator import ne
from typing import NamedTuple

from ds4maze.graphics.canvas import Canvas

# About what a change costs, besides its glyph.
_MOVE_BYTES = 7
_STYLE_BYTES = 16
_GAP = 4  # a change this near the last is reached by printing what lies between


class _Change(NamedTuple):
    """Changes sort by how far they are from where the player looks: row by row, since a row is cheap to send."""

    rows_away: int
    y: int
    columns_away: int
    x: int


def hold_back(shown: Canvas, canvas: Canvas, most_bytes: int) -> bool:
    """Undo the canvas's changes from `shown`, but for the nearest that fit in the limit. Returns whether any went."""
    changes = sorted(_changes(shown, canvas))
    taken: set[tuple[int, int]] = set()
    styles: set[str] = set()
    cost = 0
    for _, y, _, x in changes:
        if taken and cost >= most_bytes:
            break
        glyph, style = canvas.rows[y][x]
        gap = next((gap for gap in range(1, _GAP + 1) if (y, x - gap) in taken or (y, x + gap) in taken), _MOVE_BYTES)
        cost += len(glyph.encode()) + gap - 1 + (0 if style in styles else _STYLE_BYTES)
        taken.add((y, x))
        styles.add(style)
    for _, y, _, x in changes[len(taken) :]:
        canvas.rows[y][x] = shown.rows[y][x]
    return len(taken) < len(changes)


def _changes(shown: Canvas, canvas: Canvas) -> list[_Change]:
    look_x, look_y = canvas.attention
    changes = []
    for y, (old, new) in enumerate(zip(shown.rows, canvas.rows, strict=True)):
        for x in compress(count(), map(ne, old, new)):
            changes.append(_Change(abs(y - look_y), y, abs(x - look_x), x))
    return changes
