"""The art of breakout's blocks. A digit tells the hits that one still takes, and arrows the way it moves."""

from collections.abc import Sequence
from itertools import product
from string import ascii_letters
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.engine.grid import OPEN, WALL
from ds4maze.games.breakout.blocks import BLOCK_HEIGHT, BLOCK_WIDTH, BLOCKS
from ds4maze.games.breakout.looks import row_colour
from ds4maze.graphics import pixel_font
from ds4maze.graphics.colour import BLACK, INK, WHITE, darker, deeper, lighter
from ds4maze.graphics.geometry import Point
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Polygon, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

WIDTH = BLOCK_WIDTH // BLOCK_HEIGHT  # units

_SILVER = 0xD0D0D0
_STEEL = 0x858585
_ARMOUR = {2: 0.45, 3: 0.95}  # by a block's hits, the units that are plated at each of its ends
_GLYPHS = {"<": "◄", ">": "►", WALL: "/"}  # for blocks that are too low for pixel art
_LOWEST_ARROWS = 4  # pixels of a block's height


class Face(NamedTuple):
    """All that decides a block's art, apart from its row."""

    symbol: str  # as in a level
    cracked: bool = False
    faded: bool = False  # once the game is lost


# The symbols of a scene's rows.
FACES = dict(zip(ascii_letters, map(Face._make, product(BLOCKS, (False, True), (False, True))), strict=False))
TILE_SYMBOLS = {face: symbol for symbol, face in FACES.items()}


def tile_art(rows: Sequence[str], x: int, y: int) -> list[Art]:
    return [] if rows[y][x] == OPEN else [block(FACES[rows[y][x]], y, x)]


def block(face: Face, row: int, column: int = 0) -> Art:
    colour = "grey" if face.faded or face.symbol == WALL else row_colour(row)
    hits, way = BLOCKS[face.symbol]
    on_dark_check = hits > 0 and not way and (row + column) % 2 == 1
    return Art(_paint_block, (face, colour, on_dark_check), WIDTH)


def _paint_block(brush: "Brush", face: Face, colour_name: str, on_dark_check: bool) -> None:
    colour = _STEEL if face.symbol == WALL else brush.colour(colour_name)
    if brush.coarse:
        _paint_coarse_block(brush, face, colour, on_dark_check)
    else:
        _paint_fine_block(brush, face, colour)


def _paint_fine_block(brush: "Brush", face: Face, colour: int) -> None:
    hits, way = BLOCKS[face.symbol]
    radius = 0.44 if way else 0.16 if hits else 0.05
    whole = Box(0.05, 0.04, WIDTH - 0.1, 0.86, radius)
    _paint_bevelled(brush, whole, colour)
    if hits in _ARMOUR:
        _paint_armour(brush, whole, hits)
    if not hits:
        _paint_steel(brush)
    if face.cracked:
        _paint_cracks(brush, colour)
    for x in (1.0, 1.5, 2.0) if way else ():
        chevron = (x - 0.12 * way, 0.26), (x + 0.12 * way, 0.46), (x - 0.12 * way, 0.66)
        brush.fill(Stroke(chevron, 0.13), darker(colour, 0.7))


def _paint_bevelled(brush: "Brush", whole: Box, colour: int) -> None:
    left, top, width, height, radius = whole
    brush.fill(whole._replace(top=top + 0.07), darker(colour, 0.6))
    brush.fill(whole, Fade((lighter(colour, 0.65), colour, deeper(colour, 0.35))))
    face = Box(left + 0.08, top + 0.08, width - 0.16, height - 0.16, radius * 0.8)
    brush.fill(face, Fade((colour, deeper(colour, 0.18), colour)))
    gloss = Box(left + 0.1 + radius / 3, top + 0.1, width - 0.2 - radius / 1.5, 0.27, radius * 0.7)
    brush.fill(gloss, WHITE, opacity=0.33)


def _paint_armour(brush: "Brush", whole: Box, hits: int) -> None:
    length = _ARMOUR[hits]
    for left in (whole.left, whole.left + whole.width - length):
        plate = whole._replace(left=left, width=length, radius=0.12)
        brush.fill(plate._replace(top=plate.top + 0.07), darker(_SILVER, 0.65))
        brush.fill(plate, Fade((WHITE, _SILVER, darker(_SILVER, 0.2), darker(_SILVER, 0.35))))
        for rivet in range(hits - 1):
            _paint_rivet(brush, left + length * (rivet + 0.5) / (hits - 1), 0.47)
    brush.write(str(hits), (WIDTH / 2, 0.47), 0.52, INK)


