"""Chooses the renderer that suits a terminal, a theme and the player's wish."""

from ds4maze.graphics.colour import Palette
from ds4maze.renderers.renderer import Graphics, Renderer
from ds4maze.renderers.text import TextRenderer
from ds4maze.terminal.colours import COLOUR_BLIND_COLOURS, COLOURS
from ds4maze.terminal.pens import TRUE_COLOUR, is_light
from ds4maze.terminal.themes import Scheme, Theme


def choose_renderer(wanted: Graphics, scheme: Scheme, colour_count: int, ascii_only: bool) -> Renderer:
    if wanted is Graphics.TEXT or ascii_only or colour_count < 256 or scheme.theme is Theme.MONOCHROME:
        return TextRenderer()
    # Imported late, since it loads Pillow.
    from ds4maze.renderers.blocks import BlocksRenderer

    return BlocksRenderer(palette_for(scheme), colour_count >= TRUE_COLOUR)


def palette_for(scheme: Scheme) -> Palette:
    table = COLOUR_BLIND_COLOURS if scheme.theme is Theme.COLOUR_BLIND else COLOURS
    named = tuple((name, colour.tones[0]) for name, colour in table.items())
    light = is_light(scheme.grounds)
    return Palette(named, scheme.grounds[-1] if light else scheme.grounds[0], light)
