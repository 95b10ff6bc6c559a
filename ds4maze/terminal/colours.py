"""The tables that say what each colour name of a style may look like. `pens.py` chooses from them.

Every 0xRRGGBB here, but for those of the basic colours, is on the 256-colour palette, so true colour looks the same.
"""

from enum import IntEnum
from typing import NamedTuple


class Basic(IntEnum):
    """Those of the sixteen basic colours that we use, by their numbers. Each terminal has its own look for them."""

    RED = 1
    GREEN = 2
    YELLOW = 3
    BLUE = 4
    MAGENTA = 5
    CYAN = 6
    BRIGHT_RED = 9
    BRIGHT_GREEN = 10
    BRIGHT_YELLOW = 11
    BRIGHT_BLUE = 12
    BRIGHT_MAGENTA = 13
    BRIGHT_CYAN = 14


# The darkest and the lightest look of each in the default palettes of xterm, the Linux console, Windows, kitty, GNOME
# and macOS. A colour that shows at both ends shows in all of them.
BASIC_RANGES = {
    Basic.RED: (0xAA0000, 0xC23621),
    Basic.GREEN: (0x4E9A06, 0x00CD00),
    Basic.YELLOW: (0xAA5500, 0xCDCD00),
    Basic.BLUE: (0x0000AA, 0x0D73CC),
    Basic.MAGENTA: (0x881798, 0xD338D3),
    Basic.CYAN: (0x06989A, 0x0DCDCD),
    Basic.BRIGHT_RED: (0xF2201F, 0xFF5555),
    Basic.BRIGHT_GREEN: (0x16C60C, 0x55FF55),
    Basic.BRIGHT_YELLOW: (0xEAEC23, 0xFFFF55),
    Basic.BRIGHT_BLUE: (0x5833FF, 0x729FCF),
    Basic.BRIGHT_MAGENTA: (0xB4009E, 0xFF55FF),
    Basic.BRIGHT_CYAN: (0x61D6D6, 0x55FFFF),
}


class Colour(NamedTuple):
    """The looks that a colour may take, best first. The first that shows against what is behind it is used.

    The tones go from those for dark grounds, through one that shows on any ground, to those for light grounds.
    """

    tones: tuple[int, ...]
    basics: tuple[Basic, ...] = ()  # for terminals with 8 or 16 colours


class Fixed(NamedTuple):
    """A colour that is not chosen for contrast, and has one look on dark grounds and one on light."""

    dark: int
    light: int


class Solid(NamedTuple):
    """The background of something that stands on a floor, such as a wall. Its tones show against every floor."""

    tones: Fixed
    basics: tuple[Basic, ...]


# Few basic colours show on any one ground, so a list goes on to other hues. On white, only red and blue make text.
_REDS = (Basic.BRIGHT_RED, Basic.RED)
_YELLOWS = (Basic.BRIGHT_YELLOW, Basic.YELLOW, Basic.MAGENTA, Basic.RED)
_GREENS = (Basic.BRIGHT_GREEN, Basic.GREEN)
_CYANS = (Basic.BRIGHT_CYAN, Basic.CYAN, Basic.BLUE)
_MAGENTAS = (Basic.MAGENTA, Basic.BRIGHT_MAGENTA)

