"""The moment after a game is won or lost, in a game or in a replay: how long it lasts, and what it shows."""

from ds4maze.engine.actions import Action
from ds4maze.engine.game import Outcome
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.scene import Sprite
from ds4maze.input.events import Event
from ds4maze.widgets import moments
from ds4maze.widgets.board import BoardWidget


class Ending:
    """The moment of one board's game. It starts when the board is first drawn with its outcome."""

    def __init__(self, board: BoardWidget, is_new_best: bool = False, shows_board_after: Outcome | None = None) -> None:
        """If the board is to be shown after a win, then it is the reward, and no banner goes over it."""
        self._board = board
        self._is_new_best = is_new_best
        self._has_win_banner = shows_board_after is not Outcome.WON
        self.was_skipped = False
        self._y: float | None = None

    @property
    def left_ms(self) -> float:
        """How much of it is still to come. There is none where the board is not animated."""
        outcome = self._board.game.outcome
        if self.was_skipped or not self._board.is_animated or outcome not in (Outcome.WON, Outcome.LOST):
            return 0
        length_ms = moments.WIN_MS if outcome is Outcome.WON else moments.LOSS_MS
        if outcome is Outcome.LOST and self._is_new_best:
            length_ms = moments.LOSS_WITH_BEST_MS
        return max(0, length_ms - self._board.since_end_ms)

    def skip_on(self, event: Event) -> bool:
        """A fresh press ends it. Returns whether the event was used up so, which a call for help is not."""
        is_press = isinstance(event.kind, Action) and not event.repeat
        if is_press and self.left_ms:
            self.was_skipped = True
            return event.kind is not Action.HELP
        return False

    def overlay(self, canvas: Canvas) -> list[Sprite]:
        """Its sprites now. While it lasts, this asks for the canvas's next frame."""
        if not self.left_ms:
            return []
        canvas.note_motion()
        if not self._board.since_end_ms:  # an ended game may have another focus, which a first frame will show
            return []
        if self._board.game.outcome is Outcome.WON and not self._has_win_banner:
            return moments.confetti(self._board.since_end_ms)
        if self._y is None:  # once, since the camera may still move
            self._y = self._board.clear_height()
        show = moments.win if self._board.game.outcome is Outcome.WON else moments.loss
        return show(self._board.since_end_ms, self._y, self._is_new_best)
