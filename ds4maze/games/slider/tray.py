"""The wooden tray that the slider's tiles lie in, and what stands beside it where the window has room.

To the left is the finished picture. To the right are the moves made, and a bar of how many tiles are at home.
"""

from typing import TYPE_CHECKING, NamedTuple

from ds4maze.games.slider import art
from ds4maze.graphics import pixel_font
from ds4maze.graphics.colour import INK, WHITE
from ds4maze.graphics.geometry import Point, Size
from ds4maze.graphics.scene import Art, Sprite
from ds4maze.graphics.shapes import Box

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_WOOD = 0xAF875F
_LIT_WOOD = 0xD7AF87
_SHADED_WOOD = 0x875A28
_FINE_WOOD = 0xC08A50  # where colours need not be among the 256

# As shares of the board's height.
_RIM = 0.03
_RIM_ROOM = 0.06  # the rim's art has room to be thicker, since it is never less than two pixels
_CARD = 0.35
_CARD_DISTANCE = 0.075

_FEWEST_CARD_PIXELS = 14  # a narrower card stays blank
_FEWEST_FRAMED_PIXELS = 24


class Layer(NamedTuple):
    """One colour of the rim, and the pixels that it reaches out from the board."""

    colour: int
    before: float  # above and to the left
    after: float


def margin(size: Size) -> float:
    """The width of the rim."""
    return _RIM * _height_for_rim(size)


def rim(size: Size) -> list[Sprite]:
    """Four corners and four sides, which are much quicker to paint than one frame round a large hole."""
    room = _RIM_ROOM * _height_for_rim(size)
    sprites = []
    for dx, x, width in ((-1, -room / 2, room), (0, size.cols / 2, size.cols), (1, size.cols + room / 2, room)):
        for dy, y, height in ((-1, -room / 2, room), (0, size.rows / 2, size.rows), (1, size.rows + room / 2, room)):
            if dx or dy:
                sprites.append(Sprite((x, y), Art(_paint_rim, ((dx, dy), margin(size)), width, height)))
    return sprites


def goal_card(picture: str, size: Size) -> list[Sprite]:
    side = _CARD * size.rows
    x, y = -_CARD_DISTANCE * size.rows - side / 2, size.rows / 2
    return [Sprite((x, y), Art(_paint_goal, (picture, size), side, side * 1.5))]


def score_card(size: Size, moves: int, at_home: int) -> list[Sprite]:
    """Its parts are equally wide, so that they fit in the window all together or not at all."""
    side = _CARD * size.rows
    x, y = size.cols + _CARD_DISTANCE * size.rows + side / 2, size.rows / 2
    tiles = size.cols * size.rows - 1
    return [
        Sprite((x, y - side * 0.76), Art(_paint_caption, ("moves",), side, side * 0.2)),
        Sprite((x, y - side * 0.36), Art(_paint_count, (moves,), side, side * 0.38)),
        Sprite((x, y + side * 0.45), Art(_paint_bar, (at_home / tiles,), side, side * 0.12)),
        Sprite((x, y + side * 0.6), Art(_paint_caption, (f"{at_home} / {tiles}",), side, side * 0.2)),
        Sprite((x, y + side * 0.75), Art(_paint_caption, ("in place",), side, side * 0.2)),
    ]


def _height_for_rim(size: Size) -> float:
    """A long, low board is as wide as the window, and so looks like one that is about half as high as it is wide."""
    return max(size.rows, size.cols / 2)


def _paint_floor(brush: "Brush") -> None:
    brush.fill(Box(0, 0, 1, 1), art.FLOOR_COLOUR)


def _paint_rim(brush: "Brush", side: Point, thickness: float) -> None:
    """Paints a whole frame about a board that lies just off the sheet, so that only this side of it shows."""
    width, height = brush.size
    beyond = max(width, height)
    left, right = _board_edges(side[0], width, beyond)
    top, bottom = _board_edges(side[1], height, beyond)
    pixels = max(2, int(thickness * brush.scale))
    for colour, before, after in _coarse_layers(pixels) if brush.coarse else _fine_layers(pixels):
        radius = 0 if brush.coarse else before
        size = right - left + before + after, bottom - top + before + after
        brush.fill(art.pixel_box(brush, left - before, top - before, *size, radius), colour)


