"""Find out whether a server sends its gyro's pitch with the wrong sign, as evdevhook2 does for a DualShock 4.

The protocol's description gives no signs, and a packet does not say which server sent it. So the gyro is checked
against the accelerometer: as the pad pitches, gravity must move the way that the gyro says.
"""

from math import dist, hypot, radians

from ds4input.sample import ZERO, Vector
from ds4input.vectors import add

# Each stretch of time is one vote, if the pad pitched far enough in it and one sign explains how gravity moved.
STRETCH_MS = 200
LEAST_PITCH_DEG = 3
MOST_UNEXPLAINED = 0.4  # as a share of the pitch
STEADY_G = 0.1  # a reading that is further from 1 g is not gravity alone

DECIDING_LEAD = 3  # votes
_GREATEST_LEAD = 10  # so that the answer can still change


class PitchSign:
    """Takes the sign as right until the motion has shown otherwise several times."""

    def __init__(self) -> None:
        self._is_wrong = False
        self._lead = 0  # of the votes for right over those for wrong
        self._last_ms: float | None = None
        self._start_stretch(0, ZERO)

    def corrected(self, t_ms: float, accel: Vector, gyro: Vector) -> Vector:
        """Take a reading into account, and return its gyro with the right sign."""
        if self._last_ms is None or t_ms - self._last_ms > STRETCH_MS:
            self._start_stretch(t_ms, accel)
        else:
            self._add_turn(accel, gyro, (t_ms - self._last_ms) / 1000)
            if t_ms - self._start_ms >= STRETCH_MS:
                self._vote(accel)
                self._start_stretch(t_ms, accel)
        self._last_ms = t_ms
        return (0 - gyro[0], gyro[1], gyro[2]) if self._is_wrong else gyro

    def _start_stretch(self, t_ms: float, accel: Vector) -> None:
        self._start_ms = t_ms
        self._start_accel = accel
        # How far the gyro says that gravity has moved since then, in g.
        self._by_pitch = ZERO
        self._by_other_axes = ZERO

    def _add_turn(self, accel: Vector, gyro: Vector, dt_s: float) -> None:
        """Seen from the pad, gravity moves by its cross product with the turn."""
        x, y, z = accel
        about_x, about_y, about_z = (radians(rate) * dt_s for rate in gyro)
        self._by_pitch = add(self._by_pitch, (0, z * about_x, -y * about_x))
        self._by_other_axes = add(self._by_other_axes, (y * about_z - z * about_y, -x * about_z, x * about_y))

    def _vote(self, accel: Vector) -> None:
        pitched = hypot(*self._by_pitch)
        is_steady = all(abs(hypot(*reading) - 1) < STEADY_G for reading in (self._start_accel, accel))
        if not is_steady or pitched < radians(LEAST_PITCH_DEG):
            return
        without_pitch = add(self._start_accel, self._by_other_axes)
        allowed = MOST_UNEXPLAINED * pitched
        if dist(add(without_pitch, self._by_pitch), accel) < allowed:
            self._lead = min(self._lead + 1, _GREATEST_LEAD)
        elif dist(without_pitch, add(accel, self._by_pitch)) < allowed:
            self._lead = max(self._lead - 1, -_GREATEST_LEAD)
        if abs(self._lead) >= DECIDING_LEAD:
            self._is_wrong = self._lead < 0
