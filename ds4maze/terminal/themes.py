"""A theme gives each colour name its look. The terminal's own background is always kept."""

from enum import StrEnum
from typing import NamedTuple


class Theme(StrEnum):
    AUTO = "auto"  # the session turns this into one of the others
    DARK = "dark"
    LIGHT = "light"
    COLOUR_BLIND = "colour-blind"
    MONOCHROME = "monochrome"


class Colour(NamedTuple):
    """One colour in each theme. The RGB values are on the 256-colour palette, so true colour looks the same."""

    dark: int
    light: int
    colour_blind: int  # after Okabe and Ito: no meaning rests on red against green
    basic: str | None  # for terminals with 8 or 16 colours; None leaves the terminal's own
    bright: bool = True  # in monochrome: full strength as text, and reversed as a background

    def rgb(self, theme: Theme) -> tuple[int, int, int]:
        value = {Theme.LIGHT: self.light, Theme.COLOUR_BLIND: self.colour_blind}.get(theme, self.dark)
        return value >> 16, value >> 8 & 255, value & 255


COLOURS = {
    "red": Colour(0xFF5F5F, 0xD70000, 0xD75F00, "red"),
    "orange": Colour(0xFFAF5F, 0xD75F00, 0xFFAF00, "yellow"),
    "yellow": Colour(0xFFD75F, 0xD7AF00, 0xFFFF5F, "yellow"),
    "green": Colour(0x87D75F, 0x5FAF00, 0x00AF87, "green"),
    "teal": Colour(0x5FD7AF, 0x00AF87, 0x87D7D7, "green"),
    "cyan": Colour(0x5FD7FF, 0x00AFD7, 0x5FAFFF, "cyan"),
    "blue": Colour(0x5F87FF, 0x5F87D7, 0x0087D7, "blue"),
    "violet": Colour(0xAF87FF, 0x875FD7, 0x8787D7, "magenta"),
    "pink": Colour(0xFF87D7, 0xD75FAF, 0xD787AF, "magenta"),
    "brown": Colour(0xD7875F, 0xAF875F, 0xD7875F, "yellow"),
    "white": Colour(0xEEEEEE, 0xA8A8A8, 0xEEEEEE, "white"),
    "grey": Colour(0x8A8A8A, 0x6C6C6C, 0x8A8A8A, None, False),
    "dim": Colour(0x444444, 0xBCBCBC, 0x444444, "blue", False),
    "ink": Colour(0x121212, 0x121212, 0x121212, "black"),  # for text on the colours above
    # Grounds.
    "shade": Colour(0x303030, 0xE4E4E4, 0x303030, None, False),
    "stone": Colour(0x5F5F87, 0x8787AF, 0x5F5F87, "white"),
    "mortar": Colour(0x3A3A3A, 0x5F5F87, 0x3A3A3A, "black"),
    "moss": Colour(0x005F00, 0xAFD7AF, 0x005F5F, None, False),
    "deep": Colour(0x005FAF, 0x005FAF, 0x0000AF, "blue", False),
    "frost": Colour(0x5F87AF, 0xD7FFFF, 0x5F87AF, None, False),
    "pit": Colour(0x000000, 0x262626, 0x000000, None, False),
}
