"""Shows a game's board through its view and the terminal's renderer, and keeps the clock of its decoration."""

import time
from collections.abc import Sequence

from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.view import Moment, View
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Point
from ds4maze.graphics.scene import Sprite
from ds4maze.renderers.renderer import Pane
from ds4maze.widgets.console import Console

LONGEST_ENDING_MS = 6000  # decoration stops this long after the game did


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
        """The real time since the board was first drawn as won or lost."""
        return 0 if self._ended_at_s is None else (time.monotonic() - self._ended_at_s) * 1000

    def settle(self) -> None:
        """Put everything at its true place. Call this after game time has jumped."""
        self.view.scene(Moment(self.game.now_ms))

    def draw(
        self, canvas: Canvas, ghost: Point | None = None, overlay: Sequence[Sprite] = (), running: bool = True
    ) -> None:
        """While game time is not `running`, everything is at its true place, since a glide could never end."""
        if self.game.outcome in (Outcome.WON, Outcome.LOST):
            running = True
            self._ended_at_s = self._ended_at_s or time.monotonic()
        elif self.game.outcome:
            running = False
        ending_ms = min(self.since_end_ms, LONGEST_ENDING_MS)
        scene = self.view.scene(Moment(self.game.now_ms + ending_ms, running and self._console.animates, ghost))
        if scene is None:
            self.view.draw(canvas, ghost)
            return
        if ending_ms == LONGEST_ENDING_MS:
            scene = scene._replace(moving=False)
        if overlay:
            scene = scene._replace(overlay=[*scene.overlay, *overlay])
        self._pane = self._console.session.renderer.draw(canvas, scene)

    def tile_at(self, at: Point) -> Point | None:
        """The tile at a cell of the canvas that was last drawn."""
        return self._pane.tile_at(at) if self._pane else self.view.cell_at(at)
