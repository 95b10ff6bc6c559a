"""Works out what real terminals would show for a cell of a pyte screen, and how legible that is.

It shares no code with the program, so that a mistake in the program's arithmetic or tables shows.
"""

from functools import cache
from typing import NamedTuple

# The sixteen basic colours as each terminal comes: the plain eight, then the bright eight.
PALETTES = {
    # XTerm-color, the resource file that Debian installs.
    "xterm": "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
    "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff",
    # default_red, default_grn and default_blu in the kernel's vt.c, which are VGA's.
    "Linux": "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa "
    "555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff",
    # The scheme Campbell, in published settings files of Windows Terminal.
    "Windows": "0c0c0c c50f1f 13a10e c19c00 0037da 881798 3a96dd cccccc "
    "767676 e74856 16c60c f9f1a5 3b78ff b4009e 61d6d6 f2f2f2",
    # kitty/options/definition.py, as Debian installs it.
    "kitty": "000000 cc0403 19cb00 cecb00 0d73cc cb1ed1 0dcdcd dddddd "
    "767676 f2201f 23fd00 fffd00 1a8fff fd28ff 14ffff ffffff",
    # Tango, as other terminals' published schemes copy it. Some have 000000 for its black.
    "GNOME": "2e3436 cc0000 4e9a06 c4a000 3465a4 75507b 06989a d3d7cf "
    "555753 ef2929 8ae234 fce94f 729fcf ad7fa8 34e2e2 eeeeec",
    # Terminal.app, as several terminal libraries copy it.
    "macOS": "000000 c23621 25bc24 adad27 492ee1 d338d3 33bbc8 cbcccd "
    "818383 fc391f 31e722 eaec23 5833ff f935f8 14f0f0 e9ebeb",
}

_PLAIN_NAMES = ["black", "red", "green", "brown", "blue", "magenta", "cyan", "white"]  # as pyte has them
BASIC_NAMES = _PLAIN_NAMES + [f"bright{name}" for name in _PLAIN_NAMES]


class Profile(NamedTuple):
    """A terminal's own colours."""

    text: str
    ground: str


DARK_PROFILES = [
    Profile("aaaaaa", "000000"),
    Profile("cccccc", "0c0c0c"),
    Profile("cccccc", "1e1e1e"),
    Profile("ffffff", "300a24"),  # aubergine
    Profile("cccccc", "012456"),  # navy
    Profile("839496", "002b36"),  # deep teal
    Profile("abb2bf", "282c34"),
    Profile("d3d7cf", "2e3436"),
    Profile("d8dee9", "2e3440"),
]
LIGHT_PROFILES = [
    Profile("000000", "ffffff"),
    Profile("383a42", "fafafa"),
    Profile("586e75", "fdf6e3"),  # cream
    Profile("3c3836", "fbf1c7"),
    Profile("2e3436", "eeeeec"),
]
MIDDLE_PROFILES = [
    Profile("dcdccc", "3f3f3f"),
    Profile("ffffff", "224fbc"),
    Profile("000000", "808080"),
    Profile("3b2322", "dfdbc3"),
]


def looks(cell, profile):
    """Each pair of a glyph's colour and its background that the cell may have: in any palette, bold bright or not."""
    pairs = set()
    for palette in PALETTES.values():
        basics = dict(zip(BASIC_NAMES, palette.split(), strict=True))
        fronts = [cell.fg]
        if cell.bold and cell.fg in _PLAIN_NAMES:
            fronts.append(f"bright{cell.fg}")
        back = profile.ground if cell.bg == "default" else basics.get(cell.bg, cell.bg)
        for name in fronts:
            front = profile.text if name == "default" else basics.get(name, name)
            pairs.add((back, front) if cell.reverse else (front, back))
    return pairs


def glyph_contrast(cell, profile):
    """The lowest that the cell's glyph may have against the cell's background."""
    return _glyph_contrast(cell._replace(data=""), profile)


@cache
def _glyph_contrast(cell, profile):
    return min(ratio(front, back) for front, back in looks(cell, profile))


def background_contrast(cell, other, profile):
    """The lowest between the backgrounds of two cells."""
    return min(ratio(one, two) for _, one in looks(cell, profile) for _, two in looks(other, profile))


def ratio(one, other):
    """WCAG's contrast ratio of two colours in hexadecimal."""
    low, high = sorted([luminance(one), luminance(other)])
    return (high + 0.05) / (low + 0.05)


@cache
def luminance(colour):
    total = 0
    for byte, weight in zip(bytes.fromhex(colour), (0.2126, 0.7152, 0.0722), strict=True):
        share = byte / 255
        total += weight * (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4)
    return total
