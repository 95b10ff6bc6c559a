"""Art in half blocks that belongs to no board, and lies over whatever a canvas already has."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from PIL import Image

from ds4maze.graphics.brush import Glyphs, Medium, paint
from ds4maze.graphics.canvas import Canvas, Cell
from ds4maze.graphics.colour import Palette, mix
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Art
from ds4maze.graphics.styles import exact, parse_style
from ds4maze.renderers.blocks_frame import layer_at
from ds4maze.renderers.half_blocks import HalfBlocks, nearest_of_256

_OPAQUE = 255
_FAINTEST = 48  # a pixel with less alpha than this changes nothing
_KEPT_CELLS = 4096


class _Pixel(NamedTuple):
    colour: int
    alpha: int


class CellPicture:
    """Layers of art, lowest first, in the middle of so many cells, at `scale` half blocks to a unit."""

    def __init__(self, layers: Sequence[Art], cells: Size, scale: float, palette: Palette, true_colour: bool) -> None:
        self._ground = palette.ground
        self._true_colour = true_colour
        self._solid_runs: list[tuple[int, int, list[Cell]]] = []  # each with its column and row
        self._partly_clear: list[tuple[int, int, _Pixel, _Pixel]] = []
        self._glyphs: list[Glyphs] = []
        image = Image.new("RGBA", (cells.cols, 2 * cells.rows))
        for art in layers:
            picture = paint(art, Medium(scale, scale, palette, coarse=True))
            left, top, _, _ = layer_at(picture, (image.width / 2, image.height / 2)).area
            image.alpha_composite(picture.image, (max(0, left), max(0, top)), (max(0, -left), max(0, -top)))
            self._glyphs += [each.moved(left, top) for each in picture.glyphs]
        self._sort_cells(image)

    def draw(self, canvas: Canvas, left: int = 0, top: int = 0) -> None:
        for x, y, run in self._solid_runs:
            canvas.put(left + x, top + y, run)
        for x, y, upper, lower in self._partly_clear:
            beneath = _cell_at(canvas, left + x, top + y)
            canvas.put(left + x, top + y, [_blended(beneath, upper, lower, self._ground, self._true_colour)])
        for glyphs in self._glyphs:
            self._print(canvas, glyphs.moved(left, 2 * top))

    def _sort_cells(self, image: Image.Image) -> None:
        data, alphas, width = image.tobytes(), image.getchannel("A").tobytes(), image.width

        def pixel_at(index: int) -> _Pixel:
            return _Pixel(int.from_bytes(data[4 * index : 4 * index + 3]), alphas[index])

        half_blocks = HalfBlocks(self._ground, self._true_colour)
        for y, row in enumerate(half_blocks.rows(image.tobytes(), image.width, keep=False)):
            start, x = 2 * y * width, 0
            pairs = zip(alphas[start : start + width], alphas[start + width : start + 2 * width], strict=True)
            for pair, run in groupby(pairs):
                end = x + len(list(run))
                if min(pair) == _OPAQUE:
                    self._solid_runs.append((x, y, row[x:end]))
                elif max(pair) >= _FAINTEST:
                    self._partly_clear += [
                        (each, y, pixel_at(start + each), pixel_at(start + width + each)) for each in range(x, end)
                    ]
                x = end

    def _print(self, canvas: Canvas, glyphs: Glyphs) -> None:
        ink = exact(glyphs.colour if self._true_colour else nearest_of_256(glyphs.colour))
        y = int(glyphs.y // 2)
        for x, glyph in enumerate(glyphs.text, int(glyphs.x - len(glyphs.text) / 2 + 0.5)):
            _, lower = _halves_of(_cell_at(canvas, x, y))
            canvas.text(x, y, glyph, f"bold {ink}" if lower is None else f"bold {ink} on {exact(lower)}")


def _cell_at(canvas: Canvas, x: int, y: int) -> Cell:
    if 0 <= x < canvas.width and 0 <= y < canvas.height:
        return canvas.rows[y][canvas.corner[0] + x]
    return " ", ""


def _halves_of(cell: Cell) -> tuple[int | None, int | None]:
    """The colours of a cell's upper and lower half. Any that is not exact counts as the terminal's background, None."""
    glyph, style = cell
    parts = parse_style(style)
    front, back = (int(word[1:], 16) if word.startswith("#") else None for word in (parts.foreground, parts.background))
    return front if glyph == "▀" else back, front if glyph == "▄" else back


@lru_cache(maxsize=_KEPT_CELLS)
def _blended(beneath: Cell, upper_pixel: _Pixel, lower_pixel: _Pixel, ground: int, true_colour: bool) -> Cell:
    words = []
    for old, (colour, alpha) in zip(_halves_of(beneath), (upper_pixel, lower_pixel), strict=True):
        if alpha < _FAINTEST:
            words.append("" if old is None else exact(old))
        else:
            new = mix(ground if old is None else old, colour, alpha / _OPAQUE)
            words.append(exact(new if true_colour else nearest_of_256(new)))
    upper, lower = words
    if not upper:
        return "▄", lower
    if not lower:
        return "▀", upper
    return (" ", f"on {upper}") if upper == lower else ("▄", f"{lower} on {upper}")
