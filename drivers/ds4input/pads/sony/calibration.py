"""Turn the raw counts of a pad's motion sensors into g and degrees a second.

Each pad is measured at the factory, and gives the results in a feature report. `parse` reads that report.
A pad that has no believable one gets the `NOMINAL` calibration, which is a few percent off at worst.
"""

from collections.abc import Sequence
from struct import Struct
from typing import NamedTuple

from ds4input.sample import Vector

COUNTS_PER_G = 8192
COUNTS_PER_DPS = 16.4

# A calibration beyond these limits is taken for nonsense. The scales are relative to the nominal ones.
MAX_BIAS = 1024
MIN_SCALE = 0.5
MAX_SCALE = 1.5

_FIELDS = Struct("<x17h")
_GYRO_BIAS = slice(0, 3)
_GYRO_LIMITS = slice(3, 9)  # what each axis read while it was turned one way, and then the other
_GYRO_SPEEDS = slice(9, 11)  # the speeds of those two turns, in degrees a second
_ACCEL_LIMITS = slice(11, 17)  # what each axis read pointing up, and then down: X+ X- Y+ Y- Z+ Z-


class Calibration(NamedTuple):
    """The zero point and the scale of six axes: the gyro's x, y and z, and then the accelerometer's."""

    bias: Sequence[float]  # the count that means zero
    counts: Sequence[float]  # the counts in one degree a second, or in one g

    def apply(self, motion: Sequence[int]) -> tuple[Vector, Vector]:
        """Convert six raw counts. Return the accelerometer's vector and then the gyro's, as a Sample takes them."""
        bias, counts = self
        gx, gy, gz, ax, ay, az = motion
        return (
            ((ax - bias[3]) / counts[3], (ay - bias[4]) / counts[4], (az - bias[5]) / counts[5]),
            ((gx - bias[0]) / counts[0], (gy - bias[1]) / counts[1], (gz - bias[2]) / counts[2]),
        )


NOMINAL = Calibration((0,) * 6, (COUNTS_PER_DPS,) * 3 + (COUNTS_PER_G,) * 3)


def parse(report: bytes) -> Calibration | None:
    """Read a calibration report. Return None if it is short, empty or absurd, as those of cloned pads can be."""
    if len(report) < _FIELDS.size:
        return None
    fields = _FIELDS.unpack_from(report)
    span_dps = sum(fields[_GYRO_SPEEDS])
    if span_dps == 0:
        return None

    bias: list[float] = []
    counts: list[float] = []
    for zero, (plus, minus) in zip(fields[_GYRO_BIAS], _pair_gyro_limits(fields[_GYRO_LIMITS]), strict=True):
        bias.append(zero)
        counts.append((abs(plus - zero) + abs(minus - zero)) / span_dps)
    accel_limits = fields[_ACCEL_LIMITS]
    for plus, minus in zip(accel_limits[::2], accel_limits[1::2], strict=True):
        bias.append((plus + minus) / 2)
        counts.append((plus - minus) / 2)
    calibration = Calibration(bias, counts)
    return calibration if _is_believable(calibration) else None


def _pair_gyro_limits(limits: Sequence[int]) -> list[tuple[int, int]]:
    """Return the plus and the minus limit of each axis.

    Pads give them as X+ X- Y+ Y- Z+ Z-, or as X+ Y+ Z+ X- Y- Z-. The link is no safe guide to which,
    but the second value is negative only in the first order.
    """
    if limits[1] < 0:
        return list(zip(limits[::2], limits[1::2], strict=True))
    return list(zip(limits[:3], limits[3:], strict=True))


def _is_believable(calibration: Calibration) -> bool:
    if any(abs(bias) > MAX_BIAS for bias in calibration.bias):
        return False
    scales = [found / nominal for found, nominal in zip(calibration.counts, NOMINAL.counts, strict=True)]
    return all(MIN_SCALE <= scale <= MAX_SCALE for scale in scales)
