"""The one piece of code that runs games in real time.

The game screen, the menu's preview, the replay and a headless game with a pad each call `RealTime.step` in a loop,
and between steps do what is their own, such as drawing a frame.
"""

import time
from collections.abc import Sequence

from ds4maze.engine.script import NotReady
from ds4maze.input.events import NO_EVENT, UNEVENTFUL, Event, Wait
from ds4maze.play.clock import THINK_S, Clock, thinking_limit
from ds4maze.play.seats import Seat

LONGEST_STEP_MS = 60_000  # for games that have no timer
_STEPS_TO_STALL = 10  # a pipe's lines may come a few frames apart
_LONG_THOUGHT_S = 0.1
_THINK_IN_LONG_THOUGHT_S = 0.01  # nothing moves meanwhile, so frames can be fewer


class RealTime:
    """Keeps the runs in one or more seats in step with one clock, which starts now."""

    def __init__(self, seats: Sequence[Seat], clock: Clock) -> None:
        self._seats = seats
        self._clock = clock
        self._not_ready: set[NotReady] = set()  # why the scripts stopped short in the last step
        self._stalled_steps = 0
        self._thinking_since_s: float | None = None
        for seat in seats:
            seat.handle_event(NO_EVENT)  # what is already held steers from the start
        self.resume()

    @property
    def has_stalled(self) -> bool:
        """Whether game time has stood still for a while, waiting for a pipe."""
        return self._stalled_steps > _STEPS_TO_STALL

    @property
    def thinking_s(self) -> float:
        """For how long game time has stood still while a script thinks."""
        return 0 if self._thinking_since_s is None else time.monotonic() - self._thinking_since_s

    def resume(self) -> None:
        """Carry on from where the games are. Call this after they have stood still, so that the wait does not count."""
        self._clock.set(self._game_ms())

    def step(self, wait: Wait, wake_ms: int | None = None, may_run_past: bool = True) -> Event:
        """Sleep until an event, a game's next timer or the game time `wake_ms`, and then play up to that moment.

        The event steers the game of the player whom it is from, and is returned for the caller to handle too.
        Waking is never exact, so play may run past `wake_ms`, unless the caller forbids that.
        """
        started_ms = self._game_ms()
        due_ms = self._due_ms(wake_ms)
        event = wait(self._timeout_s(due_ms))
        if self._not_ready:
            self.resume()
        now_ms = self._clock.read(due_ms)
        if wake_ms is not None and not may_run_past:
            now_ms = min(now_ms, wake_ms)
        timer_woke_us = event.kind in UNEVENTFUL and now_ms >= due_ms

        think_s = _THINK_IN_LONG_THOUGHT_S if self.thinking_s > _LONG_THOUGHT_S else THINK_S
        self._not_ready.clear()
        for seat in self._seats:
            seat.before_advance(due_ms if timer_woke_us else None)
            if not_ready := seat.run.advance(now_ms, thinking_limit(think_s)):
                self._not_ready.add(not_ready)
            seat.handle_event(NO_EVENT if timer_woke_us else event)
        is_waiting = bool(self._not_ready - {NotReady.THINKING}) and self._game_ms() == started_ms
        self._stalled_steps = self._stalled_steps + 1 if is_waiting else 0
        if NotReady.THINKING not in self._not_ready or self._game_ms() != started_ms:
            self._thinking_since_s = None
        elif self._thinking_since_s is None:
            self._thinking_since_s = time.monotonic()
        return event

    def _game_ms(self) -> int:
        """The time of the game in play that is farthest behind."""
        games = [seat.run.game for seat in self._seats]
        return min((game.now_ms for game in games if not game.outcome), default=games[0].now_ms)

    def _due_ms(self, wake_ms: int | None) -> int:
        due_ms = self._game_ms() + LONGEST_STEP_MS if wake_ms is None else wake_ms
        for seat in self._seats:
            next_ms = seat.run.next_ms
            if next_ms is not None and not seat.run.game.outcome:
                due_ms = min(due_ms, next_ms)
        return due_ms

    def _timeout_s(self, due_ms: int) -> float | None:
        if NotReady.THINKING in self._not_ready or any(seat.is_thinking for seat in self._seats):
            return 0
        if self._not_ready:
            return None  # the pipe's thread will wake us
        return self._clock.seconds_until(due_ms)
