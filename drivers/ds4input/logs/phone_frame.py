"""Warn of a phone's export that is read as a pad's log, because it is in g and its header names no app.

Its axes are then not turned into the pad's. People put the same headers on ds4rd's logs, so this is only a warning.
"""

from collections.abc import Sequence

from ds4input.logs.header import sensor_columns
from ds4input.logs.layout import Layout, Rows

_START_ROWS = 20
_FLAT_G = 0.8  # a phone that lies flat has gravity on z, which a pad has only when it stands on an edge

_PHONE_FRAME = (
    "gravity starts on z, as a phone's does, but the axes are read as a pad's. "
    "If this is a phone's export, head its x, y and z columns gFx, gFy and gFz"
)


def frame_warnings(header: Sequence[str], rows: Rows, layout: Layout) -> list[str]:
    """Return the warning if a log with named axes starts as a phone that lies flat, and otherwise none."""
    if "g" not in layout or not sensor_columns(header):
        return []
    z_column = layout["g"][2]
    starts_flat = all(abs(row[z_column]) > _FLAT_G for row in rows[:_START_ROWS])
    return [_PHONE_FRAME] if starts_flat else []
