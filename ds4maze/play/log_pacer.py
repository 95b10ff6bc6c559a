"""Hands out a log's samples at the pace of their stamps, for the monitor, which has no game to run."""

from collections.abc import Iterator

from ds4input import Sample
from ds4maze.engine.script import NotReady
from ds4maze.play.clock import Clock


class LogPacer:
    """Holds each sample back until its time. Its caller asks for those that are due about every `interval_ms`."""

    def __init__(self, samples: Iterator[Sample | NotReady], clock: Clock, interval_ms: int) -> None:
        self.ended = False
        self._samples = samples
        self._clock = clock
        self._interval_ms = interval_ms
        self._now_ms = 0
        self._upcoming: Sample | None = None  # it has been read, but is not due yet

    def hold_at_start(self) -> None:
        """The log cannot start yet, so the time until now does not count."""
        self._clock.set(0)

    def due_samples(self) -> Iterator[Sample]:
        self._now_ms = self._clock.read(self._now_ms + round(self._interval_ms * self._clock.speed))
        while True:
            sample = self._upcoming or next(self._samples, None)
            self.ended = sample is None
            if not isinstance(sample, Sample):
                return
            if sample.t_ms > self._now_ms:
                self._upcoming = sample
                return
            self._upcoming = None
            yield sample
