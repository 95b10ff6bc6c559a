"""Lets a script think without stopping a race's clock.

The script plays a copy of the game, some seconds ahead and a little at a time. A game is a pure function of its timed
controls, so the real one goes the same way when it is given the same. Work is counted and never timed, so the run is
the same on any machine.
"""

from collections import deque

from ds4maze.engine.controls import Controls
from ds4maze.engine.game import Game
from ds4maze.engine.script import NotReady, Script

LEAD_MS = 15_000  # how far ahead it tries to be
SLICE_EVERY_MS = 8  # of game time, while it is not that far ahead
SLICE_US = 1000  # of work
_REST_MS = 250  # between slices, while it is
_HEAD_START_MS = 1000  # it gets this far ahead before the race begins,
_HEAD_START_US = 150_000  # unless that takes more work than this
_STEP_US = 50  # about what it takes to play on to a script's next wait


class Rehearsal:
    """`script` plays `twin`, which is a new game. `thought_us` is the work that each of its THINKINGs counts as."""

    def __init__(self, twin: Game, script: Script, thought_us: int) -> None:
        self._twin = twin
        self._script = script
        self._thought_us = thought_us
        self._coming: deque[tuple[int, Controls]] = deque()  # with the time of each
        self._is_over = False
        self._work(_HEAD_START_US, _HEAD_START_MS)

    def perform(self, game: Game) -> Script:
        """The script for the real game. It yields THINKING only if the race has caught up with the rehearsal."""
        slice_due_ms = 0
        while True:
            now_ms = game.now_ms
            while self._coming and self._coming[0][0] <= now_ms:
                yield self._coming.popleft()[1]
            if self._twin.now_ms <= now_ms:
                if self._is_over:
                    return
                self._work(SLICE_US, now_ms + LEAD_MS)
                yield NotReady.THINKING
                continue
            if now_ms >= slice_due_ms:
                self._work(SLICE_US, now_ms + LEAD_MS)
                is_ahead = self._is_over or self._twin.now_ms >= now_ms + LEAD_MS
                slice_due_ms = now_ms + (_REST_MS if is_ahead else SLICE_EVERY_MS)
            yield min(slice_due_ms, self._coming[0][0] if self._coming else self._twin.now_ms)

    def _work(self, budget_us: int, until_ms: int) -> None:
        twin = self._twin
        while budget_us > 0 and twin.now_ms < until_ms and not self._is_over:
            step = next(self._script, None)
            if isinstance(step, NotReady):
                budget_us -= self._thought_us
            elif isinstance(step, int):
                twin.advance(step)
                budget_us -= _STEP_US
            elif step is not None and step != twin.controls:
                self._coming.append((twin.now_ms, step))
                twin.apply(step)
            self._is_over = step is None or twin.outcome is not None
