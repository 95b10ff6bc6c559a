"""Marks the edges of a field that wraps. It has no rim, since any solid line would look like a wall."""

from typing import TYPE_CHECKING

from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Art, Look, Sprite
from ds4maze.graphics.shapes import Stroke

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_DOTTED = Look("·", "grey", ascii=".")
_THIN = 0.01  # cells. Text rounds this up to one column or row
_ARROWS_AT = (0.25, 0.75)  # shares of an edge's length


def open_edges(size: Size) -> list[Sprite]:
    """Just outside the field: two-way arrows in art, and a dotted line in text."""
    cols, rows = size
    sprites = [Sprite((cols / 2, y), None, _DOTTED, (cols, _THIN)) for y in (-0.2, rows + 0.2)]
    sprites += [Sprite((x, rows / 2), None, _DOTTED, (_THIN, rows)) for x in (-0.12, cols + 0.12)]
    for share in _ARROWS_AT:
        sprites += [Sprite((cols * share, y), Art(_paint_arrow, (True,))) for y in (-0.5, rows + 0.5)]
        sprites += [Sprite((x, rows * share), Art(_paint_arrow, (False,))) for x in (-0.5, cols + 0.5)]
    return sprites


def _paint_arrow(brush: "Brush", is_upright: bool) -> None:
    colour = brush.signal("blue")
    if brush.coarse:
        brush.glyphs("↕" if is_upright else "↔", (0.49, 0.49), colour)
        return
    shaft = (0.1, 0.5), (0.9, 0.5)
    heads = ((0.3, 0.3), (0.1, 0.5), (0.3, 0.7)), ((0.7, 0.3), (0.9, 0.5), (0.7, 0.7))
    for line in (shaft, *heads):
        brush.fill(Stroke([(y, x) if is_upright else (x, y) for x, y in line], 0.1), colour)
