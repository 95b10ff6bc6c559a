"""How well one colour shows against another, by the measure of the Web Content Accessibility Guidelines (WCAG).

A colour is a number, 0xRRGGBB.
"""

from functools import cache

TEXT_CONTRAST = 4.5  # the least for letters, digits and icons
FILL_CONTRAST = 3.0  # the least for solid shapes, such as a wall or a ball


def channels(colour: int) -> tuple[int, int, int]:
    """Its red, green and blue, each from 0 to 255."""
    return colour >> 16, colour >> 8 & 255, colour & 255


@cache
def luminance(colour: int) -> float:
    """How much light a colour gives, from 0 for black to 1 for white."""
    red, green, blue = (_linear(channel / 255) for channel in channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: int, other: int) -> float:
    """From 1, for colours that are equally light, to 21 for black and white."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _linear(share: float) -> float:
    """Undo the gamma curve of sRGB."""
    if share <= 0.04045:
        return share / 12.92
    return float(((share + 0.055) / 1.055) ** 2.4)
