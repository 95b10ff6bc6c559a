"""Check the gyro against the accelerometer over the last few seconds, to find what the tilt filter has got wrong.

Add to each reading of the accelerometer the turn that the gyro has measured so far, and the result should never
change: it is gravity as it was at the start. Call that the unturned reading. A real turn, however slow, leaves it
alone, since both sensors see the turn. A shake scatters it. But a bias in the gyro makes it creep steadily:

    unturned reading = constant + bias x (the integral of the accelerometer)

That is linear in the bias, so least squares finds a bias of any size. The scatter about the fit says whether to
believe it. Readings are averaged in short blocks first, which takes out a hand's tremor and most of the work.
"""

from collections import deque
from collections.abc import Sequence
from math import degrees, dist, hypot, radians, sqrt
from typing import NamedTuple

from ds4input.sample import ZERO, Vector
from ds4input.vectors import add, cross, dot, mean, scale, solve, subtract

BLOCK_MS = 100

# A new bias is believed if the creep that it explains is so many times the scatter, by the window's size in blocks.
# Pushing the pad can imitate creep for a moment, but not for long, so a longer window needs less.
CREEP_TO_SCATTER = {30: 1.5, 20: 2.5, 10: 6.0}
# This share of that will do if the pad keeps one pose and the new bias is most of what the gyro reads.
AGREED_SHARE = 0.3
# Swinging the pad imitates creep best. So once a bias has held good, twice as much is needed at this scatter.
SWINGING_G = 0.08
LEAST_CREEP_G = 0.008
SCALE_ERROR = 0.2  # a gyro or a clock may misjudge a real turn by this share, which is no bias
LARGEST_BIAS_DPS = 90
BETTER_SHARE = 0.8  # a bias that was found is replaced by one that has less than this share of its doubt
_RELUCTANCE = 0.002  # keeps the old bias about any axis that the window says next to nothing about
_SCALE_RELUCTANCE = 0.02  # likewise keeps the scale, in a steady turn that a bias explains as well

# The estimate of gravity is wrong if a calm accelerometer has disagreed by so much, and by so many times its scatter.
ERROR_WINDOW = 7
LEAST_ERROR_G = 0.035
ERROR_TO_SCATTER = 3.0
ERROR_CALM_G = 0.03

# The pad is held in one pose if gravity strays no more than this. It is at rest if neither sensor shows any turn.
HELD_WINDOW = 10
HELD_G = 0.06
REST_DPS = 0.3
REST_SHARE = 0.07  # of the way that the bias moves toward the gyro's reading, in each block at rest

# A bias about the vertical looks just like turning on the spot. A bias seldom changes, so another steady reading
# must last many times as long to replace it. But most pads have next to none, so a return to zero needs far less.
FASTEST_SPIN_DPS = 30  # a faster one, about any axis, is a real turn
SAME_SPIN_DPS = 1.5  # readings that are nearer than this count as the same
SAME_SPIN_SHARE = 0.2  # of its distance from the bias, by which a reading may waver too
SHORTEST_SPIN_MS = 1000  # the least time that it must last
LONGEST_SPIN_MS = 10_000  # nobody turns steadily for longer
SPIN_ODDS = 10  # how many times as long, or as short
USUAL_BIAS_DPS = 4  # a smaller reading counts as zero
SHORTEST_RETURN_MS = 400


class Correction(NamedTuple):
    """What the filter should take in place of its own estimates."""

    bias: Vector
    gravity: Vector | None = None  # None if the filter's own is good


class _Block(NamedTuple):
    """The means over one block."""

    accel: Vector
    gyro: Vector
    unturned: Vector
    accel_integral: Vector  # in g seconds


class _Fit(NamedTuple):
    """What a window shows if the gyro has a certain bias."""

    gravity: Vector  # at the end of the window
    scatter_g: float


