"""Helps to paint in whole pixels, where a tile has too few of them for smooth shapes."""

from collections.abc import Callable, Mapping, Sequence
from math import hypot
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

SMOOTH_FROM = 14  # pixels to a tile


def is_small(brush: "Brush") -> bool:
    return brush.scale < SMOOTH_FROM


def plot(brush: "Brush", side: int, symbol_at: Callable[[float, float], str], colours: Mapping[str, int]) -> None:
    """Paint a square of pixels in the middle of the sheet, asking for each by an x and a y from -1 to 1."""
    places = [(2 * index + 1) / side - 1 for index in range(side)]
    brush.dots(["".join(symbol_at(x, y) for x in places) for y in places], colours)


def plot_ring(brush: "Brush", side: int, colour: int) -> None:
    """Paint a ring that is one pixel thick."""
    plot(brush, side, lambda x, y: "#" if 0.94 - 2 / side < hypot(x, y) < 0.94 else ".", {"#": colour})


def print_lines(brush: "Brush", lines: tuple[str, str], colour: int) -> None:
    """Draw in the terminal's own lines, on a tile of four or five pixels, which has two whole rows of them."""
    for line, y in zip(lines, (0.25, 0.75), strict=True):
        brush.glyphs(line, (0.5, y), colour)


def largest_to_fit(brush: "Brush", drawings: Sequence[Sequence[str]]) -> Sequence[str]:
    """Of some drawings in whole pixels, from the smallest up, the last that is no wider than a tile."""
    return [rows for rows in drawings if len(rows[0]) <= brush.scale][-1]
