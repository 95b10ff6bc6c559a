"""Notice a deliberate shake: several hard strokes to and fro, at the pace of an arm.

Tilting, however quick, turns gravity and hardly adds to it. Picking a pad up or putting it down is one or two strokes.
A knock and the motors are too brief to outlast the smoothing.
"""

from math import exp, hypot, inf
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ds4input.sample import Sample, Vector

JOLT_G = 1.45  # until the accelerometer reads this much, a sample costs one comparison
ALERT_MS = 600  # strokes are looked for until so long after the last jolt

SMOOTH_MS = 20
GRAVITY_MS = 400
STROKE_G = 0.85  # smoothed, and without gravity
SHORTEST_STROKE_MS = 50  # these two allow from 1.5 to 10 shakes a second
LONGEST_STROKE_MS = 330
STROKES = 5


class ShakeDetector:
    """Follows the samples of one connection."""

    def __init__(self) -> None:
        self._last: Sample | None = None
        self._alert_until_ms = -inf
        self._smooth: Vector = (0, 0, 0)
        self._gravity: Vector = (0, 0, 0)
        self._strokes = 0  # in a row
        self._stroke: Vector = (0, 0, 0)  # the push of the last one
        self._stroke_ms = -inf

    def update(self, sample: "Sample") -> bool:
        """Return True once for each shake, however long it goes on."""
        last, self._last = self._last or sample, sample
        if hypot(*sample.accel) >= JOLT_G:
            if sample.t_ms > self._alert_until_ms:
                self._smooth = last.accel
                self._gravity = _as_gravity(last.accel)
            self._alert_until_ms = sample.t_ms + ALERT_MS
        elif sample.t_ms > self._alert_until_ms:
            return False
        dt_ms = max(sample.t_ms - last.t_ms, 0)
        self._smooth = x, y, z = _toward(self._smooth, sample.accel, 1 - exp(-dt_ms / SMOOTH_MS))
        self._gravity = gx, gy, gz = _toward(self._gravity, sample.accel, 1 - exp(-dt_ms / GRAVITY_MS))
        push = (x - gx, y - gy, z - gz)
        return hypot(*push) >= STROKE_G and self._count_stroke(push, sample.t_ms)

    def _count_stroke(self, push: "Vector", t_ms: float) -> bool:
        since_ms = t_ms - self._stroke_ms
        is_reversed = sum(new * old for new, old in zip(push, self._stroke, strict=True)) < 0
        if since_ms <= LONGEST_STROKE_MS and not is_reversed:
            return False
        is_in_time = SHORTEST_STROKE_MS <= since_ms <= LONGEST_STROKE_MS
        self._strokes = self._strokes + 1 if is_in_time else 1
        self._stroke, self._stroke_ms = push, t_ms
        return self._strokes == STROKES


def _as_gravity(accel: "Vector") -> "Vector":
    size = hypot(*accel) or 1
    return accel[0] / size, accel[1] / size, accel[2] / size


def _toward(start: "Vector", end: "Vector", share: float) -> "Vector":
    x, y, z = start
    return x + (end[0] - x) * share, y + (end[1] - y) * share, z + (end[2] - z) * share
