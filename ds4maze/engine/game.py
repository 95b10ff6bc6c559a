"""A game is a pure function of its setup and its timed controls. Time is whole milliseconds."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, StrEnum, auto
from typing import Annotated, Any, Generic, TypeVar

from ds4maze.engine.controls import Controls, Point

Ms = Annotated[int, range(1, 60_001)]
SetupT = TypeVar("SetupT")


class Outcome(StrEnum):
    WON = auto()
    LOST = auto()
    QUIT = auto()
    UNFINISHED = auto()


class Cue(Enum):
    """Something that the player should feel."""

    TICK = auto()
    BUMP = auto()
    PRIZE = auto()
    HURT = auto()
    WON = auto()
    LOST = auto()


class Game(ABC, Generic[SetupT]):
    """A setup is a NamedTuple of the board and every tunable number.

    Recordings store it by name, so a field that is added must default to the old behaviour.
    """

    def __init__(self, setup: SetupT) -> None:
        self.setup = setup
        self.now_ms = 0
        self.outcome: Outcome | None = None
        self.controls = Controls()
        self.cues: set[Cue] = set()  # whoever plays them clears them
        self._timers: dict[Callable[[], None], int] = {}

    @abstractmethod
    def on_controls(self, controls: Controls) -> None: ...

    @abstractmethod
    def state(self) -> dict[str, Any]:
        """A small summary in JSON's types. Recordings check it, so a field keeps its meaning for ever."""

    def board(self) -> list[str] | None:
        """The board in the legend of the game's level files."""
        return None

    def score(self) -> int | None:
        """Unless a game counts something else, the time of a win."""
        return self.now_ms if self.outcome is Outcome.WON else None

    def standing(self) -> tuple[Point, int] | None:
        """For games with a ghost: where the player is, and a number that grows toward the finish."""
        return None

    def after(self, delay_ms: int, action: Callable[[], None]) -> None:
        """Set or reset the timer for an action. Timers that fall due together fire in the order they were set."""
        self.cancel(action)
        self._timers[action] = self.now_ms + max(1, delay_ms)

    def cancel(self, action: Callable[[], None]) -> None:
        self._timers.pop(action, None)

    @property
    def next_timer_ms(self) -> int | None:
        return min(self._timers.values(), default=None)

    def end(self, outcome: Outcome) -> None:
        if not self.outcome:
            self.outcome = outcome
            if outcome in (Outcome.WON, Outcome.LOST):
                self.cues.add(Cue[outcome.name])

    def advance(self, to_ms: int) -> None:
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
        self.controls = controls._replace(presses=()) if controls.presses else controls
        self.on_controls(controls)
