"""The preview beside the menu: the autopilot plays the selected game, over and over."""

import time

from ds4maze.engine.match import Match
from ds4maze.engine.run import Run
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.events import Event, Wait
from ds4maze.play.clock import Clock
from ds4maze.play.real_time import RealTime
from ds4maze.play.seats import Seat
from ds4maze.renderers.renderer import Graphics
from ds4maze.widgets.board import BoardWidget
from ds4maze.widgets.console import Console

SHOW_END_S = 1.5
ART_DELAY_S = 0.2  # art is slow to paint, so it waits to see whether the player is only passing by


class Preview:
    """A game of one match that the autopilot plays in real time, and starts again when it ends."""

    def __init__(self, console: Console, match: Match) -> None:
        self._console = console
        self._match = match
        self._played_at_s = 0.0  # when the game last moved on
        self._is_stopped = False
        self._starts_at_s: float | None = None
        if console.session.renderer.kind is not Graphics.TEXT:
            self._starts_at_s = time.monotonic() + ART_DELAY_S
        self._restart()

    def step(self, wait: Wait) -> Event:
        """Play on until the picture changes or an event comes, and return the event."""
        if self._starts_at_s is not None:
            event = wait(self._starts_at_s - time.monotonic())
            if time.monotonic() >= self._starts_at_s:
                self._starts_at_s = None
                self._real_time.resume()
            return event
        if self._is_stopped:
            return wait(None)
        if not self._game.outcome:
            event = self._real_time.step(wait)
            self._played_at_s = time.monotonic()
            return event
        restart_s = self._played_at_s + SHOW_END_S
        event = wait(restart_s - time.monotonic())
        if time.monotonic() >= restart_s:
            self._restart()
        return event

    def stop(self) -> None:
        """Leave it as a still picture."""
        self._is_stopped = True

    def draw(self, canvas: Canvas) -> None:
        """Draws nothing on a canvas that is too small for the game."""
        if self._starts_at_s is not None:
            return
        if canvas.width >= self._view.min_size.cols and canvas.height >= self._view.min_size.rows:
            self._board.draw(canvas, running=not self._is_stopped)

    def _restart(self) -> None:
        definition = self._match.definition
        self._game = self._match.start()
        self._view = definition.view(self._game)
        self._board = BoardWidget(self._console, self._game, self._view)
        run = Run(self._game, definition.autopilot(self._game))
        self._real_time = RealTime([Seat(run)], Clock())
