"""Canvases become the few bytes that turn one frame into the next. No I/O."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import compress, count
from operator import ne
from typing import TYPE_CHECKING

from ds4maze.graphics.canvas import BLANK, Canvas, Cell, Scroll
from ds4maze.terminal import themes

if TYPE_CHECKING:
    from blessed import Terminal

_ASCII = str.maketrans("█▓▒░▀▄▇│─╭╮╰╯┼║·•●○◄►▲▼←→↑↓°", '##%:"_=|-+++++|..oo<>^v<>^v ')
_JUMP = 4  # unchanged cells that are cheaper to print again than to jump over


class Painter:
    def __init__(self, term: "Terminal", theme: str, ascii_only: bool) -> None:
        self._term, self._theme, self._ascii_only = term, theme, ascii_only
        self._shown: Canvas | None = None
        self._pen = ""
        self._can_scroll = bool(term.csr and term.ri)
        # blessed takes up to 200 microseconds to make a sequence.
        self._move = cache(lambda x, y: str(term.move_yx(y, x)))
        self._right = cache(lambda columns: str(term.move_right(columns)))
        self._region = cache(lambda top, bottom: str(term.csr(top, bottom)))
        self._sequence = cache(self._style_sequence)

    def paint(self, canvas: Canvas) -> str:
        out = []
        shown = self._shown
        if not shown or (shown.width, shown.height) != (canvas.width, canvas.height):
            shown, self._pen = Canvas(canvas.width, canvas.height), ""
            out.append(self._term.normal + self._term.clear)
        elif self._can_scroll and canvas.scroll and shown.scroll and canvas.scroll[:2] == shown.scroll[:2]:
            out.append(self._scroll(shown, canvas.scroll, canvas.scroll.offset - shown.scroll.offset))
        canvas.put(canvas.width - 1, canvas.height - 1, [BLANK])  # writing there scrolls some terminals
        self._shown = canvas

        runs: dict[str, list[tuple[int, int, str]]] = defaultdict(list)
        for y, (old, new) in enumerate(zip(shown.rows, canvas.rows, strict=True)):
            if old != new:
                for x, text, style in _changes(old, new):
                    runs[style].append((x, y, text))
        # A style costs more bytes than a jump, so each is set once. Blanks need none, unless the pen has a ground.
        cursor = (-1, -1)
        for style in sorted(runs, key=lambda style: (style != self._pen, style == "")):
            if style != self._pen:
                out.append(self._take_pen(style, all(text.isspace() for _, _, text in runs[style])))
            for x, y, text in runs[style]:
                if cursor != (x, y):
                    out.append(self._right(x - cursor[0]) if y == cursor[1] and x > cursor[0] else self._move(x, y))
                out.append(text)
                cursor = (x + len(text), y) if x + len(text) < canvas.width else (-1, -1)
        frame = "".join(out)
        return frame.translate(_ASCII).encode("ascii", "replace").decode() if self._ascii_only else frame

    def _take_pen(self, style: str, blanks_only: bool) -> str:
        if blanks_only and not style and "on " not in self._pen:
            return ""
        self._pen = style
        return self._sequence(style)

    def _scroll(self, shown: Canvas, area: Scroll, lines: int) -> str:
        """Have the terminal move the rows, and move ours to match."""
        top, bottom = area.top, area.bottom
        if not 0 < abs(lines) <= (bottom - top) // 2:
            return ""
        rows, fresh = shown.rows[top : bottom + 1], [[BLANK] * shown.width for _ in range(abs(lines))]
        shown.rows[top : bottom + 1] = rows[lines:] + fresh if lines > 0 else fresh + rows[:lines]
        push = self._move(0, bottom) + "\n" * lines if lines > 0 else self._move(0, top) + self._term.ri * -lines
        return self._take_pen("", True) + self._region(top, bottom) + push + self._region(0, shown.height - 1)

    def _style_sequence(self, style: str) -> str:
        term = self._term
        bold, front, back = themes.parse_style(style)
        parts: list[str] = [term.normal.replace("\x1b(B", ""), term.bold * bold]  # we never change the character set
        if self._theme == "monochrome" or term.number_of_colors < 8:
            if back and back.bright:
                parts.append(term.reverse)
            elif front and not front.bright:
                parts.append(term.dim)
        elif term.number_of_colors < 256:
            parts += [getattr(term, front.basic)] if front and front.basic else []
            parts += [getattr(term, f"on_{back.basic}")] if back and back.basic else []
        else:
            parts += [term.color_rgb(*themes.rgb(front, self._theme))] if front else []
            parts += [term.on_color_rgb(*themes.rgb(back, self._theme))] if back else []
        return "".join(parts)


def _changes(old: list[Cell], new: list[Cell]) -> Iterator[tuple[int, str, str]]:
    """Runs of one style that cover every changed cell: column, text and style."""
    start, end, text, style = 0, -_JUMP - 1, "", ""
    for x in compress(count(), map(ne, old, new)):
        glyph, wanted = new[x]
        if x == end and wanted == style:
            text += glyph
        elif x - end <= _JUMP and (bridge := _bridge(new[end : x + 1], style)):
            text += bridge
        else:
            if text:
                yield start, text, style
            start, text, style = x, glyph, wanted
        end = x + 1
    yield start, text, style


def _bridge(cells: list[Cell], style: str) -> str:
    """The cells' text, if it can all be printed in this style."""
    text = ""
    for glyph, wanted in cells:
        if wanted != style and (wanted or glyph != " " or "on " in style):
            return ""
        text += glyph
    return text
