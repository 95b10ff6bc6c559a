"""The picture of a board's tiles for the half-block renderer. It is painted in patches, as they near the window."""

import threading
from collections.abc import Hashable, Sequence
from itertools import product

from PIL import Image

from ds4maze.graphics.brush import Glyphs, Medium, Picture
from ds4maze.graphics.colour import deeper
from ds4maze.graphics.contrast import channels
from ds4maze.graphics.geometry import Point, Size
from ds4maze.graphics.scene import Board
from ds4maze.renderers.art_cache import ArtCache
from ds4maze.renderers.camera import Camera
from ds4maze.renderers.tiles import changed_tiles, paint_tiles

_PATCH = Size(5, 2)  # in tiles
_KEPT_PATCHES = 2000
_RIM_ALPHA = 160


class PatchPainter:
    """Paints the patches of one board. If it is of a family, they are kept for the others whose tiles are the same."""

    def __init__(self, board: Board, medium: Medium, art_cache: ArtCache) -> None:
        self.art_cache = art_cache
        self._board = board
        self._medium = medium
        self._kept: dict[Hashable, Picture] = {}  # the oldest first
        self._lock = threading.Lock()  # one board's first picture is painted on a thread while the others are drawn

    def patch(self, rows: Sequence[str], at: Point) -> Picture:
        size = self._board.size
        across = range(at[0] * _PATCH.cols, min(size.cols, (at[0] + 1) * _PATCH.cols))
        down = range(at[1] * _PATCH.rows, min(size.rows, (at[1] + 1) * _PATCH.rows))
        if not self._board.family:
            return paint_tiles(self._board, rows, across, down, self._medium, self.art_cache)
        rows_around = range(max(0, down.start - 1), min(size.rows, down.stop + 1))
        key = at, *(rows[y][max(0, across.start - 1) : across.stop + 1] for y in rows_around)
        with self._lock:
            if key not in self._kept:
                if len(self._kept) >= _KEPT_PATCHES:
                    del self._kept[next(iter(self._kept))]
                self._kept[key] = paint_tiles(self._board, rows, across, down, self._medium, self.art_cache)
            return self._kept[key]


class TilesInSight:
    """Gives the picture of what a camera sees of the tiles. It is the same object for as long as that is the same."""

    def __init__(self, camera: Camera, medium: Medium, painter: PatchPainter) -> None:
        self._camera = camera
        self._medium = medium
        self._painter = painter
        self._rows: Sequence[str] = ()
        self._patches: dict[Point, Picture] = {}
        self._strips: dict[tuple[range, int], Picture] = {}  # by their patches' columns and row
        self._picture: Picture | None = None
        self._corner = (0, 0)  # of the board in that picture

    def picture(self, rows: Sequence[str]) -> Picture:
        camera = self._camera
        if rows != self._rows:
            self._forget_changed(rows)
        self._paint_one_ahead()
        if not self._picture or self._corner != (camera.left, camera.top):
            self._picture = self._join_patches()
            self._corner = camera.left, camera.top
        return self._picture

    def _forget_changed(self, rows: Sequence[str]) -> None:
        changed = {(x // _PATCH.cols, y // _PATCH.rows) for x, y in changed_tiles(self._rows or rows, rows)}
        for at in changed:
            self._patches.pop(at, None)
        changed_rows = {y for _, y in changed}
        self._strips = {key: strip for key, strip in self._strips.items() if key[1] not in changed_rows}
        self._rows = rows[:]
        self._picture = None

    def _paint_one_ahead(self) -> None:
        """Each frame paints a patch just below or above the window, so that scrolling to it takes no time."""
        across, down = self._patches_in_sight()
        for y, x in product((down.stop, down.stop + 1, down.start - 1), across):
            if 0 <= y * _PATCH.rows < self._camera.board.size.rows and (x, y) not in self._patches:
                self._patch((x, y))
                return

    def _patches_in_sight(self) -> tuple[range, range]:
        columns, rows = self._camera.visible_columns, self._camera.visible_rows
        across = range(columns.start // _PATCH.cols, (columns.stop - 1) // _PATCH.cols + 1)
        down = range(rows.start // _PATCH.rows, (rows.stop - 1) // _PATCH.rows + 1)
        return across, down

    def _join_patches(self) -> Picture:
        camera = self._camera
        image = Image.new("RGBA", camera.room)
        self._paint_rim(image)
        glyphs: list[Glyphs] = []
        across, down = self._patches_in_sight()
        if not across:
            return Picture(image, glyphs)
        if len(self._patches) > len(across) * len(down) + _KEPT_PATCHES:
            self._patches = {at: self._patch(at) for at in product(across, down)}
        self._strips = {(across, y): self._strips.get((across, y)) or self._strip(across, y) for y in down}
        x = camera.left + across.start * _PATCH.cols * camera.tile.cols
        for (_, row), strip in self._strips.items():
            y = camera.top + row * _PATCH.rows * camera.tile.rows
            image.paste(strip.image, (x, y))
            glyphs += [each.moved(x, y) for each in strip.glyphs]
        return Picture(image, glyphs)

    def _strip(self, across: range, down: int) -> Picture:
        """A row of patches as one picture, since it is placed again at every step of a scroll."""
        patches = [self._patch((x, down)) for x in across]
        image = Image.new("RGBA", (sum(patch.image.width for patch in patches), patches[0].image.height))
        glyphs: list[Glyphs] = []
        for index, patch in enumerate(patches):
            x = index * _PATCH.cols * self._camera.tile.cols
            image.paste(patch.image, (x, 0))
            glyphs += [each.moved(x, 0) for each in patch.glyphs]
        return Picture(image, glyphs)

    def _paint_rim(self, image: Image.Image) -> None:
        camera, board = self._camera, self._camera.board
        if board.rim and not board.margin:
            colour, alpha = self._medium.palette.colour(board.rim), _RIM_ALPHA
            if self._medium.palette.is_light and board.rim != "grey":  # a colour is a warning, and must not be pale
                colour, alpha = deeper(colour, 0.1), 255
            bottom = camera.top + camera.size.rows + (0 if board.open_below else 1)
            top, bottom = max(0, camera.top - 1), min(image.height, bottom)  # Pillow cannot count to a far bottom
            area = camera.left - 1, top, camera.left + camera.size.cols + 1, bottom
            image.paste((*channels(colour), alpha), area)

    def _patch(self, at: Point) -> Picture:
        if at not in self._patches:
            self._patches[at] = self._painter.patch(self._rows, at)
        return self._patches[at]
