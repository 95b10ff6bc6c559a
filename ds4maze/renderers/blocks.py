"""Draws a scene's art in half blocks, which any terminal with Unicode and 256 colours can show."""

from math import floor
from typing import NamedTuple

from PIL import Image

from ds4maze.graphics.brush import Glyphs, Medium, Picture
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.colour import Palette
from ds4maze.graphics.geometry import Point, Size, Spot
from ds4maze.graphics.scene import Board, Scene
from ds4maze.renderers.blocks_tiles import TilesInSight
from ds4maze.renderers.camera import Camera, nearest, tile_to_fit
from ds4maze.renderers.half_blocks import HalfBlocks
from ds4maze.renderers.pictures import Gallery, corner_of, lay_over, placed_sprites
from ds4maze.renderers.renderer import Graphics, Pane, Renderer
from ds4maze.renderers.text import TextPane

_CELL = Size(1, 2)  # in half blocks
_LOWEST_TILE = 2
# Scrolling by half a row repaints every cell, while the terminal itself can scroll by whole rows. So from this height
# of tile on, at which a row is no more than half a tile, the camera moves by whole rows.
_TILE_FOR_WHOLE_ROWS = 4
_HIDING_ALPHA = 128


class _Layer(NamedTuple):
    picture: Picture
    corner: Point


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
        self._tiles = TilesInSight(camera, medium, gallery)
        self._frame = Canvas(camera.room.cols, camera.room.rows // _CELL.rows)
        self._composed: tuple[Picture, list[_Layer]] | None = None  # what that frame was made from

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        camera = self.camera
        camera.jump_across(scene.focus)
        camera.slide_down(scene.focus, self._step)
        if self._step == _CELL.rows:
            canvas.note_scroll(-camera.top // _CELL.rows)
        canvas.note_attention(*camera.cell_of(scene.focus))
        scene = self._with_steady_focus(scene)
        backdrop = self._tiles.picture(scene.rows)
        layers = []
        for art, medium, centre in placed_sprites(scene, camera, self._medium):
            picture = self._gallery.picture(art, medium)
            x, y = corner_of(picture, centre)
            layers.append(_Layer(picture, (x, _on_a_row(y, picture))))
        if (backdrop, layers) != self._composed:  # many frames move things by less than a half block
            rows = self._changed_rows(backdrop, layers)
            self._frame.rows[rows.start : rows.stop] = self._compose(backdrop, layers, rows).rows
            self._composed = backdrop, layers
        canvas.paste(self._frame.rows)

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

    def _changed_rows(self, backdrop: Picture, layers: list[_Layer]) -> range:
        """The rows of cells that may differ from the last frame's."""
        every_row = range(self._frame.height)
        if not self._composed or backdrop is not self._composed[0]:
            return every_row
        old = self._composed[1]
        changed = set(old) ^ set(layers)
        if [each for each in old if each not in changed] != [each for each in layers if each not in changed]:
            return every_row  # the others lie in a new order
        top = min(y for _, (_, y) in changed)
        bottom = max(y + picture.image.height for picture, (_, y) in changed)
        return every_row[max(0, top // _CELL.rows) : max(0, bottom // _CELL.rows + 1)] or every_row

    def _compose(self, backdrop: Picture, layers: list[_Layer], rows: range) -> Canvas:
        top = rows.start * _CELL.rows
        image = backdrop.image.crop((0, top, backdrop.image.width, rows.stop * _CELL.rows))
        glyphs = [each._replace(y=each.y - top) for each in backdrop.glyphs]
        for picture, (x, y) in layers:
            y -= top
            if -picture.image.height <= y <= image.height:
                glyphs = [each for each in glyphs if not _is_covered(each, picture.image, (x, y))]
                lay_over(image, picture.image, (x, y))
                glyphs += [each._replace(x=each.x + x, y=each.y + y) for each in picture.glyphs]
        frame = Canvas(image.width, image.height // _CELL.rows)
        frame.paste(self._half_blocks.rows(image))
        for each in glyphs:
            self._print(frame, image, each)
        return frame

    def _print(self, canvas: Canvas, image: Image.Image, glyphs: Glyphs) -> None:
        row = int(glyphs.y // _CELL.rows)
        for x, glyph in enumerate(glyphs.text, nearest(glyphs.x - len(glyphs.text) / 2)):
            if 0 <= x < canvas.width and 0 <= row < canvas.height:
                canvas.text(x, row, glyph, self._half_blocks.glyph_style(image, x, row, glyphs.colour))


def _on_a_row(top: int, picture: Picture) -> int:
    """A glyph cannot lie between two rows, so a picture that has one moves by up to a half block to put it on one."""
    if not picture.glyphs:
        return top
    glyph_top = top + nearest(picture.glyphs[0].y - 1)
    return top + glyph_top % _CELL.rows


def _is_covered(glyphs: Glyphs, image: Image.Image, corner: Point) -> bool:
    """Whether an image that is laid over some glyphs hides their middle."""
    x, y = floor(glyphs.x - corner[0]), floor(glyphs.y - corner[1])
    if not (0 <= x < image.width and 0 <= y < image.height):
        return False
    return image.crop((x, y, x + 1, y + 1)).tobytes()[-1] >= _HIDING_ALPHA
