"""A style says in words how text looks: "yellow", "bold cyan", "ink on red", "on shade", or "" for plain text.

The word "fill", as in "fill red", is for block characters that make a solid shape. A shape needs less contrast than
text does, so it can have a livelier colour.

The colours are only names here. The tables in `terminal/colours.py` give each name its looks. Art alone uses
exact colours, as in "#ffd75f on #1c1c1c".
"""

from typing import NamedTuple

RAINBOW = ("red", "orange", "yellow", "green", "teal", "cyan", "blue", "violet", "pink")


class StyleParts(NamedTuple):
    """A colour of "" is the terminal's own."""

    bold: bool
    foreground: str
    background: str
    fill: bool


def parse_style(style: str) -> StyleParts:
    front, _, background = f" {style}".partition(" on ")
    words = front.split()
    colours = [word for word in words if word not in ("bold", "fill")]
    return StyleParts("bold" in words, colours[-1] if colours else "", background, "fill" in words)


def exact(colour: int) -> str:
    """The word for 0xRRGGBB in a style."""
    return f"#{colour:06x}"


def has_background(style: str) -> bool:
    """Whether a space in this style can be seen."""
    return style.startswith("on ") or " on " in style
