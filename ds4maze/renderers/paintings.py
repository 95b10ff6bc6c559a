"""Paints rectangles of a board's tiles for the pixels renderer, a little at a time."""

import zlib
from collections.abc import Iterator, Sequence
from functools import partial

from PIL import Image

from ds4maze.graphics.brush import Medium, Picture
from ds4maze.renderers.areas import Area
from ds4maze.renderers.art_cache import ArtCache
from ds4maze.renderers.camera import Camera
from ds4maze.renderers.placements import ZLIB_LEVEL, Bitmap
from ds4maze.renderers.tiles import paint_tiles
from ds4maze.renderers.time_limit import TimeLimit
from ds4maze.task import Task

_STEPS_IN_ROOM = 120  # a step of work paints or compresses this share of the room's pixels
_KEPT_PAINTINGS = 32  # for the boards of a family that have not yet come so far


class Painting:
    """A rectangle of tiles, painted as they were in `rows`. It has a bitmap once all its `steps` have been taken."""

    def __init__(self, tiles: Area, rows: Sequence[str], camera: Camera, medium: Medium, art_cache: ArtCache) -> None:
        self.tiles = tiles
        self.rows = rows
        self.area = tiles.scaled(camera.tile)  # in the board's pixels
        self.bitmap: Bitmap | None = None
        self.steps = self._paint(camera.room.cols * camera.room.rows // _STEPS_IN_ROOM + 1)
        self._board = camera.board
        self._tile = camera.tile
        self._medium = medium
        self._art_cache = art_cache

    def finish(self, limit: TimeLimit) -> Bitmap:
        """Do any work that is left. Raises OutOfTime."""
        for _ in self.steps:
            limit.check()
        assert self.bitmap, "the last step makes it"
        return self.bitmap

    def image_of(self, rows: Sequence[str], across: range, y: int) -> Image.Image:
        """Some tiles of one row, as they are in `rows`."""
        return paint_tiles(self._board, rows, across, range(y, y + 1), self._medium, self._art_cache).image

    def _paint(self, step_pixels: int) -> Iterator[None]:
        """Paint and compress a row of tiles at a time, so that the whole image is never in memory."""
        left, top, right, bottom = self.tiles
        step_tiles = max(1, step_pixels // (self._tile.cols * self._tile.rows))
        step_bytes = 4 * step_pixels
        compressor = zlib.compressobj(ZLIB_LEVEL)
        pieces = []
        for y in range(top, bottom):
            strip = Image.new("RGBA", (self.area.size.cols, self._tile.rows))
            for x in range(left, right, step_tiles):
                image = self.image_of(self.rows, range(x, min(right, x + step_tiles)), y)
                strip.paste(image, ((x - left) * self._tile.cols, 0))
                yield
            data = memoryview(strip.tobytes())
            for start in range(0, len(data), step_bytes):
                pieces.append(compressor.compress(data[start : start + step_bytes]))
                yield
        self.bitmap = Bitmap(self.area.size, b"".join([*pieces, compressor.flush()]))


class Paintings:
    """Starts the paintings of one board. If it is of a family, the latest are kept for the others to use."""

    def __init__(self, camera: Camera, medium: Medium) -> None:
        self._camera = camera
        self._medium = medium
        self._art_cache = ArtCache()
        self._kept: dict[Area, Painting] = {}  # by their tiles, the oldest first
        self._ground: Task[Picture] | None = None

    def paint_ground(self, limit: TimeLimit) -> None:
        """Call this before any painting's steps, since the ground is too slow for one. Raises OutOfTime."""
        if ground := self._camera.board.ground:
            self._ground = self._ground or Task(partial(self._art_cache.picture, ground, self._medium))
            limit.result_of(self._ground)

    def kept(self, tiles: Area) -> Painting | None:
        return self._kept.get(tiles)

    def start(self, tiles: Area, rows: Sequence[str]) -> Painting:
        painting = Painting(tiles, rows, self._camera, self._medium, self._art_cache)
        if self._camera.board.family:
            self._kept.setdefault(tiles, painting)
            if len(self._kept) > _KEPT_PAINTINGS:
                del self._kept[next(iter(self._kept))]
        return painting
