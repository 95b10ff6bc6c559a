from string import ascii_uppercase, digits

import pytest

from ds4maze.engine.campaign import Medal
from ds4maze.graphics import bold_font, lettering, pixel_font
from ds4maze.graphics.brush import Medium, paint
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.scene import Art
from ds4maze.widgets.medal_art import paint_medal
from ds4maze.widgets.medals import medal_cells
from ds4maze.widgets.pictures import draw_art, draw_heading
from tests.support.fake_console import FakeConsole
from tests.support.scenes import DARK, pixels_of

SIGNS = ascii_uppercase + digits + ".:-+',/!?"


def pattern_of(canvas):
    """Its glyphs, and which half blocks are alike, whatever their colours are."""
    numbers = {}
    return tuple(canvas.lines()), tuple(numbers.setdefault(tone, len(numbers)) for tone in pixels_of(canvas).values())


def draw_medal(console, canvas, medal):
    draw_art(console, canvas, [Art(paint_medal, (medal, False), 1, 1)])


@pytest.mark.parametrize("size", [(6, 3), (10, 5), (16, 8), (40, 26)])
def test_medals_differ_by_more_than_colour_at_every_size(monkeypatch, size):
    console = FakeConsole(monkeypatch).console
    canvases = [Canvas(*size) for _ in Medal]
    for medal, canvas in zip(Medal, canvases, strict=True):
        draw_medal(console, canvas, medal)
    assert len(set(map(pattern_of, canvases))) == len(Medal)


@pytest.mark.parametrize("cols", [1, 3])
@pytest.mark.parametrize("ascii_only", [False, True])
def test_medals_in_text_differ_in_their_glyphs(cols, ascii_only):
    texts = {"".join(glyph for glyph, _ in medal_cells(medal, ascii_only, cols)) for medal in Medal}
    assert len(texts) == len(Medal)
    assert not ascii_only or "".join(texts).isascii()


def test_art_in_half_blocks_lies_over_what_is_there(monkeypatch):
    canvas = Canvas(10, 5)
    canvas.paste([[(" ", "on #123456")] * 10] * 5)
    draw_medal(FakeConsole(monkeypatch).console, canvas, Medal.GOLD)
    tones = pixels_of(canvas)
    assert None not in tones.values() and tones[0, 0] == 0x123456 != tones[5, 5]


@pytest.mark.parametrize(("size", "is_text"), [((60, 4), False), ((30, 3), False), ((60, 2), True), ((12, 4), True)])
def test_a_heading_is_text_where_its_letters_have_no_room(monkeypatch, size, is_text):
    canvas = Canvas(*size)
    draw_heading(FakeConsole(monkeypatch).console, canvas, "Scores")
    assert ("Scores" in "".join(canvas.lines())) == is_text == (not any(pixels_of(canvas).values()))


@pytest.mark.parametrize("font", [bold_font, pixel_font])
def test_each_sign_has_dots_of_its_own_and_any_other_is_a_space(font):
    assert len({tuple(font.rows_of(sign)) for sign in SIGNS.replace("0", "") + " "}) == len(SIGNS)
    assert all(len(set(map(len, font.rows_of(sign)))) == 1 for sign in SIGNS)
    assert font.rows_of("a€") == font.rows_of("A ")


def test_the_lettering_has_every_sign_and_any_other_is_a_space():
    def is_blank(text):
        art = Art(lettering.write_to_fit, (text, (0xFFFFFF,)), 2, 1)
        return paint(art, Medium(20, 20, DARK, coarse=False)).image.getbbox() is None

    assert [text for text in (*SIGNS, "z", "€", "") if is_blank(text)] == ["€", ""]
