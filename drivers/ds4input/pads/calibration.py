"""A pad's factory calibration, which turns counts into g and degrees a second."""

from collections.abc import Sequence
from struct import Struct
from typing import NamedTuple

from ds4input.sample import Vector

COUNTS_PER_G = 8192
COUNTS_PER_DPS = 16.4
MAX_BIAS = 1024

_FIELDS = Struct("<x17h")


class Calibration(NamedTuple):
    """Each field has gyro x, y, z, then accelerometer x, y, z."""

    bias: Sequence[float]
    counts: Sequence[float]

    def apply(self, motion: Sequence[int]) -> tuple[Vector, Vector]:
        """The accelerometer and the gyro."""
        bias, counts = self
        gx, gy, gz, ax, ay, az = motion
        return (
            ((ax - bias[3]) / counts[3], (ay - bias[4]) / counts[4], (az - bias[5]) / counts[5]),
            ((gx - bias[0]) / counts[0], (gy - bias[1]) / counts[1], (gz - bias[2]) / counts[2]),
        )


NOMINAL = Calibration((0,) * 6, (COUNTS_PER_DPS,) * 3 + (COUNTS_PER_G,) * 3)


def parse(report: bytes) -> Calibration | None:
    """None for the short, empty or absurd reports of clones."""
    if len(report) < _FIELDS.size:
        return None
    fields = _FIELDS.unpack_from(report)
    gyro_bias, limits, speed, accel = fields[:3], fields[3:9], fields[9] + fields[10], fields[11:]
    if not speed:
        return None
    # The order is X+ X- Y+ Y- Z+ Z-, or X+ Y+ Z+ X- Y- Z-. The link does not tell which; the signs do.
    plus, minus = (limits[::2], limits[1::2]) if limits[1] < 0 else (limits[:3], limits[3:])
    bias: list[float] = list(gyro_bias)
    counts = [(abs(p - b) + abs(m - b)) / speed for p, m, b in zip(plus, minus, gyro_bias, strict=True)]
    for high, low in zip(accel[::2], accel[1::2], strict=True):
        bias.append((high + low) / 2)
        counts.append((high - low) / 2)
    sane = all(abs(b) <= MAX_BIAS for b in bias) and all(
        0.5 <= found / nominal <= 1.5 for found, nominal in zip(counts, NOMINAL.counts, strict=True)
    )
    return Calibration(bias, counts) if sane else None
