"""One run of a game: the single place where controls, from whatever source, meet the rules."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from ds4maze.engine.controls import Controls
from ds4maze.engine.game import Game, Outcome

if TYPE_CHECKING:
    from ds4maze.engine.recording import Recorder


class Hold(Enum):
    """Why a script has nothing yet. Game time stands still meanwhile."""

    THINKING = auto()  # ask again at once
    STARVED = auto()  # ask again when input arrives


# An autopilot, a log or a recording. It yields controls to apply now, a game time to wait for, or a hold.
# When it ends, the run is unfinished.
Script = Iterator[Controls | int | Hold]


class Run:
    def __init__(self, game: Game[Any], script: Script | None = None, max_ms: int | None = None) -> None:
        self.game = game
        self.recorder: Recorder | None = None
        self._script = script
        self._max_ms = max_ms
        self._script_due_ms = 0
        self._scripted = self._player = Controls()

    @property
    def next_ms(self) -> int | None:
        """When something will next happen without the player."""
        times = (self.game.next_timer_ms, self._max_ms, self._script_due_ms if self._script else None)
        return min((t_ms for t_ms in times if t_ms is not None), default=None)

    def advance(self, to_ms: int, out_of_time: Callable[[], bool] = lambda: False) -> Hold | None:
        """Play on to a game time, or until the script holds. It may think until `out_of_time`."""
        game = self.game
        if self._max_ms is not None:
            to_ms = min(to_ms, self._max_ms)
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
                self._apply(step.merged(self._player))
                self._scripted = step._replace(presses=())
            elif step is Hold.STARVED or out_of_time():
                return step
        self._pass_time(to_ms)
        if game.now_ms == self._max_ms:
            game.end(Outcome.UNFINISHED)
        return None

    def steer(self, controls: Controls) -> None:
        """The player's own controls, now. They add to the script's."""
        self._apply(controls.merged(self._scripted))
        self._player = controls._replace(presses=())

    def drop_script(self) -> None:
        self._script, self._scripted = None, Controls()

    def _pass_time(self, to_ms: int) -> None:
        self.game.advance(to_ms)
        if self.recorder:
            self.recorder.saw_time_pass(self.game)

    def _apply(self, controls: Controls) -> None:
        if controls != self.game.controls and not self.game.outcome:
            if self.recorder:
                self.recorder.saw_controls(self.game, controls)
            self.game.apply(controls)
