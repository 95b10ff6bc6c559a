"""Draws a scene's art in the terminal's own pixels, as images that are sent once and then moved about."""

from collections.abc import Hashable, Iterable
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

from ds4maze.graphics.brush import Medium
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.colour import Palette
from ds4maze.graphics.geometry import Point, Size
from ds4maze.graphics.scene import Board, Scene
from ds4maze.renderers.areas import Area
from ds4maze.renderers.camera import Camera, nearest, tile_to_fit
from ds4maze.renderers.chunks import PATCH_Z, Chunks
from ds4maze.renderers.cutouts import Cutouts
from ds4maze.renderers.image_store import ImageStore
from ds4maze.renderers.openings import openings_in
from ds4maze.renderers.placements import Bitmap, Placement, cropped, moved, whole
from ds4maze.renderers.renderer import Graphics, Pane, Renderer
from ds4maze.renderers.shared_work import SharedWork
from ds4maze.renderers.sprites import Placed, placed_overlay, placed_sprites
from ds4maze.renderers.text import TextPane
from ds4maze.renderers.time_limit import OutOfTime, TimeLimit

_MOST_TILES_IN_ROW = 2  # tiles are no lower than this share of a row
_MOST_FAMILY_TILES_IN_ROW = 4
_RIMS_IN_ROW = 3  # a rim is this share of a row's height wide
_Z_GAP = 20  # left beneath a sprite that must be raised, so that the next to come in beneath it need not raise it again
_FIXTURE_Z = 1 << 28  # above any that a sprite reaches
_OVERLAY_Z = 1 << 29

_Heights = dict[tuple[Bitmap, Point], int]  # the z of each bitmap at each place


class _Room(NamedTuple):
    canvas: Canvas
    pane: "PixelsPane"
    drawn_before: int  # how many things were on the canvas by then. Later ones cover the picture


class PixelsRenderer(Renderer):
    """At the end of each frame it tells `images` what to show. `cell` is the pixels that a terminal's cell has."""

    kind = Graphics.PIXELS
    frame_s = 1 / 52

    def __init__(self, palette: Palette, cell: Size, images: ImageStore) -> None:
        super().__init__()
        self._palette = palette
        self._cell = cell
        self._images = images
        self._cutouts = Cutouts(self._limit)
        self._rooms: list[_Room] = []  # of this frame
        self._family_work: WeakValueDictionary[Hashable, SharedWork] = WeakValueDictionary()  # it goes with its panes

    def new_pane(self, board: Board, canvas: Canvas) -> Pane:
        if board.text_only or not (canvas.width and canvas.height):
            return TextPane(board, Size(canvas.width, canvas.height))
        camera = _camera_for(board, Size(canvas.width, canvas.height), self._cell)
        medium = Medium(*camera.unit, self._palette, coarse=False)
        key = board.family, board.ground, camera.room
        work = self._family_work.get(key) or SharedWork(camera, medium)
        if board.family:
            self._family_work[key] = work
        return PixelsPane(camera, medium, self._cutouts, work, self._limit)

    def draw(self, canvas: Canvas, scene: Scene) -> Pane:
        pane = super().draw(canvas, scene)
        self._note_room(canvas, pane)
        return pane

    def repeat(self, canvas: Canvas, scene: Scene, pane: Pane) -> bool:
        is_repeated = super().repeat(canvas, scene, pane)
        if is_repeated:
            self._note_room(canvas, pane)
        return is_repeated

    def end_frame(self) -> None:
        super().end_frame()
        shown: list[Placement] = []
        while self._rooms:
            canvas, pane, drawn_before = self._rooms.pop()
            openings = [area.scaled(self._cell) for area in openings_in(canvas, canvas.drawn[drawn_before:])]
            shown += pane.placements_in(openings)
        self._images.want(shown, self._cell)

    def _note_room(self, canvas: Canvas, pane: Pane) -> None:
        if isinstance(pane, PixelsPane):
            self._rooms.append(_Room(canvas, pane, len(canvas.drawn)))


