"""The tray that the slider's tiles lie in: its rim and its floor."""

from typing import TYPE_CHECKING, NamedTuple

from ds4maze.games.slider import art
from ds4maze.games.slider.emblems import paint_emblem
from ds4maze.games.slider.materials import Material
from ds4maze.graphics.colour import mix
from ds4maze.graphics.geometry import Point, Size
from ds4maze.graphics.scene import Art, Sprite
from ds4maze.graphics.shapes import Box

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_EMBLEM_IN_GAP = 0.22  # how much of its colour it has there

# As shares of the board's height.
_RIM = 0.03
_RIM_ROOM = 0.06  # the rim's art has room to be thicker, since it is never less than two pixels


class Layer(NamedTuple):
    """One colour of the rim, and the pixels that it reaches out from the board."""

    colour: int
    before: float  # above and to the left
    after: float


def margin(size: Size) -> float:
    """The width of the rim."""
    return _RIM * _height_for_rim(size)


def floor(material: Material) -> Art:
    return Art(_paint_floor, (material.emblem,))


def rim(size: Size, material: Material) -> list[Sprite]:
    """Four corners and four sides, which are much quicker to paint than one frame round a large hole."""
    room = _RIM_ROOM * _height_for_rim(size)
    sprites = []
    for dx, x, width in ((-1, -room / 2, room), (0, size.cols / 2, size.cols), (1, size.cols + room / 2, room)):
        for dy, y, height in ((-1, -room / 2, room), (0, size.rows / 2, size.rows), (1, size.rows + room / 2, room)):
            if dx or dy:
                sprites.append(Sprite((x, y), Art(_paint_rim, ((dx, dy), margin(size), material), width, height)))
    return sprites


def _height_for_rim(size: Size) -> float:
    """A long, low board is as wide as the window, and so looks like one that is about half as high as it is wide."""
    return max(size.rows, size.cols / 2)


def _paint_floor(brush: "Brush", emblem: str) -> None:
    """In half blocks it is bare, since the gap must be plain to see there."""
    brush.fill(Box(0, 0, 1, 1), art.FLOOR_COLOUR)
    if emblem and not brush.coarse:
        paint_emblem(brush, emblem, 0.5)
        brush.fill(Box(0, 0, 1, 1), art.FLOOR_COLOUR, opacity=1 - _EMBLEM_IN_GAP)


def _paint_rim(brush: "Brush", side: Point, thickness: float, material: Material) -> None:
    """Paints a whole frame about a board that lies just off the sheet, so that only this side of it shows."""
    width, height = brush.size
    beyond = max(width, height)
    left, right = _board_edges(side[0], width, beyond)
    top, bottom = _board_edges(side[1], height, beyond)
    pixels = max(2, int(thickness * brush.scale))
    layers = _coarse_layers if brush.coarse else _fine_layers
    for colour, before, after in layers(pixels, material.as_painted(brush.coarse)):
        radius = 0 if brush.coarse else before
        size = right - left + before + after, bottom - top + before + after
        brush.fill(art.pixel_box(brush, left - before, top - before, *size, radius), colour)
    if material.inlays and not all(side):
        _paint_inlays(brush, side, pixels, material)


def _paint_inlays(brush: "Brush", side: Point, pixels: int, material: Material) -> None:
    """Along one side of a rim that is this many pixels thick."""
    is_upright = bool(side[0])
    length, room = brush.size[::-1] if is_upright else brush.size
    if brush.coarse:
        inner, outer = (1 if sum(side) < 0 else 0), pixels  # past the dark line
    else:
        inner, outer = round(pixels * 0.34), round(pixels * 0.82)
    start = room - outer if sum(side) < 0 else inner
    count = material.inlays_to_a_tile * round(length / brush.scale)
    width = max(1, round(material.inlay_share * length / count))
    for index in range(count):
        along = round((index + 0.5) * length / count - width / 2)
        box = (start, along, outer - inner, width) if is_upright else (along, start, width, outer - inner)
        colour = material.inlays[index % len(material.inlays)]
        brush.fill(art.pixel_box(brush, *box, radius=0 if brush.coarse else pixels / 4), colour)


def _board_edges(side: int, length: int, beyond: int) -> tuple[int, int]:
    """Where the board starts and ends on one axis of a sheet that lies before it (-1), along it or after it (1)."""
    if side < 0:
        return length, length + 2 * beyond
    return (-2 * beyond, 0) if side > 0 else (-beyond, length + beyond)


def _coarse_layers(pixels: int, material: Material) -> list[Layer]:
    """The seams lie to the right of the tiles and below them, so the other two sides get a dark line to match."""
    return [
        Layer(material.shaded, pixels, pixels),
        Layer(material.lit, pixels, pixels - 1),
        Layer(material.face, pixels - 1, pixels - 1),
        Layer(art.FLOOR_COLOUR, 1, 0),
    ]


def _fine_layers(pixels: int, material: Material) -> list[Layer]:
    edge = pixels * 0.12
    return [
        Layer(material.shaded, pixels, pixels),
        Layer(material.lit, pixels, pixels - edge),
        Layer(material.face, pixels - edge, pixels - edge),
        Layer(mix(material.face, material.lit, 0.75), 2 * edge, 2 * edge),
        Layer(material.shaded, 2 * edge, edge),
        Layer(art.FLOOR_COLOUR, edge, edge),
    ]
