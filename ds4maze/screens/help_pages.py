"""Lays the help out in pages: a few paragraphs, the controls, and a legend of what is on the board."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import wrap

from ds4maze.engine.view import Meaning
from ds4maze.graphics.canvas import BLANK, Canvas, Cell, cells
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Board, Look, Scene, Sprite
from ds4maze.graphics.styles import RAINBOW
from ds4maze.renderers.text import TextPane
from ds4maze.screens.help_words import Control, Help
from ds4maze.widgets.box import Line
from ds4maze.widgets.console import Console
from ds4maze.widgets.panels import Panels
from ds4maze.widgets.pictures import draw_art
from ds4maze.widgets.sheet import Inset, Sheet, sheet_of, side_by_side, stacked

WIDEST_TEXT = 72
_WIDEST_ON_PANEL = 66
_LOOK_COLS = 4
_PICTURE, _WIDE_PICTURE = Size(6, 3), Size(8, 2)
_LARGE_PICTURE, _LARGE_WIDE_PICTURE = Size(8, 4), Size(12, 2)
_COLUMN_GAP = 2
_LARGE_GAP = 6

Row = list[Cell]
_Block = list[Row]  # rows that stay together on a page


_HEADINGS = Control("", "Keyboard", "Pad")


def text_pages(words: Help, room: Size, ascii_only: bool) -> list[list[Row]]:
    """The rows of each page, in characters. The legend starts a page, unless all of it fits on the one before."""
    width = min(room.cols, WIDEST_TEXT)
    blocks = [_rows_of(wrap(paragraph, width)) for paragraph in words.paragraphs]
    blocks.append([[]])
    blocks += _table(words.controls, room.cols) or [_in_words(control, width) for control in words.controls]
    pages: list[list[Row]] = [[]]
    for block in blocks:
        if len(pages[-1]) + len(block) > room.rows:
            pages.append([])
        if pages[-1] or any(block):  # no page starts with an empty line
            pages[-1] += block
    legend = _text_legend(words.legend, room.cols, ascii_only)
    if legend and len(pages[-1]) + 1 + len(legend) <= room.rows:
        pages[-1] += [[], *legend]
    else:
        pages += [legend[start : start + room.rows] for start in range(0, len(legend), room.rows)]
    return [page for page in pages if page]


def panel_pages(words: Help, console: Console, panels: Panels, room: Size) -> list[Sheet]:
    """Each page for a panel. A large one has all on one page if it can. Some may be too large for the room."""
    heading = panels.heading(words.title, RAINBOW, Size(room.cols, 8 if panels.is_large else 4))
    width = min(room.cols, _WIDEST_ON_PANEL)
    paragraphs = [panels.lines([Line(paragraph)], width, centred=False) for paragraph in words.paragraphs]
    rules = stacked(paragraphs, gap=1 if panels.is_large else 0, centred=False)
    table = [row for block in _table(words.controls, _WIDEST_ON_PANEL + room.cols) for row in block]
    controls = stacked(map(panels.restyled, table), centred=False)
    picture = _picture_size(words.legend, panels.is_large)
    entries = [_entry(console, panels, meaning, picture) for meaning in words.legend]
    row_gap = 0 if picture == _WIDE_PICTURE else 1  # those do not fill their rows
    if panels.is_large:
        text = stacked([rules, controls], gap=2, centred=False)
        for column_count in (1, 2, 3):
            legend = stacked(_legend_rows(entries, column_count), row_gap, centred=False)
            page = stacked([heading, side_by_side([text, legend], _LARGE_GAP, centred=False)], gap=2)
            if page.fits(room) and (legend.rows <= text.rows + picture.rows or column_count > 1):
                return [page]
    widest = max((entry.cols for entry in entries), default=1)
    legend_rows = _legend_rows(entries, max(1, (room.cols + _COLUMN_GAP) // (widest + _COLUMN_GAP)))
    per_page = max(1, (room.rows + row_gap) // (picture.rows + row_gap))
    legends = [legend_rows[start : start + per_page] for start in range(0, len(legend_rows), per_page)]
    pages: list[Sheet] = []
    for part in (heading, rules, *(stacked(rows, row_gap, centred=False) for rows in legends), controls):
        if pages and pages[-1].rows + 1 + part.rows <= room.rows:
            pages[-1] = stacked([pages[-1], part], gap=1)
        elif part.rows:
            pages.append(part)
    return pages


def _picture_size(legend: Sequence[Meaning], is_large: bool) -> Size:
    """A legend of wide things, such as bricks, gets wider and lower pictures."""
    is_wide = any(art.width >= 2 * art.height for meaning in legend for art in meaning.art)
    if is_large:
        return _LARGE_WIDE_PICTURE if is_wide else _LARGE_PICTURE
    return _WIDE_PICTURE if is_wide else _PICTURE


def _entry(console: Console, panels: Panels, meaning: Meaning, size: Size) -> Sheet:
    """Its picture is in half blocks, since no image may be shown while a game is paused."""
    draw = partial(draw_art, console, layers=meaning.art, in_blocks=True)
    words_row = size.rows // 2
    rows_down = words_row - _middle_row_of(draw, size)
    picture = Sheet(*size).with_sheet(sheet_of(Inset(draw), *size), 0, rows_down)
    words = stacked([Sheet(0, words_row), panels.text(meaning.words)])
    return side_by_side([picture, words], gap=1, centred=False)


def _middle_row_of(draw: Callable[[Canvas], object], size: Size) -> int:
    """A picture that is only a row high may fall on either side of the middle."""
    canvas = Canvas(*size)
    draw(canvas)
    rows = [y for y, row in enumerate(canvas.rows) if any(cell != BLANK for cell in row)]
    return rows[0] if len(rows) == 1 else size.rows // 2


def _legend_rows(entries: Sequence[Sheet], column_count: int) -> list[Sheet]:
    widest = max((entry.cols for entry in entries), default=0)
    even = [entry._replace(cols=widest) for entry in entries]
    return [
        side_by_side(even[start : start + column_count], _COLUMN_GAP) for start in range(0, len(even), column_count)
    ]


def _text_legend(legend: Sequence[Meaning], most_cols: int, ascii_only: bool) -> list[Row]:
    """In two columns if they fit."""
    widest = max((len(meaning.words) for meaning in legend), default=0)
    entries = [[*_look_cells(each.look, ascii_only), *cells(f" {each.words:{widest}} ")] for each in legend]
    per_row = 2 if entries and 2 * len(entries[0]) <= most_cols else 1
    groups = (entries[start : start + per_row] for start in range(0, len(entries), per_row))
    return [[cell for entry in group for cell in entry][:most_cols] for group in groups]


def _look_cells(look: Look, ascii_only: bool) -> Row:
    """A look as the text renderer draws it."""
    canvas = Canvas(_LOOK_COLS, 1, ascii_only)
    board = Board(Size(1, 1), Size(1, 1), legends=[((" ", Look()),)], art_at=lambda *_: (), rim="")
    TextPane(board, Size(_LOOK_COLS, 1)).draw(canvas, Scene(board, [" "], [Sprite((0.5, 0.5), None, look)]))
    return canvas.rows[0]


def _table(controls: Sequence[Control], width: int) -> list[_Block]:
    """The controls in columns. It is empty if they do not fit."""
    first = max(len(row.what) for row in controls) + 2
    second = max(len(row.keyboard) for row in (_HEADINGS, *controls)) + 3
    heading = list(cells(f"{'':{first}}{_HEADINGS.keyboard:{second}}{_HEADINGS.pad}", "bold cyan"))
    rows = [
        [*cells(f"{row.what:{first}}"), *cells(f"{row.keyboard:{second}}", "bold yellow"), *cells(row.pad)]
        for row in controls
    ]
    if max(map(len, rows)) > width:
        return []
    return [[heading, rows[0]], *([row] for row in rows[1:])]


def _in_words(control: Control, width: int) -> _Block:
    pad = f", or {control.pad}" if control.pad else ""
    return _rows_of(wrap(f"{control.what}: {control.keyboard}{pad}", width, subsequent_indent="  "))


def _rows_of(lines: Sequence[str]) -> _Block:
    return [list(cells(line)) for line in lines]
