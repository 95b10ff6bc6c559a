"""What every renderer offers, and the names by which a player chooses one."""

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import NamedTuple

from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Point
from ds4maze.graphics.scene import Board, Scene
from ds4maze.renderers.time_limit import TimeLimit


class Graphics(StrEnum):
    AUTO = "auto"
    PIXELS = "pixels"
    BLOCKS = "blocks"
    TEXT = "text"


class PaneKey(NamedTuple):
    """Tells one board in a room of one size from another, without comparing the boards' contents."""

    board_id: int
    width: int
    height: int


class Pane(ABC):
    """Draws the frames of one board in a room of one size, and keeps what it can from one to the next."""

    board: Board
    is_unfinished = False  # its last drawing ran out of time, and the next goes on with it

    @abstractmethod
    def draw(self, canvas: Canvas, scene: Scene) -> None:
        """Draw the scene over the whole canvas."""

    def repeat(self, canvas: Canvas, scene: Scene) -> None:
        """Draw the last scene again, on the same part of a new frame. A pane may know a quicker way."""
        self.draw(canvas, scene)

    @abstractmethod
    def tile_at(self, at: Point) -> Point | None:
        """The tile at a cell of the canvas that was last drawn."""

    def share_across(self, column: int) -> float | None:
        """How far across the board a column of that canvas is, if the board was drawn."""
        return None


class Renderer(ABC):
    """Draws scenes on parts of a frame's canvas. It keeps a pane for each board from one frame to the next."""

    kind: Graphics
    frame_s: float | None = None  # between frames while something moves. With None, nothing is animated

    def __init__(self) -> None:
        self.is_unfinished = False  # this frame lacks a picture that is still being painted
        self._limit = TimeLimit()
        self._panes: dict[PaneKey, Pane] = {}
        self._frame = 0  # counts them
        self._drawn_in: dict[PaneKey, int] = {}  # each pane's latest frame

    def limit_painting(self, seconds: float) -> None:
        """Let a frame paint for about so long. One that needs more `is_unfinished`, and the next goes on with it."""
        self._limit.seconds = seconds

    def draw(self, canvas: Canvas, scene: Scene) -> Pane:
        """Draw a scene over the whole canvas. Text that is drawn afterwards goes over it."""
        key = PaneKey(id(scene.board), canvas.width, canvas.height)
        if key not in self._panes:
            self._panes[key] = self.new_pane(scene.board, canvas)
        self._panes[key].draw(canvas, scene)
        self._note_drawn(key, canvas, scene)
        return self._panes[key]

    def repeat(self, canvas: Canvas, scene: Scene, pane: Pane) -> bool:
        """Show the scene that a pane last drew. Returns False if the pane is not ours, or is for another room."""
        key = PaneKey(id(scene.board), canvas.width, canvas.height)
        if self._panes.get(key) is not pane:
            return False
        if pane.is_unfinished:
            pane.draw(canvas, scene)
        else:
            pane.repeat(canvas, scene)
        self._note_drawn(key, canvas, scene)
        return True

    def end_frame(self) -> None:
        """Forget the boards that this frame did not show, but for the latest ones, which a pause may only be hiding."""
        if len(self._panes) > 1:
            latest_hidden = max((frame for frame in self._drawn_in.values() if frame < self._frame), default=0)
            for key in [key for key, frame in self._drawn_in.items() if frame < latest_hidden]:
                del self._panes[key], self._drawn_in[key]
        self._frame += 1
        self._limit.restart()
        self.is_unfinished = False

    @abstractmethod
    def new_pane(self, board: Board, canvas: Canvas) -> Pane:
        """A pane for this board, on canvases of this one's size."""

    def _note_drawn(self, key: PaneKey, canvas: Canvas, scene: Scene) -> None:
        pane = self._panes[key]
        self._drawn_in[key] = self._frame
        self.is_unfinished |= pane.is_unfinished
        if scene.moving or pane.is_unfinished:
            canvas.note_motion()
