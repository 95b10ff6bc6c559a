"""The picture of a board's tiles, for the pixels renderer.

A board may be far larger than the window, so it is painted in chunks. Those that may soon come into sight are painted
a little in each frame, and those that are far away are dropped. A tile that changes gets a small patch over its chunk.
"""

from collections.abc import Sequence
from itertools import chain, islice
from typing import NamedTuple

from ds4maze.graphics.geometry import Point, Size
from ds4maze.renderers.areas import Area, without
from ds4maze.renderers.bitmaps import bitmap_of
from ds4maze.renderers.camera import Camera
from ds4maze.renderers.paintings import Painting, Paintings
from ds4maze.renderers.placements import Placement, cropped, whole
from ds4maze.renderers.tiles import changed_tiles
from ds4maze.renderers.time_limit import TimeLimit

PATCH_Z = 1
# Each chunk in sight costs a placement in every frame that scrolls, while a large one is slow to send.
_CHUNKS_IN_ROOM = Size(2, 3)
_STEPS_IN_FRAME = 3
_STEPS_IN_HURRIED_FRAME = 8
# Distances from what is in sight, in chunks.
_HURRY_WITHIN = 0.4
_PAINT_WITHIN = 0.75
_KEEP_WITHIN = 1.5
_MOST_PATCHES = 150  # a chunk that would have more is painted again


class _Patch(NamedTuple):
    placement: Placement
    is_opaque: bool  # if it is not, the old tile must be cut out from beneath it


class _Chunk:
    """A rectangle of tiles: their painting, and patches where they now differ from it."""

    def __init__(self, painting: Painting, camera: Camera) -> None:
        self.painting = painting
        self.area = painting.area
        self._board = camera.board
        self._tile = camera.tile
        self._patches: dict[Point, _Patch] = {}
        self._stale: set[Point] = set()  # tiles that have changed since the patches were made
        self._placements: list[Placement] = []

    @property
    def is_worn_out(self) -> bool:
        return len(self._stale | self._patches.keys()) > _MOST_PATCHES

    def note_changes(self, tiles: set[Point]) -> None:
        left, top, right, bottom = self.painting.tiles
        self._stale.update((x, y) for x, y in tiles if left <= x < right and top <= y < bottom)

    def placements(self, rows: Sequence[str], limit: TimeLimit) -> list[Placement]:
        """What shows these tiles as they are in `rows`. Any work that is left is done now. Raises OutOfTime."""
        if self._stale or not self._placements:
            bitmap = self.painting.finish(limit)
            while self._stale:
                self._mend(self._stale.pop(), rows)
            holes = [patch.placement.area for patch in self._patches.values() if not patch.is_opaque]
            self._placements = list(cropped([Placement(bitmap, self.area)], without(self.area, holes)))
            self._placements += [patch.placement for patch in self._patches.values()]
        return self._placements

    def _mend(self, tile: Point, rows: Sequence[str]) -> None:
        x, y = tile
        if self._board.art_at(rows, x, y) == self._board.art_at(self.painting.rows, x, y):
            self._patches.pop(tile, None)
            return
        image = self.painting.image_of(rows, range(x, x + 1), y)
        placement = whole(bitmap_of(image), x * self._tile.cols, y * self._tile.rows, PATCH_Z)
        self._patches[tile] = _Patch(placement, is_opaque=image.getchannel("A").getextrema()[0] == 255)


class Chunks:
    """The chunks of one board that are in a camera's sight or near it."""

    def __init__(self, camera: Camera, paintings: Paintings) -> None:
        self._camera = camera
        self._paintings = paintings
        self._tiles = _chunk_size(camera)
        self._size = Size(self._tiles.cols * camera.tile.cols, self._tiles.rows * camera.tile.rows)
        self._chunks: dict[Point, _Chunk] = {}
        self._rows: Sequence[str] = ()

    def placements(self, rows: Sequence[str], limit: TimeLimit) -> list[Placement]:
        """What shows the tiles in sight, in the board's pixels. Raises OutOfTime."""
        self._paintings.paint_ground(limit)
        if rows != self._rows:
            self._note_changes(rows)
        return [placement for at in self._near(0) for placement in self._chunk(at).placements(rows, limit)]

    def work_ahead(self) -> bool:
        """Do a frame's share of the work on chunks that are not yet in sight. Returns whether there was any."""
        self._chunks = {at: self._chunks[at] for at in self._near(_KEEP_WITHIN) if at in self._chunks}
        unfinished = self._unfinished(_PAINT_WITHIN)
        if not unfinished:
            return False
        pressing = self._unfinished(_HURRY_WITHIN)
        nearest_first = sorted(pressing or unfinished, key=self._distance)
        steps = chain.from_iterable(chunk.painting.steps for chunk in nearest_first)
        for _ in islice(steps, _STEPS_IN_HURRIED_FRAME if pressing else _STEPS_IN_FRAME):
            pass
        return True

    @property
    def _sight(self) -> Area:
        camera = self._camera
        return Area(0, 0, *camera.room).moved(-camera.left, -camera.top)

    def _near(self, chunks: float) -> list[Point]:
        """The places of the chunks that are in sight, or within so many chunks' lengths of it."""
        width, height = self._size
        area = self._sight.grown(int(chunks * width), int(chunks * height)).overlap(Area(0, 0, *self._camera.size))
        if not area:
            return []
        across = range(area.left // width, (area.right - 1) // width + 1)
        down = range(area.top // height, (area.bottom - 1) // height + 1)
        return [(x, y) for y in down for x in across]

    def _unfinished(self, within_chunks: float) -> list[_Chunk]:
        return [chunk for chunk in map(self._chunk, self._near(within_chunks)) if not chunk.painting.bitmap]

    def _distance(self, chunk: _Chunk) -> int:
        """How far the camera must move before it sees a chunk."""
        sight, area = self._sight, chunk.area
        across = max(0, area.left - sight.right, sight.left - area.right)
        down = max(0, area.top - sight.bottom, sight.top - area.bottom)
        return across + down

    def _chunk(self, at: Point) -> _Chunk:
        if at not in self._chunks:
            size = self._camera.board.size
            left, top, right, bottom = Area(*at, at[0] + 1, at[1] + 1).scaled(self._tiles)
            tiles = Area(left, top, min(right, size.cols), min(bottom, size.rows))
            self._chunks[at] = self._new_chunk(tiles)
        return self._chunks[at]

    def _new_chunk(self, tiles: Area) -> _Chunk:
        """It has the painting that another board of the family made, unless that would need too many patches."""
        if painting := self._paintings.kept(tiles):
            chunk = _Chunk(painting, self._camera)
            chunk.note_changes(changed_tiles(painting.rows, self._rows))
            if not chunk.is_worn_out:
                return chunk
        return _Chunk(self._paintings.start(tiles, self._rows), self._camera)

    def _note_changes(self, rows: Sequence[str]) -> None:
        tiles = changed_tiles(self._rows or rows, rows)
        self._rows = rows[:]
        for chunk in self._chunks.values():
            chunk.note_changes(tiles)
        self._chunks = {at: chunk for at, chunk in self._chunks.items() if not chunk.is_worn_out}


def _chunk_size(camera: Camera) -> Size:
    """In tiles. A board that fits across has chunks of its whole width."""
    cols = camera.room.cols // _CHUNKS_IN_ROOM.cols // camera.tile.cols + 1
    rows = camera.room.rows // _CHUNKS_IN_ROOM.rows // camera.tile.rows + 1
    return Size(camera.board.size.cols if camera.size.cols <= camera.room.cols else cols, rows)
