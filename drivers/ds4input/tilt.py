"""Work out how a pad is tilted, from its stream of samples.

The accelerometer alone shows which way is up, but it also feels every shake of the hand. The gyro alone follows a
turn at once, but it drifts. So the filter keeps an estimate of gravity, turns it by the gyro, and pulls it slowly
toward the accelerometer. Steering then has no lag, and a shake averages away.

That pull is too slow for a gyro with a large bias, or for an estimate that a faulty clock has thrown off.
`CrossCheck` finds both, and the filter takes its word for them.

The gyro columns of a log cannot be trusted, so a log's accelerometer readings are only smoothed.
"""

from dataclasses import dataclass
from math import cos, degrees, dist, exp, hypot, radians, sin, sqrt

from ds4input.cross_check import CrossCheck
from ds4input.sample import ZERO, Sample, Vector
from ds4input.shared.angles import UPRIGHT_DEG, angles

FUSE_MS = 2500  # how long the accelerometer takes to pull the estimate back
CORRECTED_AGE_MS = 700  # a corrected estimate counts for as much as the mean of so many ms of readings
SMOOTH_MS = 30  # the time constant with which a log is smoothed
GAP_MS = 300  # after a longer gap between samples the pad may have turned unseen, so the filter restarts

# The estimate is lost if a steady reading of 1 g disagrees with it by so much, for so long.
LOST_DEG = 10
LOST_MS = 200
STEADY_G = 0.08  # how far a steady reading may stray

# The pad is still if its readings stay this near their recent averages, for so long.
STILL_G = 0.1  # typing shakes a desk by some 0.05 g
STILL_LOGGED_G = 0.015  # without a gyro, only so tight a limit tells a desk from a calm hand
STILL_DPS = 1.5
STILL_TURN_DPS = 5  # a steady turn that is faster than this is not stillness
STILL_MS = 300
RECENT_MS = 100  # the time constant of those averages

# The gyro's bias is what it reads when the pad is not turning.
DRIFT_MS = 20_000  # a small change in it is learnt from the accelerometer's corrections, with this time constant

# The pull is a second-order Butterworth low-pass filter, which acts as a damped spring.
_SPRING_RATE = sqrt(2) * 1000 / FUSE_MS  # its natural frequency, in radians a second
_STIFFNESS = _SPRING_RATE * _SPRING_RATE
_DAMPING = sqrt(2) * _SPRING_RATE

_LOST_G = radians(LOST_DEG)  # the distance between two vectors of 1 g that are LOST_DEG apart, near enough


@dataclass(frozen=True, slots=True)
class Tilt:
    """How a pad is held at one moment."""

    up: Vector  # unit vector in the pad's frame
    roll: float  # degrees from level, positive with the right grip down
    pitch: float  # degrees from level, positive with the far edge down
    still: bool  # the pad is lying on something


