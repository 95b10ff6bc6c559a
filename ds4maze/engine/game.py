"""The class that every game's rules extend: game time, timers, the outcome and cues.

A game is a pure function of its setup and its timed controls. Game time is in whole milliseconds.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import StrEnum, auto
from typing import Annotated, NamedTuple, Protocol, Self

from ds4maze.engine.controls import Controls
from ds4maze.engine.cues import Cue, CueEvent, CueLog
from ds4maze.engine.schema import JsonObject
from ds4maze.engine.steering import TiltResponse
from ds4maze.graphics.geometry import Point

Ms = Annotated[int, range(1, 60_001)]  # a delay in a setup


class Setup(Protocol):
    """All that a game starts from: a NamedTuple of the board and every tunable number.

    Recordings store its fields by name, so a field is never renamed, and a new one defaults to the old behaviour.
    """

    @property
    def tilt(self) -> TiltResponse:
        """The player's tilt settings."""

    def _replace(self, *, tilt: TiltResponse = ...) -> Self:
        """Every NamedTuple has this."""


class Outcome(StrEnum):
    """How a game ended."""

    WON = auto()
    LOST = auto()
    QUIT = auto()
    UNFINISHED = auto()  # the input or the time allowed ended first


class Progress(NamedTuple):
    """How far a player has come, for racing a ghost."""

    position: Point  # in whatever unit the game's view draws a ghost
    distance: int  # any number that grows toward the finish


class Game(ABC):
    """A game in play. It changes only when `advance` moves its time on or `apply` gives it controls.

    A replay seeks by pickling it, so its timers are methods, and it holds no lambda or generator.
    """

    def __init__(self) -> None:
        self.now_ms = 0
        self.outcome: Outcome | None = None
        self.controls = Controls()  # the latest, without their presses
        self.cues = CueLog()
        self._timers: dict[Callable[[], None], int] = {}

    # What each game fills in.

    @abstractmethod
    def on_controls(self, controls: Controls) -> None:
        """React to controls that have just changed."""

    @abstractmethod
    def state(self) -> JsonObject:
        """A small summary. Recordings check it, so a field keeps its name and its meaning for ever."""

    def board(self) -> list[str] | None:
        """The board as it is now, in the legend of the game's level files."""
        return None

    def score(self) -> int | None:
        """Unless a game counts something else, the score is the time of a win."""
        return self.now_ms if self.outcome is Outcome.WON else None

    def stage_scores(self) -> list[int]:
        """The score in each stage that has been finished. Unless a game plays on through several, a win is the one."""
        score = self.score()
        return [score] if self.outcome is Outcome.WON and score is not None else []

    def progress(self) -> Progress | None:
        """A game that says how far the player has come gets ghosts."""
        return None

    def position(self) -> Point | None:
        """That of its progress, if it has any. A game overrides this where the distance takes a search."""
        progress = self.progress()
        return progress.position if progress else None

    def search_for_progress(self) -> bool:
        """If `progress` needs a long search, do a moment of it. Returns whether more is needed."""
        return False

    def share_done(self) -> float:
        """How far along the player is, from 0 to 1. It ranks a race to the finish; one for points goes by the score."""
        return 0

    # What the rules call.

    def after(self, delay_ms: int, action: Callable[[], None]) -> None:
        """Set or reset the timer for an action. Timers that fall due together fire in the order they were set."""
        self.cancel(action)
        self._timers[action] = self.now_ms + max(1, delay_ms)

    def cancel(self, action: Callable[[], None]) -> None:
        self._timers.pop(action, None)

    def cue(self, cue: Cue, place: Point | None = None, subject: str = "") -> None:
        """Say that something has just happened, for the player to see, hear and feel."""
        self.cues.add(CueEvent(cue, self.now_ms, place, subject))

    def end(self, outcome: Outcome) -> None:
        """End the game. Only the first outcome counts."""
        if self.outcome:
            return
        self.outcome = outcome
        if outcome is Outcome.WON:
            self.cue(Cue.WON)
        elif outcome is Outcome.LOST:
            self.cue(Cue.LOST)

    # What a run calls.

    @property
    def next_timer_ms(self) -> int | None:
        return min(self._timers.values(), default=None)

    def advance(self, to_ms: int) -> None:
        """Move game time on, firing each timer on the way. Time stops where the game ends."""
        timers = self._timers
        while timers and not self.outcome:
            action = min(timers, key=timers.__getitem__)
            if timers[action] > to_ms:
                break
            self.now_ms = timers.pop(action)
            action()
        if not self.outcome:
            self.now_ms = max(self.now_ms, to_ms)

    def apply(self, controls: Controls) -> None:
        """Give the game new controls, at its present time."""
        self.controls = controls._replace(presses=()) if controls.presses else controls
        self.on_controls(controls)
