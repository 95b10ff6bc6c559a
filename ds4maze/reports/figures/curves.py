"""Keeps what a figure shows of one log: x, y, z, the magnitude and their moving averages, in bounded memory."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ds4maze.reports.readings import Readings

Numbers = NDArray[np.float64]

QUANTITIES = ("x", "y", "z", "magnitude")  # as `Readings` names them
MAX_POINTS = 12_000  # a curve with more is thinned
_MAX_SLICES = 3000  # of time, in a thinned curve. Half as many is still more than a plot has pixels across


class Curve:
    """One line of a plot. Once it is long, only the lowest and highest point of each slice of time are kept.

    So no spike is lost, and the line covers the same pixels as if it had every point. Slices double in width, so
    that each is made of whole earlier ones.
    """

    def __init__(self) -> None:
        self.t_ms: Numbers = np.empty(0)
        self.values: Numbers = np.empty(0)
        self.thinned = False
        self._slice_ms = 1.0

    def extend(self, t_ms: Numbers, values: Numbers) -> None:
        self.t_ms = np.concatenate([self.t_ms, t_ms])
        self.values = np.concatenate([self.values, values])
        if len(self.t_ms) > MAX_POINTS:
            self._thin()

    def _thin(self) -> None:
        while self.t_ms[-1] > self._slice_ms * _MAX_SLICES:
            self._slice_ms *= 2
        slices = self.t_ms // self._slice_ms
        starts = np.flatnonzero(np.diff(slices, prepend=-1))
        lengths = np.diff(starts, append=len(slices))
        kept = np.zeros(len(slices), dtype=bool)
        kept[0] = kept[-1] = True
        for extreme in (np.minimum, np.maximum):
            extreme_of_own_slice = np.repeat(extreme.reduceat(self.values, starts), lengths)
            matches = np.flatnonzero(self.values == extreme_of_own_slice)
            kept[matches[np.searchsorted(matches, starts)]] = True  # only the first in each slice, if several tie
        self.t_ms = self.t_ms[kept]
        self.values = self.values[kept]
        self.thinned = True


class MovingAverage:
    """The mean of each sample and those just before it, as a program that reads a pad would work it out.

    Its curve begins at the first sample that has enough before it.
    """

    def __init__(self, samples: int) -> None:
        self.samples = samples
        self.curve = Curve()
        self._earlier: Numbers = np.empty(0)

    def extend(self, t_ms: Numbers, values: Numbers) -> None:
        joined = np.concatenate([self._earlier, values])
        self._earlier = joined[max(len(joined) - self.samples + 1, 0) :]
        if len(joined) < self.samples:
            return
        sums = np.concatenate([[0.0], np.cumsum(joined)])
        means = (sums[self.samples :] - sums[: -self.samples]) / self.samples
        self.curve.extend(t_ms[-len(means) :], means)


class LogCurves:
    """All the curves of one log, by quantity. `windows` are the numbers of samples to average over."""

    def __init__(self, windows: Sequence[int]) -> None:
        self.windows = windows
        self.raw = {name: Curve() for name in QUANTITIES}
        self.averages = {name: [MovingAverage(samples) for samples in windows] for name in QUANTITIES}

    @property
    def is_empty(self) -> bool:
        return len(self.raw["x"].t_ms) == 0

    def add(self, readings: Readings) -> None:
        t_ms = np.array(readings.t_ms)
        for name in QUANTITIES:
            values = np.array(getattr(readings, name))
            self.raw[name].extend(t_ms, values)
            for average in self.averages[name]:
                average.extend(t_ms, values)
