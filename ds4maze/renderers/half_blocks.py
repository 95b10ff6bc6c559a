"""Turns pixels into cells. A cell shows two, one above the other, as a half block on a background."""

import sys
from functools import lru_cache

from ds4maze.graphics.canvas import BLANK, Cell, cells
from ds4maze.graphics.colour import CUBE_LEVELS, mix
from ds4maze.graphics.contrast import channels
from ds4maze.graphics.geometry import Point
from ds4maze.graphics.styles import exact

_GREYS = range(0x08, 0xEF, 10)
_FAINTEST = 48  # a pixel with less alpha than this shows the terminal's own background
_HUE_WEIGHT = 1.5  # a wrong hue is more noticeable than a wrong brightness
_KEPT_CELLS = 8192
_KEPT_ROWS = 400


class HalfBlocks:
    """Remembers the cells and the rows that it has made, since most of a frame is as the last one was."""

    def __init__(self, ground: int, true_colour: bool) -> None:
        self._ground = ground
        self._true_colour = true_colour
        self._cell = lru_cache(maxsize=_KEPT_CELLS)(self._make_cell)
        self._row = lru_cache(maxsize=_KEPT_ROWS)(self._make_row)
        self._tone = lru_cache(maxsize=_KEPT_CELLS)(self._make_tone)
        self._glyph_cell = lru_cache(maxsize=_KEPT_CELLS)(self._make_glyph_cell)

    def rows(self, data: bytes, width: int, keep: bool) -> list[list[Cell]]:
        """The cells of RGBA pixels, in an even number of rows. `keep` shares the rows, for those that will recur."""
        make_row = self._row if keep else self._make_row
        length = width * 4 * 2
        return [make_row(data[start : start + length]) for start in range(0, len(data), length)]

    def glyph_cells(self, data: bytes, width: int, at: Point, text: str, colour: int) -> list[Cell]:
        """The cells of some text that starts at a column and a row of those pixels, and lies within them."""
        pixels = memoryview(data).cast("I")
        start = 2 * at[1] * width + at[0]
        return [
            self._glyph_cell(glyph, pixels[index], pixels[index + width], colour)
            for index, glyph in enumerate(text, start)
        ]

    def _make_glyph_cell(self, glyph: str, upper_pixel: int, lower_pixel: int, colour: int) -> Cell:
        return cells(glyph, self._glyph_style(upper_pixel, lower_pixel, colour))[0]

    def _glyph_style(self, upper_pixel: int, lower_pixel: int, colour: int) -> str:
        upper, lower = self._tone(upper_pixel), self._tone(lower_pixel)
        ink = f"bold {exact(self._nearest(colour))}"
        if upper is None or lower is None:
            return ink
        return f"{ink} on {exact(self._nearest(mix(upper, lower, 0.5)))}"

    def _make_row(self, data: bytes) -> list[Cell]:
        pixels = memoryview(data).cast("I")
        width = len(pixels) // 2
        return list(map(self._cell, pixels[:width], pixels[width:]))

    def _make_cell(self, upper_pixel: int, lower_pixel: int) -> Cell:
        upper, lower = self._tone(upper_pixel), self._tone(lower_pixel)
        if upper is None:
            return BLANK if lower is None else ("▄", exact(lower))
        if lower is None:
            return "▀", exact(upper)
        if upper == lower:
            return " ", f"on {exact(upper)}"
        return "▄", f"{exact(lower)} on {exact(upper)}"  # fonts fill the lower half better than the upper

    def _make_tone(self, pixel: int) -> int | None:
        """The colour to show for a pixel's four bytes, or None for the terminal's background."""
        red, green, blue, alpha = pixel.to_bytes(4, sys.byteorder)
        if alpha < _FAINTEST:
            return None
        colour = red << 16 | green << 8 | blue
        return self._nearest(colour if alpha == 255 else mix(self._ground, colour, alpha / 255))

    def _nearest(self, colour: int) -> int:
        return colour if self._true_colour else nearest_of_256(colour)


@lru_cache(maxsize=_KEPT_CELLS)
def nearest_of_256(colour: int) -> int:
    """The colour of the 256-colour palette that looks most like this one."""
    red, green, blue = channels(colour)
    grey = min(_GREYS, key=lambda level: abs(level - (3 * red + 6 * green + blue) / 10))
    candidates = [(r, g, b) for r in _levels_beside(red) for g in _levels_beside(green) for b in _levels_beside(blue)]
    candidates.append((grey, grey, grey))
    best = min(candidates, key=lambda other: _difference(other[0] - red, other[1] - green, other[2] - blue))
    return best[0] << 16 | best[1] << 8 | best[2]


def _levels_beside(value: int) -> tuple[int, int]:
    below = max(level for level in CUBE_LEVELS if level <= value)
    return below, min(level for level in CUBE_LEVELS if level >= value)


def _difference(red: int, green: int, blue: int) -> float:
    """How unlike two colours look, given the differences of their channels."""
    brightness = (3 * red + 6 * green + blue) / 10
    return brightness**2 + _HUE_WEIGHT * ((red - green) ** 2 + (blue - green) ** 2 / 2 + (red - blue) ** 2 / 2) / 4
