"""Large writing for dialogs, made of block characters. It needs no renderer, so it leaves the board's pane alone."""

from collections.abc import Sequence

from ds4maze.graphics import pixel_font

PAUSE_SIGN = ("██ ██", "██ ██", "▀▀ ▀▀")

_POINT = (".", ".", ".", ".", "#")
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def large_number(number: str, scale: int = 1) -> list[str]:
    """The rows of a number, which may have a decimal point. Each pixel is `scale` columns wide."""
    letters = [_POINT if digit == "." else pixel_font.rows_of(digit) for digit in number]
    return in_half_blocks([".".join(letter[y] for letter in letters) for y in range(pixel_font.HEIGHT)], scale)


def in_half_blocks(dots: Sequence[str], scale: int) -> list[str]:
    """Lines of block characters for a font's rows of "#" and ".". Each dot is `scale` columns wide."""
    pixels = ["".join(dot * scale for dot in row) for row in dots for _ in range(scale)]
    if len(pixels) % 2:
        pixels.append("." * len(pixels[0]))
    return [_in_halves(upper, lower) for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)]


def _in_halves(upper: str, lower: str) -> str:
    return "".join(_HALVES[top + bottom] for top, bottom in zip(upper, lower, strict=True))
