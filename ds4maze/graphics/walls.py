"""Art for walls that join their neighbours, lit from the upper left, and for the shadows that they cast."""

from typing import TYPE_CHECKING

from ds4maze.graphics.colour import BLACK, darker, deeper, lighter
from ds4maze.graphics.neighbours import Neighbours
from ds4maze.graphics.shapes import Box

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_SHADOW = 0.22  # units


def outline(joined: Neighbours, inset: float = 0, radius: float = 0.22) -> Box:
    """A tile's part of a wall. It runs on past the tile's edge on each side that is joined."""
    left = -1 if joined.left else inset
    top = -1 if joined.up else inset
    right = 2 if joined.right else 1 - inset
    bottom = 2 if joined.down else 1 - inset
    return Box(left, top, right - left, bottom - top, radius)


def paint_wall(brush: "Brush", colour: int, joined: Neighbours) -> None:
    if brush.coarse:
        _paint_coarse_wall(brush, colour, joined)
        return
    whole = outline(joined)
    brush.fill(whole, darker(colour, 0.55))
    lit = whole._replace(width=whole.width - 0.07, height=whole.height - 0.16)
    brush.fill(lit, lighter(colour, 0.45))
    face = Box(lit.left + 0.05, lit.top + 0.08, lit.width - 0.05, lit.height - 0.08, lit.radius)
    brush.fill(face, darker(colour, 0.1))


def paint_shadow(brush: "Brush", walls: Neighbours) -> None:
    """What the walls above and to the left cast on a tile."""
    depth = max(_SHADOW, brush.pixel)
    blur = 0 if brush.coarse else 0.07
    for casts, x, y in ((walls.up, 0, -1), (walls.left, -1, 0), (walls.up_left, -1, -1)):
        if casts:
            brush.fill(Box(x + depth - blur, y + depth - blur, 1 + 2 * blur, 1 + 2 * blur), BLACK, blur=blur)
    brush.thin(0.18 if brush.on_light else 0.5)


def casting(walls: Neighbours) -> Neighbours | None:
    """Only those of the walls round a tile that cast a shadow on it, if any do."""
    if walls.up or walls.left or walls.up_left:
        return Neighbours(walls.up, False, walls.left, False, walls.up_left)
    return None


def _paint_coarse_wall(brush: "Brush", colour: int, joined: Neighbours) -> None:
    """Each edge is one whole pixel, since a blend of two would only look blurred."""
    pixel = brush.pixel
    has_room_for_sides = brush.scale >= 4
    brush.fill(Box(0, 0, 1, 1), deeper(colour, 0.1))
    if has_room_for_sides and not joined.left:
        brush.fill(Box(0, 0, pixel, 1), colour)
    if has_room_for_sides and not joined.right:
        brush.fill(Box(1 - pixel, 0, pixel, 1), deeper(colour, 0.3))
    relief = 1 if has_room_for_sides else 0.25  # where edges are most of a wall, strong ones would break it in two
    if not joined.up:
        brush.fill(Box(0, 0, 1, pixel), lighter(colour, 0.35 * relief))
    if not joined.down:
        brush.fill(Box(0, 1 - pixel, 1, pixel), deeper(colour, 0.42 * relief))
