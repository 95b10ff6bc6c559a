"""The colours of panels. They are exact, so that text can stand on a panel's art without a seam."""

from functools import lru_cache
from typing import NamedTuple

from ds4maze.graphics.colour import INK, Palette, deeper, lighter
from ds4maze.graphics.contrast import TEXT_CONTRAST, contrast
from ds4maze.graphics.styles import exact, parse_style
from ds4maze.terminal.graphics_choice import Choice
from ds4maze.terminal.pens import TRUE_COLOUR

_AMBER = 0xFFAF00  # for yellow lettering on a light panel, since a darker yellow is muddy
_LETTERING_CONTRAST = 1.9  # large letters have a dark side beneath them, so they need less than other shapes
_STEPS = 20  # in which a colour is moved towards white or black until it shows


class Tones(NamedTuple):
    face: int  # of a panel
    raised: int  # a button that is not selected
    writing: int
    faint: int  # writing that matters less


# By whether the terminal is light, and whether it has true colour.
_TONES = {
    (False, True): Tones(0x1A1C2E, 0x363A5A, 0xF0F0F8, 0xA4A8C4),
    (False, False): Tones(0x1C1C1C, 0x444444, 0xEEEEEE, 0xA8A8A8),
    (True, True): Tones(0xFFFCF4, 0xE2DEEC, 0x1A1C2E, 0x5C5E78),
    (True, False): Tones(0xFFFFFF, 0xDADADA, 0x1C1C1C, 0x585858),
}


class Skin(NamedTuple):
    """What a theme comes to for panels, on one terminal."""

    tones: Tones
    palette: Palette
    true_colour: bool

    def colour(self, name: str) -> int:
        """A colour that styles can name, made to show as text on a panel's face."""
        return _colour(self, name, TEXT_CONTRAST)

    def lettering_colour(self, name: str) -> int:
        return _AMBER if name == "yellow" and self.palette.is_light else _colour(self, name, _LETTERING_CONTRAST)

    def style(self, style: str, on: int | None = None) -> str:
        """A style in exact colours. Unless it has a background of its own, it is `on` this one, or on the face."""
        return _style(self, style, self.tones.face if on is None else on)

    def shown(self, colour: int) -> int:
        """The nearest colour that the terminal has."""
        # Imported late, since it loads Pillow.
        from ds4maze.renderers.half_blocks import nearest_of_256

        return colour if self.true_colour else nearest_of_256(colour)


def skin_for(graphics: Choice) -> Skin:
    true_colour = graphics.abilities.colour_count >= TRUE_COLOUR
    return Skin(_TONES[graphics.palette.is_light, true_colour], graphics.palette, true_colour)


@lru_cache(maxsize=128)
def _colour(skin: Skin, name: str, least_contrast: float) -> int:
    tones = skin.tones
    if name in ("", "white"):
        return tones.writing
    if name == "grey":
        return tones.faint
    move = deeper if skin.palette.is_light else lighter
    tries = (skin.shown(move(skin.palette.colour(name), step / _STEPS)) for step in range(_STEPS))
    return next((colour for colour in tries if contrast(colour, tones.face) >= least_contrast), tones.writing)


@lru_cache(maxsize=128)
def _style(skin: Skin, style: str, on: int) -> str:
    bold, front, back, _ = parse_style(style)
    if back:
        on = skin.palette.colour(back)
    ink = INK if front == "ink" else skin.colour(front)
    return f"{'bold ' if bold else ''}{exact(ink)} on {exact(on)}"
