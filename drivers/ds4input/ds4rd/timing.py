"""Restamp a stream of samples, or thin, repeat or prolong it for the flags `--interval-ms`, `--loop` and `--hold`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import count

from ds4input.sample import Sample

FIRST_STAMP_MS = 4  # ds4rd.exe's is from 3 to 37


def stamped_over_zero(samples: Iterable[Sample]) -> Iterator[Sample]:
    """Make stamps that count from 0 start a little later. Some programs take a stamp of 0 to mean no data yet."""
    for sample in samples:
        yield replace(sample, t_ms=sample.t_ms + FIRST_STAMP_MS)


def thinned(samples: Iterable[Sample], interval_ms: int) -> Iterator[Sample]:
    """Yield about one sample in each interval. A button that is pressed in a dropped sample shows in the next one."""
    due_ms = 0.0
    pressed: frozenset[str] = frozenset()
    for sample in samples:
        pressed |= sample.buttons
        if sample.t_ms >= due_ms:
            yield replace(sample, buttons=pressed)
            pressed = frozenset()
            # Keep to the schedule, but do not catch up with a burst of lines after a gap.
            due_ms = max(due_ms + interval_ms, sample.t_ms + interval_ms / 2)


def looped(one_pass: Callable[[], Iterable[Sample]], interval_ms: int) -> Iterator[Sample]:
    """Yield the samples of `one_pass()` again and again, with stamps that go on rising. Stop if it gives none."""
    start_ms = 0.0
    while True:
        last = None
        for sample in one_pass():
            last = replace(sample, t_ms=start_ms + sample.t_ms)
            yield last
        if last is None:
            return
        start_ms = last.t_ms + interval_ms


def held(samples: Iterable[Sample], interval_ms: int) -> Iterator[Sample]:
    """Yield the samples, and then for ever those of a pad that rests at the last one's tilt with nothing pressed."""
    last = None
    for sample in samples:
        last = sample
        yield sample
    if last is None:
        return
    for t_ms in count(last.t_ms + interval_ms, interval_ms):
        yield Sample(t_ms, last.accel)
