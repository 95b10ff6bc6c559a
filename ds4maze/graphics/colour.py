"""Colours for art, as 0xRRGGBB, and the palette through which a theme reaches it."""

from typing import NamedTuple

from ds4maze.graphics.contrast import channels

BLACK = 0x000000
WHITE = 0xFFFFFF


class Palette(NamedTuple):
    """What a theme comes to for art. Materials such as wood have colours of their own, and signals have these."""

    named: tuple[tuple[str, int], ...]  # the liveliest look of each colour that a style can name
    ground: int  # the terminal's background, or our best guess at it
    is_light: bool  # whether that is a light one


def mix(first: int, second: int, share: float) -> int:
    """The colour that is `share` of the way from the first to the second."""
    pairs = zip(channels(first), channels(second), strict=True)
    red, green, blue = (round(start + (end - start) * share) for start, end in pairs)
    return red << 16 | green << 8 | blue


def lighter(colour: int, share: float) -> int:
    return mix(colour, WHITE, share)


def darker(colour: int, share: float) -> int:
    return mix(colour, BLACK, share)
