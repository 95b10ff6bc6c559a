"""Draws sprites that belong to no game, such as the menu's items, on a part of the window."""

from collections.abc import Sequence

from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Board, Scene, Sprite
from ds4maze.widgets.console import Console


def size_in_units(canvas: Canvas) -> Size:
    """A unit is a row, and two columns."""
    return Size(canvas.width // 2, canvas.height)


class SpriteArea:
    """Keeps one empty board, so that the renderer keeps its work from frame to frame."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._board: Board | None = None

    def draw(self, canvas: Canvas, sprites: Sequence[Sprite], moving: bool = False) -> None:
        size = size_in_units(canvas)
        if not self._board or self._board.size != size:
            self._board = Board(size, size, legends=[()], art_at=lambda *_: (), rim="")
        scene = Scene(self._board, [" " * size.cols] * size.rows, sprites, moving=moving)
        self._console.session.renderer.draw(canvas.part(0, 0, 2 * size.cols, size.rows), scene)
