"""Our own rounded capitals and digits, for headings and banners. Each letter is a thick line through some points.

In half blocks every straight stroke is put on whole pixels, so that only the curves are soft.
"""

from collections.abc import Callable, Sequence
from itertools import cycle, product
from math import dist
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.graphics import bold_font, pixel_font
from ds4maze.graphics.colour import darker, lighter
from ds4maze.graphics.geometry import Size, Spot
from ds4maze.graphics.motion import between
from ds4maze.graphics.shapes import Fade, Stroke

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

# A point is two digits: 0 to 4 across, and 0 to 6 down. A "~" rounds the corner there, and a "/" lifts the pen.
_PATHS = {
    "0": "20 40~ 46~ 06~ 00~ 20",
    "1": "01 40 46",
    "2": "00 40~ 43~ 03~ 06 46",
    "3": "00 40~ 43~ 13 43~ 46~ 06",
    "4": "00 04~ 44 40 46",
    "5": "40 00 03 43~ 46~ 06",
    "6": "30 00~ 06~ 46~ 43~ 03",
    "7": "00 40 16",
    "8": "23 03~ 00~ 40~ 43~ 23 03~ 06~ 46~ 43~ 23",
    "9": "16 46~ 40~ 00~ 03~ 43",
    "A": "06 00~ 40~ 46 44 04",
    "B": "03 43~ 46~ 06 00 40~ 43~ 03",
    "C": "40 00~ 06~ 46",
    "D": "00 40~ 46~ 06 00",
    "E": "40 00 03 33 03 06 46",
    "F": "40 00 06 03 33",
    "G": "30 00~ 06~ 46~ 43 33",
    "H": "00 06 03 43 40 46",
    "I": "00 06",
    "J": "40 46~ 06~ 04",
    "K": "00 06 03 13 40 13 46",
    "L": "00 06 46",
    "M": "06 00 23 40 46",
    "N": "06 00 46 40",
    "O": "20 40~ 46~ 06~ 00~ 20",
    "P": "06 00 40~ 43~ 03",
    "Q": "20 40~ 46~ 06~ 00~ 20 / 24 46",
    "R": "06 00 40~ 43~ 03 23 46",
    "S": "40 00~ 03~ 43~ 46~ 06",
    "T": "00 40 20 26",
    "U": "00 06~ 46~ 40",
    "V": "00 26 40",
    "W": "00 06 23 46 40",
    "X": "00 46 / 40 06",
    "Y": "00 23 40 23 26",
    "Z": "00 40 06 46",
    "!": "00 03 / 06 06",
    ".": "06 06",
    ":": "01 01 / 05 05",
    "-": "03 43",
    "+": "03 43 / 21 25",
    "'": "00 01",
    ",": "45 06",
    "/": "40 06",
    "?": "00 40~ 43~ 13 / 16 16",
    " ": "",
}

# These are shares of a capital's height.
_WEIGHT = 0.23
_GAP = 0.13
_USUAL_WIDTH = 0.78
_WIDTHS = {"1": 0.48, "M": 1.0, "W": 1.0, "E": 0.72, "F": 0.7, "L": 0.68, "C": 0.72, "N": 0.84, "V": 0.86}
_WIDTHS |= {" ": 0.25, "-": 0.5, ",": 0.3, "/": 0.6, "?": 0.68} | dict.fromkeys("I!.:'", _WEIGHT)
_DEPTH = 0.07  # of the side that shows beneath a letter
_OUTLINE = 0.07

# Lower letters are written in the bold font, and the lowest in the pixel font.
_FEWEST_SMOOTH_PIXELS = 12
_FEWEST_BOLD_PIXELS = 6.5
_CURVE_STEPS = 6


Font = Callable[[str], list[str]]  # gives the rows of a text's dots


class Dots(NamedTuple):
    """A way to write in whole pixels."""

    font: Font
    size: int  # the pixels that a dot is wide


