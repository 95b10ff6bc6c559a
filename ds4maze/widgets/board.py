"""Shows a game's board through its view and the terminal's renderer, and keeps the clock of its decoration."""

import time
from collections.abc import Sequence

from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.view import GhostAt, Moment, View
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Point, Size, Spot
from ds4maze.graphics.scene import Board, Scene, Sprite
from ds4maze.renderers.renderer import Pane
from ds4maze.renderers.text import TextPane
from ds4maze.widgets.console import Console

FASTEST_ANIMATED_SPEED = 2  # times real time. Any faster, and effects would flash
LONGEST_ENDING_MS = 6000  # decoration stops this long after the game did
# Shares of the room's height.
_USUAL_BANNER = 0.42
_HIGH_BANNER = 0.2
_LOW_BANNER = 0.66
_CLEAR_OF_FOCUS = 0.22


class BoardWidget:
    """One game's board. Decoration runs on game time, and on real time once the game has ended.

    Boards that are shown together are given the same `family`, as `Board` explains. None of them shows its solution,
    which would be that of the others too. `colour` is that of the player's piece.
    """

    def __init__(self, console: Console, game: Game, view: View, family: str = "", colour: str = "") -> None:
        self.game = game
        self.view = view
        self.points_to_goal = True  # with an arrow, while that is out of sight
        self._console = console
        self._ended_at_s: float | None = None
        self._pane: Pane | None = None
        self._room = Size(0, 0)  # as it was last drawn
        self._focus: Spot = (0, 0)
        self._scene: Scene | None = None
        self._family = family
        self._colour = colour
        self._inherited: Board | None = None
        self._drawn_as: tuple[Board, Board] | None = None  # the view's board, and the one that renderers know for it

    @property
    def shows_art(self) -> bool:
        """Whether it was last drawn as art. Text has no overlay."""
        return self._pane is not None and not isinstance(self._pane, TextPane)

    @property
    def is_animated(self) -> bool:
        return self.shows_art and self._console.animates

    @property
    def is_moving(self) -> bool:
        """Whether its next frame will differ from the last, even if the game does not."""
        return self._scene is not None and self._scene.moving

    @property
    def since_end_ms(self) -> float:
        """The real time since the board was first drawn as won or lost."""
        return 0 if self._ended_at_s is None else (time.monotonic() - self._ended_at_s) * 1000

    def take_over(self, earlier: "BoardWidget") -> None:
        """Keep what has been painted for another game of the same match. Call this before the first drawing."""
        self._inherited = earlier._drawn_as[1] if earlier._drawn_as else earlier._inherited

    def settle(self) -> None:
        """Put everything at its true place. Call this after game time has jumped."""
        self.view.scene(self._moment(self.game.now_ms, animated=False))

    def draw(
        self, canvas: Canvas, ghosts: Sequence[GhostAt] = (), overlay: Sequence[Sprite] = (), running: bool = True
    ) -> None:
        """While game time is not `running`, everything is at its true place, since a glide could never end."""
        if self.game.outcome in (Outcome.WON, Outcome.LOST):
            running = True
            self._ended_at_s = self._ended_at_s or time.monotonic()
        elif self.game.outcome:
            running = False
        ending_ms = min(self.since_end_ms, LONGEST_ENDING_MS)
        scene = self.view.scene(self._moment(self.game.now_ms + ending_ms, running and self._console.animates, ghosts))
        if ending_ms == LONGEST_ENDING_MS:
            scene = scene._replace(moving=False)
        if not self.points_to_goal:
            scene = scene._replace(goal=None)
        if overlay:
            scene = scene._replace(overlay=[*scene.overlay, *overlay])
        if (board := self._board_for(scene.board)) is not scene.board:
            scene = scene._replace(board=board)
        self._scene = scene
        self._room = Size(canvas.width, canvas.height)
        self._focus = scene.focus
        self._pane = self._console.session.renderer.draw(canvas, scene)

    def repeat(self, canvas: Canvas) -> bool:
        """Show again what was last drawn, which costs far less. Returns False if it must be drawn afresh."""
        if not self._pane or not self._scene:
            return False
        return self._console.session.renderer.repeat(canvas, self._scene, self._pane)

    def focus_height(self) -> float:
        """How far down its room the player was last drawn, from 0 to 1."""
        tiles = {y: self.tile_at((self._room.cols // 2, y)) for y in range(self._room.rows)}
        misses = {y: abs(tile[1] + 0.5 - self._focus[1]) for y, tile in tiles.items() if tile}
        least = min(misses.values(), default=0)
        nearest = [y for y, miss in misses.items() if miss == least]
        return (sum(nearest) / len(nearest) + 0.5) / self._room.rows if nearest else 0

    def clear_height(self) -> float:
        """How far down the room a banner can go without hiding the player."""
        focus = self.focus_height()
        if abs(focus - _USUAL_BANNER) >= _CLEAR_OF_FOCUS:
            return _USUAL_BANNER
        return _HIGH_BANNER if focus > _USUAL_BANNER else _LOW_BANNER

    def free_cols(self) -> int:
        """The columns that were last left on each side of the board and its frame."""
        taken = sum(self.tile_at((x, self._room.rows // 2)) is not None for x in range(self._room.cols))
        if not self._pane or not taken:
            return 0
        board = self._pane.board
        frame_cols = board.margin * taken / (board.size.cols * board.tile_width)
        return max(0, round((self._room.cols - taken) / 2 - frame_cols))

    def tile_at(self, at: Point) -> Point | None:
        """The tile at a cell of the canvas that was last drawn."""
        return self._pane.tile_at(at) if self._pane else None

    def share_across(self, column: int) -> float | None:
        """How far across the board a column of that canvas is: 0 at its left edge, and 1 at its right."""
        return self._pane.share_across(column) if self._pane else None

    def _moment(self, now_ms: float, animated: bool, ghosts: Sequence[GhostAt] = ()) -> Moment:
        return Moment(now_ms, animated, ghosts, self._colour, may_show_solution=not self._family)

    def _board_for(self, board: Board) -> Board:
        """Renderers know a board by its identity. In one match, boards with equal grounds have the same art."""
        if not self._drawn_as or self._drawn_as[0] is not board:
            inherited, self._inherited = self._inherited, None
            if inherited and (inherited.ground, inherited.legends) == (board.ground, board.legends):
                self._drawn_as = board, inherited
            else:
                self._drawn_as = board, board._replace(family=self._family) if self._family else board
        return self._drawn_as[1]
