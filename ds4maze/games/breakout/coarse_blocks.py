"""Breakout's blocks in half blocks: whole pixels, and the terminal's own characters where those are too few."""

from collections.abc import Sequence
from itertools import product
from typing import TYPE_CHECKING

from ds4maze.engine.grid import WALL
from ds4maze.games.breakout.blocks import BLOCKS, BOMB, BUBBLE, GIFT
from ds4maze.games.breakout.worlds import Setting
from ds4maze.graphics import pixel_font
from ds4maze.graphics.colour import INK, WHITE, deeper, lighter
from ds4maze.graphics.geometry import Point

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_SIGNS = {"2": "2", "3": "3", "<": "◄◄◄", ">": "►►►", GIFT: "?"}
_ARMOUR = {"2": 0.15, "3": 0.3}  # the share of its width that is plated at each end
_SILVER = 0xC6C6C6
_BRICKS = "123"
_LOWEST_WITH_GAPS = 4  # pixels
_MORTAR = "▁"
_WATER = 0x005F87
_WATER_ON_LIGHT = 0x5FD7FF
_RIVET = "•"
_BUBBLES = {  # by their height
    4: (" ## ", "#* #", "#  #", " ## "),
    5: (" ### ", "#*  #", "#   #", "#   #", " ### "),
}


def tones_down(height: int) -> str:
    """For each row of pixels of something that is lit from above: L if it is lit, M for the face, or D if dark."""
    return "MD" if height == 2 else "L" + "M" * (height - 2) + "D"


def tones(symbols: str, colour: int) -> dict[str, int]:
    """The colours for three symbols of pixel art: a lit edge, the face, and a shaded edge."""
    return dict(zip(symbols, (lighter(colour, 0.35), colour, deeper(colour, 0.27)), strict=True))


def paint(brush: "Brush", symbol: str, cracked: bool, colour: int, setting: Setting) -> None:
    if symbol == BUBBLE:
        _paint_bubbles(brush, colour)
    elif symbol == BOMB:
        _paint_bomb(brush)
    elif symbol == WALL and brush.size[1] < _LOWEST_WITH_GAPS:
        _paint_low_steel(brush, colour)
    elif brush.size[1] < _LOWEST_WITH_GAPS:
        _paint_low(brush, symbol, cracked, colour, setting)
    else:
        _paint_pixels(brush, symbol, cracked, colour, setting)