def _paint_steel(brush: "Brush") -> None:
    for x in (0.75, 1.2, 1.65, 2.1):
        stripe = (x + 0.15, 0.22), (x + 0.37, 0.22), (x, 0.72), (x - 0.22, 0.72)
        brush.fill(Polygon(stripe), BLACK, opacity=0.5)
    for x, y in product((0.3, WIDTH - 0.3), (0.28, 0.66)):
        _paint_rivet(brush, x, y)


def _paint_rivet(brush: "Brush", x: float, y: float) -> None:
    brush.fill(circle(x, y, 0.1), darker(_STEEL, 0.5))
    brush.fill(circle(x - 0.015, y - 0.02, 0.06), _SILVER)


def _paint_cracks(brush: "Brush", colour: int) -> None:
    left = (0.75, 0.06), (0.95, 0.32), (0.72, 0.52), (1.0, 0.88)
    right = (2.3, 0.88), (2.05, 0.62), (2.25, 0.4), (2.0, 0.06)
    for crack in (left, right):
        brush.fill(Stroke(crack, 0.06), darker(colour, 0.7))


def tones_down(height: int) -> str:
    """For each row of pixels of something that is lit from above: L if it is lit, M for the face, or D if dark."""
    return "MD" if height == 2 else "L" + "M" * (height - 2) + "D"


def coarse_tones(symbols: str, colour: int) -> dict[str, int]:
    """The colours for three symbols of pixel art: a lit edge, the face, and a shaded edge."""
    return dict(zip(symbols, (lighter(colour, 0.35), colour, deeper(colour, 0.27)), strict=True))


def _paint_coarse_block(brush: "Brush", face: Face, colour: int, on_dark_check: bool) -> None:
    """Whole pixels, with a free column at the right, and a free row below if there are rows to spare.

    The lowest blocks would join into pillars that way. They have no gaps, and a chequer of two tones parts them.
    """
    hits, way = BLOCKS[face.symbol]
    across, down = brush.size
    is_chequered = down == 2 and hits > 0 and not way
    has_digit = hits > 1 and down >= pixel_font.HEIGHT
    needs_every_row = down < 4 or (has_digit and down == pixel_font.HEIGHT)
    width = across if is_chequered else across - 1
    height = down if needs_every_row else down - 1
    has_arrows = way != 0 and height >= _LOWEST_ARROWS
    pixels = [[tone] * width for tone in _block_tones(face, height)]
    if height > 2 and hits == 1 and not way:
        pixels[0][1:3] = "**"
    for x, y in _coarse_marks(face, width, height):
        pixels[y][x] = "#"
    if is_chequered and on_dark_check:
        colour = deeper(colour, 0.2)
    colours = coarse_tones("LMD", colour) | {"*": lighter(colour, 0.75), "#": deeper(colour, 0.6)}
    if (has_digit or has_arrows) and not brush.on_light:  # a sign as dark as the sky would look like a hole
        colours = coarse_tones("LMD", deeper(colour, 0.3)) | {"#": WHITE}
    brush.dots(["".join(row).ljust(across) for row in pixels] + [" "] * (down - height), colours)
    middle = WIDTH * (width / 2) / across, height / 2 / down - 0.01
    if hits > 1 and not has_digit:
        brush.glyphs(str(hits), middle, INK)
    elif (way and not has_arrows) or (not hits and height == 2):
        brush.glyphs(_GLYPHS[face.symbol] * min(width, 3), middle, INK)


def _block_tones(face: Face, height: int) -> str:
    """As `tones_down`, but flat behind a digit or arrows. Two rows are flat too, or a wall would be all stripes."""
    hits, way = BLOCKS[face.symbol]
    if height == 2 or (hits > 1 and height < pixel_font.HEIGHT + 2):
        return "M" * height
    if way:
        return "M" * (height - 1) + ("M" if height % 2 else "D")
    return tones_down(height)


def _coarse_marks(face: Face, width: int, height: int) -> list[Point]:
    """The pixels that mark a block: a digit, a crack, the rivets or stripes of steel, or arrows."""
    hits, way = BLOCKS[face.symbol]
    if hits > 1 and height >= pixel_font.HEIGHT:
        return _centred(pixel_font.rows_of(str(hits)), width, height)
    if face.cracked and hits == 1:
        return [(width // 2 - y % 2, y) for y in range(height)]
    if not hits and height == 3:
        return [(x, 1) for x in range(1, width - 1) if min(x, width - 1 - x) % 2]
    if not hits and height > 3:
        return [(x, y) for x, y in product(range(1, width - 1), range(height)) if (x + y) % 4 < 2]
    if way and height >= _LOWEST_ARROWS:
        return [(x if way > 0 else width - 1 - x, y) for x, y in _centred(_chevrons(width, height), width, height)]
    return []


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
