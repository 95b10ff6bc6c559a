"""What the painter sends is fed to a terminal emulator, whose screen is then compared."""

import io

import blessed
import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4maze.graphics.canvas import Canvas
from ds4maze.terminal.painter import Painter
from ds4maze.terminal.themes import DARK_GROUNDS, LIGHT_GROUNDS, Scheme, Theme

WIDTH, HEIGHT = 20, 10
STYLES = ["", "red", "bold cyan", "grey", "ink on yellow", "on shade", "bold white on blue"]
ROWS = [[(0, chr(ord("A") + n) * WIDTH, STYLES[n % len(STYLES)])] for n in range(26)]


class Emulator(pyte.Screen):
    """Fills a row that scrolls in with the present background, as most terminals do and pyte does not."""

    def index(self):
        scrolls = self.margins and self.cursor.y == self.margins.bottom
        super().index()
        if scrolls:
            self.erase_in_line(2)

    def reverse_index(self):
        scrolls = self.margins and self.cursor.y == self.margins.top
        super().reverse_index()
        if scrolls:
            self.erase_in_line(2)


class Display:
    """A painter, and the emulator that it paints on."""

    def __init__(self, theme=Theme.DARK, colours=256, ascii_only=False, blocks_spill=False):
        term = blessed.Terminal(kind="xterm-256color", stream=io.StringIO(), force_styling=True)
        term.number_of_colors = colours
        self.screen = Emulator(WIDTH, HEIGHT)
        self._stream = pyte.Stream(self.screen)
        grounds = LIGHT_GROUNDS if theme is Theme.LIGHT else DARK_GROUNDS
        self._painter = Painter(term, Scheme(theme, grounds), ascii_only, blocks_spill)

    @property
    def is_behind(self):
        return self._painter.is_behind

    def paint(self, canvas, most_bytes=None):
        self.screen.resize(canvas.height, canvas.width)
        frame = self._painter.paint(canvas, most_bytes)
        self._stream.feed(frame)
        return frame

    def lines(self):
        return [line.rstrip() for line in self.screen.display]

    def looks(self):
        """What can be seen of each cell. A space shows only its background."""
        cells = [self.screen.buffer[y][x] for y in range(self.screen.lines) for x in range(self.screen.columns)]
        return [cell.bg if cell.data == " " and not cell.reverse else cell for cell in cells]


@pytest.fixture(autouse=True)
def colour_is_allowed(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)


def drawn(*texts, size=(WIDTH, HEIGHT)):
    """A canvas with some texts, each as its column, row, text and perhaps style."""
    canvas = Canvas(*size)
    for text in texts:
        canvas.text(*text)
    return canvas


def scrolled(rows, offset, texts=(), top=1):
    """A canvas that shows part of a tall picture between two fixed bars, with some texts on top."""
    canvas = drawn((0, 0, "status", "ink on cyan"), (0, HEIGHT - 1, "footer", "grey"))
    board = canvas.part(0, top, WIDTH, HEIGHT - 1 - top)
    for y, row in enumerate(rows):
        for x, text, style in row:
            board.text(x, y - offset, text, style)
    board.note_scroll(offset)
    for text in texts:
        canvas.text(*text)
    return canvas


def fresh_looks(canvas, *options):
    display = Display(*options)
    display.paint(canvas)
    return display.looks()


any_x = st.integers(0, WIDTH - 1)
any_text = st.text("ab █", min_size=1, max_size=WIDTH)
any_style = st.sampled_from(STYLES)
any_rows = st.lists(st.lists(st.tuples(any_x, any_text, any_style), max_size=3), min_size=14, max_size=14)
any_texts = st.lists(st.tuples(any_x, st.integers(0, HEIGHT - 1), any_text, any_style), max_size=4)
any_frames = st.lists(st.tuples(st.integers(0, 6), any_texts, st.sampled_from([1, 1, 1, 2])), min_size=2, max_size=6)


@pytest.mark.parametrize("options", [(Theme.DARK, 256), (Theme.LIGHT, 8), (Theme.MONOCHROME, 256)], ids=str)
@given(rows=any_rows, frames=any_frames)
def test_any_sequence_of_frames_looks_like_a_fresh_painting_of_the_last(options, rows, frames):
    display = Display(*options)
    for frame in frames:
        canvas = scrolled(rows, *frame)
        display.paint(canvas)
        assert display.lines() == canvas.lines()
        assert display.looks() == fresh_looks(scrolled(rows, *frame), *options)


def test_each_style_looks_different():
    looks = fresh_looks(drawn(*[(x, 0, "x", style) for x, style in enumerate(STYLES)]))
    assert len(set(looks[: len(STYLES)])) == len(STYLES)


