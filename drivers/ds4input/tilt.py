"""Which way is up: samples in, roll and pitch out.

A live pad's gyro turns the estimate of gravity at once, so steering has no lag. The accelerometer pulls the
estimate back through a second-order low-pass filter, which averages a shake away. A log is only smoothed.
"""

from dataclasses import dataclass
from math import asin, atan2, cos, degrees, dist, exp, hypot, radians, sin, sqrt

from ds4input.sample import ZERO, Sample, Vector

FUSE_MS = 2500  # how long the accelerometer takes to pull the estimate back
SMOOTH_MS = 30  # a log's time constant
GAP_MS = 300  # after a longer gap the pad may have turned unseen
LOST_DEG, LOST_MS = 10, 200  # a steady 1 g that disagrees this much for this long restarts the filter
STEADY_G = 0.08
RECENT_MS = 100  # the averages that steadiness is judged against
STILL_G, STILL_DPS, STILL_MS = 0.1, 1.5, 300  # typing shakes a desk by some 0.05 g
STILL_LOGGED_G = 0.015  # without a gyro, only this tells a desk from a calm hand
MAX_BIAS_DPS = 5
REST_MS = 1000  # at rest the gyro reads its own bias, which is learnt with this time constant
DRIFT_MS = 20_000  # in motion the bias is learnt from the accelerometer's corrections, with this one
UPRIGHT_DEG = 60  # past this roll, pitch is mostly noise and is held


@dataclass(frozen=True, slots=True)
class Tilt:
    up: Vector  # unit vector in the pad's frame
    roll: float  # degrees from level, positive with the right grip down
    pitch: float  # degrees from level, positive with the far edge down
    still: bool  # the pad is lying on something


def angles(x: float, y: float, z: float) -> tuple[float, float]:
    """Roll and pitch in degrees for an accelerometer reading of any length."""
    return degrees(asin(-x / (hypot(x, y, z) or 1))) + 0.0, degrees(atan2(z, y))


class TiltFilter:
    """Feed it every sample of one pad or log, in order."""

    _gravity: Vector
    _still_ms: float

    def __init__(self) -> None:
        self._t_ms: float | None = None
        self._tilt = Tilt((0.0, 1.0, 0.0), 0.0, 0.0, False)
        self._bias = ZERO
        self._restart(ZERO, ZERO)

    def update(self, sample: Sample) -> Tilt:
        if not sample.has_motion:
            return self._tilt
        dt_ms = -1 if self._t_ms is None else sample.t_ms - self._t_ms
        self._t_ms = sample.t_ms
        if not 0 <= dt_ms <= GAP_MS:
            self._restart(sample.accel, sample.gyro)
        elif sample.logged:
            self._watch(sample.accel, ZERO, dt_ms, STILL_LOGGED_G)
            self._gravity = _toward(self._gravity, sample.accel, 1 - exp(-dt_ms / SMOOTH_MS))
        elif dt_ms:
            self._watch(sample.accel, sample.gyro, dt_ms, STILL_G)
            self._fuse(sample.accel, sample.gyro, dt_ms)
            self._recover(sample, dt_ms)

        x, y, z = self._gravity
        if length := hypot(x, y, z):
            roll, pitch = angles(x, y, z)
            if abs(roll) > UPRIGHT_DEG:
                pitch = self._tilt.pitch
            self._tilt = Tilt((x / length, y / length, z / length), roll, pitch, self._still_ms >= STILL_MS)
        return self._tilt

    def _restart(self, accel: Vector, gyro: Vector) -> None:
        self._gravity = self._recent_accel = accel
        self._recent_gyro = gyro
        self._pull = ZERO  # the low-pass filter's second state: how fast gravity is being corrected, in g/s
        self._age_ms = self._still_ms = self._lost_ms = 0.0

    def _watch(self, accel: Vector, gyro: Vector, dt_ms: float, still_g: float) -> None:
        """Time how long the pad has been still."""
        share = 1 - exp(-dt_ms / RECENT_MS)
        self._recent_accel = _toward(self._recent_accel, accel, share)
        self._recent_gyro = _toward(self._recent_gyro, gyro, share)
        still = (
            dist(accel, self._recent_accel) < still_g
            and dist(gyro, self._recent_gyro) < STILL_DPS
            and hypot(*gyro) < MAX_BIAS_DPS
        )
        self._still_ms = self._still_ms + dt_ms if still else 0

    def _fuse(self, accel: Vector, gyro: Vector, dt_ms: float) -> None:
        dt = dt_ms / 1000
        bx, by, bz = self._bias
        turn = radians(dt)
        spin = ((bx - gyro[0]) * turn, (by - gyro[1]) * turn, (bz - gyro[2]) * turn)  # the world turns back
        (x, y, z), (px, py, pz) = _rotate(spin, self._gravity, self._pull)
        self._age_ms += dt_ms
        if self._age_ms < FUSE_MS:  # too young to filter: take the mean of all readings so far
            self._gravity = _toward((x, y, z), accel, dt_ms / (self._age_ms + dt_ms))
        else:  # a Butterworth low-pass, as a damped spring between gravity and the reading
            rate = sqrt(2) * 1000 / FUSE_MS
            spring, keep = rate * rate * dt, 1 - sqrt(2) * rate * dt
            px = px * keep + (accel[0] - x) * spring
            py = py * keep + (accel[1] - y) * spring
            pz = pz * keep + (accel[2] - z) * spring
            self._gravity, self._pull = (x + px * dt, y + py * dt, z + pz * dt), (px, py, pz)

        if self._still_ms >= REST_MS:
            self._bias = _toward(self._bias, gyro, dt_ms / REST_MS)
        else:  # gravity x pull is the turn that the accelerometer keeps having to add
            gain = degrees(dt_ms / DRIFT_MS)
            self._bias = (
                bx + (y * pz - z * py) * gain,
                by + (z * px - x * pz) * gain,
                bz + (x * py - y * px) * gain,
            )

    def _recover(self, sample: Sample, dt_ms: float) -> None:
        """Restart after a turn that the gyro missed, which the slow filter would take seconds to notice."""
        accel = sample.accel
        lost = (
            dist(accel, self._gravity) > radians(LOST_DEG)
            and abs(hypot(*accel) - 1) < STEADY_G
            and (not self._lost_ms or dist(accel, self._lost_at) < STEADY_G)
        )
        if not lost:
            self._lost_ms = 0
            return
        if not self._lost_ms:
            self._lost_at: Vector = accel
        self._lost_ms += dt_ms
        if self._lost_ms >= LOST_MS:
            self._restart(accel, sample.gyro)


def _toward(a: Vector, b: Vector, share: float) -> Vector:
    x, y, z = a
    return x + (b[0] - x) * share, y + (b[1] - y) * share, z + (b[2] - z) * share


def _rotate(spin: Vector, *vectors: Vector) -> list[Vector]:
    """Rodrigues' rotation about the axis `spin` by its length in radians."""
    angle = hypot(*spin)
    if not angle:
        return list(vectors)
    kx, ky, kz = spin[0] / angle, spin[1] / angle, spin[2] / angle
    c, s = cos(angle), sin(angle)
    turned = []
    for x, y, z in vectors:
        along = (kx * x + ky * y + kz * z) * (1 - c)
        turned.append(
            (
                x * c + (ky * z - kz * y) * s + kx * along,
                y * c + (kz * x - kx * z) * s + ky * along,
                z * c + (kx * y - ky * x) * s + kz * along,
            )
        )
    return turned
