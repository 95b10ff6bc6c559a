"""The walls of snake's worlds. Each material is a function of the sides on which a wall is joined, and its place."""

from math import hypot
from typing import TYPE_CHECKING

from ds4maze.games.snake.body_art import SMOOTH_SCALE
from ds4maze.graphics import walls
from ds4maze.graphics.colour import darker, lighter
from ds4maze.graphics.motion import chance
from ds4maze.graphics.neighbours import Neighbours
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Oval, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

PLAIN_COLOUR = "violet"

_FORMS = 3  # of each material, so that a long wall does not repeat itself
_LEAVES = {"D": 0x005F00, "M": 0x008700, "L": 0x5FAF00, "*": 0xFFAFD7}  # from dark to lit, and blossom
_CLUMPED_SIDE = 5  # from this many pixels to a cell on, a hedge's leaves are in clumps
# The x, y and radius of each clump of each form, from the back to the front.
_CLUMPS = (
    ((0.72, 0.27, 0.26), (0.3, 0.32, 0.3), (0.24, 0.76, 0.21), (0.66, 0.67, 0.31)),
    ((0.25, 0.24, 0.23), (0.66, 0.34, 0.33), (0.78, 0.76, 0.2), (0.32, 0.67, 0.31)),
    ((0.5, 0.34, 0.34), (0.18, 0.3, 0.17), (0.26, 0.71, 0.26), (0.74, 0.68, 0.26)),
)
# The lit edge, the face and the shaded edge of each form. All are among the 256 colours.
_SANDSTONES = ((0xFFD7AF, 0xD7AF87, 0xAF875F), (0xFFD787, 0xD7AF5F, 0xAF875F), (0xD7AF87, 0xD7875F, 0xAF5F5F))
_DARK_SANDSTONES = ((0xD7AF87, 0xAF875F, 0x875F5F), (0xD7AF5F, 0xD7875F, 0x875F5F), (0xD7875F, 0xAF5F5F, 0x875F5F))
_MORTAR = 0x875F5F
_HULL = 0x8787AF
_LIT_HULL = 0xD7D7FF
_SHADED_HULL = 0x5F5F87
_WINDOW = 0x5FFFFF


def plain(joined: Neighbours, _x: int, _y: int) -> Art:
    return Art(_paint_plain, (joined,))


def hedge(joined: Neighbours, x: int, y: int) -> Art:
    return Art(_paint_hedge, (joined, _form(x, y)))


def masonry(joined: Neighbours, x: int, y: int) -> Art:
    """A stone is two cells long where the wall has room, and each course is set off by one."""
    is_left_half = (x + y) % 2 == 0
    stone = Neighbours(False, False, joined.left and not is_left_half, joined.right and is_left_half)
    return Art(_paint_stone, (stone, _form(x if is_left_half else x - 1, y)))


def hull(joined: Neighbours, x: int, y: int) -> Art:
    return Art(_paint_hull, (joined, _form(x, y) == 0 and (x + y) % 2 == 0))


def shadow(casting: Neighbours) -> Art:
    return Art(_paint_shadow, (casting,))


def _form(x: int, y: int) -> int:
    return int(_FORMS * chance(x, y))


def _paint_plain(brush: "Brush", joined: Neighbours) -> None:
    walls.paint_wall(brush, brush.colour(PLAIN_COLOUR), joined)


def _paint_shadow(brush: "Brush", casting: Neighbours) -> None:
    if brush.scale >= 3:
        walls.paint_shadow(brush, casting)


def _paint_hedge(brush: "Brush", joined: Neighbours, form: int) -> None:
    if brush.scale < SMOOTH_SCALE:
        side = round(brush.scale)
        brush.dots(["".join(_leaf(joined, form, x, y, side) for x in range(side)) for y in range(side)], _LEAVES)
        return
    brush.fill(walls.outline(joined, inset=0.06, radius=0.45), 0x0A4A12)
    for x, y, radius in _CLUMPS[form]:
        brush.fill(circle(x, y, radius), 0x16701E)
        brush.fill(circle(x - 0.15 * radius, y - 0.2 * radius, 0.72 * radius), 0x2A8C2C)
        brush.fill(Oval(x - 0.3 * radius, y - 0.42 * radius, 0.36 * radius, 0.24 * radius), 0x58AC3C)
    if form == 0:
        for dx, dy in ((-0.08, 0), (0.08, 0), (0, -0.08), (0, 0.08)):
            brush.fill(circle(0.52 + dx, 0.46 + dy, 0.075), 0xFFC4DE)
        brush.fill(circle(0.52, 0.46, 0.045), 0xFFF0A0)


