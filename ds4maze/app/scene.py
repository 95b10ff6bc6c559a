"""A game as it is on screen: the board, its ghost, the status line and the footer."""

from ds4maze.app import hud
from ds4maze.app.console import Console
from ds4maze.app.ghost import Ghost
from ds4maze.app.sources import Source
from ds4maze.engine.match import Match
from ds4maze.graphics.canvas import Canvas

AGAIN, NEXT, MENU, QUIT = "Again", "Next", "Menu", "Quit"


class Scene:
    def __init__(self, console: Console, match: Match, source: Source) -> None:
        self.console, self.match, self.source = console, match, source
        self.game = match.start()
        self.view = match.definition.view(self.game)
        self.ghost: Ghost | None = None
        self.needed = hud.window_for(self.view.min_size)
        self.ways_out = [MENU, QUIT] if source.has_menu else [QUIT]
        self._key_hints = console.key_hints("pause", "help", "quit")

    def show(self) -> None:
        self.console.show(self.draw, self.needed)

    def draw(self, canvas: Canvas, covered_rows: int = 0) -> None:
        """Where the board can spare the rows that a dialog covers, it moves out from under it."""
        area = hud.board_area(canvas)
        if covered_rows and area.height - covered_rows >= self.view.min_size.rows:
            area = area.part(0, 0, area.width, area.height - covered_rows)
        self.view.draw(area, self.ghost.follow(self.game) if self.ghost else None)
        self.draw_without_board(canvas)

    def draw_without_board(self, canvas: Canvas, covered_rows: int = 0) -> None:
        """A paused player must not study it."""
        console, label = self.console, self.source.label
        status = f"{hud.minutes(self.game.now_ms)}  {self.view.status()}"
        if self.ghost:
            status += f"  {self.ghost.status()}"
        hud.status_line(canvas, self.match.definition.name, status, label or hud.source_label(console))
        tilted = console.controls if console.pad.connected else self.game.controls if label else None
        hud.footer(canvas, console, tilted, self._key_hints)