class CrossCheck:
    """Takes each reading of one pad through `add`. Whenever that returns true, `correction` is worth asking for."""

    def __init__(self) -> None:
        self._blocks: deque[_Block] = deque(maxlen=max(CREEP_TO_SCATTER))
        self._bias_doubt_dps = 0.0  # how far off the bias that was last found may be
        self._spin = _SpinWatch()
        self.restart(ZERO)

    def restart(self, accel: Vector) -> None:
        """Forget the readings so far, because the pad may have turned unseen since."""
        self._blocks.clear()
        self._readings: list[tuple[Vector, Vector, float]] = []
        self._readings_ms = 0.0
        self._last_accel = accel
        self._turned = ZERO  # the integral of gyro x accelerometer, in g
        self._accel_integral = ZERO

    def add(self, accel: Vector, gyro: Vector, dt_ms: float) -> bool:
        """Take the next reading. Return whether it ends a block."""
        self._readings.append((accel, gyro, dt_ms))
        self._readings_ms += dt_ms
        if self._readings_ms < BLOCK_MS:
            return False
        self._end_block()
        return True

    def correction(self, bias: Vector, gravity: Vector) -> Correction:
        """Return the filter's bias, improved if it can be, and a new gravity if the filter's is plainly wrong."""
        blocks = list(self._blocks)
        if len(blocks) < ERROR_WINDOW:
            return Correction(bias)
        recent = self._fit(blocks[-ERROR_WINDOW:], bias)
        error_g = dist(recent.gravity, gravity)
        if error_g > LEAST_CREEP_G or self._bias_doubt_dps > REST_DPS:  # usually all is well, and this is spared
            found = self._find_bias(blocks, bias)
            if found is not None:
                return found
        if recent.scatter_g < ERROR_CALM_G and error_g > max(LEAST_ERROR_G, ERROR_TO_SCATTER * recent.scatter_g):
            return Correction(bias, recent.gravity)
        if len(blocks) < HELD_WINDOW:
            return Correction(bias)
        return Correction(self._bias_if_held(blocks[-HELD_WINDOW:], bias))

    def _end_block(self) -> None:
        # This loop is run for every reading, so it works on plain numbers.
        tx, ty, tz = self._turned
        lx, ly, lz = self._last_accel
        sum_ax = sum_ay = sum_az = sum_gx = sum_gy = sum_gz = sum_tx = sum_ty = sum_tz = 0.0
        for (ax, ay, az), (gx, gy, gz), dt_ms in self._readings:
            half_step = radians(dt_ms / 1000) / 2
            x, y, z = (ax + lx) * half_step, (ay + ly) * half_step, (az + lz) * half_step
            tx, ty, tz = tx + gy * z - gz * y, ty + gz * x - gx * z, tz + gx * y - gy * x
            lx, ly, lz = ax, ay, az
            sum_ax, sum_ay, sum_az = sum_ax + ax * dt_ms, sum_ay + ay * dt_ms, sum_az + az * dt_ms
            sum_gx, sum_gy, sum_gz = sum_gx + gx * dt_ms, sum_gy + gy * dt_ms, sum_gz + gz * dt_ms
            sum_tx, sum_ty, sum_tz = sum_tx + tx * dt_ms, sum_ty + ty * dt_ms, sum_tz + tz * dt_ms
        per_ms = 1 / self._readings_ms
        accel = scale((sum_ax, sum_ay, sum_az), per_ms)
        gyro = scale((sum_gx, sum_gy, sum_gz), per_ms)
        unturned = add(accel, scale((sum_tx, sum_ty, sum_tz), per_ms))
        half_integral = scale(accel, self._readings_ms / 1000 / 2)
        middle_integral = add(self._accel_integral, half_integral)
        self._blocks.append(_Block(accel, gyro, unturned, middle_integral))
        self._accel_integral = add(middle_integral, half_integral)
        self._turned = (tx, ty, tz)
        self._last_accel = (lx, ly, lz)
        self._readings = []
        self._readings_ms = 0.0

    def _find_bias(self, blocks: list[_Block], old_bias: Vector) -> Correction | None:
        """Go by the longest window that plainly shows another bias, or that shows it more exactly than before."""
        for size in CREEP_TO_SCATTER:
            if len(blocks) < size:
                continue
            window = blocks[-size:]
            gyro = mean([block.gyro for block in window])
            # A pad without a gyro reads zero however it turns, and that is no bias.
            bias = ZERO if gyro == ZERO else _least_squares_bias(window, old_bias)
            if hypot(*bias) > LARGEST_BIAS_DPS:
                continue
            fit = self._fit(window, bias)
            change_dps = _tilting_dps(subtract(bias, old_bias), fit.gravity)
            turn_dps = _tilting_dps(subtract(gyro, bias), fit.gravity)
            doubt_dps = fit.scatter_g / _creep_g(size, 1) + SCALE_ERROR * turn_dps
            is_more_exact = doubt_dps < BETTER_SHARE * self._bias_doubt_dps
            is_plain = _is_plain(window, change_dps, turn_dps, fit.scatter_g, self._spin.bias_has_lasted)
            if is_more_exact or (is_plain and self._holds_throughout(window, bias, old_bias)):
                self._bias_doubt_dps = doubt_dps
                while len(self._blocks) > size:  # older blocks may be from before the bias changed
                    self._blocks.popleft()
                if not self._spin.bias_has_lasted and (up := _held_up(window)):
                    # A gyro that is off about the other axes is likely to be off about the vertical too.
                    bias = add(bias, scale(up, dot(subtract(gyro, bias), up)))
                return Correction(bias, fit.gravity)
        return None

    def _holds_throughout(self, window: Sequence[_Block], bias: Vector, old_bias: Vector) -> bool:
        """Whether the bias is the better one in each half. One misjudged turn makes a step, which is not creep."""
        middle = len(window) // 2
        halves = window[:middle], window[middle:]
        return all(self._fit(half, bias).scatter_g < self._fit(half, old_bias).scatter_g for half in halves)

    def _fit(self, window: Sequence[_Block], bias: Vector) -> _Fit:
        rate = scale(bias, radians(1))
        starts = [subtract(block.unturned, cross(rate, block.accel_integral)) for block in window]
        gravity = add(subtract(mean(starts), self._turned), cross(rate, self._accel_integral))
        return _Fit(gravity, _spread(starts))

    def _bias_if_held(self, window: Sequence[_Block], bias: Vector) -> Vector:
        """While the pad stays in one pose, the gyro's own reading shows its bias."""
        up = _held_up(window)
        if up is None:
            self._spin.interrupt()
            return bias
        gyros = [block.gyro for block in window]
        gyro = mean(gyros)
        spin_dps = dot(gyro, up)
        old_spin_dps = dot(bias, up)
        bias_spin_dps = self._spin.bias_dps(spin_dps, old_spin_dps, reads_little=hypot(*gyro) < USUAL_BIAS_DPS)
        if abs(spin_dps - old_spin_dps) > SAME_SPIN_DPS:
            return add(bias, scale(up, bias_spin_dps - old_spin_dps))
        if _spread(gyros) < REST_DPS and _turn_dps([block.accel for block in window]) < REST_DPS:
            return add(bias, scale(subtract(gyro, bias), REST_SHARE))
        return bias