def test_monochrome_has_no_colour_and_reverses_a_bright_background():
    red, marked, *_ = fresh_looks(drawn((0, 0, "x", "red"), (1, 0, "x", "ink on yellow")), Theme.MONOCHROME)
    assert {red.fg, red.bg, marked.fg, marked.bg} == {"default"}
    assert marked.reverse and not red.reverse


def test_an_unchanged_frame_sends_nothing():
    display = Display()
    display.paint(scrolled(ROWS, 3))
    assert display.paint(scrolled(ROWS, 3)) == ""


def test_one_changed_cell_costs_a_few_bytes():
    display = Display()
    display.paint(scrolled(ROWS, 0))
    assert len(display.paint(scrolled(ROWS, 0, [(5, 5, "@")]))) < 16
    assert display.lines()[5] == "EEEEE@" + "E" * 14


def test_a_style_is_set_by_one_sequence():
    display = Display()
    display.paint(drawn())
    assert display.paint(drawn((0, 0, "@", "bold white on blue"))).count("m") == 1


def test_a_gap_between_two_changes_keeps_its_own_background():
    display = Display()
    display.paint(drawn())
    texts = [(0, 0, "a", "ink on red"), (2, 0, "b", "ink on red")]
    display.paint(drawn(*texts))
    assert display.looks()[1] == "default"


@pytest.mark.parametrize("offset", [3, 4, 6, 7])
def test_scrolling_either_way_prints_only_the_new_rows(offset):
    display = Display()
    display.paint(scrolled(ROWS, 5))
    frame = display.paint(scrolled(ROWS, offset))
    assert display.looks() == fresh_looks(scrolled(ROWS, offset))
    assert sum(text in frame for ((_, text, _),) in ROWS) == abs(offset - 5)
    assert "status" not in frame and "footer" not in frame


@pytest.mark.parametrize("size", [(12, 6), (30, 14)])
def test_a_resize_leaves_nothing_of_the_old_frame(size):
    display = Display()
    display.paint(scrolled(ROWS, 0))
    display.paint(drawn((1, 1, "new", "red"), size=size))
    assert display.looks() == fresh_looks(drawn((1, 1, "new", "red"), size=size))


def test_the_last_cell_is_never_printed():
    display = Display()
    display.paint(drawn(*[(0, y, "x" * WIDTH) for y in range(HEIGHT)]))
    assert display.lines() == ["x" * WIDTH] * (HEIGHT - 1) + ["x" * (WIDTH - 1)]


def test_ascii_gives_each_glyph_one_plain_character():
    display = Display(ascii_only=True)
    assert display.paint(drawn((0, 0, "╭─█►é|", "red"))).isascii()
    assert display.lines()[0] == "+-#>?|"


def test_where_blocks_spill_their_neighbours_are_printed_again_when_they_go():
    for blocks_spill, printed in ((False, " "), (True, "b c")):
        display = Display(blocks_spill=blocks_spill)
        display.paint(drawn((3, 2, "ab█cd")))
        assert display.paint(drawn((3, 2, "ab cd"))).partition("H")[2] == printed
        assert display.lines()[2] == "   ab cd"


def test_a_spill_is_not_wiped_from_the_last_cell():
    display = Display(blocks_spill=True)
    display.paint(drawn((WIDTH - 2, HEIGHT - 1, "█")))
    assert display.paint(drawn()).partition("H")[2] == "  "


def full_canvas(attention):
    canvas = Canvas(WIDTH, HEIGHT)
    for y in range(HEIGHT):
        canvas.text(0, y, "█" * WIDTH, STYLES[y % len(STYLES)])
    canvas.text(*attention, "@")
    canvas.note_attention(*attention)
    return canvas


@pytest.mark.parametrize("attention", [(0, 0), (15, 8)])
def test_a_limited_frame_shows_where_the_player_looks_first_and_the_rest_later(attention):
    display, whole = Display(), Display()
    whole.paint(full_canvas(attention))
    sizes = [len(display.paint(full_canvas(attention), 100).encode())]
    assert display.lines()[attention[1]][attention[0]] == "@" and display.is_behind
    while display.is_behind:
        sizes.append(len(display.paint(full_canvas(attention), 100).encode()))
    assert max(sizes) < 150 and len(sizes) < 20
    assert display.looks() == whole.looks()


def test_the_last_cell_gets_a_bars_background_by_being_erased():
    display = Display()
    display.paint(drawn((0, HEIGHT - 1, " " * WIDTH, "on shade")))
    last_row = display.screen.buffer[HEIGHT - 1]
    assert last_row[WIDTH - 1].bg == last_row[0].bg != "default"
    display.paint(drawn())
    assert last_row[WIDTH - 1].bg == "default"
