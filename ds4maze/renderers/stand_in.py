"""Stands in for a renderer of art during the first frame, which must not wait for Pillow to load."""

from ds4maze.graphics.canvas import BLANK, Canvas
from ds4maze.graphics.geometry import Point, Size
from ds4maze.graphics.scene import Board, Scene
from ds4maze.renderers.renderer import Graphics, Pane, Renderer
from ds4maze.renderers.text import TextPane


class StandInRenderer(Renderer):
    """Leaves a board's room empty, and asks for the next frame at once."""

    frame_s = 0.001

    def __init__(self, kind: Graphics) -> None:
        super().__init__()
        self.kind = kind

    def new_pane(self, board: Board, canvas: Canvas) -> Pane:
        return TextPane(board, Size(canvas.width, canvas.height)) if board.text_only else _EmptyPane(board)


class _EmptyPane(Pane):
    def __init__(self, board: Board) -> None:
        self.board = board

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        canvas.paste([[BLANK] * canvas.width] * canvas.height)
        canvas.note_motion()

    def tile_at(self, at: Point) -> Point | None:
        return None
