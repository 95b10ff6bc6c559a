"""A large number made of block characters, for dialogs where the graphics are text."""

from ds4maze.graphics import pixel_font

_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def large_number(number: str, scale: int = 1) -> list[str]:
    """Its rows. Each of the font's dots is `scale` columns wide."""
    pixels = ["".join(dot * scale for dot in row) for row in pixel_font.rows_of(number) for _ in range(scale)]
    if len(pixels) % 2:
        pixels.append("." * len(pixels[0]))
    return [_in_halves(upper, lower) for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)]


def _in_halves(upper: str, lower: str) -> str:
    return "".join(_HALVES[top + bottom] for top, bottom in zip(upper, lower, strict=True))
