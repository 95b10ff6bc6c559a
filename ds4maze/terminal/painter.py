"""The painter turns a canvas into the few characters that change the last frame into it. It does no I/O."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import compress, count
from operator import ne
from typing import TYPE_CHECKING

from ds4maze.graphics.canvas import BLANK, Canvas, Cell, Scroll
from ds4maze.graphics.glyphs import is_uneven
from ds4maze.graphics.styles import has_background, parse_style
from ds4maze.terminal import cursor
from ds4maze.terminal.partial_frames import hold_back
from ds4maze.terminal.pens import choose_pen
from ds4maze.terminal.themes import Scheme
from ds4maze.terminal.wide_glyphs import UNKNOWN, keep_whole, to_print

if TYPE_CHECKING:
    from blessed import Terminal

_ASCII = str.maketrans("█▓▒░▀▄▇│─╭╮╰╯┼║·•●○◄►▲▼←→↑↓°", '##%:"_=|-+++++|..oo<>^v<>^v ')
_JUMP = 4  # up to this many unchanged cells are cheaper to print again than to jump over
_KEPT_STYLES = 8192  # art has many
_BLOCKS = frozenset("▁█▓▒░▀▄▇")
_ANSI_STYLE = re.compile(r"\x1b\[([0-9;]*)m")
_ANSI_WHOLE_SCREEN = "\x1b[r"  # as the region that scrolls

_Run = tuple[int, int, str]  # the column, the row and the text of some neighbouring cells of one style


class Painter:
    """Remembers what the terminal shows and which style it is printing in. A new painter paints everything.

    `blocks_spill` is for a terminal that draws a block glyph a pixel wider than its cell, and never erases that pixel.
    """

    def __init__(self, term: "Terminal", scheme: Scheme, ascii_only: bool, blocks_spill: bool = False) -> None:
        self._term = term
        self._scheme = scheme
        self._ascii_only = ascii_only
        self._blocks_spill = blocks_spill and not ascii_only
        self.is_behind = False  # the last frame left some changes out
        self._shown: Canvas | None = None
        self._has_met_uneven = False  # until a wide character or an accent comes, no time is spent on them
        self._style = ""
        self._last_cell_style = ""
        self._can_scroll = bool(term.csr and term.ri)
        self._move = cursor.mover(term)
        self._move_right = cursor.right_mover(term)
        # blessed takes up to 200 microseconds to make a sequence, so each is made once.
        self._scroll_region = cache(lambda top, bottom: str(term.csr(top, bottom)))
        self._has_ansi_regions = self._can_scroll and self._scroll_region(1, 2) == "\x1b[2;3r"
        self._style_sequence = lru_cache(_KEPT_STYLES)(self._make_style_sequence)

    def paint(self, canvas: Canvas, most_bytes: int | None = None) -> str:
        """What to send to the terminal to show this canvas. The painter keeps the canvas, so draw no more on it.

        With a limit, the changes nearest the canvas's `attention` go first, and the rest wait for a later frame.
        """
        shown, start = self._shown, ""
        if not shown or (shown.width, shown.height) != (canvas.width, canvas.height):
            shown = Canvas(canvas.width, canvas.height)
            self._style = self._last_cell_style = ""
            start = self._term.normal + self._term.clear
        elif self._can_scroll and canvas.scroll and shown.scroll:
            start = self._scroll(shown, shown.scroll, canvas.scroll)
        last_style = canvas.style_at(canvas.width - 1, canvas.height - 1)
        last_style = last_style if has_background(last_style) else ""
        canvas.put(canvas.width - 1, canvas.height - 1, [BLANK])  # printing in the last cell scrolls some terminals
        self.is_behind = most_bytes is not None and hold_back(shown, canvas, most_bytes - len(start))
        self._shown = canvas

        runs = self._changed_runs(shown, canvas)
        if not self._has_met_uneven and is_uneven("".join([run[2] for some in runs.values() for run in some])):
            self._has_met_uneven = True
            runs = self._changed_runs(shown, canvas)
        if last_style != self._last_cell_style:  # erasing never scrolls, and most terminals erase to the background
            self._last_cell_style = last_style
            runs[last_style].append((canvas.width - 1, canvas.height - 1, str(self._term.el)))
        frame = start + self._print_runs(runs, canvas.width)
        if self._ascii_only:
            return frame.translate(_ASCII).encode("ascii", "replace").decode()
        return frame

    def _changed_runs(self, shown: Canvas, canvas: Canvas) -> dict[str, list[_Run]]:
        """By their style."""
        runs: dict[str, list[_Run]] = defaultdict(list)
        for y, (old, new) in enumerate(zip(shown.rows, canvas.rows, strict=True)):
            if old != new:
                if self._blocks_spill:
                    last_x = canvas.width - 2 if y == canvas.height - 1 else canvas.width - 1
                    old = _with_spills(old, new, last_x)
                if self._has_met_uneven:
                    old = keep_whole(old, new)
                for x, text, style in _changes(old, new):
                    runs[style].append((x, y, text))
        return runs

    def _print_runs(self, runs: dict[str, list[_Run]], width: int) -> str:
        """A style costs more bytes than a jump, so each is set once: the present one first, and the plain one last."""
        out = []
        cursor_x = cursor_y = -1
        for style in sorted(runs, key=lambda style: (style != self._style, style == "")):
            if style != self._style:
                out.append(self._set_style(style, all(text.isspace() for _, _, text in runs[style])))
            for x, y, text in runs[style]:
                if y != cursor_y or x < cursor_x:
                    out.append(self._move(x, y))
                elif x > cursor_x:
                    out.append(self._move_right(x - cursor_x))
                if self._has_met_uneven and is_uneven(text):
                    out.append(to_print(text, self._ascii_only))
                    cursor_y = -1  # terminals differ on some widths
                    continue
                out.append(text)
                cursor_x = x + len(text)
                cursor_y = y if cursor_x < width else -1  # terminals differ on where the last column leaves it
        return "".join(out)

    def _set_style(self, style: str, blanks_only: bool) -> str:
        if blanks_only and not style and not has_background(self._style):
            return ""  # blanks look the same in the present style
        self._style = style
        return self._style_sequence(style)

    def _scroll(self, shown: Canvas, before: Scroll, after: Scroll) -> str:
        """Have the terminal move the rows that the camera has moved, and move those of `shown` to match."""
        top, bottom = after.top, after.bottom
        lines = after.offset - before.offset
        if (top, bottom) != (before.top, before.bottom) or not 0 < abs(lines) <= (bottom - top) // 2:
            return ""
        rows = shown.rows[top : bottom + 1]
        blank_rows = [[BLANK] * shown.width for _ in range(abs(lines))]
        if lines > 0:
            shown.rows[top : bottom + 1] = rows[lines:] + blank_rows
            push = self._move(0, bottom) + "\n" * lines
        else:
            shown.rows[top : bottom + 1] = blank_rows + rows[:lines]
            push = self._move(0, top) + self._term.ri * -lines
        no_background = self._set_style("", blanks_only=True)  # or the new rows would be filled with it
        whole_screen = _ANSI_WHOLE_SCREEN if self._has_ansi_regions else self._scroll_region(0, shown.height - 1)
        return no_background + self._scroll_region(top, bottom) + push + whole_screen

    def _make_style_sequence(self, style: str) -> str:
        term, parts = self._term, parse_style(style)
        if self._ascii_only:
            parts = parts._replace(fill=False)  # the characters that stand in for blocks are as thin as any text
        pen = choose_pen(parts, self._scheme, term.number_of_colors)
        sequence: str = term.normal.replace("\x1b(B", "")  # we never change the character set
        if pen.bold:
            sequence += term.bold
        if pen.reverse:
            sequence += term.reverse
        if pen.faint:
            sequence += term.dim
        return _as_one_sequence(sequence + pen.colours)


def _as_one_sequence(sequences: str) -> str:
    """The ANSI standard lets one sequence set several things, in fewer bytes. Others are left as they are."""
    settings = _ANSI_STYLE.findall(sequences)
    if len(settings) < 2 or _ANSI_STYLE.sub("", sequences):
        return sequences
    return f"\x1b[{';'.join(setting or '0' for setting in settings)}m"


def _with_spills(old: list[Cell], new: list[Cell], last_x: int) -> list[Cell]:
    """The old row, in which the neighbours of each block that is going are unknown, as far as the column `last_x`."""
    row = old.copy()
    for x in compress(count(), map(ne, old, new)):
        if old[x][0] in _BLOCKS:
            row[max(x - 1, 0)] = row[min(x + 1, last_x)] = UNKNOWN
    return row


def _changes(old: list[Cell], new: list[Cell]) -> Iterator[tuple[int, str, str]]:
    """Runs of one style that cover every changed cell of a row, each as its column, text and style."""
    start, end, text, style = 0, -_JUMP - 1, "", ""
    for x in compress(count(), map(ne, old, new)):  # the columns that differ, found without a loop in Python
        glyph, wanted = new[x]
        if x == end and wanted == style:
            text += glyph
        elif x - end <= _JUMP and (bridge := _text_in_style(new[end : x + 1], style)):
            text += bridge
        else:
            if text:
                yield start, text, style
            start, text, style = x, glyph, wanted
        end = x + 1
    if text:
        yield start, text, style


def _text_in_style(cells: list[Cell], style: str) -> str:
    """The cells' text, if all of it looks right when printed in this style. Otherwise nothing."""
    text = ""
    for cell in cells:
        if cell[1] != style and (cell != BLANK or has_background(style)):
            return ""
        text += cell[0]
    return text
