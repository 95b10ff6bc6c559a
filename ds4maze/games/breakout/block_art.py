"""The art of breakout's blocks. A digit tells the hits that one still takes, and arrows the way it moves."""

from itertools import product
from string import ascii_letters
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.engine.grid import WALL
from ds4maze.games.breakout import coarse_blocks
from ds4maze.games.breakout.blocks import BLOCK_HEIGHT, BLOCK_WIDTH, BLOCKS, BOMB, BUBBLE, GIFT
from ds4maze.games.breakout.worlds import Setting
from ds4maze.graphics.colour import BLACK, INK, WHITE, darker, deeper, lighter
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Oval, Polygon, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

WIDTH = BLOCK_WIDTH // BLOCK_HEIGHT  # units

_SILVER = 0xD0D0D0
_STEEL = 0x858585
_OWN_COLOURS = {WALL: _STEEL, GIFT: 0xEEEEEE, BOMB: 0x444444}
_GIFT_ON_LIGHT = 0x008700  # white would be lost in a pale sky
_ARMOUR = {2: 0.45, 3: 0.95}  # by a block's hits, the units that are plated at each of its ends
_WHOLE = Box(0.05, 0.04, WIDTH - 0.1, 0.86, 0.16)


class Face(NamedTuple):
    """All that decides a block's art, apart from its world and its row."""

    symbol: str  # as in a level
    cracked: bool = False
    faded: bool = False  # once the game is lost


# The symbols of a scene's rows.
FACES = dict(zip(ascii_letters, map(Face._make, product(BLOCKS, (False, True), (False, True))), strict=False))
TILE_SYMBOLS = {face: symbol for symbol, face in FACES.items()}


def block(face: Face, row: int, setting: Setting = Setting.FOOTHILLS) -> Art:
    colour = setting.row_colour(row)
    if face.faded or face.symbol in _OWN_COLOURS:
        colour = "grey"
    elif face.symbol == BUBBLE:
        colour = "cyan"
    return Art(_paint_block, (face, colour, setting), WIDTH)


def _paint_block(brush: "Brush", face: Face, colour_name: str, setting: Setting) -> None:
    colour = _OWN_COLOURS.get(face.symbol, brush.colour(colour_name))
    if face.symbol == BUBBLE and brush.on_light:
        colour = deeper(colour, 0.45)
    if face.symbol == GIFT and brush.on_light:
        colour = _GIFT_ON_LIGHT
    if brush.coarse:
        coarse_blocks.paint(brush, face.symbol, face.cracked, colour, setting)
    elif face.symbol in _OWN_PAINTERS:
        _OWN_PAINTERS[face.symbol](brush, colour)
    else:
        _paint_plain(brush, face, colour, setting)


def _paint_plain(brush: "Brush", face: Face, colour: int, setting: Setting) -> None:
    hits, way, _ = BLOCKS[face.symbol]
    if way:
        _paint_glossy(brush, _WHOLE._replace(radius=0.44), colour)
        for x in (1.0, 1.5, 2.0):
            chevron = (x - 0.12 * way, 0.26), (x + 0.12 * way, 0.46), (x - 0.12 * way, 0.66)
            brush.fill(Stroke(chevron, 0.13), darker(colour, 0.7))
        return
    _MATERIALS[setting](brush, _WHOLE, colour)
    if hits in _ARMOUR:
        _paint_armour(brush, hits)
        brush.write(str(hits), (WIDTH / 2, 0.47), 0.52, WHITE if setting is Setting.ORBIT else INK)
    if face.cracked:
        _paint_cracks(brush, lighter(colour, 0.5) if setting is Setting.ORBIT else darker(colour, 0.7))


def _paint_glossy(brush: "Brush", whole: Box, colour: int) -> None:
    left, top, width, height, radius = whole
    brush.fill(whole._replace(top=top + 0.07), darker(colour, 0.6))
    brush.fill(whole, Fade((lighter(colour, 0.65), colour, deeper(colour, 0.35))))
    face = Box(left + 0.08, top + 0.08, width - 0.16, height - 0.16, radius * 0.8)
    brush.fill(face, Fade((colour, deeper(colour, 0.18), colour)))
    gloss = Box(left + 0.1 + radius / 3, top + 0.1, width - 0.2 - radius / 1.5, 0.27, radius * 0.7)
    brush.fill(gloss, WHITE, opacity=0.33)


def _paint_neon(brush: "Brush", whole: Box, colour: int) -> None:
    left, top, width, height, _ = whole
    brush.fill(whole._replace(height=height + 0.04), colour)
    brush.fill(Box(left + 0.04, top + 0.04, width - 0.08, height - 0.04, 0.12), lighter(colour, 0.55))
    inside = Box(left + 0.1, top + 0.1, width - 0.2, height - 0.16, 0.08)
    brush.fill(inside, Fade((deeper(colour, 0.2), deeper(colour, 0.6), deeper(colour, 0.35))))


