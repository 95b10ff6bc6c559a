"""The preview beside a menu: a still picture of a board, or the autopilot playing it over and over."""

import time

from ds4maze.engine.run import Run
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.input.events import Event, Wait
from ds4maze.play.clock import Clock
from ds4maze.play.menu_boards import Showing
from ds4maze.play.real_time import RealTime
from ds4maze.play.seats import Seat
from ds4maze.renderers.renderer import Graphics
from ds4maze.widgets.board import BoardWidget
from ds4maze.widgets.console import Console

SHOW_END_S = 1.5
ART_DELAY_S = 0.2  # art is slow to paint, so it waits to see whether the player is only passing by
SMALLEST_ROOM = Size(24, 8)


class Preview:
    """Shows one match at a time, or nothing. A screen that has one waits for its events through `step`."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._showing: Showing | None = None
        self._played_at_s = 0.0  # when the game last moved on
        self._is_stopped = False
        self._starts_at_s: float | None = None

    def show(self, showing: Showing | None) -> None:
        """Start from the beginning."""
        self._showing = showing
        self._starts_at_s = None
        if not showing:
            return
        self._is_stopped = not showing.plays
        if self._console.session.renderer.kind is Graphics.TEXT:
            self._restart(showing)
        else:
            self._starts_at_s = time.monotonic() + ART_DELAY_S

    def stop(self) -> None:
        """Leave it as a still picture."""
        self._is_stopped = True

    def step(self, wait: Wait) -> Event:
        """Play on until the picture changes or an event comes, and return the event."""
        if not self._showing:
            return wait(None)
        if self._starts_at_s is not None:
            return self._wait_to_restart(wait, self._showing, self._starts_at_s)
        if self._is_stopped:
            return wait(None)
        if self._board.game.outcome:
            return self._wait_to_restart(wait, self._showing, self._played_at_s + SHOW_END_S)
        event = self._real_time.step(wait)
        self._played_at_s = time.monotonic()
        return event

    def resume(self) -> None:
        """Call this on coming back from another screen, so that the time spent there does not count."""
        if self._showing and self._starts_at_s is None and not self._is_stopped:
            self._real_time.resume()

    def fits(self, canvas: Canvas) -> bool:
        """Whether a game can be made out on this canvas. Nothing is drawn on a smaller one."""
        return canvas.width >= SMALLEST_ROOM.cols and canvas.height >= SMALLEST_ROOM.rows

    def draw(self, canvas: Canvas) -> None:
        if not self._showing or self._starts_at_s is not None or not self.fits(canvas):
            return
        self._shorten_board(canvas)
        if not self._showing.is_dim:
            self._board.draw(canvas, running=not self._is_stopped)
            return
        # Imported late, since only the map has dim previews.
        from ds4maze.widgets.dimming import dim_cells, veil_for

        graphics = self._console.graphics
        if graphics and graphics.kind is Graphics.PIXELS:
            self._board.draw(canvas, overlay=[veil_for(canvas, graphics.palette.ground)], running=False)
        else:
            self._board.draw(canvas, running=False)
            dim_cells(canvas, on_light=bool(graphics and graphics.palette.is_light))

    def _shorten_board(self, canvas: Canvas) -> None:
        """Pixels scale a board to any room. In text and half blocks, each row of tiles needs a row of the canvas."""
        has_pixels = self._console.session.renderer.kind is Graphics.PIXELS
        self._board.view.shorten_to(None if has_pixels else canvas.height)

    def _wait_to_restart(self, wait: Wait, showing: Showing, at_s: float) -> Event:
        event = wait(at_s - time.monotonic())
        if time.monotonic() >= at_s:
            self._starts_at_s = None
            self._restart(showing)
        return event

    def _restart(self, showing: Showing) -> None:
        definition = showing.match.definition
        game = showing.match.start()
        # A still picture cannot scroll to the rest of its board. As a family of one, it has tiles that bring more in.
        family = showing.match.board_id if self._is_stopped else ""
        self._board = BoardWidget(self._console, game, definition.view(game), family)
        self._board.points_to_goal = False
        if not self._is_stopped:
            self._real_time = RealTime([Seat(Run(game, definition.autopilot(game)))], Clock())
