from types import SimpleNamespace

import pytest

from ds4maze.graphics.canvas import BLANK, Canvas
from ds4maze.renderers.renderer import Graphics
from ds4maze.widgets.wallpaper import draw_wallpaper

BOX_ROWS = 9


def drawn(kind, cols, rows, title="PAUSED"):
    canvas = Canvas(cols, rows)
    console = SimpleNamespace(session=SimpleNamespace(renderer=SimpleNamespace(kind=kind)))
    draw_wallpaper(console, canvas, title, BOX_ROWS)
    return canvas


def title_rows(canvas):
    return [y for y, row in enumerate(canvas.rows) if any(style not in ("", "on shade") for _, style in row)]


def test_text_gets_no_wallpaper():
    assert drawn(Graphics.TEXT, 80, 24).rows == Canvas(80, 24).rows


@pytest.mark.parametrize("kind", [Graphics.BLOCKS, Graphics.PIXELS])
def test_art_gets_a_still_pattern_between_the_bars(kind):
    canvas = drawn(kind, 80, 24)
    assert [y for y, row in enumerate(canvas.rows) if set(row) == {BLANK}] == [0, 23]
    assert not canvas.moving


@pytest.mark.parametrize("title", ["PAUSED", "HELP", "SETTINGS"])
@pytest.mark.parametrize(("cols", "rows", "height"), [(40, 12, 0), (80, 24, 4), (200, 55, 8)])
def test_the_title_is_above_the_box_and_as_large_as_fits(title, cols, rows, height):
    found = title_rows(drawn(Graphics.BLOCKS, cols, rows, title))
    assert len(found) == height
    assert all(0 < y < (rows - BOX_ROWS) // 2 for y in found)