class _SpinWatch:
    """Decides whether what the gyro reads about the vertical is a bias. The accelerometer cannot see such a turn."""

    def __init__(self) -> None:
        self._bias_lasted_ms = 0.0  # for how long the pad has read the present bias
        self._other_dps = 0.0  # the mean of a steady reading that differs from it
        self._other_lasted_ms = 0.0

    @property
    def bias_has_lasted(self) -> bool:
        """Whether the pad has yet been held in one pose, and read its present bias."""
        return self._bias_lasted_ms > 0

    def interrupt(self) -> None:
        """Take note of a block in which the pad was moved."""
        self._other_lasted_ms = 0.0

    def bias_dps(self, spin_dps: float, old_bias_dps: float, reads_little: bool) -> float:
        """Take the reading of one more block in which the pad was held in one pose, and return the likelier bias.

        `reads_little` says that the gyro reads next to nothing about any axis.
        """
        difference_dps = abs(spin_dps - old_bias_dps)
        if difference_dps <= SAME_SPIN_DPS:
            self._bias_lasted_ms += BLOCK_MS
            self._other_lasted_ms = 0.0
            return old_bias_dps
        if abs(spin_dps - self._other_dps) > SAME_SPIN_DPS + SAME_SPIN_SHARE * difference_dps:
            self._other_lasted_ms = 0.0
        self._other_lasted_ms += BLOCK_MS
        self._other_dps += (spin_dps - self._other_dps) * BLOCK_MS / self._other_lasted_ms
        if reads_little and abs(spin_dps) < abs(old_bias_dps):
            needed_ms = max(self._bias_lasted_ms / SPIN_ODDS, SHORTEST_RETURN_MS)
        else:
            needed_ms = max(self._bias_lasted_ms * SPIN_ODDS, SHORTEST_SPIN_MS)
        if self._other_lasted_ms < min(needed_ms, LONGEST_SPIN_MS):
            return old_bias_dps
        self._bias_lasted_ms = self._other_lasted_ms
        self._other_lasted_ms = 0.0
        return self._other_dps


