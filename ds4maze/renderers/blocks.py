"""Draws a scene's art in half blocks, which any terminal with Unicode and 256 colours can show."""

from collections.abc import Sequence

from PIL import Image

from ds4maze.graphics.brush import Glyphs, Medium, Picture
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.colour import Palette
from ds4maze.graphics.contrast import channels
from ds4maze.graphics.geometry import Point, Size, Spot
from ds4maze.graphics.scene import Board, Scene
from ds4maze.renderers.camera import Camera, nearest, tile_to_fit
from ds4maze.renderers.half_blocks import HalfBlocks
from ds4maze.renderers.pictures import Gallery, changed_tiles, corner_of, lay_over, paint_tiles, placed_sprites
from ds4maze.renderers.renderer import Graphics, Pane, Renderer
from ds4maze.renderers.text import TextPane

_CELL = Size(1, 2)  # in half blocks
_LOWEST_TILE = 2
# Scrolling by half a row repaints every cell, while the terminal itself can scroll by whole rows. So from this height
# of tile on, at which a row is no more than half a tile, the camera moves by whole rows.
_TILE_FOR_WHOLE_ROWS = 4
_PATCH = Size(16, 2)  # the tiles that are painted together
_KEPT_PATCHES = 1000


class BlocksRenderer(Renderer):
    kind = Graphics.BLOCKS
    frame_s = 1 / 40

    def __init__(self, palette: Palette, true_colour: bool) -> None:
        super().__init__()
        self._palette = palette
        self._half_blocks = HalfBlocks(palette.ground, true_colour)
        self._gallery = Gallery()

    def new_pane(self, board: Board, canvas: Canvas) -> Pane:
        room = Size(canvas.width, canvas.height * _CELL.rows)
        tile = tile_to_fit(board, room, _LOWEST_TILE)
        if board.text_only or tile.rows < board.fewest_blocks:
            return TextPane(board, Size(canvas.width, canvas.height))
        camera = Camera(board, room, tile, _CELL, rim=_CELL.rows)
        return BlocksPane(camera, Medium(*camera.unit, self._palette, coarse=True), self._gallery, self._half_blocks)


