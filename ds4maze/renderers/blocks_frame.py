"""Lays sprites over a board's tiles and turns them into half blocks. Only what has changed is made again."""

from functools import lru_cache
from math import floor
from typing import NamedTuple

from PIL import Image

from ds4maze.graphics.brush import Glyphs, Picture
from ds4maze.graphics.canvas import Canvas, Cell
from ds4maze.graphics.geometry import Size, Spot
from ds4maze.renderers.areas import Area, merged
from ds4maze.renderers.camera import nearest
from ds4maze.renderers.half_blocks import HalfBlocks
from ds4maze.renderers.narrow_glyphs import TILE_GLYPHS

CELL = Size(1, 2)  # in half blocks
_HIDING_ALPHA = 128


class Layer(NamedTuple):
    """A sprite's picture, and where it lies in the room."""

    picture: Picture
    area: Area


def layer_at(picture: Picture, centre: Spot) -> Layer:
    """A glyph cannot lie between two rows, so a picture that has one moves by up to a half block to put it on one."""
    width, height = picture.image.size
    x, y = nearest(centre[0] - width / 2), nearest(centre[1] - height / 2)
    if picture.glyphs:
        y += (y + nearest(picture.glyphs[0].y - 1)) % CELL.rows
    return Layer(picture, Area(x, y, x + width, y + height))


def flattened(layers: list[Layer]) -> list[Layer]:
    """Some layers as one, which is quicker to lay on a frame."""
    if not layers:
        return []
    lefts, tops, rights, bottoms = zip(*(layer.area for layer in layers), strict=True)
    whole = Area(min(lefts), min(tops), max(rights), max(bottoms))
    image = Image.new("RGBA", whole.size)
    glyphs: list[Glyphs] = []
    for picture, area in layers:
        x, y = area.left - whole.left, area.top - whole.top
        image.alpha_composite(picture.image, (x, y))
        glyphs += [each.moved(x, y) for each in picture.glyphs]
    return [Layer(Picture(image, glyphs), whole)]


class BlocksFrame:
    """The cells of a room of so many half blocks, from one frame to the next.

    A sprite hides the glyphs whose middle it covers. With `hides_on_touch` it hides a tile's glyphs if it covers any of
    their cells, so that a sprite of a few pixels is never lost behind them.
    """

    def __init__(self, room: Size, half_blocks: HalfBlocks, hides_on_touch: bool = False) -> None:
        self._hides_on_touch = hides_on_touch
        self._room = Area(0, 0, *room)
        self._half_blocks = half_blocks
        self._canvas = Canvas(room.cols, room.rows // CELL.rows)
        self._backdrop: Picture | None = None
        self._layers: list[Layer] = []
        self._glyphs: list[Glyphs] = []

    @property
    def rows(self) -> list[list[Cell]]:
        """As they were last made."""
        return self._canvas.rows

    def cells(self, backdrop: Picture, layers: list[Layer]) -> list[list[Cell]]:
        """The room's rows, with these layers over the backdrop, lowest first."""
        if backdrop is self._backdrop and layers == self._layers:  # many frames move things by less than a half block
            return self._canvas.rows
        glyphs = _glyphs_in_sight(backdrop, layers, self._hides_on_touch)
        for area in self._changed_areas(backdrop, layers, glyphs):
            self._compose(area, backdrop, layers, glyphs)
        self._backdrop, self._layers, self._glyphs = backdrop, layers, glyphs
        return self._canvas.rows

    def _changed_areas(self, backdrop: Picture, layers: list[Layer], glyphs: list[Glyphs]) -> list[Area]:
        if backdrop is not self._backdrop:
            return [self._room]
        changed = set(self._layers) ^ set(layers)
        if [each for each in self._layers if each not in changed] != [each for each in layers if each not in changed]:
            return [self._room]  # the others lie in a new order
        areas = [each.area for each in changed]
        areas += map(_area_of, set(self._glyphs) ^ set(glyphs))
        return merged(part for area in areas if (part := _in_whole_cells(area).overlap(self._room)))

    def _compose(self, area: Area, backdrop: Picture, layers: list[Layer], glyphs: list[Glyphs]) -> None:
        image = backdrop.image.crop(area)
        for picture, place in layers:
            if place.meets(area):
                x, y = place.left - area.left, place.top - area.top
                image.alpha_composite(picture.image, (max(0, x), max(0, y)), (max(0, -x), max(0, -y)))
        part = self._canvas.part(area.left, area.top // CELL.rows, image.width, image.height // CELL.rows)
        data, width = image.tobytes(), image.width
        part.paste(self._half_blocks.rows(data, width, keep=area == self._room))
        _, top, _, bottom = area
        for each in [each for each in glyphs if top <= each.y < bottom]:
            place = _area_of(each)
            if seen := place.overlap(area):
                at = seen.left - area.left, (seen.top - top) // CELL.rows
                text = each.text[seen.left - place.left : seen.right - place.left]
                part.put(*at, self._half_blocks.glyph_cells(data, width, at, text, each.colour))


def _glyphs_of(layer: Layer) -> list[Glyphs]:
    """At their places in the room."""
    return [each.moved(layer.area.left, layer.area.top) for each in layer.picture.glyphs]


def _glyphs_in_sight(backdrop: Picture, layers: list[Layer], hides_on_touch: bool) -> list[Glyphs]:
    glyphs = list(backdrop.glyphs)
    for layer in layers:
        left, top, right, bottom = layer.area
        near = [each for each in glyphs if top - 2 < each.y < bottom + 2 and left - 1 <= each.x <= right + 1]
        for each in near:
            if _is_hidden(each, layer, hides_on_touch):
                glyphs.remove(each)
        if layer.picture.glyphs:
            glyphs += _glyphs_of(layer)
    return glyphs


def _is_hidden(glyphs: Glyphs, layer: Layer, on_touch: bool) -> bool:
    x, y = floor(glyphs.x), floor(glyphs.y)
    area = _area_of(glyphs) if on_touch and len(glyphs.text) <= TILE_GLYPHS else Area(x, y, x + 1, y + 1)
    return area.meets(layer.area) and _covers_any(layer.picture, area.moved(-layer.area.left, -layer.area.top))


@lru_cache(maxsize=256)
def _covers_any(picture: Picture, area: Area) -> bool:
    return max(picture.image.crop(area).tobytes()[3::4]) >= _HIDING_ALPHA


@lru_cache(maxsize=2048)
def _area_of(glyphs: Glyphs) -> Area:
    left, top = nearest(glyphs.x - len(glyphs.text) / 2), floor(glyphs.y / CELL.rows) * CELL.rows
    return Area(left, top, left + len(glyphs.text), top + CELL.rows)


def _in_whole_cells(area: Area) -> Area:
    return Area(area.left, area.top - area.top % CELL.rows, area.right, area.bottom + area.bottom % CELL.rows)