def _paint_bubbles(brush: "Brush", colour: int) -> None:
    across, down = brush.size
    if down < min(_BUBBLES):  # only a character is round, so rings lie in a pane of water
        water, ring = (_WATER_ON_LIGHT, _WATER) if brush.on_light else (_WATER, WHITE)
        brush.dots(["#" * (across - 1) + " "] * down, {"#": water})
        brush.glyphs(" ".join("○" * (across // 2)), (brush.width * (across - 1) / 2 / across, 0.49), ring)
        return
    height = down if down <= _LOWEST_WITH_GAPS else min(down - 1, max(_BUBBLES))
    one = _BUBBLES[height]
    count = max(1, across // (height + 1))
    rows = ["".join([row + " "] * count) for row in one] + [""] * (down > height)
    brush.dots(rows, {"#": colour, "*": lighter(colour, 0.55 if brush.on_light else 0.9)})


def _paint_bomb(brush: "Brush") -> None:
    """Two red sticks in a black band, with a spark on it."""
    across, down = brush.size
    width, height = across - 1, down - (down >= _LOWEST_WITH_GAPS)
    stick = max(1, width // 4)
    band = width - 2 * stick
    rows = []
    for y in range(height):
        end = ("R" if y % 2 == 0 else "r") * stick
        reach = max(0, min(height, band) // 2 - 1) - abs(y - (height - 1) // 2)
        spark = "*" * (2 - band % 2 + 2 * reach)
        rows.append(end + spark.center(band, "K") + end + " ")
    red = brush.colour("red")
    colours = {"R": deeper(red, 0.15), "r": deeper(red, 0.4), "K": INK, "*": brush.colour("yellow")}
    brush.dots(rows + [" "] * (down - height), colours)


def _paint_low_steel(brush: "Brush", colour: int) -> None:
    """A plate with a gleam along its top, and a rivet at each end."""
    across, down = brush.size
    rows = ["M" + tone * (across - 3) + "MD" for tone in "LMD"[:down]]
    brush.dots(rows, tones("LMD", colour) | {"D": deeper(colour, 0.42)})
    for column in {0, across - 2}:
        brush.glyphs(_RIVET, (brush.width * (column + 0.5) / across, 0.49), INK)


def _paint_low(brush: "Brush", symbol: str, cracked: bool, colour: int, setting: Setting) -> None:
    """Gaps would make these into pillars, so a shaded end and a line of mortar part them.

    In a brick of two pixels the mortar is an eighth block, since a pixel would be half of it.
    """
    across, down = brush.size
    sign = _SIGNS.get(symbol, "")[: across - 1]
    is_brick = symbol in _BRICKS
    face, ink = colour, deeper(colour, 0.78)
    row = "M" * (across - 1) + "D"
    if symbol == GIFT and brush.on_light:
        ink = WHITE
    elif is_brick and setting is Setting.ORBIT:
        face, ink = deeper(colour, 0.22), lighter(colour, 0.8)
    elif is_brick and setting is Setting.REEF:
        row = "L" + row[1:]
    elif is_brick and setting is Setting.FOUNDRY:
        face = deeper(colour, 0.15)
    foot = ("M" * len(sign)).center(across - 1, "D") + "D"  # a character has one background, and may reach down here
    brush.dots([row, row, foot][:down], tones("LMD", face) | {"D": deeper(face, 0.42)})
    if cracked and not sign:
        crack = [(" " * (across // 2 - y % 2 - 1) + "#").ljust(across) for y in range(down)]
        brush.dots(crack, {"#": deeper(face, 0.7)})
    elif is_brick and down == 2:
        brush.glyphs(sign.center(across - 1, _MORTAR) + _MORTAR, (brush.width / 2, 0.49), ink)
    elif sign:
        brush.glyphs(sign, (brush.width * (foot.index("M") + len(sign) / 2) / across, 0.49), ink)


def _paint_pixels(brush: "Brush", symbol: str, cracked: bool, colour: int, setting: Setting) -> None:
    """There is a free column at the right, and a free row below."""
    across, down = brush.size
    width = across - 1
    height = down - 1
    sign = _sign_in_pixels(symbol, width, height)
    ink = deeper(colour, 0.6)
    is_dark_gift = symbol == GIFT and brush.on_light
    if is_dark_gift:
        ink = WHITE
    elif sign and symbol != GIFT:  # a sign as dark as the sky would look like a hole
        colour, ink = deeper(colour, 0.3), WHITE
    is_flat = symbol in _SIGNS and height < pixel_font.HEIGHT + 2
    pixels = [[tone] * width for tone in ("M" * height if is_flat else tones_down(height))]
    if symbol == "1":
        _add_material(pixels, setting)
    if symbol in _ARMOUR:
        plate = round(width * _ARMOUR[symbol])
        for row, tone in zip(pixels, tones_down(height).lower(), strict=True):
            row[:plate] = row[-plate:] = tone * plate
    for x, y in _centred(sign, width, height) if sign else _marks(symbol, cracked, width, height):
        pixels[y][x] = "#"
    if not sign and symbol in _SIGNS:
        middle = brush.width * width / 2 / across, height / 2 / down - 0.01
        brush.glyphs(_SIGNS[symbol][:width], middle, WHITE if is_dark_gift else INK)
    colours = tones("LMD", colour) | tones("lmd", _SILVER)
    colours |= {"*": lighter(colour, 0.75), "#": ink, "S": deeper(colour, 0.45)}
    brush.dots(["".join(row).ljust(across) for row in pixels] + [" "] * (down - height), colours)


def _add_material(pixels: list[list[str]], setting: Setting) -> None:
    """What tells the worlds' bricks apart."""
    width, height = len(pixels[0]), len(pixels)
    if setting is Setting.FOOTHILLS:
        pixels[0][1:3] = "**"
    elif setting is Setting.ORBIT:
        for x, y in product(range(width), range(height)):
            if x in (0, width - 1):
                pixels[y][x] = "L"
            else:
                pixels[y][x] = "M" if y in (0, height - 1) else "S"
    elif setting is Setting.REEF:
        for x, y in product((0, width - 1), (0, height - 1)):
            pixels[y][x] = " "
        for x in range(2, width - 1, 3):
            pixels[1 + x % 2 * (height > 3)][x] = "D"
    elif setting is Setting.FOUNDRY:
        for y, row in enumerate(pixels):
            row[:] = "D" + ("L" if y == height - 1 else "M") * (width - 2) + "D"


def _sign_in_pixels(symbol: str, width: int, height: int) -> Sequence[str]:
    """It has no rows where the block has no sign, or no room to draw it."""
    way = BLOCKS[symbol].way
    if way and height >= _LOWEST_WITH_GAPS:
        return [row[::way] for row in _chevrons(width, height)]
    if height < pixel_font.HEIGHT or symbol not in _SIGNS:
        return ()
    return pixel_font.rows_of(_SIGNS[symbol])


def _marks(symbol: str, cracked: bool, width: int, height: int) -> list[Point]:
    """The pixels of a crack, or of the stripes of steel."""
    if cracked and symbol == "1":
        return [(width // 2 - y % 2, y) for y in range(height)]
    if symbol != WALL:
        return []
    return [(x, y) for x, y in product(range(1, width - 1), range(height)) if (x + y) % 4 < 2]


def _chevrons(width: int, height: int) -> list[str]:
    """As many as fit, pointing right. They have an odd number of rows, so that each comes to a point."""
    reach = (height - 1) // 2
    one = [" " * (reach - abs(y)) + "##" + " " * abs(y) for y in range(-reach, reach + 1)]
    count = max(1, width // (reach + 4))
    return ["  ".join([row] * count) for row in one]


def _centred(rows: Sequence[str], width: int, height: int) -> list[Point]:
    """Where the ink of a drawing lies, in the middle of a block."""
    left, top = (width - len(rows[0])) // 2, (height - len(rows)) // 2
    return [(left + x, top + y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol == "#"]
