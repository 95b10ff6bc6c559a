"""The picture of a board's tiles for the half-block renderer. It is painted in patches, as they near the window."""

from collections.abc import Sequence
from itertools import product

from PIL import Image

from ds4maze.graphics.brush import Glyphs, Medium, Picture
from ds4maze.graphics.colour import deeper
from ds4maze.graphics.contrast import channels
from ds4maze.graphics.geometry import Point, Size
from ds4maze.renderers.art_cache import ArtCache
from ds4maze.renderers.camera import Camera
from ds4maze.renderers.tiles import changed_tiles, paint_tiles

_PATCH = Size(5, 2)  # in tiles
_KEPT_PATCHES = 2000
_RIM_ALPHA = 160


class TilesInSight:
    """Gives the picture of what a camera sees of the tiles. It is the same object for as long as that is the same."""

    def __init__(self, camera: Camera, medium: Medium, art_cache: ArtCache) -> None:
        self._camera = camera
        self._medium = medium
        self._art_cache = art_cache
        self._rows: Sequence[str] = ()
        self._patches: dict[Point, Picture] = {}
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
        for x, y in changed_tiles(self._rows or rows, rows):
            self._patches.pop((x // _PATCH.cols, y // _PATCH.rows), None)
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
        in_sight = list(product(*self._patches_in_sight()))
        if len(self._patches) > len(in_sight) + _KEPT_PATCHES:
            self._patches = {at: self._patch(at) for at in in_sight}
        for across, down in in_sight:
            patch = self._patch((across, down))
            x = camera.left + across * _PATCH.cols * camera.tile.cols
            y = camera.top + down * _PATCH.rows * camera.tile.rows
            image.paste(patch.image, (x, y))
            glyphs += [each.moved(x, y) for each in patch.glyphs]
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
            board = self._camera.board
            across = range(at[0] * _PATCH.cols, min(board.size.cols, (at[0] + 1) * _PATCH.cols))
            down = range(at[1] * _PATCH.rows, min(board.size.rows, (at[1] + 1) * _PATCH.rows))
            self._patches[at] = paint_tiles(board, self._rows, across, down, self._medium, self._art_cache)
        return self._patches[at]