def _leaf(joined: Neighbours, form: int, x: int, y: int, side: int) -> str:
    """The symbol of one of a hedge's pixels, of which there are `side` each way."""
    from_top = side if joined.up else y
    from_bottom = side if joined.down else side - 1 - y
    from_side = min(side if joined.left else x, side if joined.right else side - 1 - x)
    if min(from_top, from_bottom) + from_side < side // 3:
        return " "
    if from_bottom == 0:
        return "D"
    if form == 0 and abs(x - side // 2) + abs(y - side // 2) <= side // 7:
        return "*"
    if side < _CLUMPED_SIDE:
        return "L" if from_top == 0 else "MMDML"[(x + 2 * y + 2 * form) % 5]
    across, down = (x + 0.5) / side, (y + 0.5) / side
    for clump_x, clump_y, radius in reversed(_CLUMPS[form]):
        if hypot(across - clump_x, down - clump_y) < radius:
            return "L" if (across - clump_x) + (down - clump_y) < -radius / 2 else "M"
    return "D"


def _paint_stone(brush: "Brush", stone: Neighbours, form: int) -> None:
    lit, face, shaded = (_DARK_SANDSTONES if brush.on_light and brush.coarse else _SANDSTONES)[form]
    pixel = brush.pixel
    if brush.scale < SMOOTH_SCALE:
        brush.fill(Box(0, 0, 1, 1), face)
        if brush.scale >= 4:
            brush.fill(Box(0, 0, 1, pixel), lit)
        brush.fill(Box(0, 1 - pixel, 1, pixel), shaded if brush.scale < 4 else _MORTAR)
        if not stone.right:
            brush.fill(Box(1 - pixel, 0, pixel, 1), shaded if brush.scale < 4 else _MORTAR)
        return
    brush.fill(walls.outline(stone, radius=0.1), 0x5A3C28)
    whole = walls.outline(stone, inset=0.035, radius=0.12)
    brush.fill(whole, darker(face, 0.28))
    brush.fill(whole._replace(width=whole.width - 0.06, height=whole.height - 0.12), lighter(face, 0.4))
    brush.fill(Box(whole.left + 0.05, whole.top + 0.07, whole.width - 0.11, whole.height - 0.19, 0.1), face)
    if form == 1 and not stone.left:
        brush.fill(Stroke([(0.55, 0.1), (0.45, 0.3), (0.6, 0.42), (0.55, 0.58)], 0.04), darker(face, 0.35))
    else:
        brush.fill(Oval(0.35 + 0.15 * form, 0.6 - 0.1 * form, 0.07, 0.045), darker(face, 0.16))


def _paint_hull(brush: "Brush", joined: Neighbours, has_window: bool) -> None:
    pixel = brush.pixel
    if brush.scale < SMOOTH_SCALE:
        brush.fill(Box(0, 0, 1, 1), _HULL)
        if brush.scale >= 4:
            brush.fill(Box(1 - pixel, 0, pixel, 1), _SHADED_HULL)
        if not joined.up:
            brush.fill(Box(0, 0, 1, pixel), 0xAFAFD7 if brush.on_light else _LIT_HULL)
        if not joined.down or brush.scale >= 4:
            brush.fill(Box(0, 1 - pixel, 1, pixel), _SHADED_HULL)
        if has_window:
            side = pixel * max(1, round(brush.scale) - 3)
            brush.fill(Box(pixel, pixel, side, side), _WINDOW)
        return
    walls.paint_wall(brush, lighter(_HULL, 0.15), joined)
    if has_window:
        brush.fill(circle(0.5, 0.47, 0.25), darker(_HULL, 0.5))
        brush.fill(circle(0.5, 0.47, 0.17), _WINDOW)
        brush.fill(circle(0.44, 0.41, 0.05), 0xFFFFFF)
    else:
        brush.fill(Box(0.18, 0.18, 0.64, 0.56, 0.06), darker(_HULL, 0.22))
        brush.fill(Box(0.22, 0.23, 0.6, 0.51, 0.05), _HULL)
