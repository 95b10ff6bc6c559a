"""Turns real time into game time, and limits how long a search may keep the program from its input."""

import time
from collections.abc import Callable

STALL_MS = 100  # waking later than this means that the machine has stalled
LONGEST_LEAP_MS = 10_000  # of game time, however high the speed, since no key is read while it is played
THINK_S = 0.001


class Clock:
    """Game time that runs at `speed` times real time, from 0. `now_s` gives real time, and tests pass their own."""

    def __init__(self, speed: float = 1, now_s: Callable[[], float] = time.monotonic) -> None:
        self.speed = speed
        self._now_s = now_s
        self.set(0)

    def set(self, game_ms: float) -> None:
        """Carry on from this game time, as after a pause."""
        self._game_ms = game_ms
        self._read_at_s = self._now_s()

    def seconds_until(self, due_ms: int) -> float:
        """The real time that is left until a game time. It is negative once that has passed."""
        return (due_ms - self._game_ms) / 1000 / self.speed - (self._now_s() - self._read_at_s)

    def read(self, due_ms: int) -> int:
        """The game time now, after a wait for `due_ms`.

        If the machine has stalled far past that, the stall does not count, so the game does not jump ahead unseen.
        """
        now_s = self._now_s()
        game_ms = self._game_ms + (now_s - self._read_at_s) * 1000 * self.speed
        latest_ms = max(self._game_ms, due_ms) + min(STALL_MS * self.speed, LONGEST_LEAP_MS)
        self._game_ms = min(game_ms, latest_ms)
        self._read_at_s = now_s
        return int(self._game_ms)


def thinking_limit(seconds: float = THINK_S) -> Callable[[], bool]:
    """A function that turns true when a search that starts now must stop, to let input in.

    Searches take turns with the main loop, because a busy thread of their own would delay every key.
    """
    until_s = time.perf_counter() + seconds
    return lambda: time.perf_counter() > until_s
