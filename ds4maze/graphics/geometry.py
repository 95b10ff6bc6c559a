"""Places and sizes, on a board or in a window. x grows to the right, and y grows downward."""

from typing import NamedTuple

Point = tuple[int, int]
Spot = tuple[float, float]  # a place that may lie between points


class Size(NamedTuple):
    cols: int
    rows: int

    def __str__(self) -> str:
        return f"{self.cols}x{self.rows}"


def sign(value: int) -> int:
    """-1, 0 or 1."""
    return (value > 0) - (value < 0)


def centre(cell: Point) -> Spot:
    """The middle of a board's cell."""
    return cell[0] + 0.5, cell[1] + 0.5
