"""Turns a style into a pen: the attributes and colours to print it with, chosen so that it can be read.

Text gets a contrast of 4.5 against what is behind it, and a fill gets 3. Where no look of a colour reaches that, the
terminal's own colours are used, which its owner can read.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ds4maze.graphics.colour import CUBE_LEVELS
from ds4maze.graphics.contrast import FILL_CONTRAST, TEXT_CONTRAST, channels, contrast, luminance
from ds4maze.graphics.styles import StyleParts
from ds4maze.terminal.colours import (
    BASIC_RANGES,
    COLOUR_BLIND_COLOURS,
    COLOURS,
    FLOORS,
    SOLIDS,
    TEXTURES,
    Basic,
    Colour,
    Fixed,
)
from ds4maze.terminal.themes import Grounds, Scheme, Theme

TRUE_COLOUR = 1 << 24
_BRIGHT = 8  # added to the number of a basic colour, this gives its bright form
_LIGHT_LUMINANCE = 0.3  # a ground that gives more light than this is a light one
_NO_COLOUR = Colour(())


class Pen(NamedTuple):
    """How to print a style. `colours` holds the escape sequences that set them, if any."""

    colours: str = ""
    bold: bool = False
    reverse: bool = False
    faint: bool = False


def choose_pen(style: StyleParts, scheme: Scheme, colour_count: int) -> Pen:
    """`colour_count` is the number of colours that the terminal has."""
    if style.foreground.startswith("#") or style.background.startswith("#"):
        return _art_pen(style, colour_count)
    if scheme.theme is Theme.MONOCHROME or colour_count < 8:
        return _basic_pen(style, scheme, colour_count=0)
    if colour_count < 256:
        return _basic_pen(style, scheme, colour_count)
    return _exact_pen(style, scheme, colour_count)


def is_light(grounds: Grounds) -> bool:
    return all(luminance(ground) > _LIGHT_LUMINANCE for ground in grounds)


def _art_pen(style: StyleParts, colour_count: int) -> Pen:
    """Art has chosen its own colours, from those that the terminal has."""
    colours = ""
    for layer, word in ((38, style.foreground), (48, style.background)):
        if word.startswith("#"):
            colours += f"\x1b[{layer};{_tone_code(int(word[1:], 16), colour_count)}m"
    return Pen(colours, style.bold)


def _exact_pen(style: StyleParts, scheme: Scheme, colour_count: int) -> Pen:
    """With 256 colours or more, we know exactly what each looks like."""
    background = _background_tone(style.background, scheme)
    if background is None and _is_solid(style.background):
        return Pen(reverse=True)
    foreground = _foreground_tone(style, background, scheme)
    colours = ""
    if foreground is not None:
        colours += f"\x1b[38;{_tone_code(foreground, colour_count)}m"
    if background is not None:
        colours += f"\x1b[48;{_tone_code(background, colour_count)}m"
    return Pen(colours, style.bold)


def _background_tone(name: str, scheme: Scheme) -> int | None:
    if name in FLOORS:
        return _fixed_tone(FLOORS[name], scheme.grounds)
    if name in SOLIDS:
        return _fixed_tone(SOLIDS[name].tones, scheme.grounds)
    # A tone that would do for text is far from the middle, and so the text that goes on it is crisper.
    tones = _colour(name, scheme).tones
    strong = _first_to_show(tones, scheme.grounds, TEXT_CONTRAST)
    if strong is not None:
        return strong
    return _first_to_show(tones, scheme.grounds, FILL_CONTRAST)


def _foreground_tone(style: StyleParts, background: int | None, scheme: Scheme) -> int | None:
    if not style.foreground:
        return None
    if style.foreground in TEXTURES:
        return _fixed_tone(TEXTURES[style.foreground], scheme.grounds)
    tones = _colour(style.foreground, scheme).tones
    if background is None:
        return _first_to_show(tones, scheme.grounds, _contrast_needed(style))
    return _first_to_show(tones + COLOURS["ink"].tones, (background,), _contrast_needed(style))


def _basic_pen(style: StyleParts, scheme: Scheme, colour_count: int) -> Pen:
    """With 16 colours or fewer, hardly any two of them are legible together on every palette.

    So a background is drawn as its colour in reverse. The text on it then has the colour of the ground, and the same
    contrast as coloured text on that ground. Reversed text is never bold, which some consoles would turn grey.
    """
    reverse = _is_solid(style.background)
    if not reverse and style.foreground in TEXTURES:
        return Pen(faint=True)
    name = style.background if reverse else style.foreground
    basics = SOLIDS[name].basics if name in SOLIDS else _colour(name, scheme).basics
    needed = _contrast_needed(style)
    bold = style.bold and not reverse
    for basic in basics:
        if basic < colour_count and _basic_shows(basic, scheme.grounds, needed):
            bright = Basic(basic | _BRIGHT)  # many terminals draw bold text in this
            return Pen(_basic_sequence(basic), bold and _basic_shows(bright, scheme.grounds, needed), reverse)
    return Pen(bold=bold, reverse=reverse)


def _colour(name: str, scheme: Scheme) -> Colour:
    table = COLOUR_BLIND_COLOURS if scheme.theme is Theme.COLOUR_BLIND else COLOURS
    return table.get(name, _NO_COLOUR)


def _is_solid(background: str) -> bool:
    """Whether a background is a thing to be seen, rather than a floor or none at all."""
    return background in COLOURS or background in SOLIDS


def _contrast_needed(style: StyleParts) -> float:
    return FILL_CONTRAST if style.fill else TEXT_CONTRAST


def _fixed_tone(tones: Fixed, grounds: Grounds) -> int:
    return tones.light if is_light(grounds) else tones.dark


def _first_to_show(tones: Iterable[int], behind: Grounds, needed: float) -> int | None:
    return next((tone for tone in tones if _shows(tone, behind, needed)), None)


def _shows(tone: int, behind: Grounds, needed: float) -> bool:
    return all(contrast(tone, other) >= needed for other in behind)


def _basic_shows(basic: Basic, grounds: Grounds, needed: float) -> bool:
    return all(_shows(tone, grounds, needed) for tone in BASIC_RANGES[basic])


def _basic_sequence(basic: Basic) -> str:
    return f"\x1b[3{basic}m" if basic < _BRIGHT else f"\x1b[9{basic - _BRIGHT}m"


def _tone_code(tone: int, colour_count: int) -> str:
    """The numbers that name a tone in an escape sequence.

    The 256-colour palette has a cube of colours from entry 16, and a ramp of greys from entry 232.
    """
    red, green, blue = channels(tone)
    if colour_count >= TRUE_COLOUR:
        return f"2;{red};{green};{blue}"
    if red not in CUBE_LEVELS:
        return f"5;{232 + (red - 8) // 10}"
    level = CUBE_LEVELS.index
    return f"5;{16 + 36 * level(red) + 6 * level(green) + level(blue)}"
