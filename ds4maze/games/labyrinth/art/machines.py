"""The tiles that act on the marble or on each other: bumpers, springs, switches, gates and trapdoors."""

from math import hypot
from typing import TYPE_CHECKING

from ds4maze.games.labyrinth.art.pixel_art import is_small, plot, print_lines
from ds4maze.games.labyrinth.art.things import star
from ds4maze.graphics.colour import BLACK, INK, WHITE, darker, deeper, lighter, mix
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Glow, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_TILE = Box(0, 0, 1, 1)
_IRON = 0x3A3A3A
_BRASS = 0xD7AF5F
_DARK_BRASS = 0xAF875F
_PIP = 0x875F00
_PIPS = {1: (0,), 2: (-1, 1), 3: (-1, 0, 1)}  # along the diagonal, as on a die


def _paint_bumper(brush: "Brush", is_lit: bool) -> None:
    pink = brush.colour("pink") if is_lit else mix(brush.colour("pink"), 0xE00070, 0.75)
    cap = brush.colour("yellow") if is_lit else WHITE
    if brush.scale < 4:
        brush.fill(_TILE, pink)
        brush.glyphs("()", (0.5, 0.5), cap)
    elif brush.scale < 6:
        brush.fill(_TILE, pink)
        print_lines(brush, ("╭──╮", "╰──╯"), cap)
    elif is_small(brush):
        colours = {"r": pink, "d": deeper(pink, 0.6), "c": cap}
        plot(brush, round(brush.scale), _bumper_pixel, colours)
        brush.trim(circle(0.5, 0.5, 0.53))
    else:
        brush.fill(circle(0.5, 0.5, 0.5), deeper(pink, 0.6))
        brush.fill(circle(0.49, 0.47, 0.455), Glow((lighter(pink, 0.45), pink, deeper(pink, 0.3)), 0.36, 0.28, 0.7))
        brush.fill(circle(0.5, 0.48, 0.32), deeper(pink, 0.45))
        brush.fill(circle(0.49, 0.45, 0.29), Glow((WHITE, cap, darker(cap, 0.2)), 0.42, 0.36, 0.4))
        brush.fill(star(0.49, 0.46, 0.21), WHITE if is_lit else pink)


def _bumper_pixel(x: float, y: float) -> str:
    """Rings, as on a target."""
    if hypot(x, y) < 0.35:
        return "d"
    return "c" if hypot(x, y) < 0.68 else "r"


def _paint_spring(brush: "Brush") -> None:
    """A coil from above, on a dark pad."""
    coil = brush.colour("yellow")
    if brush.scale < 4:
        brush.fill(_TILE, coil)
        brush.glyphs("≡≡", (0.5, 0.5), INK)
    elif brush.scale < 7:
        side = round(brush.scale)
        rows = ["y" * side if row % 2 == 0 else "." + "o" * (side - 2) + "." for row in range(side)]
        brush.dots(rows, {"y": coil, "o": 0xAF5F00, ".": _IRON})
    elif is_small(brush):
        colours = {"0": WHITE, "1": 0xAF5F00, "2": coil, "3": 0xAF5F00, "4": coil, "5": _IRON}
        plot(brush, round(brush.scale), lambda x, y: str(min(5, int(hypot(x, y) * 4.8))), colours)
    else:
        brush.fill(Box(0, 0, 1, 1, 0.1), Fade((0x6C6C6C, _IRON, _IRON)))
        for turn, radius in enumerate((0.44, 0.33, 0.22)):
            y = 0.52 - 0.04 * turn
            brush.fill(circle(0.5, y + 0.02, radius), 0x3A2400)
            brush.fill(circle(0.5, y, radius), Fade((lighter(coil, 0.6), coil, deeper(coil, 0.3))))
            brush.fill(circle(0.5, y, radius - 0.065), 0x5A3600)
        brush.fill(circle(0.5, 0.42, 0.12), Glow((WHITE, coil), 0.47, 0.38, 0.16))


def _paint_switch(brush: "Brush", is_down: bool) -> None:
    violet = deeper(brush.colour("violet"), 0 if is_down else 0.12)
    lamp = brush.colour("yellow") if is_down else WHITE
    if brush.scale < 4:
        brush.fill(_TILE, violet)
        brush.glyphs("[]", (0.5, 0.5), lamp)
    elif is_small(brush):
        pixel = brush.pixel
        brush.fill(_TILE, _IRON)
        inset = pixel * max(1, round(brush.scale / 7))
        brush.fill(Box(inset, inset, 1 - 2 * inset, 1 - 2 * inset, 0 if brush.scale < 8 else 0.25), violet)
        brush.dots(["#"], {"#": lamp}, (0.45, 0.45), size=max(1, round(brush.scale / 4)))
    else:
        brush.fill(Box(0.03, 0.03, 0.94, 0.94, 0.16), Fade((0x767676, _IRON, 0x262626)))
        brush.fill(circle(0.5, 0.53, 0.36), deeper(violet, 0.55))
        y = 0.52 if is_down else 0.46
        brush.fill(circle(0.5, y, 0.34), Glow((lighter(violet, 0.5), violet, deeper(violet, 0.2)), 0.4, y - 0.14, 0.5))
        for way in (-1, 1):  # two arrows that pass each other
            line = y - 0.09 * way
            brush.fill(
                Stroke(
                    [(0.5 - 0.17 * way, line), (0.5 + 0.17 * way, line), (0.5 + 0.07 * way, line - 0.09 * way)], 0.055
                ),
                lamp,
            )


