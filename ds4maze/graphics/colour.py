"""Colours for art, as 0xRRGGBB, and the palette through which a theme reaches it."""

from typing import NamedTuple

from ds4maze.graphics.contrast import channels

BLACK = 0x000000
WHITE = 0xFFFFFF
INK = 0x121212  # for eyes, outlines and writing
CUBE_LEVELS = (0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF)  # of each channel, in the 256-colour palette


class Palette(NamedTuple):
    """What a theme comes to for art. Materials such as wood have colours of their own, and signals have these."""

    named: tuple[tuple[str, int], ...]  # the liveliest look of each colour that a style can name
    ground: int  # the terminal's background, or our best guess at it
    is_light: bool  # whether that is a light one

    def colour(self, name: str) -> int:
        return dict(self.named)[name]


def mix(first: int, second: int, share: float) -> int:
    """The colour that is `share` of the way from the first to the second."""
    pairs = zip(channels(first), channels(second), strict=True)
    red, green, blue = (round(start + (end - start) * share) for start, end in pairs)
    return red << 16 | green << 8 | blue


def lighter(colour: int, share: float) -> int:
    return mix(colour, WHITE, share)


def darker(colour: int, share: float) -> int:
    return mix(colour, BLACK, share)


def deeper(colour: int, share: float) -> int:
    """A darker and richer colour. One that is only darkened turns muddy, above all among 256 colours.

    Its strongest channel loses this share, and the weaker ones lose more.
    """
    strongest = max(*channels(colour), 1)
    power = 1 + 2.5 * share
    values = (round(strongest * (1 - share) * (value / strongest) ** power) for value in channels(colour))
    return int.from_bytes(values)
