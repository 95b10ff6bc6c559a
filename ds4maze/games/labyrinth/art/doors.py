"""Doors. A closed one is a pair of iron leaves with a golden lock, which slide apart into the wall."""

from math import ceil
from typing import TYPE_CHECKING

from ds4maze.games.labyrinth.art.pixel_art import is_small, largest_to_fit
from ds4maze.games.labyrinth.art.worlds.wood import GRAIN
from ds4maze.graphics.colour import INK, WHITE, darker, lighter
from ds4maze.graphics.shapes import Box, Fade, Polygon, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_IRON = 0x66738C
_LIGHT_IRON = 0xA9B4C8
_DARK_IRON = 0x303542
_SLAB = 0x303030
_PADLOCKS = (
    (".ll.", "l..l", "yyyy", "yyyy"),
    ("..ll..", ".l..l.", ".l..l.", "yyyyyy", "yy..yy", "yyyyyy"),
    ("...ll...", "..l..l..", "..l..l..", ".yyyyyy.", ".yy..yy.", ".yyyyyy."),
    ("....lll....", "...l...l...", "...l...l...", "..yyyyyyy..", "..yyy.yyy..", "..yyy.yyy..", "..yyyyyyy.."),
)


def paint_door(brush: "Brush", in_a_row: bool, opening: float = 0) -> None:
    """`in_a_row` is for a wall that runs from left to right. `opening` is the share of the doorway that is clear."""
    if is_small(brush):
        _paint_small_door(brush, in_a_row, opening)
        return
    for start in (-opening / 2, 0.5 + opening / 2):
        leaf = _turned(Box(start, 0, 0.5, 1), in_a_row)
        brush.fill(leaf, _DARK_IRON)
        face = Box(leaf.left + 0.015, leaf.top + 0.015, leaf.width - 0.03, leaf.height - 0.06, 0.02)
        brush.fill(face, Fade((_LIGHT_IRON, _IRON, _IRON, darker(_IRON, 0.2))))
        for along in (0.14, 0.33):
            brush.fill(_turned(Box(start + along, 0.14, 0.035, 0.68, 0.02), in_a_row), _DARK_IRON, opacity=0.6)
    if not opening:
        gold = brush.colour("yellow")
        brush.fill(circle(0.51, 0.51, 0.28), _DARK_IRON)
        brush.fill(circle(0.5, 0.48, 0.25), Fade((lighter(gold, 0.5), gold, darker(gold, 0.25))))
        brush.fill(circle(0.5, 0.42, 0.08), INK)
        brush.fill(Polygon([(0.5, 0.38), (0.57, 0.63), (0.43, 0.63)]), INK)


def _paint_small_door(brush: "Brush", in_a_row: bool, opening: float) -> None:
    """A dark slab, with a padlock for as long as it is shut."""
    side = round(brush.scale)
    brush.fill(Box(0, 0, 1, 1), _SLAB)
    if opening:
        clear = ceil(opening * side / 2) * brush.pixel
        brush.erase(_turned(Box(0.5 - clear, 0, 2 * clear, 1), in_a_row))
    elif side < len(_PADLOCKS[0][0]):
        brush.glyphs("╫╫", (0.5, 0.5), brush.colour("yellow"))
    else:
        brush.dots(largest_to_fit(brush, _PADLOCKS), {"l": WHITE, "y": brush.colour("yellow")})


def paint_doorway(brush: "Brush", in_a_row: bool) -> None:
    """An open door leaves only its track in the floor, which must not look like an obstacle."""
    if is_small(brush):
        side = round(brush.scale)
        line = ("#." * side)[:side]
        brush.dots([line] if in_a_row else list(line), {"#": 0xAF875F})
        return
    brush.fill(_turned(Box(0, 0.3, 1, 0.4), in_a_row), GRAIN, opacity=0.22)
    for across in (0.3, 0.67):
        brush.fill(_turned(Box(0, across, 1, 0.03), in_a_row), GRAIN, opacity=0.7)


def _turned(box: Box, in_a_row: bool) -> Box:
    """A part of a door in a row, or the same part of a door in a column."""
    return box if in_a_row else Box(box.top, box.left, box.height, box.width, box.radius)