class BlocksPane(Pane):
    def __init__(self, camera: Camera, medium: Medium, gallery: Gallery, half_blocks: HalfBlocks) -> None:
        self.board = camera.board
        self.camera = camera
        self._medium = medium
        self._gallery = gallery
        self._half_blocks = half_blocks
        by_half_rows = camera.scrolls_down and camera.tile.rows < _TILE_FOR_WHOLE_ROWS
        self._step = 1 if by_half_rows else _CELL.rows  # a board that stands still starts on a row, as glyphs do
        self._focus: Spot = (0, 0)  # in the last frame
        self._rows: Sequence[str] = ()
        self._patches: dict[Point, Picture] = {}
        self._backdrop: Picture | None = None  # the tiles in sight
        self._backdrop_corner = (0, 0)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        camera = self.camera
        camera.jump_across(scene.focus)
        camera.slide_down(scene.focus, self._step)
        if self._step == _CELL.rows:
            canvas.note_scroll(-camera.top // _CELL.rows)
        scene = self._with_steady_focus(scene)
        backdrop = self._tiles_in_sight(scene.rows)
        image = backdrop.image.copy()
        glyphs = list(backdrop.glyphs)
        for art, medium, centre in placed_sprites(scene, camera, self._medium):
            picture = self._gallery.picture(art, medium)
            x, y = corner_of(picture, centre)
            if picture.glyphs:
                y = _on_a_row(y, picture.glyphs[0])
            glyphs = [each for each in glyphs if not _is_covered(each, picture.image, (x, y))]
            lay_over(image, picture.image, (x, y))
            glyphs += [each._replace(x=each.x + x, y=each.y + y) for each in picture.glyphs]
        canvas.paste(self._half_blocks.rows(image))
        for each in glyphs:
            self._print(canvas, image, each)

    def tile_at(self, at: Point) -> Point | None:
        return self.camera.tile_at(at)

    def _with_steady_focus(self, scene: Scene) -> Scene:
        """While the board scrolls by rows, a sprite that it follows by half rows would shake. So that keeps pace."""
        is_scrolling = self.camera.scrolls_down and scene.moving and scene.focus[1] != self._focus[1]
        self._focus = scene.focus
        if not is_scrolling or not self.camera.lag:
            return scene
        steady = scene.focus[0], scene.focus[1] + self.camera.lag / self.camera.tile.rows
        sprites = [sprite._replace(at=steady) if sprite.at == scene.focus else sprite for sprite in scene.sprites]
        return scene._replace(sprites=sprites)

    def _print(self, canvas: Canvas, image: Image.Image, glyphs: Glyphs) -> None:
        row = int(glyphs.y // _CELL.rows)
        for x, glyph in enumerate(glyphs.text, nearest(glyphs.x - len(glyphs.text) / 2)):
            if 0 <= x < canvas.width and 0 <= row < canvas.height:
                canvas.text(x, row, glyph, self._half_blocks.glyph_style(image, x, row, glyphs.colour))

    def _tiles_in_sight(self, rows: Sequence[str]) -> Picture:
        """The room's picture without its sprites."""
        camera = self.camera
        if rows != self._rows:
            self._forget_changed(rows)
        if not self._backdrop or self._backdrop_corner != (camera.left, camera.top):
            self._backdrop = self._paint_backdrop()
            self._backdrop_corner = camera.left, camera.top
        return self._backdrop

    def _forget_changed(self, rows: Sequence[str]) -> None:
        for x, y in changed_tiles(self._rows or rows, rows):
            self._patches.pop((x // _PATCH.cols, y // _PATCH.rows), None)
        self._rows = rows[:]
        self._backdrop = None

    def _paint_backdrop(self) -> Picture:
        camera = self.camera
        image = Image.new("RGBA", camera.room)
        self._paint_rim(image)
        glyphs: list[Glyphs] = []
        if len(self._patches) > _KEPT_PATCHES:
            self._patches.clear()
        for down in _patches_of(camera.visible_rows, _PATCH.rows):
            for across in _patches_of(camera.visible_columns, _PATCH.cols):
                patch = self._patch((across, down))
                x = camera.left + across * _PATCH.cols * camera.tile.cols
                y = camera.top + down * _PATCH.rows * camera.tile.rows
                image.paste(patch.image, (x, y))
                glyphs += [each._replace(x=each.x + x, y=each.y + y) for each in patch.glyphs]
        return Picture(image, glyphs)

    def _paint_rim(self, image: Image.Image) -> None:
        board, camera = self.board, self.camera
        if board.rim and not board.margin:
            colour = channels(dict(self._medium.palette.named)[board.rim])
            bottom = camera.top + camera.size.rows + (0 if board.open_below else 1)
            area = camera.left - 1, camera.top - 1, camera.left + camera.size.cols + 1, bottom
            image.paste((*colour, 160), area)

    def _patch(self, at: Point) -> Picture:
        if at not in self._patches:
            size = self.board.size
            across = range(at[0] * _PATCH.cols, min(size.cols, (at[0] + 1) * _PATCH.cols))
            down = range(at[1] * _PATCH.rows, min(size.rows, (at[1] + 1) * _PATCH.rows))
            self._patches[at] = paint_tiles(self.board, self._rows, across, down, self._medium, self._gallery)
        return self._patches[at]


def _patches_of(tiles: range, tiles_in_patch: int) -> range:
    return range(tiles.start // tiles_in_patch, (tiles.stop - 1) // tiles_in_patch + 1)


def _on_a_row(top: int, glyphs: Glyphs) -> int:
    """A glyph cannot lie between two rows, so its picture moves by up to a half block to put it on one."""
    glyph_top = top + nearest(glyphs.y - 1)
    return top + glyph_top % _CELL.rows


def _is_covered(glyphs: Glyphs, image: Image.Image, corner: Point) -> bool:
    x, y = int(glyphs.x - corner[0]), int(glyphs.y - corner[1])
    return 0 <= x < image.width and 0 <= y < image.height and image.getchannel("A").getpixel((x, y)) == 255