class TiltFilter:
    """Turns the samples of one pad or log into tilts. Pass every sample to `update`, in order."""

    _gravity: Vector  # the estimate, in g
    _pull: Vector  # how fast the accelerometer is correcting the estimate, in g a second
    _age_ms: float  # since the last restart
    _recent_accel: Vector
    _recent_gyro: Vector
    _still_ms: float  # how long the pad has been still
    _lost_ms: float  # how long the accelerometer has steadily disagreed with the estimate
    _lost_accel: Vector  # what it read when it began to disagree

    def __init__(self) -> None:
        self._t_ms: float | None = None
        self._tilt = Tilt((0.0, 1.0, 0.0), 0.0, 0.0, False)
        self._bias = ZERO
        self._cross_check = CrossCheck()
        self._restart(ZERO, ZERO)

    def update(self, sample: Sample) -> Tilt:
        """Take the next sample into account, and return the tilt after it."""
        if not sample.has_motion:
            return self._tilt
        dt_ms = None if self._t_ms is None else sample.t_ms - self._t_ms
        self._t_ms = sample.t_ms
        if dt_ms is None or not 0 <= dt_ms <= GAP_MS:
            self._restart(sample.accel, sample.gyro)
            self._cross_check.restart(sample.accel)
        elif sample.logged:
            self._time_stillness(sample.accel, ZERO, ZERO, dt_ms, STILL_LOGGED_G)
            self._gravity = _toward(self._gravity, sample.accel, 1 - exp(-dt_ms / SMOOTH_MS))
        elif dt_ms > 0:
            self._time_stillness(sample.accel, sample.gyro, self._bias, dt_ms, STILL_G)
            turned = self._fuse(sample.accel, sample.gyro, dt_ms)
            self._learn_drift(turned, dt_ms)
            self._restart_if_lost(sample, dt_ms)
            if self._cross_check.add(sample.accel, sample.gyro, dt_ms):
                self._take_correction()

        x, y, z = self._gravity
        if length := hypot(x, y, z):
            roll, pitch = angles(x, y, z)
            if abs(roll) > UPRIGHT_DEG:  # on its side the pad has no meaningful pitch, so keep the last one
                pitch = self._tilt.pitch
            up = (x / length, y / length, z / length)
            self._tilt = Tilt(up, roll, pitch, self._still_ms >= STILL_MS)
        return self._tilt

    def _restart(self, accel: Vector, gyro: Vector) -> None:
        """Forget everything but the gyro's bias, and take this reading for gravity."""
        self._gravity = self._recent_accel = self._lost_accel = accel
        self._recent_gyro = gyro
        self._pull = ZERO
        self._age_ms = self._still_ms = self._lost_ms = 0.0

    def _time_stillness(self, accel: Vector, gyro: Vector, bias: Vector, dt_ms: float, still_g: float) -> None:
        """Keep count of how long the pad has been still."""
        share = 1 - exp(-dt_ms / RECENT_MS)
        self._recent_accel = _toward(self._recent_accel, accel, share)
        self._recent_gyro = _toward(self._recent_gyro, gyro, share)
        still = (
            dist(accel, self._recent_accel) < still_g
            and dist(gyro, self._recent_gyro) < STILL_DPS
            and dist(gyro, bias) < STILL_TURN_DPS
        )
        self._still_ms = self._still_ms + dt_ms if still else 0

    def _fuse(self, accel: Vector, gyro: Vector, dt_ms: float) -> Vector:
        """Turn the estimate by the gyro, then pull it toward the accelerometer. Return it as it was between the two."""
        dt_s = dt_ms / 1000
        bx, by, bz = self._bias
        radians_per_dps = radians(dt_s)
        # Seen from the pad, gravity turns the opposite way to the pad.
        turn = ((bx - gyro[0]) * radians_per_dps, (by - gyro[1]) * radians_per_dps, (bz - gyro[2]) * radians_per_dps)
        turned, (px, py, pz) = _rotate(turn, self._gravity, self._pull)
        self._age_ms += dt_ms
        if self._age_ms < FUSE_MS:
            # There are too few readings for the spring yet, so take the mean of them all. The pull stays zero.
            self._gravity = _toward(turned, accel, dt_ms / (self._age_ms + dt_ms))
        else:
            x, y, z = turned
            spring = _STIFFNESS * dt_s
            kept = 1 - _DAMPING * dt_s
            px = px * kept + (accel[0] - x) * spring
            py = py * kept + (accel[1] - y) * spring
            pz = pz * kept + (accel[2] - z) * spring
            self._pull = (px, py, pz)
            self._gravity = (x + px * dt_s, y + py * dt_s, z + pz * dt_s)
        return turned

    def _take_correction(self) -> None:
        self._bias, gravity = self._cross_check.correction(self._bias, self._gravity)
        if gravity is not None:
            self._gravity = gravity
            self._pull = ZERO
            self._age_ms = CORRECTED_AGE_MS

    def _learn_drift(self, gravity: Vector, dt_ms: float) -> None:
        """Improve the estimate of what the gyro reads when the pad is not turning."""
        # The cross product of gravity and the pull is the turn that the accelerometer keeps having to add.
        x, y, z = gravity
        px, py, pz = self._pull
        bx, by, bz = self._bias
        gain = degrees(dt_ms / DRIFT_MS)
        self._bias = (
            bx + (y * pz - z * py) * gain,
            by + (z * px - x * pz) * gain,
            bz + (x * py - y * px) * gain,
        )

    def _restart_if_lost(self, sample: Sample, dt_ms: float) -> None:
        """Restart after a turn that the gyro missed, which the slow pull would take seconds to correct."""
        accel = sample.accel
        disagrees = dist(accel, self._gravity) > _LOST_G and abs(hypot(*accel) - 1) < STEADY_G
        if not disagrees:
            self._lost_ms = 0
            return
        if self._lost_ms == 0:
            self._lost_accel = accel
        elif dist(accel, self._lost_accel) >= STEADY_G:  # the reading is moving, so it is not gravity alone
            self._lost_ms = 0
            return
        self._lost_ms += dt_ms
        if self._lost_ms >= LOST_MS:
            self._restart(accel, sample.gyro)


def _toward(start: Vector, goal: Vector, share: float) -> Vector:
    """Return the point that lies `share` of the way from `start` to `goal`."""
    x, y, z = start
    return x + (goal[0] - x) * share, y + (goal[1] - y) * share, z + (goal[2] - z) * share


def _rotate(turn: Vector, *vectors: Vector) -> list[Vector]:
    """Rotate each vector about the axis `turn`, by that axis's length in radians. This is Rodrigues' formula."""
    angle = hypot(*turn)
    if not angle:
        return list(vectors)
    kx, ky, kz = turn[0] / angle, turn[1] / angle, turn[2] / angle
    cosine, sine = cos(angle), sin(angle)
    turned = []
    for x, y, z in vectors:
        along = (kx * x + ky * y + kz * z) * (1 - cosine)
        turned.append(
            (
                x * cosine + (ky * z - kz * y) * sine + kx * along,
                y * cosine + (kz * x - kx * z) * sine + ky * along,
                z * cosine + (kx * y - ky * x) * sine + kz * along,
            )
        )
    return turned
