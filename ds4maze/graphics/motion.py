"""Smooth motion between the rules' steps, and random numbers for decoration that leave the game's dice alone."""

from collections.abc import Sequence
from math import exp, hypot
from zlib import crc32

from ds4maze.graphics.geometry import Spot

FARTHEST_BEHIND = 1.0  # units
_CAUGHT_UP = 0.01  # units


def share_of(elapsed_ms: float, duration_ms: float) -> float:
    """How much of a duration has passed, from 0 to 1."""
    return min(1.0, max(0.0, elapsed_ms / duration_ms))


def frame_at(frames: Sequence[float], share: float) -> float:
    """The one that is due at a share of a duration, of values that divide it equally."""
    return frames[min(len(frames) - 1, int(share * len(frames)))]


def ease_out(share: float) -> float:
    """Quick at first, so that a move is seen at once, and slow at the end."""
    return 1 - (1 - share) ** 2


def between(start: Spot, end: Spot, share: float) -> Spot:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def chance(*seeds: float) -> float:
    """A number from 0 up to 1 that looks random, and is always the same for the same seeds."""
    scrambled = crc32(repr(seeds).encode()) * 0x9E3779B1 % 2**32  # a checksum alone is too regular
    return scrambled / 2**32


class Glide:
    """Shows something that moves in steps as moving smoothly, and never more than a unit from where it is.

    `head_start` is the share of each step that is made at once, so that the step shows in its first frame.
    """

    def __init__(self, duration_ms: float, head_start: float = 0.4) -> None:
        self.duration_ms = duration_ms
        self.moving = False
        self._head_start = head_start
        self._start: Spot = (0, 0)
        self._target: Spot | None = None
        self._started_ms = 0.0

    def follow(self, target: Spot, now_ms: float, animated: bool = True) -> Spot:
        """Where to show it now, given where it truly is."""
        if self._target is None or not animated:
            self._start = self._target = target
        elif target != self._target:
            shown = _within_reach(self._place(self._target, now_ms), target)
            self._start = between(shown, target, self._head_start)
            self._target = target
            self._started_ms = now_ms
        self.moving = self._start != target and now_ms - self._started_ms < self.duration_ms
        return self._place(target, now_ms) if self.moving else target

    def _place(self, target: Spot, now_ms: float) -> Spot:
        return between(self._start, target, ease_out(share_of(now_ms - self._started_ms, self.duration_ms)))


class Chase:
    """Smooths out the jumps of a number that otherwise changes steadily. It lags by `lag_ms`."""

    def __init__(self, lag_ms: float) -> None:
        self.moving = False
        self._lag_ms = lag_ms
        self._shown: float | None = None
        self._shown_ms = 0.0

    def jump(self, target: float) -> float:
        self._shown = target
        self.moving = False
        return target

    def follow(self, target: float, now_ms: float) -> float:
        elapsed_ms = max(0, now_ms - self._shown_ms)
        if not self.moving:  # there have been no frames, so the jump has only now happened
            elapsed_ms = self._lag_ms / 2
        self._shown_ms = now_ms
        if self._shown is None:
            return self.jump(target)
        behind = (target - self._shown) * exp(-elapsed_ms / self._lag_ms)
        if abs(behind) < _CAUGHT_UP:
            return self.jump(target)
        self._shown = target - behind
        self.moving = True
        return self._shown


def _within_reach(shown: Spot, target: Spot) -> Spot:
    distance = hypot(shown[0] - target[0], shown[1] - target[1])
    return shown if distance <= FARTHEST_BEHIND else between(target, shown, FARTHEST_BEHIND / distance)