def _paint_coral(brush: "Brush", whole: Box, colour: int) -> None:
    whole = whole._replace(radius=0.36)
    brush.fill(whole._replace(top=whole.top + 0.07), deeper(colour, 0.55))
    brush.fill(whole, Fade((lighter(colour, 0.4), colour, deeper(colour, 0.15))))
    for x, y, radius in ((0.45, 0.4, 0.13), (0.8, 0.62, 0.09), (1.08, 0.3, 0.08), (2, 0.6, 0.11), (2.45, 0.38, 0.14)):
        brush.fill(Oval(x, y + 0.03, radius * 1.2, radius), lighter(colour, 0.5))
        brush.fill(Oval(x, y, radius * 1.2, radius), deeper(colour, 0.3))


def _paint_firebrick(brush: "Brush", whole: Box, colour: int) -> None:
    left, top, width, height, _ = whole
    brush.fill(Box(0, 0, WIDTH, 1), 0x40342E)
    brush.fill(
        Box(left, top + 0.02, width, height + 0.02, 0.04), Fade((deeper(colour, 0.3), colour, lighter(colour, 0.25)))
    )
    for x, y, length in ((0.3, 0.28, 0.5), (0.6, 0.62, 0.45), (1.9, 0.24, 0.35), (2.1, 0.55, 0.6)):
        brush.fill(Box(x, y, length, 0.06, 0.03), deeper(colour, 0.45), opacity=0.6)


def _paint_armour(brush: "Brush", hits: int) -> None:
    length = _ARMOUR[hits]
    for left in (_WHOLE.left, _WHOLE.left + _WHOLE.width - length):
        plate = _WHOLE._replace(left=left, width=length, radius=0.12)
        brush.fill(plate._replace(top=plate.top + 0.07), darker(_SILVER, 0.65))
        brush.fill(plate, Fade((lighter(_SILVER, 0.5), _SILVER, darker(_SILVER, 0.2), darker(_SILVER, 0.35))))
        for rivet in range(hits - 1):
            _paint_rivet(brush, left + length * (rivet + 0.5) / (hits - 1), 0.47)


def _paint_steel(brush: "Brush", colour: int) -> None:
    _paint_glossy(brush, _WHOLE._replace(radius=0.05), colour)
    for x in (0.75, 1.2, 1.65, 2.1):
        stripe = (x + 0.15, 0.22), (x + 0.37, 0.22), (x, 0.72), (x - 0.22, 0.72)
        brush.fill(Polygon(stripe), BLACK, opacity=0.5)
    for x, y in product((0.3, WIDTH - 0.3), (0.28, 0.66)):
        _paint_rivet(brush, x, y)


def _paint_gift(brush: "Brush", colour: int) -> None:
    _paint_glossy(brush, _WHOLE, colour)
    ribbon = deeper(brush.colour("pink"), 0.15)
    for left in (0.55, WIDTH - 0.85):
        brush.fill(Box(left, _WHOLE.top, 0.3, _WHOLE.height), ribbon)
    brush.write(GIFT, (WIDTH / 2, 0.47), 0.6, WHITE if brush.on_light else INK)


def _paint_bubbles(brush: "Brush", colour: int) -> None:
    for x, y, radius in ((0.55, 0.55, 0.36), (1.5, 0.5, 0.47), (2.45, 0.45, 0.36)):
        brush.fill(circle(x, y, radius), colour)
        brush.erase(circle(x, y, radius - 0.07))
        brush.fill(circle(x, y, radius), colour, opacity=0.22)
        brush.fill(Oval(x - radius * 0.3, y - radius * 0.35, radius * 0.24, radius * 0.16), WHITE)


def _paint_bomb(brush: "Brush", colour: int) -> None:
    red = brush.colour("red")
    for top in (0.06, 0.5):
        brush.fill(
            Box(0.08, top, WIDTH - 0.16, 0.44, 0.2), Fade((lighter(red, 0.3), deeper(red, 0.2), darker(red, 0.6)))
        )
    brush.fill(Box(1.05, 0.02, WIDTH - 2.1, 0.96, 0.08), darker(colour, 0.6))
    brush.fill(Polygon(((1.35, 0.12), (1.65, 0.12), (1.57, 0.58), (1.43, 0.58))), brush.colour("yellow"))
    brush.fill(circle(1.5, 0.79, 0.11), brush.colour("yellow"))


def _paint_rivet(brush: "Brush", x: float, y: float) -> None:
    brush.fill(circle(x, y, 0.1), darker(_STEEL, 0.5))
    brush.fill(circle(x - 0.015, y - 0.02, 0.06), _SILVER)


def _paint_cracks(brush: "Brush", colour: int) -> None:
    left = (0.75, 0.06), (0.95, 0.32), (0.72, 0.52), (1.0, 0.88)
    right = (2.3, 0.88), (2.05, 0.62), (2.25, 0.4), (2.0, 0.06)
    for crack in (left, right):
        brush.fill(Stroke(crack, 0.06), colour)


_OWN_PAINTERS = {WALL: _paint_steel, GIFT: _paint_gift, BUBBLE: _paint_bubbles, BOMB: _paint_bomb}
_MATERIALS = {
    Setting.FOOTHILLS: _paint_glossy,
    Setting.ORBIT: _paint_neon,
    Setting.REEF: _paint_coral,
    Setting.FOUNDRY: _paint_firebrick,
}
