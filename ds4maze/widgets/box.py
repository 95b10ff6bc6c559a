"""A framed box of centred lines, drawn over whatever is behind it."""

from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.glyphs import text_cols, wrap

_PADDING = 2  # columns on each side of the longest line


class Line(NamedTuple):
    text: str = ""
    style: str = ""


def widest_line(canvas: Canvas) -> int:
    """The most columns that a line can have, leaving one free on each side within the frame."""
    return canvas.width - 4


def wrapped(lines: Sequence[Line], width: int) -> list[Line]:
    """The lines, with each one that is too long broken between words."""
    short = []
    for line in lines:
        pieces = wrap(line.text, width) if text_cols(line.text) > width else [line.text]
        short += [Line(piece, line.style) for piece in pieces]
    return short


def draw_box(
    canvas: Canvas,
    lines: Sequence[Line],
    top: int | None = None,
    least_width: int = 0,
    title: str = "",
    colour: str = "cyan",
) -> Canvas:
    """Draw it in the middle of the canvas, or with its first line at the row `top`. Returns the box's inside.

    The title is set into the top of the frame.
    """
    text_width = max(least_width, text_cols(title), *(text_cols(line.text) for line in lines))
    width = min(canvas.width - 2, text_width + 2 * _PADDING)
    left = (canvas.width - width) // 2
    if top is None:
        top = max(1, (canvas.height - len(lines)) // 2)
    for y in (0, canvas.height - 1):
        if y in (top - 1, top + len(lines)):  # the frame would leave only the ends of the bar there
            canvas.text(0, y, " " * canvas.width)
    canvas.frame(left, top, width, len(lines), colour)
    if title:
        canvas.part(left, top - 1, width, 1).centre(0, f" {title} ", f"bold ink on {colour}")
    inside = canvas.part(left, top, width, len(lines))
    inside.note_attention(width // 2, -1 if title else 0)
    for y, line in enumerate(lines):
        inside.text(0, y, " " * width)
        inside.centre(y, line.text, line.style)
    return inside
