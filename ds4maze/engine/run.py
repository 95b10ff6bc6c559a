"""A run is one playing of a game. It is the single place where controls, from whatever source, meet the rules."""

from collections.abc import Callable

from ds4maze.engine.controls import Controls
from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.recording import Recorder
from ds4maze.engine.script import NotReady, Script


class Run:
    """Feeds a game from a script, from a player, or from both, and tells the recorder what the game was given.

    It has no clock: its caller says how far to advance. At `max_ms` it ends the game as unfinished.
    """

    def __init__(self, game: Game, script: Script | None = None, max_ms: int | None = None) -> None:
        self.game = game
        self.recorder: Recorder | None = None
        self.max_ms = max_ms
        self._script = script
        self._script_due_ms = 0
        self._script_controls = Controls()  # the latest from each, without their presses
        self._player_controls = Controls()

    @property
    def next_ms(self) -> int | None:
        """The game time at which something will next happen without the player."""
        times = (self.game.next_timer_ms, self.max_ms, self._script_due_ms if self._script else None)
        return min((t_ms for t_ms in times if t_ms is not None), default=None)

    def advance(self, to_ms: int, out_of_time: Callable[[], bool] | None = None) -> NotReady | None:
        """Play on to a game time. If the script is not ready, stop short and say why.

        A script may think for as long as it likes, unless `out_of_time` is given and returns true.
        """
        game = self.game
        if self.max_ms is not None:
            to_ms = min(to_ms, self.max_ms)
        while self._script and self._script_due_ms <= to_ms and not game.outcome:
            self._pass_time(self._script_due_ms)
            if game.outcome:
                break
            step = next(self._script, None)
            if step is None:
                game.end(Outcome.UNFINISHED)
            elif isinstance(step, int):
                self._script_due_ms = step
            elif isinstance(step, Controls):
                self._apply(step.merged(self._player_controls))
                self._script_controls = step._replace(presses=())
            elif step is NotReady.AWAITING_INPUT or (out_of_time and out_of_time()):
                return step
        self._pass_time(to_ms)
        if game.now_ms == self.max_ms:
            game.end(Outcome.UNFINISHED)
        return None

    def steer(self, controls: Controls) -> None:
        """Apply the player's own controls now. They add to the script's."""
        if self._script:
            self._player_controls = controls._replace(presses=())
            controls = controls.merged(self._script_controls)
        self._apply(controls)

    def drop_script(self) -> None:
        """From now on only the player steers."""
        self._script = None

    def _pass_time(self, to_ms: int) -> None:
        self.game.advance(to_ms)
        if self.recorder:
            self.recorder.record_check_if_due(self.game)

    def _apply(self, controls: Controls) -> None:
        if controls == self.game.controls or self.game.outcome:
            return
        if self.recorder:
            self.recorder.record_controls(self.game, controls)
        self.game.apply(controls)
