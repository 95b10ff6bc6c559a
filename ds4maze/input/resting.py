"""Tells a pad that has been put down from one that a hand holds very still.

A braced hand can be nearly as still as a desk, so stillness alone is not enough: the pad must also lean as it does when
it lies on something. In real captures, the gyro's readings spread by 0.1 to 0.4 degrees a second on a desk that is left
alone, and by 0.5 or more in the calmest hands.
"""

from math import degrees, dist, sqrt

from ds4input import Sample, Tilt
from ds4maze.input.poses import DESK_MOST_ROLL_DEG, LIFTED_DEG, Rest, leans_as_on_desk

FLAT_DEG = 4  # a phone lies within this of level, on its case or its camera
FACE_DOWN_DEG = 160

SPELL_MS = 100  # calm is judged over spells of this length
LEAST_SPELL_SAMPLES = 4
CALM_DPS = 0.45  # the most that the gyro's readings spread in a calm spell
CALM_G = 0.005  # the same for the accelerometer, where the gyro reads nothing
CALM_TURN_DEG = 0.2  # the most that the pad turns in one
CALM_SPELLS = 4  # after so many in a row, the pad is lying

# On a desk that shakes, the filter's looser test of stillness must hold for this long instead.
STILL_MS = 800
STILL_FLAT_MS = 3000  # longer, since people also hold a phone flat


class RestDetector:
    """Follows one pad. With `may_lie_flat` it may be a phone, which has no grips to lean on."""

    def __init__(self, may_lie_flat: bool) -> None:
        self._may_lie_flat = may_lie_flat
        self._forget()

    def _forget(self) -> None:
        self._spell: list[Sample] = []
        self._spell_start: Tilt | None = None
        self._calm_spells = 0
        self._still_since_ms: float | None = None
        self._lying_at: Tilt | None = None

    def update(self, sample: Sample, tilt: Tilt) -> Rest:
        if not sample.has_motion or not self._leans_as_if_lying(tilt):
            if self._still_since_ms is not None:  # or else there is nothing to forget
                self._forget()
            return Rest.HELD
        if self._lying_at is not None:
            if _degrees_between(tilt, self._lying_at) < LIFTED_DEG:  # so a knock on the desk changes nothing
                return Rest.LYING
            self._forget()

        self._count_calm_spells(sample, tilt)
        if not tilt.still or self._still_since_ms is None:
            self._still_since_ms = sample.t_ms
        needed_ms = STILL_FLAT_MS if abs(tilt.pitch) < FLAT_DEG else STILL_MS
        if self._calm_spells >= CALM_SPELLS or sample.t_ms - self._still_since_ms >= needed_ms:
            self._lying_at = tilt
            return Rest.LYING
        return Rest.CALM if self._calm_spells else Rest.POSSIBLE

    def _leans_as_if_lying(self, tilt: Tilt) -> bool:
        if abs(tilt.roll) >= DESK_MOST_ROLL_DEG:
            return False
        is_flat = self._may_lie_flat and abs(tilt.pitch) < FLAT_DEG
        return is_flat or leans_as_on_desk(tilt) or abs(tilt.pitch) > FACE_DOWN_DEG

    def _count_calm_spells(self, sample: Sample, tilt: Tilt) -> None:
        spell = self._spell
        spell.append(sample)
        start = self._spell_start = self._spell_start or tilt
        if sample.t_ms - spell[0].t_ms < SPELL_MS or len(spell) < LEAST_SPELL_SAMPLES:
            return
        if _is_calm(spell) and _degrees_between(start, tilt) < CALM_TURN_DEG:
            self._calm_spells += 1
        else:
            self._calm_spells = 0
        self._spell = []
        self._spell_start = tilt


def _is_calm(spell: list[Sample]) -> bool:
    if any(any(sample.gyro) for sample in spell):
        return _spread([sample.gyro for sample in spell]) < CALM_DPS
    return _spread([sample.accel for sample in spell]) < CALM_G


def _spread(readings: list[tuple[float, float, float]]) -> float:
    """The root mean square of their distances from their mean."""
    mean = [sum(axis) / len(readings) for axis in zip(*readings, strict=True)]
    return sqrt(sum(dist(reading, mean) ** 2 for reading in readings) / len(readings))


def _degrees_between(first: Tilt, second: Tilt) -> float:
    """Near enough, for small angles."""
    return degrees(dist(first.up, second.up))
