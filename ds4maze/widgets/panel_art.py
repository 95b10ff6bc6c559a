"""Paints panels, buttons and headings. Each fills a sheet of so many cells, and is flat wherever text may go."""

from typing import TYPE_CHECKING

from ds4maze.graphics import lettering
from ds4maze.graphics.colour import BLACK, darker, deeper, lighter
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.shapes import Box, Fade

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

SHADOW = Size(3, 2)  # the cells that it takes on each side of a panel, in pixels


def paint_panel(brush: "Brush", face: int, edge: int) -> None:
    """In half blocks. Its edge is the inner half of its first and its last row."""
    pixel = brush.pixel
    for x, y in ((pixel, pixel), (0, 2 * pixel)):  # which leaves out the corners
        brush.fill(Box(x, y, brush.width - 2 * x, brush.height - 2 * y), edge)
    brush.fill(Box(pixel, 2 * pixel, brush.width - 2 * pixel, brush.height - 4 * pixel), face)


def paint_panel_slice(brush: "Brush", cells: Size, ends: tuple[bool, bool], face: int, edge: int) -> None:
    """In pixels, with its shadow. `ends` says whether the panel's left and right end are in this upright slice."""
    col, row = brush.width / cells.cols, brush.height / cells.rows
    left = (SHADOW.cols + 0.3) * col if ends[0] else -4 * row
    right = brush.width - (SHADOW.cols + 0.3) * col if ends[1] else brush.width + 4 * row
    top, height = (SHADOW.rows + 0.4) * row, brush.height - (2 * SHADOW.rows + 0.8) * row
    opacity = 0.3 if brush.on_light else 0.6
    brush.fill(Box(left, top + 0.4 * row, right - left, height, row), BLACK, opacity, blur=0.5 * row)
    brush.fill(Box(left, top, right - left, height, row), Fade((lighter(edge, 0.3), edge, deeper(edge, 0.25))))
    line = 0.2 * row
    brush.fill(Box(left + line, top + line, right - left - 2 * line, height - 2 * line, row - line), face)


def paint_button(brush: "Brush", rows: int, colour: int) -> None:
    """One of three rows leaves half of the outer two clear. A taller one has a lip beneath it."""
    row = brush.height / rows
    margin = row / 2 if rows == 3 else 0
    lip = deeper(colour, 0.3)
    if not brush.coarse:
        top, height = 0.8 * margin, brush.height - 1.6 * margin
        brush.fill(Box(0, top, brush.width, height, 0.6 * row), lip)
        brush.fill(Box(0, top, brush.width, height - 0.22 * row, 0.6 * row), lighter(colour, 0.25))
        brush.fill(Box(0, top + 0.08 * row, brush.width, height - 0.3 * row, 0.6 * row), colour)
    elif margin:
        brush.fill(Box(0, margin, brush.width, brush.height - 2 * margin), colour)
    else:
        brush.fill(Box(0, 0, brush.width, brush.height), darker(colour, 0.3))
        brush.fill(Box(0, 0, brush.width, brush.height - brush.pixel), colour)


def paint_pill(brush: "Brush", rows: int, colour: int) -> None:
    """A round-ended ground for one row of text, in the middle of one row or three."""
    row = brush.height / rows
    height = row if brush.coarse or rows == 1 else 1.4 * row
    brush.fill(Box(0, (brush.height - height) / 2, brush.width, height, 0 if brush.coarse else height / 2), colour)


def paint_heading(brush: "Brush", text: str, colours: tuple[int, ...], smooth_pixels: int) -> None:
    """Half blocks get smooth letters of this height, if it is not 0."""
    if smooth_pixels:
        middle = brush.width / 2, (brush.height - brush.pixel) / 2
        lettering.write(brush, text, middle, smooth_pixels * brush.pixel, colours)
    else:
        lettering.write_to_fit(brush, text, colours)
