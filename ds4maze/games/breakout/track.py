"""Remembers where something has lately been, so that it can be shown between its steps and can leave a trail."""

from collections import deque

from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.motion import between

_KEPT_STEPS = 16


class Track:
    """The places of something that takes a step every `step_ms`, starting from `began_ms`."""

    def __init__(self, step_ms: int, began_ms: int = 0) -> None:
        self._step_ms = step_ms
        self._began_ms = began_ms
        self._steps: deque[tuple[int, Spot]] = deque(maxlen=_KEPT_STEPS)  # the time and place of each, newest first

    def note(self, place: Spot, game_ms: int) -> None:
        """Say where it is at this game time."""
        stepped_ms = game_ms - (game_ms - self._began_ms) % self._step_ms
        if self._steps and self._steps[0][0] == stepped_ms:
            self._steps.popleft()
        self._steps.appendleft((stepped_ms, place))

    def forget(self) -> None:
        self._steps.clear()

    def shown_at(self, now_ms: float) -> Spot:
        """Where to show it at a time. It reaches the place of each step just as the next one is taken."""
        at_ms = now_ms - self._step_ms
        later_ms, later = self._steps[0]
        for earlier_ms, earlier in self._steps:
            if earlier_ms <= at_ms:
                if earlier_ms == later_ms:
                    break
                return between(earlier, later, (at_ms - earlier_ms) / (later_ms - earlier_ms))
            later_ms, later = earlier_ms, earlier
        return later
