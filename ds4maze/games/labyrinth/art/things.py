"""The tiles that stand alone: holes, trees, keys, the exit, and those that have no art of their own."""

from math import cos, hypot, sin, tau
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.games.labyrinth.art.pixel_art import is_small, largest_to_fit, plot, print_lines
from ds4maze.games.labyrinth.tiles import Tile, Touch
from ds4maze.graphics.colour import BLACK, INK, WHITE, darker, lighter
from ds4maze.graphics.motion import chance
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Glow, Polygon, Shape, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_KEY_EDGE = 0x4A2800

# Keys in whole pixels, where "y" is gold and "#" is its edge.
_SMALL_KEYS = (
    (".###....", "#yyy####", "#y#yyyyy", "#yyy#y#y", ".###.#.#"),
    (".###......", "#yyy######", "#y#yyyyyyy", "#yyy##y#y#", ".###..#.#."),
)


class Bore(NamedTuple):
    """The colours of a hole in some material."""

    dip: tuple[int, ...]  # round the hole, from its shaded top to its lit bottom
    lip: tuple[int, ...]  # likewise
    depths: tuple[int, ...]  # from the middle out
    corners: int  # of a small one


IN_WOOD = Bore(
    (0x6A4018, 0xA9713C, 0xE8C898), (0x4A2A10, 0x9A6A38, 0xFBE6C2), (BLACK, 0x0C0602, 0x2E1808, 0x8A5A2C), 0x4A3420
)
IN_ICE = Bore((0x4F86B0, 0x86BBD9, WHITE), (0x2A5578, 0x6FA8CC, WHITE), (BLACK, 0x02060C, 0x0C2238, 0x4F86B0), 0x2A4560)
IN_STONE = Bore(
    (0x444450, 0x8A8A94, 0xE4E4E8), (0x262630, 0x76767E, WHITE), (BLACK, 0x060608, 0x1C1C22, 0x62626C), 0x444444
)


def paint_hole(brush: "Brush", bore: Bore) -> None:
    """The whole square takes the marble, so a dip slopes into the round hole from the square's corners."""
    if is_small(brush):
        _paint_small_hole(brush, bore)
        return
    brush.fill(Box(0, 0, 1, 1, 0.28), Fade(bore.dip), opacity=0.55)
    brush.fill(circle(0.5, 0.5, 0.48), Fade(bore.lip))
    brush.fill(circle(0.5, 0.5, 0.445), Glow(bore.depths, 0.44, 0.36, 0.62))
    brush.fill(circle(0.48, 0.43, 0.35), 0x060302, blur=0.025)


def _paint_small_hole(brush: "Brush", bore: Bore) -> None:
    side = round(brush.scale)
    brush.fill(Box(0, 0, 1, 1, 0 if side < 8 else 0.2), bore.corners)
    plot(brush, side, lambda x, y: "#" if hypot(x, y) <= 1 else ".", {"#": 0x080808})


def _paint_flagstone(brush: "Brush") -> None:
    if is_small(brush):
        brush.fill(Box(0, 0, 1, 1), 0x8A8A8A)
        return
    brush.fill(Box(0, 0, 1, 1), 0x4A5048)
    brush.fill(Box(0.02, 0.02, 0.96, 0.96, 0.1), Fade((0xE4E4DC, 0x6C6C68)))
    brush.fill(Box(0.08, 0.08, 0.84, 0.82, 0.06), Fade((0xB8B8B0, 0x9C9C96)))


def paint_tree(brush: "Brush", variant: int) -> None:
    """Its crown fills the tile, all of which is solid."""
    if is_small(brush):
        colours = {"l": 0x5FAF2F, "m": 0x0F870F, "d": 0x005F00, "s": 0x1C3A14}
        plot(brush, round(brush.scale), _tree_pixel, colours)
        return
    brush.fill(Box(0.08, 0.1, 0.9, 0.88, 0.25), 0x0A2808, opacity=0.6, blur=0.025)
    clumps = [(0.73, 0.72), (0.5, 0.76), (0.27, 0.72), (0.77, 0.49), (0.23, 0.49), (0.73, 0.26), (0.27, 0.26)]
    clumps += [(0.5, 0.23), (0.58, 0.56), (0.42, 0.42)]
    for x, y in clumps:
        brush.fill(circle(x, y, 0.235), 0x12401A)
    for x, y in clumps:
        leaf = darker(0x3FA53C, 0.45 * (x + y) - 0.22)
        brush.fill(circle(x, y, 0.21), Glow((lighter(leaf, 0.2), leaf, darker(leaf, 0.4)), x - 0.07, y - 0.09, 0.33))
    if variant % 2:
        for x, y in ((0.28, 0.36), (0.66, 0.3), (0.52, 0.66)):
            brush.fill(circle(x, y, 0.04), 0xFFE9EE)


def _tree_pixel(x: float, y: float) -> str:
    if hypot(x, y) > 1.04 + 0.1 * abs(x * y):
        return "s" if x > 0 and y > 0 else "."
    dapple = 0.3 * (chance(x, y) - 0.5)
    from_light = hypot(x + 0.35, y + 0.4) + dapple
    if from_light < 0.42:
        return "l"
    return "m" if from_light < 0.98 else "d"


