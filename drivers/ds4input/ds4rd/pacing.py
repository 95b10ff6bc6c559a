"""Streams of samples, thinned, repeated, prolonged and slowed to real time."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import count

from ds4input.sample import Sample


def thinned(samples: Iterable[Sample], interval_ms: int) -> Iterator[Sample]:
    """About one sample an interval. A button pressed between two of them shows in the second."""
    due_ms = 0.0
    pressed: frozenset[str] = frozenset()
    for sample in samples:
        pressed |= sample.buttons
        if sample.t_ms >= due_ms:
            yield replace(sample, buttons=pressed)
            pressed = frozenset()
            due_ms = max(due_ms + interval_ms, sample.t_ms + interval_ms / 2)


def looped(play: Callable[[], Iterable[Sample]], interval_ms: int) -> Iterator[Sample]:
    """Play again and again, with stamps that go on rising."""
    start_ms = 0.0
    while True:
        last = None
        for sample in play():
            yield (last := replace(sample, t_ms=start_ms + sample.t_ms))
        if last is None:
            return
        start_ms = last.t_ms + interval_ms


def held(samples: Iterable[Sample], interval_ms: int) -> Iterator[Sample]:
    """Keep the last pose for ever."""
    last = None
    for last in samples:
        yield last
    if last:
        yield from (Sample(t_ms, last.accel) for t_ms in count(last.t_ms + interval_ms, interval_ms))


def paced(samples: Iterable[Sample], speed: float) -> Iterator[Sample]:
    """Let each sample through at the time of its stamp."""
    start = None
    for sample in samples:
        due_s = sample.t_ms / 1000 / speed
        if start is None:
            start = time.monotonic() - due_s
        time.sleep(max(0, start + due_s - time.monotonic()))
        yield sample