def paint_gate(brush: "Brush", height: float) -> None:
    """A block that sinks into the floor, and leaves its frame. At a height of 1 it is shut."""
    violet = deeper(brush.colour("violet"), 0.12)
    if brush.scale < 4:
        if height:
            brush.fill(_TILE, violet)
        brush.glyphs("><" if height else "::", (0.5, 0.5), WHITE if height else deeper(violet, 0.3))
        return
    if brush.scale < 6:
        _paint_printed_gate(brush, violet, is_shut=height > 0.5)
        return
    _paint_gate_frame(brush, violet)
    if not height:
        return
    if is_small(brush):
        side = max(1, round(brush.scale * height))
        bars = ("vx" * side)[:side]
        colours = {"x": lighter(violet, 0.75), "v": deeper(violet, 0.2), "d": deeper(violet, 0.45)}
        brush.dots(["d" * side, *[bars] * (side - 2), "d" * side], colours)
    else:
        edge = (1 - height) / 2
        brush.fill(Box(edge, edge, height, height, 0.06), deeper(violet, 0.55))
        face = Box(edge + 0.02, edge + 0.02, height - 0.07, 0.8 * height, 0.06)
        brush.fill(face, Fade((lighter(violet, 0.35), violet, deeper(violet, 0.15))))
        reach = 0.24 * height
        for lean in (-reach, reach):
            brush.fill(Stroke([(0.48 - reach, 0.43 - lean), (0.48 + reach, 0.43 + lean)], 0.09), lighter(violet, 0.75))


def _paint_printed_gate(brush: "Brush", violet: int, is_shut: bool) -> None:
    if is_shut:
        brush.fill(_TILE, deeper(violet, 0.2))
        print_lines(brush, ("╬╬╬╬", "╬╬╬╬"), WHITE)
    else:
        brush.fill(_TILE, lighter(violet, 0.65))
        print_lines(brush, ("┏  ┓", "┗  ┛"), deeper(violet, 0.3))


def _paint_gate_frame(brush: "Brush", violet: int) -> None:
    """A pale plate with a bracket in each corner."""
    brush.fill(_TILE, lighter(violet, 0.65), opacity=1 if is_small(brush) else 0.5)
    thickness = brush.pixel * max(1, round(brush.scale / 12))
    arm = brush.pixel * round(brush.scale / 3)
    for width, height in ((arm, thickness), (thickness, arm)):
        for x in (0, 1 - width):
            for y in (0, 1 - height):
                brush.fill(Box(x, y, width, height), deeper(violet, 0.15))


def paint_trapdoor(brush: "Brush", beat: int) -> None:
    """A brass hatch, with the number of its turn in pips."""
    if brush.scale < 4:
        brush.fill(_TILE, _BRASS)
        brush.glyphs(str(beat), (0.4, 0.5), INK)
    elif is_small(brush):
        pixel = brush.pixel
        brush.fill(_TILE, _DARK_BRASS)
        brush.fill(Box(0, 0, 1 - pixel, 1 - pixel), _BRASS)
        size = max(1, round(brush.scale) // 4)
        for pip in _PIPS[beat]:
            middle = (1 - pixel) / 2 + pip * size * pixel
            brush.dots(["#"], {"#": _PIP}, (middle, middle), size)
    else:
        brush.fill(_TILE, 0x5A4010)
        for left in (0.03, 0.51):
            brush.fill(Box(left, 0.03, 0.46, 0.94, 0.03), Fade((lighter(_BRASS, 0.35), _BRASS, _DARK_BRASS)))
        for pip in _PIPS[beat]:
            brush.fill(circle(0.5 + 0.24 * pip, 0.5 + 0.24 * pip, 0.085), 0x5A4010)


def open_trapdoors(count: int, opening: float) -> Art:
    """A row of them, whose leaves have parted by a share of their width. They glow until they are fully open."""
    return Art(_paint_open_trapdoors, (opening,), width=count)


def _paint_open_trapdoors(brush: "Brush", opening: float) -> None:
    for left in range(round(brush.width)):
        brush.stamp(Art(_paint_open_trapdoor, (opening,)), left)


def _paint_open_trapdoor(brush: "Brush", opening: float) -> None:
    red = deeper(brush.colour("red"), 0.1)
    if opening == 1:
        brush.fill(_TILE, 0x080808)
        hinge = brush.pixel if is_small(brush) else 0.06
        if brush.scale >= 4:
            brush.fill(Box(0, 0, 1, hinge), 0x3A2A10)
        else:
            brush.glyphs("  ", (0.5, 0.5), BLACK)  # these hide the number beneath
        if not is_small(brush):
            for left in (0, 1 - hinge):
                brush.fill(Box(left, 0, hinge, 0.9), Fade((_DARK_BRASS, 0x181008)))
    elif brush.scale < 4:
        brush.fill(_TILE, red)
        brush.glyphs("!!", (0.5, 0.5), INK)
    else:
        gap = brush.pixel * max(1, round(opening * brush.scale))
        brush.fill(_TILE, red if is_small(brush) else Fade((lighter(red, 0.3), red, deeper(red, 0.25))))
        brush.fill(Box(brush.pixel * ((1 - gap) * brush.scale // 2), 0, gap, 1), 0x080808)


BUMPER = Art(_paint_bumper, (False,))
LIT_BUMPER = Art(_paint_bumper, (True,))
SPRING = Art(_paint_spring)
SWITCH = Art(_paint_switch, (False,))
PRESSED_SWITCH = Art(_paint_switch, (True,))
