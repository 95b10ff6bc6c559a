"""What a player can see of a scene: only what the cameras of all three renderers show in a small window.

It moves the renderers' own cameras and paints nothing, so it is cheap enough for every look that a model player takes.
"""

from math import floor
from typing import NamedTuple

from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Sprite
from ds4maze.renderers.blocks import BlocksPane, BlocksRenderer
from ds4maze.renderers.pixels import PixelsPane, PixelsRenderer
from ds4maze.renderers.text import TextRenderer
from ds4maze.widgets.bars import room_in
from tests.support.scenes import DARK

WINDOW = Size(80, 24)
CELL_PIXELS = Size(9, 18)


class Seen(NamedTuple):
    """The tiles that are wholly in sight, and the sprites whose centres are on them."""

    columns: range
    rows: range
    lines: list[str]  # the symbols of those tiles
    sprites: list[Sprite]

    def tile(self, x, y):
        """The symbol at this place on the board, or None if it is out of sight."""
        if x in self.columns and y in self.rows:
            return self.lines[y - self.rows.start][x - self.columns.start]
        return None


class Sight:
    """Follows one board. A camera remembers where it was, so keep one of these for a whole game."""

    def __init__(self, board, window=WINDOW):
        canvas = Canvas(*room_in(window))
        renderers = TextRenderer(), BlocksRenderer(DARK, true_colour=True), PixelsRenderer(DARK, CELL_PIXELS, None)
        self._panes = [renderer.new_pane(board, canvas) for renderer in renderers]

    def look(self, scene):
        cameras = [_follow(pane, scene.focus) for pane in self._panes]
        size = scene.board.size
        columns = _in_all([(each.left, each.tile.cols, each.room.cols) for each in cameras], size.cols)
        rows = _in_all([(each.top, each.tile.rows, each.room.rows) for each in cameras], size.rows)
        lines = [scene.rows[y][columns.start : columns.stop] for y in rows]
        width = scene.board.tile_width
        sprites = [each for each in scene.sprites if floor(each.at[0] / width) in columns and floor(each.at[1]) in rows]
        return Seen(columns, rows, lines, sprites)


def _follow(pane, focus):
    """Move a pane's camera as drawing would."""
    camera = pane.camera
    if isinstance(pane, PixelsPane):
        camera.slide_across(focus)
    else:
        camera.jump_across(focus)
    camera.slide_down(focus, pane._step if isinstance(pane, BlocksPane) else 1)
    return camera


def _in_all(axes, tiles):
    """The tiles that lie wholly in every room. An axis is where the board starts, a tile's length and the room's."""
    first = max(-(start // tile) for start, tile, _ in axes)
    stop = min((room - start) // tile for start, tile, room in axes)
    return range(max(0, first), min(tiles, stop))
