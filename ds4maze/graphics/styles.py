"""A style says in words how text looks: "yellow", "bold cyan", "ink on red", "on shade", or "" for plain text.

The colours are only names here. The theme, in `terminal/themes.py`, gives each name its look.
"""

from typing import NamedTuple

RAINBOW = ("red", "orange", "yellow", "green", "teal", "cyan", "blue", "violet", "pink")


class StyleParts(NamedTuple):
    """A colour of "" is the terminal's own."""

    bold: bool
    foreground: str
    background: str


def parse_style(style: str) -> StyleParts:
    front, _, background = f" {style}".partition(" on ")
    words = front.split()
    colours = [word for word in words if word != "bold"]
    return StyleParts("bold" in words, colours[-1] if colours else "", background)


def has_background(style: str) -> bool:
    """Whether a space in this style can be seen."""
    return style.startswith("on ") or " on " in style
