"""A seat joins one run to whoever steers it. `RealTime` plays one seat for each player, all on one clock."""

from collections.abc import Callable

from ds4maze.engine.actions import COMMANDS, Action
from ds4maze.engine.controls import Controls, Press
from ds4maze.engine.cues import CueReader
from ds4maze.engine.game import Outcome
from ds4maze.engine.run import Run
from ds4maze.input.events import Change, Event
from ds4maze.input.pad import GAUGE_LAG_MS
from ds4maze.input.player import Player
from ds4maze.input.sources.source import Source
from ds4maze.play import feedback
from ds4maze.play.hints import HintFinder


class Seat:
    """A run that its script plays alone, as in a preview or a replay."""

    def __init__(self, run: Run) -> None:
        self.run = run

    @property
    def is_thinking(self) -> bool:
        """It has work of its own to go on with, so the loop must not sleep."""
        return False

    def before_advance(self, timer_ms: int | None) -> None:
        """Called before game time moves on. `timer_ms` is the time of the timer that woke the loop, if one did."""

    def handle_event(self, event: Event) -> None:
        """Called after game time has moved on, with whatever woke the loop."""


class PlayerSeat(Seat):
    """A run that a source plays. The player's controls steer it where the source allows, and their pad feels it."""

    def __init__(
        self,
        run: Run,
        source: Source,
        player: Player,
        hints: HintFinder | None = None,
        pointer: Callable[[], int | None] | None = None,
    ) -> None:
        """`pointer` says how far across the board the mouse is, for a game that follows it."""
        super().__init__(run)
        self._source = source
        self._player = player
        self._hints = hints
        self._pointer = pointer
        self._cues = CueReader(run.game.cues)
        self._steered_ms = 0
        self._steered_urgent_controls: object = None

    @property
    def is_thinking(self) -> bool:
        return self._hints is not None and self._hints.searching

    def before_advance(self, timer_ms: int | None) -> None:
        if not self._source.live:
            return
        self.run.drop_script()  # a pipe may have proved to be live only now
        if timer_ms is not None:  # small changes of tilt do not wake the loop, so the timer must be given the newest
            self.run.advance(timer_ms - 1)
            self.run.steer(self._controls())

    def handle_event(self, event: Event) -> None:
        game, source = self.run.game, self._source
        if source.live and source.exhausted:
            source.raise_if_failed()
            game.end(Outcome.UNFINISHED)
        if source.takes_player_controls and (event.kind is not Change.FRAME or self._steering_is_overdue()):
            self._steer(self._press_in(event))
        if events := self._cues.take():
            feedback.play_cues(self._player.pad, [event.cue for event in events])

    def _controls(self) -> Controls:
        controls = self._player.controls
        return controls._replace(pointer=self._pointer()) if self._pointer else controls

    def _steering_is_overdue(self) -> bool:
        """Whether the player would have woken the loop by now, had it not woken for a frame.

        Frames alone do not steer, or recordings would grow with the frame rate.
        """
        has_changed = self._urgent_part(self._player.controls) != self._steered_urgent_controls
        return has_changed or self.run.game.now_ms - self._steered_ms >= GAUGE_LAG_MS

    def _urgent_part(self, controls: Controls) -> object:
        """The part of the player's controls whose every change must reach the game at once."""
        pad = self._player.pad
        zones = pad.grip.zones(pad.grip.pose) if pad.connected else None
        return controls.held, self._player.keyboard.stick, zones

    def _press_in(self, event: Event) -> Press | None:
        """The press for the game, if the event is one and is from this seat's player."""
        if event.player == self._player.number and isinstance(event.kind, Action) and event.kind not in COMMANDS:
            return Press(event.kind, event.at)
        return None

    def _steer(self, press: Press | None) -> None:
        controls = self._controls()
        self._steered_ms = self.run.game.now_ms
        self._steered_urgent_controls = self._urgent_part(controls)
        self.run.steer(controls._replace(presses=(press,)) if press else controls)
        if not self._hints:
            return
        if press and press.name == Action.HINT:
            self._hints.ask()
        if not self.run.game.outcome and (hint := self._hints.search()):
            self.run.steer(controls._replace(presses=hint.presses))