def paint_small_key(brush: "Brush") -> None:
    """Where the pixels are too few for a ring and teeth, it is printed on a golden tag."""
    gold = brush.colour("yellow")
    if brush.scale >= len(_SMALL_KEYS[0][0]):
        brush.dots(largest_to_fit(brush, _SMALL_KEYS), {"y": gold, "#": _KEY_EDGE})
        return
    brush.fill(Box(0, 0, 1, 1), gold)
    if brush.scale < 4:
        brush.glyphs("O╖", (0.5, 0.5), INK)
    elif brush.scale < 6:
        print_lines(brush, ("┏┓  ", "┗┻┳┳"), INK)
    else:
        brush.dots(("###...", "#.####", "###.##", ".....#"), {"#": _KEY_EDGE})


def _paint_key(brush: "Brush") -> None:
    gold = brush.colour("yellow")
    if is_small(brush):
        paint_small_key(brush)
    else:
        brush.fill(circle(0.5, 0.5, 0.36), lighter(gold, 0.75), opacity=0.9, blur=0.06)
        for shape in _key_shapes(0.02, 0.04):
            brush.fill(shape, _KEY_EDGE, opacity=0.3, blur=0.015)
        for shape in _key_shapes(0.025):
            brush.fill(shape, _KEY_EDGE)
        for shape in _key_shapes(0):
            brush.fill(shape, Glow((lighter(gold, 0.6), gold, 0xE09A10), 0.2, 0.2, 0.8))
        brush.fill(circle(0.3, 0.31, 0.09), _KEY_EDGE)
        brush.fill(circle(0.3, 0.31, 0.065), 0xF0D9A8)
        brush.fill(star(0.76, 0.24, 0.15, points=4, waist=0.25), WHITE)


def _key_shapes(margin: float, drop: float = 0) -> list[Shape]:
    lines = [((0.4, 0.41), (0.79, 0.8)), ((0.76, 0.77), (0.65, 0.88)), ((0.63, 0.64), (0.54, 0.73))]
    strokes = [Stroke([(x + drop, y + drop) for x, y in line], 0.085 + 2 * margin) for line in lines]
    return [circle(0.3 + drop, 0.31 + drop, 0.185 + margin), *strokes]


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.45) -> Polygon:
    corners = []
    for index in range(2 * points):
        reach = radius * waist if index % 2 else radius
        angle = tau * index / (2 * points)
        corners.append((x + reach * sin(angle), y - reach * cos(angle)))
    return Polygon(corners)


def _paint_exit(brush: "Brush") -> None:
    green = brush.colour("green")
    if is_small(brush):
        _paint_small_exit(brush, green)
        return
    brush.fill(Box(0, 0, 1, 1, 0.16), darker(green, 0.6))
    brush.fill(Box(0.025, 0.025, 0.95, 0.95, 0.14), Fade((lighter(green, 0.45), green, darker(green, 0.2))))
    brush.fill(Box(0.115, 0.115, 0.77, 0.77, 0.04), darker(green, 0.6))
    brush.fill(Box(0.14, 0.14, 0.72, 0.72), WHITE)
    for row in range(4):
        for column in range(row % 2, 4, 2):
            brush.fill(Box(0.14 + 0.18 * column, 0.14 + 0.18 * row, 0.18, 0.18), 0x39404A)


def paint_exit_glow(brush: "Brush", across: int, down: int) -> None:
    """The light that an exit at this offset spills on a tile."""
    if is_small(brush):
        brush.fill(circle(0.5 + across, 0.5 + down, 0.95), 0xFFF5B8, opacity=0.6)
        return
    for step in range(1, 11):
        brush.fill(circle(0.5 + across, 0.5 + down, 0.5 + 0.065 * step), 0xF4FFD0, opacity=0.13)


def _paint_small_exit(brush: "Brush", green: int) -> None:
    side = round(brush.scale)
    brush.fill(Box(0, 0, 1, 1), darker(green, 0.2))
    inside = side - 2 if side >= 6 else side
    square = 2 if inside >= 6 and inside % 2 == 0 else 1
    count = inside // square
    rows = [("#." * count)[row % 2 :][:count] for row in range(count)]
    brush.dots(rows, {"#": INK, ".": WHITE}, size=square)


def paint_plain(brush: "Brush", tile: Tile) -> None:
    """Shows a tile's symbol, on a block if it is solid, in a pit if it is dangerous, and otherwise on a plate."""
    if tile.touch == Touch.SEND_BACK:
        face, ink = 0x303030, brush.colour("red")
    elif tile.passable:
        face, ink = 0xEEEEEE, INK
    else:
        face, ink = 0x5F5F87, WHITE
    radius = 0 if is_small(brush) else 0.1
    depth = 0 if tile.passable or brush.scale < 4 else max(brush.pixel, 0.15)
    brush.fill(Box(0, 0, 1, 1, radius), darker(face, 0.45))
    brush.fill(Box(0, 0, 1, 1 - depth, radius), face)
    symbol = tile.symbol if tile.symbol.isascii() and tile.symbol.isprintable() else "?"
    if brush.coarse:
        brush.glyphs(symbol, (0.5, 0.45), ink)
    else:
        brush.write(symbol, (0.5, 0.5 - depth / 2), 0.45, ink)


FLAGSTONE = Art(_paint_flagstone)
KEY = Art(_paint_key)
EXIT = Art(_paint_exit)
