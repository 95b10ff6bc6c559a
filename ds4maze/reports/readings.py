"""Some rows of one sensor, column by column, as the fall finder and the figures take them."""

from collections.abc import Iterable, Sequence
from math import hypot
from typing import NamedTuple


class Readings(NamedTuple):
    """Five lists of one length. Times count from the log's first row, and never go back."""

    t_ms: list[float]
    x: list[float]
    y: list[float]
    z: list[float]
    magnitude: list[float]


def readings_in(rows: Iterable[tuple[float, list[float]]], columns: Sequence[int]) -> Readings:
    """Take a sensor's three columns from rows that `Log.rows` gives.

    No row is kept, since thousands of live lists would keep the garbage collector busy.
    """
    x_column, y_column, z_column = columns
    times_ms, x, y, z = [], [], [], []
    for t_ms, row in rows:
        times_ms.append(t_ms)
        x.append(row[x_column])
        y.append(row[y_column])
        z.append(row[z_column])
    return Readings(times_ms, x, y, z, list(map(hypot, x, y, z)))
