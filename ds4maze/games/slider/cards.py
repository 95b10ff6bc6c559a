"""What stands beside the slider's tray where the window has room.

To the left is the finished picture. To the right are the moves made, and a bar of how many tiles are at home.
"""

from typing import TYPE_CHECKING

from ds4maze.games.slider import art
from ds4maze.games.slider.emblems import paint_emblem
from ds4maze.games.slider.materials import Material
from ds4maze.graphics import pixel_font
from ds4maze.graphics.colour import INK, WHITE
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Art, Sprite

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

# As shares of the board's height.
_CARD = 0.35
_CARD_DISTANCE = 0.075

_FEWEST_CARD_PIXELS = 14  # a narrower card stays blank
_FEWEST_FRAMED_PIXELS = 24


def goal_card(picture: str, size: Size, material: Material) -> list[Sprite]:
    side = _CARD * size.rows
    x, y = -_CARD_DISTANCE * size.rows - side / 2, size.rows / 2
    sprites = [Sprite((x, y), Art(_paint_goal, (picture, size, material), side, side * 1.5))]
    if material.emblem:
        sprites.append(Sprite((x, y - side), Art(_paint_emblem, (material.emblem,), side, side * 0.6)))
    return sprites


def score_card(size: Size, moves: int, at_home: int, par: int | None) -> list[Sprite]:
    """Its parts are equally wide, so that they fit in the window all together or not at all."""
    side = _CARD * size.rows
    x, y = size.cols + _CARD_DISTANCE * size.rows + side / 2, size.rows / 2
    tiles = size.cols * size.rows - 1
    pars = [Sprite((x, y - side * 0.08), Art(_paint_caption, (f"par {par}",), side, side * 0.2))] if par else []
    return [
        Sprite((x, y - side * 0.62), Art(_paint_count, (moves,), side, side * 0.38)),
        Sprite((x, y - side * 0.26), Art(_paint_caption, ("move" if moves == 1 else "moves",), side, side * 0.2)),
        *pars,
        Sprite((x, y + side * 0.45), Art(_paint_bar, (at_home / tiles,), side, side * 0.12)),
        Sprite((x, y + side * 0.6), Art(_paint_caption, (f"{at_home} / {tiles}",), side, side * 0.2)),
        Sprite((x, y + side * 0.75), Art(_paint_caption, ("in place",), side, side * 0.2)),
    ]


def _paint_emblem(brush: "Brush", emblem: str) -> None:
    if not _is_too_small(brush):
        paint_emblem(brush, emblem, brush.width * 0.7)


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


def _paint_goal(brush: "Brush", picture: str, size: Size, material: Material) -> None:
    if _is_too_small(brush):
        return
    side = brush.size[0]  # this and the other lengths here are in pixels
    border = max(1, round(side * 0.03)) if side >= _FEWEST_FRAMED_PIXELS else 0
    width, height = (max(1, (side - 2 * border) * tiles // max(size)) for tiles in size)
    left, top = (side - width) // 2, (brush.size[1] - height) // 2
    if border:
        radius = 0 if brush.coarse else border
        frame = art.pixel_box(brush, left - border, top - border, width + 2 * border, height + 2 * border, radius)
        brush.fill(frame, material.as_painted(brush.coarse).face)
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


def _paint_first_number(brush: "Brush") -> None:
    if brush.coarse:
        art.paint_small_plate(brush, "1", at_home=True)
    else:
        brush.stamp(art.number(1, at_home=True))


FIRST_NUMBER = Art(_paint_first_number)  # in the corner of a whole tile, for the help
