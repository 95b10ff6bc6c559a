"""Finds the falls in a log as it is read, and measures them. `flight.py` says what counts as being in the air."""

from bisect import bisect_left
from enum import StrEnum, auto
from math import hypot, inf
from typing import NamedTuple

from ds4maze.reports.flight import GRAVITY_M_S2, RELEASE_G, Flight
from ds4maze.reports.readings import Readings

MAX_FALLS = 1000  # later ones are only counted

_MIN_IMPACT_G = 1.3  # a landing that peaks lower has no impact in the log
_BOUNCE_WITHIN_MS = 200  # of the last landing
_THROW_MS = 400  # a throw is looked for in this long before the release
_MIN_THROW_M_S = 1.2


class FallKind(StrEnum):
    FALL = auto()  # let go from rest
    BOUNCE = auto()  # up and down again, straight after a landing
    TOSS = auto()  # up and down again, from a throw


class Fall(NamedTuple):
    """One time in the air. The fields are those of `inspect --json`, so none may be renamed."""

    kind: FallKind
    start_ms: int
    duration_ms: int
    height_m: float  # from the duration alone. A bounce or a toss is taken to come down where it went up
    height_with_drag_m: float | None  # only for a fall from rest
    uncertainty_m: float  # what the spacing of the stamps leaves open
    impact_ms: int | None
    impact_g: float | None
    whole: bool  # False if the log begins or ends in the air, so that the true figures are higher

    @property
    def end_ms(self) -> int:
        return self.start_ms + self.duration_ms


class FallFinder:
    """Give it all of a log's accelerometer readings in order, and then call `finish`."""

    def __init__(self) -> None:
        self.falls: list[Fall] = []
        self.count = 0
        self._flight: Flight | None = None
        self._previous = Readings([], [], [], [], [])
        self._around_release = (self._previous, self._previous)  # in which to look for the flight's throw
        self._landed_ms = -inf

    def add(self, readings: Readings) -> None:
        if self._flight or min(readings.magnitude) < RELEASE_G:  # most of most logs needs no closer look
            self._follow(readings)
        self._previous = readings

    def finish(self) -> None:
        if self._flight:
            self._end(self._flight)

    def _follow(self, readings: Readings) -> None:
        before_ms = self._previous.t_ms[-1] if self._previous.t_ms else None
        for t_ms, magnitude in zip(readings.t_ms, readings.magnitude, strict=True):
            if self._flight and self._flight.is_over(t_ms, magnitude):
                self._end(self._flight)
            if self._flight:
                self._flight.add(t_ms, magnitude)
            elif magnitude < RELEASE_G:
                self._flight = Flight(before_ms, t_ms, magnitude)
                self._around_release = (self._previous, readings)
            before_ms = t_ms

    def _end(self, flight: Flight) -> None:
        self._flight = None
        if not flight.was_in_the_air():
            return
        self.count += 1
        if self.count <= MAX_FALLS:
            self.falls.append(_measure(flight, self._kind_of(flight)))
        self._landed_ms = flight.end_ms

    def _kind_of(self, flight: Flight) -> FallKind:
        settled_ms = self._landed_ms + _BOUNCE_WITHIN_MS
        if flight.start_ms <= settled_ms:
            return FallKind.BOUNCE
        from_ms = max(flight.start_ms - _THROW_MS, settled_ms)
        if _upward_speed_m_s(self._around_release, from_ms, flight.start_ms) >= _MIN_THROW_M_S:
            return FallKind.TOSS
        return FallKind.FALL


def _upward_speed_m_s(parts: tuple[Readings, Readings], from_ms: float, to_ms: float) -> float:
    """The speed that the pad gained between two times, beyond what holding it up accounts for.

    The readings are summed as vectors, so that shaking cancels out.
    """
    first, second = parts
    times = first.t_ms + second.t_ms
    rows = range(bisect_left(times, from_ms), bisect_left(times, to_ms))
    steps_s = {row: (times[row + 1] - times[row]) / 1000 for row in rows}
    axes = (first.x + second.x, first.y + second.y, first.z + second.z)
    sums = [sum(axis[row] * step_s for row, step_s in steps_s.items()) for axis in axes]
    return (hypot(*sums) - sum(steps_s.values())) * GRAVITY_M_S2


def _measure(flight: Flight, kind: FallKind) -> Fall:
    from_rest = kind is FallKind.FALL
    share_descending = 1 if from_rest else 0.5

    def height_m(duration_ms: float) -> float:
        return GRAVITY_M_S2 * (share_descending * duration_ms / 1000) ** 2 / 2

    has_impact = flight.peak_g >= _MIN_IMPACT_G
    return Fall(
        kind=kind,
        start_ms=round(flight.start_ms),
        duration_ms=round(flight.duration_ms),
        height_m=round(height_m(flight.duration_ms), 3),
        height_with_drag_m=round(flight.distance_m, 3) if from_rest else None,
        uncertainty_m=round(height_m(flight.duration_ms + flight.uncertainty_ms) - height_m(flight.duration_ms), 3),
        impact_ms=round(flight.peak_ms) if has_impact else None,
        impact_g=round(flight.peak_g, 2) if has_impact else None,
        whole=flight.release_seen and flight.landed,
    )