def _least_squares_bias(window: Sequence[_Block], old_bias: Vector) -> Vector:
    """Return the bias that best explains the creep of the unturned readings, in degrees a second.

    A gyro of the wrong scale leaves a share of each real turn in those readings. That share is fitted as well,
    because otherwise a bias about the vertical would be found to imitate it.
    """
    integral_centre = mean([block.accel_integral for block in window])
    accel_centre = mean([block.accel for block in window])
    xx = yy = zz = xy = xz = yz = swing_squared = swing_left = 0.0
    moment = swing_moment = ZERO
    for block in window:
        x, y, z = arm = subtract(block.accel_integral, integral_centre)
        xx, yy, zz = xx + x * x, yy + y * y, zz + z * z
        xy, xz, yz = xy + x * y, xz + x * z, yz + y * z
        moment = add(moment, cross(arm, block.unturned))
        swing = subtract(block.accel, accel_centre)
        swing_moment = add(swing_moment, cross(arm, swing))
        swing_squared += dot(swing, swing)
        swing_left += dot(swing, block.unturned)
    hold = _RELUCTANCE * (xx + yy + zz)
    rows = ((yy + zz + hold, -xy, -xz), (-xy, xx + zz + hold, -yz), (-xz, -yz, xx + yy + hold))
    rate = solve(rows, add(moment, scale(old_bias, radians(hold))))  # in radians a second, if the scale is right
    rate_per_share = solve(rows, swing_moment)  # how much of that each share of the turn accounts for
    if rate is None or rate_per_share is None:
        return old_bias
    unexplained = swing_squared * (1 + _SCALE_RELUCTANCE) - dot(swing_moment, rate_per_share)
    share = (swing_left - dot(swing_moment, rate)) / unexplained if unexplained > 0 else 0.0
    share = min(max(share, -SCALE_ERROR), SCALE_ERROR)
    return scale(subtract(rate, scale(rate_per_share, share)), degrees(1))


def _held_up(window: Sequence[_Block]) -> Vector | None:
    """Return the unit vector that points up, if the pad kept one pose and did not plainly turn on the spot."""
    accels = [block.accel for block in window]
    accel = mean(accels)
    if hypot(*accel) < HELD_G or _spread(accels) > HELD_G:
        return None
    if max(abs(rate) for rate in mean([block.gyro for block in window])) > FASTEST_SPIN_DPS:
        return None
    return scale(accel, 1 / hypot(*accel))


def _is_plain(
    window: Sequence[_Block], change_dps: float, turn_dps: float, scatter_g: float, has_held_good: bool
) -> bool:
    """Whether a change of bias stands out from the scatter, and from the real turn that it leaves."""
    creep_to_scatter = CREEP_TO_SCATTER[len(window)]
    if has_held_good:
        creep_to_scatter *= 1 + scatter_g / SWINGING_G
    if turn_dps < AGREED_SHARE * change_dps and _held_up(window):
        creep_to_scatter *= AGREED_SHARE
    least_creep_g = max(LEAST_CREEP_G, creep_to_scatter * scatter_g)
    return _creep_g(len(window), change_dps) > least_creep_g and change_dps > SCALE_ERROR * turn_dps


def _creep_g(size: int, bias_dps: float) -> float:
    """The spread that a bias gives to the unturned readings of so many blocks."""
    return radians(bias_dps) * (size * BLOCK_MS / 1000) / sqrt(12)  # as of any evenly spread values


def _tilting_dps(rates: Vector, gravity: Vector) -> float:
    """How fast these rates tilt the pad, which leaves out any turn about the vertical."""
    return hypot(*cross(rates, gravity))


def _turn_dps(accels: Sequence[Vector]) -> float:
    """How fast the pad tilts, by the accelerometer's blocks alone."""
    half = len(accels) // 2
    return degrees(dist(mean(accels[:half]), mean(accels[half:]))) / (half * BLOCK_MS / 1000)


def _spread(vectors: Sequence[Vector]) -> float:
    """The root mean square of the vectors' distances from their mean."""
    centre = mean(vectors)
    return sqrt(sum(dist(vector, centre) ** 2 for vector in vectors) / len(vectors))
