"""The menu's items as art, for a large window: a name in the art's lettering, after its game's icon."""

from typing import TYPE_CHECKING

from ds4maze.graphics import bold_font, lettering, pixel_font
from ds4maze.graphics.colour import INK, WHITE, darker, deeper, lighter
from ds4maze.graphics.shapes import Box, Fade, Glow, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

GAME_COLOURS = {"maze": "yellow", "snake": "green", "slider": "cyan", "breakout": "orange", "labyrinth": "violet"}
ITEM_COLOURS = {**GAME_COLOURS, "race": "pink"}  # the other items are plain
_TINTS = {**ITEM_COLOURS, "scores": "yellow", "quit": "red"}  # in lettering, or their row would read as one phrase

_FEWEST_ROWS_FOR_ICON = 5
_LETTERS = 0.56  # of an item's height
_ICON = 0.72
_PLAIN_ON_LIGHT = 0x585858
_PLAIN_ON_DARK = 0xBCBCBC
# In half blocks. "#" is the item's colour, and "+" a second tone.
_ICON_DOTS = {
    "maze": "..####.. .######. .#.##.#. .######. ..####.. ........ +++..+++ +++..+++",
    "snake": "....#### .####.## ######## ##...... #######. .....##. ++.####. ++.###..",
    "slider": "###.###. ###.###. ###.###. ........ ###..+++ ###..+++ ###..+++ ........",
    "breakout": "##.##.## ##.##.## ........ ##....## ...++... ...++... ........ .######.",
    "labyrinth": "######## #....... #.++..## #.++..#. #.....#. ####..#. ......#. #######.",
}


def paint_item(brush: "Brush", name: str, is_selected: bool) -> None:
    """The selected item is on a plate of its colour."""
    plain = _PLAIN_ON_LIGHT if brush.on_light else _PLAIN_ON_DARK
    colour = brush.colour(_TINTS[name]) if name in _TINTS else plain
    if brush.on_light:
        colour = deeper(colour, 0.3)
    ink, second = colour, plain
    if is_selected:
        plate = brush.colour(_TINTS[name]) if name in _TINTS else _PLAIN_ON_DARK
        _paint_plate(brush, plate)
        ink, second = INK, darker(plate, 0.5)
    left = 1.0
    if name in _ICON_DOTS and brush.height >= _FEWEST_ROWS_FOR_ICON:
        _paint_icon(brush, name, left, ink, second)
        left += brush.height + 0.5
    _write(brush, name.upper(), left, ink, is_flat=is_selected)


def _paint_plate(brush: "Brush", colour: int) -> None:
    width, height = brush.width, brush.height
    if brush.coarse:
        cols, rows = brush.size
        edge = "." + "#" * (cols - 2) + "."
        brush.dots([edge, *["#" * cols] * (rows - 2), edge], {"#": colour})
        return
    brush.fill(Box(0, 0.08 * height, width, 0.9 * height, 0.25 * height), darker(colour, 0.4))
    brush.fill(Box(0, 0.03 * height, width, 0.88 * height, 0.25 * height), Fade((lighter(colour, 0.35), colour)))


def _write(brush: "Brush", text: str, left: float, colour: int, is_flat: bool) -> None:
    if brush.coarse:
        font = bold_font.rows_of if brush.size[1] >= bold_font.HEIGHT + 2 else pixel_font.rows_of
        at = left + len(font(text)[0]) * brush.pixel / 2, brush.height / 2
        if is_flat:
            brush.dots(font(text), {"#": colour}, at)
        else:
            lettering.write_in_dots(brush, text, at, font, [colour])
        return
    height = _LETTERS * brush.height
    at = left + lettering.width_of(text, height) / 2, 0.47 * brush.height
    if is_flat:
        lettering.write_flat(brush, text, at, height, colour)
    else:
        lettering.write(brush, text, at, height, [colour])


def _paint_icon(brush: "Brush", name: str, left: float, colour: int, second: int) -> None:
    if brush.coarse:
        brush.dots(_ICON_DOTS[name].split(), {"#": colour, "+": second}, (left + 2, brush.height / 2))
        return
    side = _ICON * brush.height
    top, dot = 0.47 * brush.height - side / 2, side / 8
    left += 0.4

    def box(x: float, y: float, width: float, height: float, tone: int) -> None:
        brush.fill(Box(left + x * dot, top + y * dot, width * dot, height * dot, 0.5 * dot), tone)

    def line(width: float, *points: tuple[float, float]) -> None:
        brush.fill(Stroke([(left + x * dot, top + y * dot) for x, y in points], width * dot), colour)

    def ball(x: float, y: float, radius: float, tone: int) -> None:
        x, y, radius = left + x * dot, top + y * dot, radius * dot
        shades = lighter(tone, 0.4), tone, darker(tone, 0.2)
        brush.fill(circle(x, y, radius), Glow(shades, x - radius / 3, y - radius / 3, 1.5 * radius))

    eye = WHITE if colour == INK else INK
    if name == "maze":
        ball(4, 2.9, 2.7, colour)
        box(2.6, 2, 0.9, 1.5, eye)
        box(4.5, 2, 0.9, 1.5, eye)
        box(0, 6.3, 2.8, 1.7, second)
        box(5.2, 6.3, 2.8, 1.7, second)
    elif name == "snake":
        line(1.7, (6, 1.4), (1.2, 1.4), (1.2, 4.2), (6.8, 4.2), (6.8, 7), (4, 7))
        ball(6.3, 1.4, 1.4, colour)
        ball(6.6, 1.1, 0.4, eye)
        ball(1.2, 7, 1, second)
    elif name == "slider":
        for x, y in ((0, 0), (4.3, 0), (0, 4.3)):
            box(x, y, 3.7, 3.7, colour)
        box(5.3, 5.3, 1.7, 1.7, second)
    elif name == "breakout":
        for x, y in ((0, 0), (2.8, 0), (5.6, 0), (0, 1.9), (5.6, 1.9)):
            box(x, y, 2.4, 1.5, colour)
        ball(4.3, 4.7, 1, second)
        box(1.3, 6.8, 5.4, 1.2, colour)
    else:
        line(0.9, (7.5, 0.5), (0.5, 0.5), (0.5, 5), (4, 5))
        line(0.9, (5.5, 2.8), (7.5, 2.8), (7.5, 7.5), (0.5, 7.5))
        ball(2.8, 2.75, 1.3, second)