COLOURS = {
    "red": Colour((0xFF5F5F, 0xFF8787, 0xFF0000, 0xD70000, 0xAF0000), (Basic.RED, Basic.BRIGHT_RED, Basic.YELLOW)),
    "orange": Colour((0xFFAF5F, 0xD75F00, 0xAF5F00, 0x875F00), (Basic.RED, Basic.YELLOW, Basic.BRIGHT_YELLOW)),
    "yellow": Colour((0xFFD75F, 0xAF8700, 0xD75F00, 0xAF5F00, 0x875F00), _YELLOWS),
    "green": Colour((0x87D75F, 0x008700, 0x5F875F, 0x005F00), (*_GREENS, Basic.BLUE)),
    "teal": Colour((0x5FD7AF, 0x008787, 0x0087AF, 0x00875F, 0x005F5F), (Basic.GREEN, Basic.BRIGHT_GREEN, Basic.BLUE)),
    "cyan": Colour((0x5FD7FF, 0x0087D7, 0x005FAF, 0x005F87), _CYANS),
    "blue": Colour((0x5F87FF, 0x87AFFF, 0x005FFF, 0x5F87D7, 0x005FD7), (Basic.BLUE, Basic.BRIGHT_BLUE, Basic.CYAN)),
    "violet": Colour((0xAF87FF, 0xD7AFFF, 0x875FFF, 0x5F00D7), (*_MAGENTAS, Basic.BLUE, Basic.CYAN)),
    "pink": Colour((0xFF87D7, 0xFF0087, 0xAF0087), (*_MAGENTAS, *_REDS, Basic.YELLOW)),
    "brown": Colour((0xD7875F, 0xD7AF87, 0xAF5F00, 0xD75F00, 0x875F00), (Basic.YELLOW, Basic.RED)),
    "grass": Colour((0x87D75F, 0x008700, 0x5F875F, 0x005F00), _GREENS),  # never blue, as water is
    "white": Colour((0xEEEEEE, 0x444444, 0x808080)),
    "grey": Colour((0x8A8A8A, 0x9E9E9E, 0xBCBCBC, 0x6C6C6C, 0x808080, 0x4E4E4E)),
    "ink": Colour((0xFFFFFF, 0x121212, 0x000000)),  # for text on another colour; one of these shows on any
}

# After Okabe and Ito: the reds lean to orange and the greens to blue, so that they do not look alike.
COLOUR_BLIND_COLOURS = COLOURS | {
    "red": Colour((0xD75F00, 0xFF8700, 0xAF5F00, 0xAF0000), COLOURS["red"].basics),
    "orange": Colour((0xFFAF00, 0xAF8700, 0x875F00, 0xD75F00), COLOURS["orange"].basics),
    "yellow": Colour((0xFFFF5F, 0x878700, 0x5F5F00), _YELLOWS),
    "green": Colour((0x00AF87, 0x00D7AF, 0x00875F, 0x5F8787, 0x005F5F), _CYANS),
    "teal": Colour((0x87D7D7, 0x0087AF, 0x005F87), (Basic.CYAN, *_CYANS)),
    "cyan": Colour((0x5FAFFF, 0x87D7FF, 0x0087D7, 0x005FAF), _CYANS),
    "blue": Colour((0x0087D7, 0x87AFFF, 0x005FD7), COLOURS["blue"].basics),
    "violet": Colour((0x8787D7, 0xAFAFFF, 0x5F5FD7, 0x875FFF, 0x5F00D7), COLOURS["violet"].basics),
    "pink": Colour((0xD787AF, 0xFFAFD7, 0xAF5F87, 0xD75F87, 0x87005F), COLOURS["pink"].basics),
}

# Backgrounds for a board that covers the ground. With few colours the floors are left out.
FLOORS = {
    "shade": Fixed(0x303030, 0xEEEEEE),
    "moss": Fixed(0x005F00, 0xD7FFD7),
    "deep": Fixed(0x0000AF, 0xAFD7FF),
    "frost": Fixed(0x005F87, 0xD7FFFF),
    "pit": Fixed(0x000000, 0x262626),
}

SOLIDS = {
    "stone": Solid(Fixed(0xAFAFD7, 0x5F5F87), (Basic.BLUE,)),
    "wood": Solid(Fixed(0xFFAF5F, 0x875F00), COLOURS["brown"].basics),
    "leaf": Solid(Fixed(0x87D75F, 0x005F00), _GREENS),
}

# These are for patterns that tell the player nothing. They alone need no contrast.
TEXTURES = {
    "dim": Fixed(0x444444, 0xBCBCBC),
    "mortar": Fixed(0x5F5F87, 0xAFAFD7),
}
