"""Shows a game's board through its view and the terminal's renderer, and keeps the clock of its decoration."""

import time
from collections.abc import Sequence

from ds4maze.engine.game import Game
from ds4maze.engine.view import Moment, View
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Point
from ds4maze.graphics.scene import Sprite
from ds4maze.renderers.renderer import Pane
from ds4maze.widgets.console import Console


class BoardWidget:
    """One game's board. Decoration runs on game time, and on real time once the game has ended."""

    def __init__(self, console: Console, game: Game, view: View) -> None:
        self.game = game
        self.view = view
        self._console = console
        self._ended_at_s: float | None = None
        self._pane: Pane | None = None

    @property
    def since_end_ms(self) -> float:
        """The real time since the board was first drawn with an outcome."""
        return 0 if self._ended_at_s is None else (time.monotonic() - self._ended_at_s) * 1000

    def draw(self, canvas: Canvas, ghost: Point | None = None, overlay: Sequence[Sprite] = ()) -> None:
        if self.game.outcome and self._ended_at_s is None:
            self._ended_at_s = time.monotonic()
        scene = self.view.scene(Moment(self.game.now_ms + self.since_end_ms, self._console.animates, ghost))
        if scene is None:
            self.view.draw(canvas, ghost)
            return
        if overlay:
            scene = scene._replace(overlay=[*scene.overlay, *overlay])
        self._pane = self._console.session.renderer.draw(canvas, scene)

    def tile_at(self, at: Point) -> Point | None:
        """The tile at a cell of the canvas that was last drawn."""
        return self._pane.tile_at(at) if self._pane else self.view.cell_at(at)
