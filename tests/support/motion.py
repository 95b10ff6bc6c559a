"""Scoring an estimate of "up" against the BROAD excerpts, whose frame has +z up."""

import csv
import math

from ds4input import Sample, TiltFilter


def load_excerpt(path):
    with path.open(encoding="utf-8") as lines:
        return [[*map(float, row)] for row in list(csv.reader(lines))[1:]]


def our_estimates(rows):
    tilts = TiltFilter()
    for t_ms, ax, ay, az, gx, gy, gz, *_ in rows:
        x, y, z = tilts.update(Sample(t_ms, (ax, az, -ay), (gx, gz, -gy))).up
        yield x, -z, y


def inclination_error(rows, estimates):
    """RMSE in degrees over the rows in motion."""
    chords = [math.dist(up, row[7:10]) for row, up in zip(rows, estimates, strict=True) if row[10]]
    return math.sqrt(sum(math.degrees(2 * math.asin(chord / 2)) ** 2 for chord in chords) / len(chords))
