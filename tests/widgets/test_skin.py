import re

import pytest

from ds4maze.graphics.styles import RAINBOW
from ds4maze.renderers.half_blocks import nearest_of_256
from ds4maze.renderers.renderer import Graphics
from ds4maze.terminal.graphics_choice import Abilities, Choice, palette_for
from ds4maze.terminal.themes import Scheme, Theme
from ds4maze.widgets.skin import skin_for
from tests.support.legibility import ratio

NAMES = (*RAINBOW, "brown", "white", "grey")


@pytest.mark.parametrize("colours", [256, 1 << 24])
@pytest.mark.parametrize("ground", [0x000000, 0xFFFFFF])
@pytest.mark.parametrize("theme", [Theme.AUTO, Theme.COLOUR_BLIND])
def test_all_text_on_a_panel_is_legible_and_in_colours_that_the_terminal_has(colours, ground, theme):
    palette = palette_for(Scheme(theme, (ground,)))
    skin = skin_for(Choice(Graphics.BLOCKS, palette, Abilities(colours, False, None)))
    styles = [*map(skin.style, NAMES), skin.style("bold", on=skin.tones.raised)]
    styles += [skin.style("bold ink", on=palette.colour(name)) for name in NAMES]
    for style in styles:
        front, back = re.findall("#(.{6})", style)
        assert ratio(front, back) >= 4.5, style
        assert colours > 256 or all(nearest_of_256(int(word, 16)) == int(word, 16) for word in (front, back))
