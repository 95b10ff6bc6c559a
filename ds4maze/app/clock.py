"""Real time as game time."""

import time
from collections.abc import Callable

STALL_MS = 100
THINK_S = 0.001  # a search may keep a loop from its input for no longer


def slice_of_time() -> Callable[[], bool]:
    """Returns a function that says when a search must stop for now."""
    until = time.perf_counter() + THINK_S
    return lambda: time.perf_counter() > until


class Clock:
    def __init__(self, speed: float = 1) -> None:
        self.speed = speed
        self._due_ms = 0
        self.set(0)

    def set(self, game_ms: float) -> None:
        """Carry on from this time, as after a pause."""
        self._game_ms, self._at = game_ms, time.monotonic()

    def seconds_until(self, due_ms: int) -> float:
        self._due_ms = due_ms
        return (due_ms - self._game_ms) / 1000 / self.speed - (time.monotonic() - self._at)

    def read(self) -> int:
        """If the machine has stalled far past the time that we were waiting for, the stall does not count."""
        now = time.monotonic()
        game_ms = self._game_ms + (now - self._at) * 1000 * self.speed
        latest_ms = max(self._game_ms, self._due_ms) + STALL_MS * self.speed
        self._game_ms, self._at = min(game_ms, latest_ms), now
        return int(self._game_ms)
