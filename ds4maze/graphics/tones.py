"""Shades that keep their hue. A colour that is only darkened turns muddy, above all among 256 colours."""

from ds4maze.graphics.contrast import channels


def deeper(colour: int, share: float) -> int:
    """A darker and richer colour. Its strongest channel loses this share, and the weaker ones lose more."""
    strongest = max(*channels(colour), 1)
    power = 1 + 2.5 * share
    values = (round(strongest * (1 - share) * (value / strongest) ** power) for value in channels(colour))
    return int.from_bytes(values)
