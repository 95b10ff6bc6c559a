"""CJK text and combining accents, from measuring them to the screen."""

import io
import unicodedata
from pathlib import Path

import blessed
import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.glyphs import cut_to, text_cols, wrap
from ds4maze.reports.table import print_table
from ds4maze.terminal.painter import Painter
from ds4maze.terminal.themes import DARK_GROUNDS, Scheme, Theme
from ds4maze.widgets import bars
from ds4maze.widgets.box import Line, draw_box

WIDTH = 12
TEXTS = st.lists(st.sampled_from(["a", " ", "迷", "路", "q\u0301", "█"]), max_size=6).map("".join)
FRAMES = st.lists(st.tuples(st.integers(-2, WIDTH), TEXTS, st.sampled_from(["", "red", "on shade"])), max_size=4)


def painter(ascii_only=False):
    term = blessed.Terminal(kind="xterm-256color", stream=io.StringIO(), force_styling=True)
    return Painter(term, Scheme(Theme.DARK, DARK_GROUNDS), ascii_only)


def glyphs_in_row(screen, y):
    """One for each column, which is empty for the right half of a wide one."""
    return [screen.buffer[y][x].data for x in range(screen.columns)]


@given(st.lists(FRAMES, min_size=1, max_size=5))
def test_fuzz_every_glyph_is_in_its_column_however_text_is_drawn_over(frames):
    paint, screen = painter().paint, pyte.Screen(WIDTH, 2)
    for frame in frames:
        canvas = Canvas(WIDTH, 2)
        for x, text, style in frame:
            canvas.text(x, 0, text, style)
        drawn = [glyph for glyph, _ in canvas.rows[0]]
        pyte.Stream(screen).feed(paint(canvas))
        for x, shown in enumerate(glyphs_in_row(screen, 0)):
            if drawn[x] in "迷路":
                assert shown == (drawn[x] if drawn[x + 1 : x + 2] == ["\0"] else " ")
            elif drawn[x] == "\0":
                assert shown == ("" if x and drawn[x - 1] in "迷路" else " ")
            else:
                assert shown == drawn[x]


def test_without_unicode_each_column_has_one_character():
    canvas = Canvas(WIDTH, 2)
    canvas.text(0, 0, "迷q\u0301|")
    assert "??q|" in painter(ascii_only=True).paint(canvas)


def test_text_is_measured_cut_and_wrapped_by_columns():
    assert [text_cols(text) for text in ("迷路", "e\u0301", "ที่", "\u1112\u1161\u11ab")] == [4, 1, 1, 2]
    assert cut_to("迷路迷路", 7) == "迷路.."
    assert wrap("ab 迷路迷路迷", 5) == ["ab", "迷路", "迷路", "迷"]


def test_a_box_and_a_table_make_room_for_wide_text(capsys):
    canvas = Canvas(16, 5)
    draw_box(canvas, [Line("迷路迷路")])
    assert canvas.lines()[2] == " │  迷路迷路  │"
    print_table([("迷路", "1"), ("maze", "2")])
    assert capsys.readouterr().out == "迷路  1\nmaze  2\n"


@pytest.mark.parametrize("title", ["long " * 14 + "title", "迷路" * 30])
@pytest.mark.parametrize("cols", [60, 80, 120])
def test_a_long_title_leaves_the_status_on_the_line(title, cols):
    canvas = Canvas(cols, 1)
    bars.draw_status_line(canvas, "labyrinth", f"0:07  {title}  gems 1/3  keys 2", "pad", "1.0 s ahead", title)
    assert f"0:07  {title[:2]}" in canvas.lines()[0]
    assert "..  gems 1/3  keys 2  1.0 s ahead" in canvas.lines()[0]


@pytest.mark.parametrize(
    ("title", "encoding"), [("小さな迷路", "utf-8"), ("Cafe\u0301 q\u0301", "utf-16"), ("“Zoë” €", "cp1252")]
)
def test_a_title_shows_as_written_in_the_game(screen, title, encoding):
    Path("own.txt").write_bytes(f"; {title}\n*****\n*A.E*\n*****\n".encode(encoding))
    game = screen("labyrinth --level own.txt --countdown 0")
    game.until(unicodedata.normalize("NFC", title))