class PixelsPane(Pane):
    """It shows its last whole drawing for as long as the next is being painted."""

    def __init__(self, camera: Camera, medium: Medium, cutouts: Cutouts, work: SharedWork, limit: TimeLimit) -> None:
        self.board = camera.board
        self.camera = camera
        self.placements: list[Placement] = []  # of the last drawing, in the window's pixels, and not yet cropped
        self._unfinished_scene: Scene | None = None
        self._medium = medium
        self._cutouts = cutouts
        self._limit = limit
        self._work = work
        self._chunks = Chunks(camera, work.paintings)
        self._cropped: tuple[list[Area], list[Placement]] | None = None  # some openings, and what lies in them
        self._corner: Point = (0, 0)  # of the last drawing's room
        self._has_work_ahead = False
        self._sprite_z: _Heights = {}
        self._fixed: list[Placement] = []
        self._fixed_from: object = None  # the fixtures that those show, and the corner of their room

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        with suppress(OutOfTime):
            if self._unfinished_scene:  # it comes first, or art that keeps changing might never be shown
                self._place(self._unfinished_scene, canvas.corner)
            self._unfinished_scene = scene
            self._place(scene, canvas.corner)
            self._unfinished_scene = None
        self.is_unfinished = self._unfinished_scene is not None
        self._has_work_ahead = not self.is_unfinished
        self._finish_frame(canvas)

    def repeat(self, canvas: Canvas, scene: Scene) -> None:
        if canvas.corner == self._corner:
            self._finish_frame(canvas)
        else:
            self.draw(canvas, scene)

    def placements_in(self, openings: list[Area]) -> list[Placement]:
        """The parts of the last drawing that lie in the openings."""
        if not self._cropped or self._cropped[0] != openings:
            self._cropped = openings, list(cropped(self.placements, openings))
        return self._cropped[1]

    def tile_at(self, at: Point) -> Point | None:
        return self.camera.tile_at(at)

    def share_across(self, column: int) -> float:
        return self.camera.share_across(column)

    def _place(self, scene: Scene, corner: Point) -> None:
        """Make the scene's placements. If this raises OutOfTime, the old ones stay."""
        camera = self.camera
        camera.slide_across(scene.focus)
        camera.slide_down(scene.focus)
        x, y = corner[0] * camera.cell.cols, corner[1] * camera.cell.rows
        placements = moved(self._chunks.placements(scene.rows, self._limit), x + camera.left, y + camera.top)
        if self._work.rim:
            board_area = Area(0, 0, *camera.size).moved(camera.left, camera.top)
            placements += moved(self._work.rim.placements(board_area), x, y)
        self.placements = placements + self._sprites(scene, (x, y))
        self._corner = corner
        self._cropped = None

    def _finish_frame(self, canvas: Canvas) -> None:
        canvas.clear()
        self._has_work_ahead = self._has_work_ahead and self._chunks.work_ahead()
        if self._has_work_ahead:
            canvas.note_motion()

    def _sprites(self, scene: Scene, room_corner: Point) -> list[Placement]:
        """Each lies over the one before."""
        room = self.camera.room
        if (scene.fixtures, room_corner) != self._fixed_from:
            self._fixed = self._stacked(placed_overlay(scene.fixtures, room, self._medium), room_corner, _FIXTURE_Z, {})
            self._fixed_from = scene.fixtures, room_corner
        old_z, self._sprite_z = self._sprite_z, {}
        sprites = self._stacked(placed_sprites(scene, self.camera, self._medium), room_corner, PATCH_Z, old_z)
        overlay = self._stacked(placed_overlay(scene.overlay, room, self._medium), room_corner, _OVERLAY_Z, old_z)
        return sprites + self._fixed + overlay

    def _stacked(self, sprites: Iterable[Placed], room_corner: Point, above_z: int, old_z: _Heights) -> list[Placement]:
        """One that has not moved keeps its z if it can, and then need not be sent."""
        placements = []
        z = above_z
        for art, medium, centre in sprites:
            cutout = self._cutouts.get(art, medium)
            if not cutout:
                continue
            x = room_corner[0] + nearest(centre[0] + cutout.corner[0])
            y = room_corner[1] + nearest(centre[1] + cutout.corner[1])
            key = cutout.bitmap, (x, y)
            wanted_z = old_z.get(key, z + 1)
            z = wanted_z if wanted_z > z else z + _Z_GAP
            self._sprite_z.setdefault(key, z)
            placements.append(whole(cutout.bitmap, x, y, z))
        return placements


def _camera_for(board: Board, cells: Size, cell: Size) -> Camera:
    """A board that would need tiny tiles to fit gets tiles of a whole row, and scrolls."""
    room = Size(cells.cols * cell.cols, cells.rows * cell.rows)
    rim = max(1, cell.rows // _RIMS_IN_ROW) if board.rim and not board.margin else 0
    inside = Size(room.cols - 2 * rim, room.rows - 2 * rim)
    tile = tile_to_fit(board, inside, lowest=1)
    if tile.rows * (_MOST_FAMILY_TILES_IN_ROW if board.family else _MOST_TILES_IN_ROW) < cell.rows:
        tile = tile_to_fit(board, inside, lowest=cell.rows)
    return Camera(board, room, tile, cell, rim)
