"""The art of the maze's tiles besides walls. Each is the same in every world, so that it is known at a glance.

Each has three forms: two characters for the smallest tiles, whole pixels for half blocks, and shapes.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ds4maze.graphics.colour import INK, WHITE, darker, deeper, lighter
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Polygon, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_FEWEST_PIXELS_FOR_DOTS = 3
_FEWEST_PIXELS_FOR_DETAIL = 5
_RUBBER = 0x3A3A3A
_STEEL = 0x8A8A8A
_STONE = 0xBCBCBC
_CRACK = 0x585858
_GEM_BRIGHT = 0x5FFFFF
_GEM_SHADE = 0x00D7D7
_GEM_COLOURS = {"w": WHITE, "c": _GEM_BRIGHT, "d": _GEM_SHADE}
# By the pixels to a tile. A gem that kept within so small a tile would be a plus sign or a square.
_SMALL_GEMS = {
    2: (" ww ", "cccc", " dd "),
    3: (" wwc ", "wcccc", " dcd ", "  d  "),
    4: (" wwcc ", "wccccc", " dccd ", "  dd  "),
}


def belt(way: int, is_lit: bool = False, is_between: bool = False) -> Art:
    """It is lit where it has just carried the avatar. Small arrows need room, so the tiles between them have none."""
    return Art(_paint_belt, (way, is_lit, is_between))


def gem_part(dx: int, dy: int) -> Art:
    """What a tile shows of a gem that is this far from it. Only a small gem reaches beyond its own tile."""
    return Art(_paint_gem_part, (dx, dy))


def paint_pixels(brush: "Brush", colour_at: Callable[[int, int], int | None]) -> None:
    """Give each pixel of the sheet the colour for its x and y, if there is one."""
    across, down = brush.size
    colours = [[colour_at(x, y) for x in range(across)] for y in range(down)]
    symbols = {colour: chr(ord("a") + index) for index, colour in enumerate({each for row in colours for each in row})}
    rows = ["".join(symbols[colour] for colour in row) for row in colours]
    brush.dots(rows, {symbol: colour for colour, symbol in symbols.items() if colour is not None})


def _paint_gem_part(brush: "Brush", dx: int, dy: int) -> None:
    rows = _SMALL_GEMS.get(brush.size[1]) if brush.coarse else None
    if rows:
        brush.dots(rows, _GEM_COLOURS, (dx + 0.5, dy + 1 - len(rows) * brush.pixel / 2))
    elif dx == dy == 0:
        _paint_gem(brush)


def _paint_gem(brush: "Brush") -> None:
    colour = deeper(brush.colour("cyan"), 0.25) if brush.on_light else brush.colour("cyan")
    middle = (brush.size[1] - 1) / 2
    girdle = brush.size[1] // 3  # the row in which it is widest

    def colour_at(x: int, y: int) -> int | None:
        inset = girdle - y if y < girdle else (y - girdle) * int(middle) // (brush.size[1] - 1 - girdle)
        if abs(x - middle) > middle - inset:
            return None
        if y <= girdle:
            return WHITE if x < middle else _GEM_BRIGHT
        return _GEM_SHADE if x > middle else _GEM_BRIGHT

    if brush.scale < _FEWEST_PIXELS_FOR_DETAIL and brush.coarse:  # only in the legend
        brush.glyphs("◆", (0.5, 0.5), _GEM_BRIGHT)
    elif brush.coarse:
        paint_pixels(brush, colour_at)
    else:
        brush.fill(circle(0.5, 0.48, 0.3), colour, 0.45, blur=0.07)
        outline = [(0.3, 0.16), (0.7, 0.16), (0.9, 0.4), (0.5, 0.9), (0.1, 0.4), (0.3, 0.16)]
        brush.fill(Stroke(outline, 0.05), deeper(colour, 0.55))
        brush.fill(Polygon(outline), deeper(colour, 0.25))
        brush.fill(Polygon([(0.3, 0.16), (0.7, 0.16), (0.9, 0.4), (0.1, 0.4)]), lighter(colour, 0.35))
        brush.fill(Polygon([(0.34, 0.4), (0.66, 0.4), (0.5, 0.9)]), colour)
        brush.fill(Polygon([(0.34, 0.4), (0.5, 0.16), (0.66, 0.4)]), lighter(colour, 0.85))


def _paint_cracked(brush: "Brush", is_giving_way: bool) -> None:
    stone = brush.colour("orange") if is_giving_way else _STONE
    side = brush.size[1]

    def colour_at(x: int, y: int) -> int:
        if side < _FEWEST_PIXELS_FOR_DETAIL:
            return _CRACK if x + y == side - 1 else stone
        is_edge = side - 1 in (x, y)
        return _CRACK if is_edge or x == side // 2 - y % 2 - (y > side // 2) + (y < 2) else stone

    if brush.coarse:
        paint_pixels(brush, colour_at)
        return
    brush.fill(Box(0.02, 0.02, 0.96, 0.96, 0.12), darker(stone, 0.55))
    brush.fill(Box(0.05, 0.04, 0.9, 0.86, 0.1), Fade((lighter(stone, 0.3), darker(stone, 0.15))))
    width = 0.1 if is_giving_way else 0.055
    brush.fill(Stroke([(0.62, 0.04), (0.44, 0.3), (0.58, 0.52), (0.36, 0.9)], width), _RUBBER)
    brush.fill(Stroke([(0.06, 0.42), (0.24, 0.46), (0.44, 0.3)], width * 0.7), _RUBBER)
    brush.fill(Stroke([(0.58, 0.52), (0.76, 0.66), (0.94, 0.6)], width * 0.7), _RUBBER)


def _paint_belt(brush: "Brush", way: int, is_lit: bool, is_between: bool) -> None:
    colour = WHITE if is_lit else brush.colour("green")
    side = brush.size[1]
    middle = (side - 1) / 2

    def colour_at(x: int, y: int) -> int:
        along = x if way > 0 else side - 1 - x
        if side < _FEWEST_PIXELS_FOR_DETAIL:
            return colour if 0 <= along - int(middle - abs(y - middle)) <= 1 and not is_between else _RUBBER
        if y in (0, side - 1):
            return _STEEL
        return colour if 0 <= along - int(middle - abs(y - middle)) <= side // 6 else _RUBBER

    if brush.scale < _FEWEST_PIXELS_FOR_DOTS:
        brush.fill(Box(0, 0, 1, 1), _RUBBER)
        brush.glyphs(">>" if way > 0 else "<<", (0.5, 0.5), colour)
    elif brush.coarse:
        paint_pixels(brush, colour_at)
    else:
        brush.fill(Box(0, 0, 1, 1), Fade((0x262626, _RUBBER, 0x1C1C1C)))
        for y in (0, 0.86):
            brush.fill(Box(0, y, 1, 0.14), _CRACK)
            for x in (0.05, 0.55):
                brush.fill(Box(x, y, 0.3, 0.14), _STEEL)
        brush.fill(Stroke([(0.5 - 0.13 * way, 0.3), (0.5 + 0.13 * way, 0.5), (0.5 - 0.13 * way, 0.7)], 0.13), colour)


def _paint_spring(brush: "Brush", is_firing: bool) -> None:
    """It is a cap on a coil. One that is firing is a tile taller."""
    colour = deeper(brush.colour("pink"), 0.15) if brush.on_light else brush.colour("pink")
    coil = _STONE if brush.coarse or not brush.on_light else _STEEL
    across, down = brush.size

    def colour_at(x: int, y: int) -> int | None:
        if y <= across // 6:
            return colour
        if y == down - 1:
            return deeper(colour, 0.3)
        if across < _FEWEST_PIXELS_FOR_DETAIL:
            return coil if 0 < x < across - 1 else None
        return coil if 0 < x - y % 2 < across - 2 and (y % 2 or x in (1, 2)) else None

    if brush.scale < _FEWEST_PIXELS_FOR_DOTS:
        brush.glyphs("ZZ", (0.5, brush.height - 0.5), colour)
    elif brush.coarse:
        paint_pixels(brush, colour_at)
    else:
        top, bottom = 0.5 * is_firing, brush.height - 0.12
        turns = [(0.72 if turn % 2 else 0.28, top + 0.3 + (bottom - top - 0.3) * turn / 4) for turn in range(5)]
        brush.fill(Stroke(turns, 0.09), coil)
        brush.fill(Box(0.1, bottom, 0.8, 0.12, 0.04), _STEEL)
        brush.fill(Box(0.01, top, 0.98, 0.32, 0.15), Fade((lighter(colour, 0.2), deeper(colour, 0.3))))
        for x, y in ((0.24, 0.15), (0.52, 0.11), (0.77, 0.18)):
            brush.fill(circle(x, top + y, 0.055), WHITE)


def _paint_spikes(brush: "Brush") -> None:
    colour = deeper(brush.colour("red"), 0.15)
    tip = _STEEL if brush.on_light and not brush.coarse else 0xEEEEEE
    side = brush.size[1]

    def colour_at(x: int, y: int) -> int | None:
        """A small one is a saw's tooth, since a slope is all that looks sharp in so few pixels."""
        depth = y - x if side < _FEWEST_PIXELS_FOR_DETAIL else y // 2 - int(abs(x - (side - 1) / 2))
        if depth < 0:
            return None
        return tip if depth == 0 else colour

    if brush.scale < _FEWEST_PIXELS_FOR_DOTS:
        brush.glyphs("▲▲", (0.5, 0.5), colour)
    elif brush.coarse:
        paint_pixels(brush, colour_at)
    else:
        for x in (0.25, 0.75):
            brush.fill(Polygon([(x - 0.25, 1), (x, 0.08), (x + 0.25, 1)]), Fade((tip, colour, deeper(colour, 0.3))))
            brush.fill(Polygon([(x, 1), (x, 0.08), (x + 0.25, 1)]), INK, 0.3)


GEM = Art(_paint_gem)
CRACKED = Art(_paint_cracked, (False,))
GIVING_WAY = Art(_paint_cracked, (True,))
SPRING = Art(_paint_spring, (False,))
FIRING_SPRING = Art(_paint_spring, (True,), 1, 2)
SPIKES = Art(_paint_spikes)
