"""Paints a board's tiles, for both renderers of art, and says which must be painted again."""

from collections.abc import Iterable, Sequence
from itertools import product

from PIL import Image

from ds4maze.graphics.brush import Glyphs, Medium, Picture
from ds4maze.graphics.geometry import Point
from ds4maze.graphics.long_rows import LongRows
from ds4maze.graphics.scene import Board
from ds4maze.renderers.art_cache import ArtCache


def paint_tiles(
    board: Board, rows: Sequence[str], across: range, down: range, medium: Medium, art_cache: ArtCache
) -> Picture:
    """The picture of some of a board's columns and rows, with the ground beneath them."""
    width, height = round(medium.across * board.tile_width), round(medium.down)
    image = Image.new("RGBA", (len(across) * width, len(down) * height))
    if board.ground:
        _repeat(image, art_cache.picture(board.ground, medium).image, (across.start * width, down.start * height))
    glyphs: list[Glyphs] = []
    for y in down:
        for x in across:
            left, top = (x - across.start) * width, (y - down.start) * height
            for art in board.art_at(rows, x, y):
                picture = art_cache.picture(art, medium)
                image.alpha_composite(picture.image, (left, top))
                glyphs += [each.moved(left, top) for each in picture.glyphs]
    return Picture(image, glyphs)


def changed_tiles(old: Sequence[str], new: Sequence[str]) -> set[Point]:
    """The tiles whose art may differ between two states of a board: those that changed, and their neighbours."""
    tiles: set[Point] = set()
    for y in _rows_to_compare(old, new):
        old_row, new_row = old[y], new[y]
        if old_row == new_row:
            continue
        for x in range(len(new_row)):
            if old_row[x] != new_row[x]:
                columns = range(max(0, x - 1), min(len(new_row), x + 2))
                tiles.update(product(columns, range(max(0, y - 1), min(len(new), y + 2))))
    return tiles


def _rows_to_compare(old: Sequence[str], new: Sequence[str]) -> Iterable[int]:
    if isinstance(old, LongRows) and isinstance(new, LongRows):
        return old.changed.keys() | new.changed.keys()
    return range(len(new))


def _repeat(image: Image.Image, pattern: Image.Image, origin: Point) -> None:
    """Cover an image with a pattern, as if its corner were at `origin` on a plane that the pattern covers."""
    for y in range(-(origin[1] % pattern.height), image.height, pattern.height):
        for x in range(-(origin[0] % pattern.width), image.width, pattern.width):
            image.paste(pattern, (x, y))
