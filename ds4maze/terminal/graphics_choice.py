"""Chooses the renderer that suits a terminal, a theme and the player's wish."""

from collections.abc import Mapping
from typing import NamedTuple

from ds4maze.graphics.colour import Palette
from ds4maze.graphics.geometry import Size
from ds4maze.renderers.image_store import ImageStore
from ds4maze.renderers.renderer import Graphics, Renderer
from ds4maze.renderers.text import TextRenderer
from ds4maze.terminal.colours import COLOUR_BLIND_COLOURS, COLOURS
from ds4maze.terminal.link_speed import Width
from ds4maze.terminal.pens import TRUE_COLOUR, is_light
from ds4maze.terminal.themes import Scheme, Theme

FEWEST_COLOURS_FOR_ART = 256
_PLAINEST_FIRST = (Graphics.TEXT, Graphics.BLOCKS, Graphics.PIXELS)
_ROOM_FOR = {Width.NARROW: Graphics.TEXT, Width.MIDDLING: Graphics.BLOCKS, Width.WIDE: Graphics.PIXELS}


class Abilities(NamedTuple):
    """What a terminal can show."""

    colour_count: int
    ascii_only: bool
    image_cell: Size | None  # the pixels that a cell has, if it can show images
    link: Width = Width.WIDE  # what it has no room for would come late, and is drawn only if the player asks for it


class Choice(NamedTuple):
    """All that a renderer is made from. While this stays the same, so can the renderer and its painted art."""

    kind: Graphics
    palette: Palette
    abilities: Abilities


class _Limit(NamedTuple):
    best: Graphics
    reason: str  # why there can be no better


def choose(wanted: Graphics, scheme: Scheme, abilities: Abilities, environment: Mapping[str, str]) -> Choice:
    """What is wanted, or else the best that can be had. DS4MAZE_GRAPHICS may say what `auto` means."""
    if wanted is Graphics.AUTO and environment.get("DS4MAZE_GRAPHICS") in _PLAINEST_FIRST:
        wanted = Graphics(environment["DS4MAZE_GRAPHICS"])
    best = _limit(scheme, abilities).best
    if wanted is Graphics.AUTO:
        wanted = _ROOM_FOR[abilities.link]
    kind = min(wanted, best, key=_PLAINEST_FIRST.index)
    return Choice(kind, palette_for(scheme), abilities)


def fallback_notice(wanted: Graphics, scheme: Scheme, abilities: Abilities) -> str | None:
    """What to tell a player who did not get the graphics that they would expect."""
    best, reason = _limit(scheme, abilities)
    carried = _ROOM_FOR[abilities.link]
    if wanted is Graphics.AUTO and _PLAINEST_FIRST.index(carried) < _PLAINEST_FIRST.index(best):
        return f"the graphics were {carried}, because the terminal or the link to it was too slow for more"
    if wanted is Graphics.AUTO or _PLAINEST_FIRST.index(wanted) <= _PLAINEST_FIRST.index(best):
        return None
    return f"the graphics were {best} and not {wanted}, because {reason}"


def make_renderer(choice: Choice, images: ImageStore) -> Renderer:
    kind, palette, abilities = choice
    if kind is Graphics.PIXELS and abilities.image_cell:
        # Imported late, since it loads Pillow.
        from ds4maze.renderers.pixels import PixelsRenderer

        return PixelsRenderer(palette, abilities.image_cell, images)
    if kind is Graphics.BLOCKS:
        # Imported late, since it loads Pillow.
        from ds4maze.renderers.blocks import BlocksRenderer

        return BlocksRenderer(palette, abilities.colour_count >= TRUE_COLOUR)
    return TextRenderer()


def palette_for(scheme: Scheme) -> Palette:
    table = COLOUR_BLIND_COLOURS if scheme.theme is Theme.COLOUR_BLIND else COLOURS
    named = tuple((name, colour.tones[0]) for name, colour in table.items())
    light = is_light(scheme.grounds)
    return Palette(named, scheme.grounds[-1] if light else scheme.grounds[0], light)


def _limit(scheme: Scheme, abilities: Abilities) -> _Limit:
    if abilities.ascii_only:
        return _Limit(Graphics.TEXT, "only ASCII could be shown")
    if scheme.theme is Theme.MONOCHROME:
        return _Limit(Graphics.TEXT, "the theme is monochrome")
    if abilities.colour_count < FEWEST_COLOURS_FOR_ART:
        return _Limit(Graphics.TEXT, f"this terminal has fewer than {FEWEST_COLOURS_FOR_ART} colours")
    if not abilities.image_cell:
        return _Limit(Graphics.BLOCKS, "this terminal does not show images by kitty's graphics protocol")
    return _Limit(Graphics.PIXELS, "")