class _Letter(NamedTuple):
    lines: list[list[Spot]]
    colour: int


def width_of(text: str, height: float) -> float:
    """The width of a line whose capitals are this high."""
    return height * (sum(_WIDTHS.get(letter, _USUAL_WIDTH) + _GAP for letter in _writable(text)) - _GAP)


def write_to_fit(brush: "Brush", text: str, colours: Sequence[int]) -> None:
    """Write a line in the sheet's middle, as large as fits. In half blocks it is always crisp."""
    middle = brush.width / 2, brush.height / 2
    if not brush.coarse:
        height = min(brush.height / (1 + 2 * _DEPTH), brush.width / width_of(text or " ", 1))
        write(brush, text, (middle[0], middle[1] - height * _DEPTH / 2), height, colours)
    elif dots := dots_to_fit(text, Size(*brush.size)):
        write_in_dots(brush, text, middle, dots.font, colours, dots.size)
    else:
        brush.glyphs(text, middle, colours[0])


def dots_to_fit(text: str, pixels: Size) -> Dots | None:
    """The largest dots in which a line fits these pixels, in the bold font if that fits at all."""
    for font in (bold_font.rows_of, pixel_font.rows_of):
        rows = font(text)
        size = min(pixels.cols // max(1, len(rows[0])), pixels.rows // len(rows))
        if size:
            return Dots(font, size)
    return None


def size_of(brush: "Brush", text: str, height: float) -> Spot:
    """The width and height that this brush will give a line. In half blocks they differ from those asked for."""
    if _needs_dots(brush, height):
        rows = _font_for(brush, text, height)(text)
        return len(rows[0]) * brush.pixel, len(rows) * brush.pixel
    return width_of(text, height), height


def write(
    brush: "Brush", text: str, at: Spot, height: float, colours: Sequence[int], outline: int | None = None
) -> None:
    """Write a line, centred here, with its letters in the colours by turns."""
    if _needs_dots(brush, height):
        font = _font_for(brush, text, height)
        if outline is not None:
            for dx, dy in product((-brush.pixel, 0, brush.pixel), repeat=2):
                _write_flat_dots(brush, text, (at[0] + dx, at[1] + dy), font, outline)
        write_in_dots(brush, text, at, font, colours)
        return
    letters = _lay_out(brush, text, at, height, colours)
    weight, depth = _whole(brush, height * _WEIGHT), _whole(brush, height * _DEPTH)
    lines = [(line, letter.colour) for letter in letters for line in letter.lines]
    if outline is not None:
        thickness = weight + 2 * _whole(brush, height * _OUTLINE)
        for line, _ in lines:
            brush.fill(Stroke([*line, *_lowered(line, depth)[::-1]], thickness), outline)
    for line, colour in lines:
        brush.fill(Stroke(_lowered(line, depth), weight), darker(colour, 0.45))
    for line, colour in lines:
        face = colour if brush.coarse else Fade((lighter(colour, 0.45), colour, darker(colour, 0.08)))
        brush.fill(Stroke(line, weight), face)


def write_flat(brush: "Brush", text: str, at: Spot, height: float, colour: int) -> None:
    """As `write`, but in one flat colour, for printing on something."""
    if _needs_dots(brush, height):
        _write_flat_dots(brush, text, at, _font_for(brush, text, height), colour)
        return
    for letter in _lay_out(brush, text, at, height, [colour]):
        for line in letter.lines:
            brush.fill(Stroke(line, _whole(brush, height * _WEIGHT)), colour)


def write_in_dots(brush: "Brush", text: str, at: Spot, font: Font, colours: Sequence[int], size: int = 1) -> None:
    """As `write`, in a font whose dots are each `size` pixels wide. The bold font is lit from above."""
    for (rows, middle), colour in zip(_letters_in_dots(brush, text, at, font, size), cycle(colours), strict=False):
        if font is bold_font.rows_of:
            rows = [rows[0].replace("#", "^"), *rows[1:-1], rows[-1].replace("#", "_")]
        brush.dots(rows, {"^": lighter(colour, 0.4), "#": colour, "_": darker(colour, 0.25)}, middle, size)


def _writable(text: str) -> str:
    """In capitals, with a space for whatever we have no letter for."""
    return "".join(letter if letter in _PATHS else " " for letter in text.upper())


def _write_flat_dots(brush: "Brush", text: str, at: Spot, font: Font, colour: int) -> None:
    for rows, middle in _letters_in_dots(brush, text, at, font, size=1):
        brush.dots(rows, {"#": colour}, middle)


def _needs_dots(brush: "Brush", height: float) -> bool:
    return brush.coarse and height / brush.pixel < _FEWEST_SMOOTH_PIXELS


def _font_for(brush: "Brush", text: str, height: float) -> Font:
    """The larger of the two fonts of dots that suits the height and fits on the sheet."""
    fits = len(bold_font.rows_of(text)[0]) < brush.width * brush.scale
    return bold_font.rows_of if fits and height / brush.pixel >= _FEWEST_BOLD_PIXELS else pixel_font.rows_of


def _letters_in_dots(brush: "Brush", text: str, at: Spot, font: Font, size: int) -> list[tuple[list[str], Spot]]:
    """The dots of each letter, and its middle."""
    across = brush.width / brush.size[0]  # the width of a pixel
    x = at[0] - size * len(font(text)[0]) * across / 2 + across / 8  # off the half, so that all letters round one way
    letters = []
    for rows in map(font, text):
        width = size * len(rows[0]) * across
        letters.append((rows, (x + width / 2, at[1] + brush.pixel / 8)))
        x += width + size * across
    return letters


def _lay_out(brush: "Brush", text: str, at: Spot, height: float, colours: Sequence[int]) -> list[_Letter]:
    text = _writable(text)
    weight, gap = _whole(brush, height * _WEIGHT), _whole(brush, height * _GAP)
    widths = [_whole(brush, height * _WIDTHS.get(letter, _USUAL_WIDTH)) for letter in text]
    height = _whole(brush, height)
    left = _whole(brush, at[0] - (sum(widths) + gap * (len(text) - 1)) / 2, fewest=0)
    top = _whole(brush, at[1] - height / 2, fewest=0)
    rows = [top + weight / 2 + _whole(brush, (height - weight) * row / 6, fewest=0) for row in range(7)]
    letters = []
    for index, (letter, width) in enumerate(zip(text, widths, strict=True)):
        columns = [left + weight / 2 + (width - weight) * column / 4 for column in range(5)]
        paths = [path.split() for path in _PATHS[letter].split("/") if path]
        lines = [_line_of(path, columns, rows, (width - weight) / 2) for path in paths]
        letters.append(_Letter(lines, colours[index % len(colours)]))
        left += width + gap
    return letters


def _line_of(path: list[str], columns: list[float], rows: list[float], radius: float) -> list[Spot]:
    points = [(columns[int(word[0])], rows[int(word[1])]) for word in path]
    line = []
    for index, word in enumerate(path):
        if word.endswith("~"):
            line += _rounded(points[index - 1], points[index], points[index + 1], radius)
        else:
            line.append(points[index])
    return line


def _rounded(before: Spot, corner: Spot, after: Spot, radius: float) -> list[Spot]:
    """A curve in place of a corner. It takes no more than half of either side, which the next corner may need."""
    start, end = (between(corner, other, min(0.5, radius / dist(corner, other))) for other in (before, after))
    shares = [step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1)]
    return [between(between(start, corner, share), between(corner, end, share), share) for share in shares]


def _lowered(line: list[Spot], depth: float) -> list[Spot]:
    return [(x, y + depth) for x, y in line]


def _whole(brush: "Brush", length: float, fewest: int = 1) -> float:
    """The length as whole pixels, where they are coarse."""
    return max(fewest, round(length / brush.pixel)) * brush.pixel if brush.coarse else length
