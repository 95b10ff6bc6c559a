"""Large writing for dialogs, made of block characters. It needs no renderer, so it leaves the board's pane alone."""

from ds4maze.graphics import pixel_font

PAUSE_SIGN = ("██ ██", "██ ██", "▀▀ ▀▀")

_POINT = (".", ".", ".", ".", "#")
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def large_number(number: str, scale: int = 1) -> list[str]:
    """The rows of a number, which may have a decimal point. Each pixel is `scale` columns wide."""
    letters = [_POINT if digit == "." else pixel_font.rows_of(digit) for digit in number]
    pixels = []
    for y in range(pixel_font.HEIGHT):
        row = ".".join(letter[y] for letter in letters)
        pixels += ["".join(pixel * scale for pixel in row)] * scale
    if len(pixels) % 2:
        pixels.append("." * len(pixels[0]))
    return [_in_halves(upper, lower) for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)]


def _in_halves(upper: str, lower: str) -> str:
    return "".join(_HALVES[top + bottom] for top, bottom in zip(upper, lower, strict=True))
