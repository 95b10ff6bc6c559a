"""Follows one stretch of a log in which the pad weighs little, and judges whether it was in the air.

An accelerometer reads 1 g at rest and 0 in free fall. In a real fall it reads the air's drag, so the pad gains
speed at (1 - magnitude) g.
"""

GRAVITY_M_S2 = 9.8  # the value that the drop lab uses
RELEASE_G = 0.5  # a flight begins at the first row under this
IMPACT_MS = 100  # the impact is the highest reading within this long of a flight's end

# Drag grows with the square of the speed, so a fast pad may read more than RELEASE_G and still be falling.
_TERMINAL_M_S = 15  # on the low side for a pad, so that drag is never taken for a landing
# But drag grows slowly, so a jump to about 1 g is a pad at rest, whose impact came between two rows.
_JUMP_G = 0.15
_LOWEST_REST_G = 0.9  # of a coarse sensor

# A hand that shakes a pad can make it weightless for a moment. But a stroke that does so is of about 1 g each way,
# so it peaks near 2 g, and an arm is too short to keep it up. So a flight must be long, or else end hard.
_WEIGHTLESS_G = 0.2
_MIN_WEIGHTLESS_ROWS = 3
_SHORT_WEIGHTLESS_MS = 100
_LONG_WEIGHTLESS_MS = 300
_HARD_IMPACT_G = 2.5

_MAX_FLIGHT_MS = 10_000  # anything longer is a sensor that has stopped


class Flight:
    """Give it each row from the release on, until it `is_over`. `before_ms` is the row before, if there is one."""

    def __init__(self, before_ms: float | None, start_ms: float, magnitude: float) -> None:
        self.start_ms = start_ms
        self.end_ms = start_ms  # the first row after the flight, or until then the newest row
        self.release_seen = before_ms is not None
        self.landed = False
        self.peak_g = 0.0  # the highest reading since it landed
        self.peak_ms = start_ms
        self.distance_m = 0.0  # fallen from rest, with drag
        self._speed_m_s = 0.0
        self._magnitude = magnitude
        self._release_step_ms = 0.0 if before_ms is None else start_ms - before_ms
        self._last_step_ms = 0.0
        self._steps = 0  # from one stamp to a later one
        self._weightless_rows = 0  # in a row, up to now
        self._weightless_since_ms = start_ms
        self._longest_weightless_ms = 0.0
        self._note_weight(start_ms, magnitude)

    @property
    def duration_ms(self) -> float:
        return self.end_ms - self.start_ms

    @property
    def uncertainty_ms(self) -> float:
        """How far the duration may be out, since the release and the landing each came between two stamps."""
        mean_step_ms = self.duration_ms / max(self._steps, 1)
        return max(self._release_step_ms, self._last_step_ms, mean_step_ms)

    def is_over(self, t_ms: float, magnitude: float) -> bool:
        """Whether a row belongs to neither the flight nor its impact."""
        if not self.landed:
            return False
        too_short = self._longest_weightless_ms < _SHORT_WEIGHTLESS_MS
        return too_short or magnitude < RELEASE_G or t_ms > self.end_ms + IMPACT_MS

    def add(self, t_ms: float, magnitude: float) -> None:
        if not self.landed:
            self._advance(t_ms)
            self._note_weight(t_ms, magnitude)
            self.landed = self._is_landing(magnitude)
            self._magnitude = magnitude
        if self.landed and magnitude > self.peak_g:
            self.peak_g = magnitude
            self.peak_ms = t_ms

    def was_in_the_air(self) -> bool:
        if self.duration_ms > _MAX_FLIGHT_MS:
            return False
        if self.peak_g >= _HARD_IMPACT_G:
            return self._longest_weightless_ms >= _SHORT_WEIGHTLESS_MS
        # A log may begin with zeros, from before the pad's first report.
        return self.release_seen and self._longest_weightless_ms >= _LONG_WEIGHTLESS_MS

    def _is_landing(self, magnitude: float) -> bool:
        too_much_for_drag = magnitude >= RELEASE_G + (self._speed_m_s / _TERMINAL_M_S) ** 2
        jumps_to_rest = magnitude >= max(_LOWEST_REST_G, self._magnitude + _JUMP_G)
        return too_much_for_drag or jumps_to_rest

    def _advance(self, t_ms: float) -> None:
        """Each reading holds until the next row, so the impact's own reading never enters the sum."""
        step_ms = t_ms - self.end_ms
        if step_ms == 0:
            return
        step_s = step_ms / 1000
        gain_m_s = (1 - self._magnitude) * GRAVITY_M_S2 * step_s
        self.distance_m += (self._speed_m_s + gain_m_s / 2) * step_s
        self._speed_m_s += gain_m_s
        self.end_ms = t_ms
        self._last_step_ms = step_ms
        self._steps += 1

    def _note_weight(self, t_ms: float, magnitude: float) -> None:
        if magnitude >= _WEIGHTLESS_G:
            self._weightless_rows = 0
            return
        if self._weightless_rows == 0:
            self._weightless_since_ms = t_ms
        self._weightless_rows += 1
        if self._weightless_rows >= _MIN_WEIGHTLESS_ROWS:
            self._longest_weightless_ms = max(self._longest_weightless_ms, t_ms - self._weightless_since_ms)
