"""Draws a scene's art in half blocks, which any terminal with Unicode and 256 colours can show."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from weakref import WeakValueDictionary

from ds4maze.graphics.brush import Medium
from ds4maze.graphics.canvas import Canvas, Cell
from ds4maze.graphics.colour import Palette
from ds4maze.graphics.geometry import Point, Size, Spot
from ds4maze.graphics.scene import Board, Scene, Sprite
from ds4maze.renderers.art_cache import ArtCache
from ds4maze.renderers.blocks_frame import CELL, BlocksFrame, Layer, flattened, layer_at
from ds4maze.renderers.blocks_tiles import PatchPainter, TilesInSight
from ds4maze.renderers.camera import Camera, needs_narrow_tiles, tile_to_fit
from ds4maze.renderers.half_blocks import HalfBlocks
from ds4maze.renderers.narrow_art import paint_narrow
from ds4maze.renderers.renderer import Graphics, Pane, Renderer
from ds4maze.renderers.sprites import Placed, placed_overlay, placed_sprites
from ds4maze.renderers.text import TextPane
from ds4maze.renderers.time_limit import OneAtATime, OutOfTime
from ds4maze.task import Task

_LOWEST_TILE = 2
# Scrolling by half a row repaints every cell, while the terminal itself can scroll by whole rows. So from this height
# of tile on, at which a row is no more than half a tile, the camera moves by whole rows.
_TILE_FOR_WHOLE_ROWS = 4


class BlocksRenderer(Renderer):
    kind = Graphics.BLOCKS
    frame_s = 1 / 32

    def __init__(self, palette: Palette, true_colour: bool) -> None:
        super().__init__()
        self._palette = palette
        self._half_blocks = HalfBlocks(palette.ground, true_colour)
        self._art_cache = ArtCache()
        self._narrow_art_cache = ArtCache(paint_narrow)
        self._family_patches: WeakValueDictionary[Hashable, PatchPainter] = WeakValueDictionary()  # kept by its panes
        self._first_pictures = OneAtATime(self._limit)

    def new_pane(self, board: Board, canvas: Canvas) -> Pane:
        room = Size(canvas.width, canvas.height * CELL.rows)
        tile = _tile_for(board, room)
        if board.text_only or tile.rows < board.fewest_blocks:
            return TextPane(board, Size(canvas.width, canvas.height))
        art_cache = self._art_cache
        is_narrow = needs_narrow_tiles(board, room.cols)
        if is_narrow:
            tile = Size(1, 1) if board.keeps_square else CELL
            art_cache = self._narrow_art_cache
        camera = Camera(board, room, tile, CELL, rim=CELL.rows)
        medium = Medium(*camera.unit, self._palette, coarse=True, narrow=is_narrow)
        key = board.family, board.ground, room
        patches = self._family_patches.get(key) or PatchPainter(board, medium, art_cache)
        if board.family:
            self._family_patches[key] = patches
        return BlocksPane(camera, medium, patches, self._half_blocks, self._first_pictures)


def _tile_for(board: Board, room: Size) -> Size:
    """A board starts on a whole row. So one with a frame leaves over a row spare, or the frame would lose its top."""
    tile = tile_to_fit(board, room, _LOWEST_TILE)
    spare = room.rows - board.size.rows * tile.rows
    if board.margin and spare <= CELL.rows and tile.rows > board.fewest_blocks:
        return Size(tile.cols - board.tile_width, tile.rows - 1)
    return tile


class BlocksPane(Pane):
    """Its first picture has all its art to paint, so that is done on a thread. The room is empty meanwhile."""

    def __init__(
        self, camera: Camera, medium: Medium, patches: PatchPainter, half_blocks: HalfBlocks, first_pictures: OneAtATime
    ) -> None:
        self.board = camera.board
        self.camera = camera
        self.is_unfinished = True
        self._first_pictures = first_pictures
        self._first_picture: Task[object] | None = None
        self._medium = medium
        self._art_cache = patches.art_cache
        by_half_rows = camera.scrolls_down and camera.tile.rows < _TILE_FOR_WHOLE_ROWS
        self._step = 1 if by_half_rows else CELL.rows  # a board that stands still starts on a row, as glyphs do
        self._focus: Spot = (0, 0)  # in the last frame
        self._fixtures: Sequence[Sprite] = ()
        self._fixed_layers: list[Layer] = []
        self._tiles = TilesInSight(camera, medium, patches)
        self._frame = BlocksFrame(camera.room, half_blocks, hides_on_touch=bool(self.board.family))

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        try:
            self._wait_for_first_picture(scene)
        except OutOfTime:
            canvas.clear()
            return
        self._move_camera(scene)
        self._note_camera(canvas, scene)
        canvas.paste(self._cells(scene))

    def repeat(self, canvas: Canvas, scene: Scene) -> None:
        self._note_camera(canvas, scene)
        canvas.paste(self._frame.rows)

    def tile_at(self, at: Point) -> Point | None:
        return self.camera.tile_at(at)

    def share_across(self, column: int) -> float:
        return self.camera.share_across(column)

    def _wait_for_first_picture(self, scene: Scene) -> None:
        """Raises OutOfTime. The thread draws this scene only so that all which later ones need is painted and kept."""
        if not self.is_unfinished:
            return
        if not self._first_picture:
            self._move_camera(scene)
            as_it_is_now = scene._replace(rows=scene.rows[:])  # a press may change the game's own rows meanwhile
            self._first_picture = self._first_pictures.start(partial(self._cells, as_it_is_now))
        self._first_pictures.wait_for(self._first_picture)
        self.is_unfinished = False

    def _move_camera(self, scene: Scene) -> None:
        self.camera.jump_across(scene.focus)
        self.camera.slide_down(scene.focus, self._step)

    def _cells(self, scene: Scene) -> list[list[Cell]]:
        camera = self.camera
        scene = self._with_steady_focus(scene)
        backdrop = self._tiles.picture(scene.rows)
        if scene.fixtures != self._fixtures:
            self._fixtures = scene.fixtures
            self._fixed_layers = flattened(self._layers(placed_overlay(scene.fixtures, camera.room, self._medium)))
        layers = self._layers(placed_sprites(scene, camera, self._medium))
        layers += self._fixed_layers
        layers += self._layers(placed_overlay(scene.overlay, camera.room, self._medium))
        return self._frame.cells(backdrop, layers)

    def _layers(self, sprites: Iterable[Placed]) -> list[Layer]:
        return [layer_at(self._art_cache.picture(art, medium), centre) for art, medium, centre in sprites]

    def _note_camera(self, canvas: Canvas, scene: Scene) -> None:
        if self._step == CELL.rows:
            canvas.note_scroll(-self.camera.top // CELL.rows)
        canvas.note_attention(*self.camera.cell_of(scene.focus))

    def _with_steady_focus(self, scene: Scene) -> Scene:
        """While the board scrolls by rows, a sprite that it follows by half rows would shake. So that keeps pace."""
        is_scrolling = self.camera.scrolls_down and scene.moving and scene.focus[1] != self._focus[1]
        self._focus = scene.focus
        if not is_scrolling or not self.camera.lag:
            return scene
        steady = scene.focus[0], scene.focus[1] + self.camera.lag / self.camera.tile.rows
        sprites = [sprite._replace(at=steady) if sprite.at == scene.focus else sprite for sprite in scene.sprites]
        return scene._replace(sprites=sprites)
