"""What lies far behind the maze's walls in half blocks: a sky, and flat shapes in two tones that are near to it.

A backdrop is a map of a few kinds of piece, each a tile in size, so it takes little art however large it is.
"""

from typing import TYPE_CHECKING, NamedTuple

from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush


class Tones(NamedTuple):
    """All are on the 256-colour palette. None is pale, so the avatar and the tiles need only one form."""

    sky: int
    shape: int
    detail: int


class Backdrop(NamedTuple):
    dark: Tones
    light: Tones
    pieces: tuple[str, ...]  # these repeat, each way


_CLOUDS = (
    "   ◢█◣          ·         ",
    " ◢█████◣               ·  ",
    "◢████████◣                ",
    "                   ◢██◣   ",
    "      ·         ◢██████◣  ",
    "            ·  ◢█████████◣",
    "  ·                       ",
    "         ◢◣           ·   ",
    "       ◢████◣             ",
    "                 ·        ",
    "    ·                     ",
)
_ARCHES = (
    "█████████████",
    "█████◤ ◥█████",
    "████◤   ◥████",
    "█┃██  ·  ██┃█",
    "█┃██     ██┃█",
    "█┃██    ·██┃█",
    "█┃██·    ██┃█",
    "█┃██     ██┃█",
    "███━━━━━━━███",
    "█████████████",
)
_GEARS = (
    " ┃      █       ┃ ",
    " ┃   █◢███◣█    ┃ ",
    "███  ◢█◤ ◥█◣    ┃ ",
    " ┃  ███ · ███   ┃ ",
    " ┃   ◥█◣ ◢█◤   ███",
    " ┃   █◥███◤█    ┃ ",
    " ┃      █       ┃ ",
    " ┃              ┃ ",
    "━█━━━━━━━━━◣    ┃ ",
    " ┃         ┃    ┃ ",
    " ┃         ◥━━━━█━",
    " ┃              ┃ ",
)
_FLAMES = (
    "    ◣     ·        ",
    " ·  █◣           · ",
    "   ◢██ ◣           ",
    " ◣◢███◢█     ·     ",
    " ███┃███◣      ◢   ",
    "◢██┃▒┃███     ◢█   ",
    "◥██▒▒▒██◤   ◢ ██◣  ",
    " ◥█▒▒▒█◤    █◣███◢ ",
    "          · ██┃███ ",
    "   ·        ◥█▒▒█◤ ",
    "       ·           ",
)

# In the order of the campaign's worlds.
BACKDROPS = (
    Backdrop(Tones(0x00005F, 0x000087, 0x5F5FAF), Tones(0x0087FF, 0x5FAFFF, 0x0087FF), _CLOUDS),
    Backdrop(Tones(0x00005F, 0x262626, 0x3A3A3A), Tones(0x5F87AF, 0x005F5F, 0x008787), _ARCHES),
    Backdrop(Tones(0x1C1C1C, 0x303030, 0x005F5F), Tones(0x005F87, 0x0087AF, 0x005F87), _GEARS),
    Backdrop(Tones(0x5F0000, 0x870000, 0xAF0000), Tones(0x5F0000, 0x870000, 0xAF0000), _FLAMES),
)

_CORNERS = {"◢": (True, True), "◣": (False, True), "◥": (True, False), "◤": (False, False)}  # right, and low


def tones(brush: "Brush", world: int) -> Tones:
    backdrop = BACKDROPS[world]
    return backdrop.light if brush.on_light else backdrop.dark


def pieces_at(world: int, x: int, y: int) -> list[Art]:
    """The layers that go over the sky in one tile. They are clear in pixels, which have a finer pattern."""
    rows = BACKDROPS[world].pieces
    row = rows[y % len(rows)]
    piece = row[x % len(row)]
    return [] if piece == " " else [Art(_paint_piece, (world, piece))]


def _paint_piece(brush: "Brush", world: int, piece: str) -> None:
    if not brush.coarse:
        return
    _, shape, detail = tones(brush, world)
    side = brush.size[1]
    if piece in _CORNERS:
        is_right, is_low = _CORNERS[piece]
        rows = [("#" * length).rjust(side) if is_right else ("#" * length).ljust(side) for length in range(1, side + 1)]
        brush.dots(rows if is_low else rows[::-1], {"#": shape})
        return
    if piece == "·":
        brush.dots(["#"], {"#": detail})
        return
    brush.fill(Box(0, 0, 1, 1), detail if piece == "▒" else shape)
    if piece == "┃":
        brush.dots(["#"] * side, {"#": detail})
    elif piece == "━":
        brush.dots(["#" * side], {"#": detail})