def _board_edges(side: int, length: int, beyond: int) -> tuple[int, int]:
    """Where the board starts and ends on one axis of a sheet that lies before it (-1), along it or after it (1)."""
    if side < 0:
        return length, length + 2 * beyond
    return (-2 * beyond, 0) if side > 0 else (-beyond, length + beyond)


def _coarse_layers(pixels: int) -> list[Layer]:
    """The seams lie to the right of the tiles and below them, so the other two sides get a dark line to match."""
    return [
        Layer(_SHADED_WOOD, pixels, pixels),
        Layer(_LIT_WOOD, pixels, pixels - 1),
        Layer(_WOOD, pixels - 1, pixels - 1),
        Layer(art.FLOOR_COLOUR, 1, 0),
    ]


def _fine_layers(pixels: int) -> list[Layer]:
    edge = pixels * 0.12
    return [
        Layer(0x7A4A26, pixels, pixels),
        Layer(0xE8BE88, pixels, pixels - edge),
        Layer(_FINE_WOOD, pixels - edge, pixels - edge),
        Layer(0xE0B078, 2 * edge, 2 * edge),
        Layer(0x7A4A26, 2 * edge, edge),
        Layer(art.FLOOR_COLOUR, edge, edge),
    ]


def _is_too_small(brush: "Brush") -> bool:
    return brush.size[0] < _FEWEST_CARD_PIXELS


def _caption(brush: "Brush", text: str, y: float) -> None:
    colour = 0x585858 if brush.on_light else 0xA8A8A8
    if brush.coarse:
        brush.glyphs(text, (brush.width / 2, y), colour)
    else:
        brush.write(text.upper(), (brush.width / 2, y), brush.width * 0.065, colour)


def _paint_caption(brush: "Brush", text: str) -> None:
    if not _is_too_small(brush):
        _caption(brush, text, brush.height / 2)


def _paint_goal(brush: "Brush", picture: str, size: Size) -> None:
    if _is_too_small(brush):
        return
    side = brush.size[0]  # this and the other lengths here are in pixels
    border = max(1, round(side * 0.03)) if side >= _FEWEST_FRAMED_PIXELS else 0
    width, height = (max(1, (side - 2 * border) * tiles // max(size)) for tiles in size)
    left, top = (side - width) // 2, (brush.size[1] - height) // 2
    if border:
        radius = 0 if brush.coarse else border
        frame = art.pixel_box(brush, left - border, top - border, width + 2 * border, height + 2 * border, radius)
        brush.fill(frame, _WOOD if brush.coarse else _FINE_WOOD)
    pixel = 1 / brush.scale
    brush.stamp(art.whole_picture(picture, width * pixel, height * pixel), left * pixel, top * pixel)
    _caption(brush, picture, (top + height + border + max(1.5, side * 0.1)) * brush.pixel)


def _paint_count(brush: "Brush", count: int) -> None:
    if not _is_too_small(brush):
        height = max(pixel_font.HEIGHT / brush.scale, brush.height * 0.8)
        brush.write(str(count), (brush.width / 2, brush.height / 2), height, INK if brush.on_light else WHITE)


def _paint_bar(brush: "Brush", share: float) -> None:
    if _is_too_small(brush):
        return
    side = brush.size[0]  # in pixels
    left, height = side // 10, max(1, side // 16)
    width = side - 2 * left
    radius = 0 if brush.coarse else height / 2
    brush.fill(art.pixel_box(brush, left, 0, width, height, radius), 0xD0D0D0 if brush.on_light else 0x444444)
    if share:
        filled = art.pixel_box(brush, left, 0, max(height, int(width * share)), height, radius)
        brush.fill(filled, 0xAF5F00 if brush.on_light else art.GOLD)


FLOOR = Art(_paint_floor)
