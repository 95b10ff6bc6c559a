"""Some rows of one sensor, column by column, as the fall finder and the figures take them."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple


class Readings(NamedTuple):
    """Five lists of one length. Times count from the log's first row, and never go back."""

    t_ms: list[float]
    x: list[float]
    y: list[float]
    z: list[float]
    magnitude: list[float]


def readings_in(rows: Sequence[tuple[float, list[float]]], columns: Sequence[int]) -> Readings:
    """Take a sensor's three columns from rows that `Log.rows` gave."""
    x, y, z = ([row[column] for _, row in rows] for column in columns)
    return Readings([t_ms for t_ms, _ in rows], x, y, z, list(map(hypot, x, y, z)))
