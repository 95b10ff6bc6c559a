"""Dims a board that has been drawn, to show that it cannot be played yet."""

from functools import lru_cache
from typing import TYPE_CHECKING

from ds4maze.graphics.canvas import Canvas, Cell
from ds4maze.graphics.contrast import channels
from ds4maze.graphics.scene import OVERLAY_UNITS, Art, Sprite
from ds4maze.graphics.shapes import Box
from ds4maze.graphics.styles import exact, has_background, parse_style

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_KEPT_CELLS = 4096
# Stretches of the 256-colour palette's ramp of greys, from the darkest.
_GREYS_ON_DARK = range(0x12, 0x77, 10)
_GREYS_ON_LIGHT = range(0x8A, 0xEF, 10)
_VEIL_OPACITY = 0.6
_VEIL_SPARE = 1.2  # since a cell is only about twice as high as it is wide


def dim_cells(canvas: Canvas, on_light: bool) -> None:
    """Turn text and half blocks to faint greys."""
    span = slice(canvas.corner[0], canvas.corner[0] + canvas.width)
    canvas.paste([[_dimmed(cell, on_light) for cell in row[span]] for row in canvas.rows])


def veil_for(canvas: Canvas, ground: int) -> Sprite:
    """An overlay that dims an image which fills this canvas."""
    width, height = canvas.width / 2, canvas.height
    unit = min(width / OVERLAY_UNITS.cols, height / OVERLAY_UNITS.rows) / _VEIL_SPARE
    return Sprite((0.5, 0.5), Art(_paint_veil, (ground,), width / unit, height / unit))


def _paint_veil(brush: "Brush", ground: int) -> None:
    brush.fill(Box(0, 0, brush.width, brush.height), ground, opacity=_VEIL_OPACITY)


@lru_cache(maxsize=_KEPT_CELLS)
def _dimmed(cell: Cell, on_light: bool) -> Cell:
    glyph, style = cell
    if "#" in style:
        parts = parse_style(style)
        front, back = _grey_for(parts.foreground, on_light), _grey_for(parts.background, on_light)
        return glyph, f"{front} on {back}".strip() if back else front
    if glyph == " ":
        return ("░", "grey") if has_background(style) else cell
    return glyph, "grey"


def _grey_for(word: str, on_light: bool) -> str:
    if not word.startswith("#"):
        return ""
    red, green, blue = channels(int(word[1:], 16))
    brightness = (3 * red + 6 * green + blue) / 10 / 256
    greys = _GREYS_ON_LIGHT if on_light else _GREYS_ON_DARK
    return exact(0x010101 * greys[int(brightness * len(greys))])
