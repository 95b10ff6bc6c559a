import pytest

from ds4maze.graphics.canvas import BLANK, Canvas
from ds4maze.renderers.text import TextRenderer
from ds4maze.widgets.wallpaper import draw_wallpaper
from tests.support.fake_console import FakeConsole


def drawn(monkeypatch, **more):
    canvas = Canvas(80, 24)
    draw_wallpaper(FakeConsole(monkeypatch, **more).console, canvas)
    return canvas


def test_text_gets_no_wallpaper(monkeypatch):
    assert drawn(monkeypatch, renderer=TextRenderer()).rows == Canvas(80, 24).rows


@pytest.mark.parametrize("colours", [256, 1 << 24])
def test_art_gets_a_still_pattern_between_the_bars(monkeypatch, colours):
    canvas = drawn(monkeypatch, colours=colours)
    assert [y for y, row in enumerate(canvas.rows) if set(row) == {BLANK}] == [0, 23]
    assert not canvas.moving
