"""Draws a dialog in characters, as a box or as a strip. That is for text graphics, and for small windows."""

from collections.abc import Iterable, Sequence

from ds4maze.graphics.canvas import Canvas, Cell, cells
from ds4maze.graphics.geometry import Point, Size
from ds4maze.widgets import bars
from ds4maze.widgets.box import Line, draw_box, widest_line, wrapped
from ds4maze.widgets.dialog import AnswerT, Dialog, Place
from ds4maze.widgets.figure import large_number
from ds4maze.widgets.medals import MEDAL_COLOURS, medal_cells

_FRAME_ROWS = 2
_EXTRA_ROWS = 4  # besides its lines: an empty row, the buttons, and the frame's two
_NARROW_COLS = 50
_STRIP_GAP = "  "
_FIGURE_GAP = 3  # columns between the large score and the lines
_WINDOW_FOR_LARGER_SCORE = Size(120, 40)

_Row = list[Cell]


def text_room(canvas: Canvas) -> Size:
    """The most columns and rows that a dialog's lines can have, with an empty row and one of buttons beneath them."""
    return Size(widest_line(canvas), canvas.height - _EXTRA_ROWS - 1)


def box_height(canvas: Canvas, dialog: Dialog[AnswerT]) -> int:
    return len(_box_rows(canvas, dialog, 0)) + _FRAME_ROWS


def draw_plain_dialog(canvas: Canvas, dialog: Dialog[AnswerT], selected: int) -> Canvas:
    """Lines that are too long for the window are wrapped. Returns the part that the longest row spans."""
    if dialog.place.spares_board:
        for lines in (dialog.lines, dialog.lines[:-1]):
            if _draw_strip(canvas, dialog._replace(lines=lines), selected):
                return canvas
    rows = _box_rows(canvas, dialog, selected)
    cols = max(map(len, rows))
    top = {Place.TOP: 2, Place.MIDDLE: None}.get(dialog.place, max(1, canvas.height - len(rows) - _FRAME_ROWS))
    inside = draw_box(canvas, [Line()] * len(rows), top, cols, dialog.title, dialog.colour)
    for y, row in enumerate(rows):
        inside.put((inside.width - len(row)) // 2, y, row)
    return inside.part((inside.width - cols) // 2, 0, cols, len(rows))


def plain_label_at(canvas: Canvas, dialog: Dialog[AnswerT], selected: int, at: Point) -> str | None:
    """The label of the button at a cell of a window on which the dialog has been drawn."""
    x, y = at
    row = canvas.rows[y] if 0 <= y < canvas.height else []
    for label, button in zip(dialog.buttons, _buttons(dialog, selected), strict=True):
        starts = range(max(0, x + 1 - len(button)), x + 1)
        if any(row[start : start + len(button)] == button for start in starts):
            return label
    return None


def _box_rows(canvas: Canvas, dialog: Dialog[AnswerT], selected: int) -> list[_Row]:
    """The buttons and the badges are always there. The empty row above the buttons is the first to go."""
    cols = widest_line(canvas)
    buttons = _flowed(_buttons(dialog, selected), cols, cells("  " if canvas.width > _NARROW_COLS else ""))
    badges = _flowed(
        ([*medal_cells(medal, canvas.ascii_only), *cells(f" {words}")] for medal, words in dialog.badges),
        cols,
        cells("  "),
    )
    free_rows = canvas.height - _FRAME_ROWS - len(buttons) - len(badges)
    lines = [list(cells(*line)) for line in wrapped(dialog.lines, cols)][: max(1, free_rows)]
    gap: list[_Row] = [[]] if buttons and len(lines) < free_rows else []
    return [*_with_score(canvas, dialog, lines), *badges, *gap, *buttons]


def _with_score(canvas: Canvas, dialog: Dialog[AnswerT], lines: list[_Row]) -> list[_Row]:
    """The lines, with the score in large figures beside them if the window can spare the room."""
    if not dialog.score.text or canvas.ascii_only:
        return lines
    is_roomy = canvas.width >= _WINDOW_FOR_LARGER_SCORE.cols and canvas.height >= _WINDOW_FOR_LARGER_SCORE.rows
    figure = large_number(dialog.score.text, scale=2 if is_roomy else 1)
    left = len(figure[0]) + _FIGURE_GAP
    both = Canvas(left + max(map(len, lines), default=0), 1 + max(len(figure), len(lines)))  # clear of the title
    if both.width > widest_line(canvas) or 2 * (both.height + _EXTRA_ROWS) > canvas.height:
        return lines
    for y, text in enumerate(figure, 1):
        both.text(0, y, text, f"fill {dialog.colour}")
    for y, line in enumerate(lines, 1 + max(0, len(figure) - len(lines)) // 2):
        both.put(left, y, line)
    return both.rows


def _draw_strip(canvas: Canvas, dialog: Dialog[AnswerT], selected: int) -> bool:
    """In the last two rows, and if need be in the first too. Returns whether it fits there."""
    gap = cells(_STRIP_GAP, bars.on_bar("white"))
    parts = [list(cells(f" {dialog.title} ", f"bold ink on {dialog.colour}")), *map(_on_strip, dialog.lines)]
    badges = [Line(badge.in_text(canvas.ascii_only), MEDAL_COLOURS[badge.medal]) for badge in dialog.badges]
    parts += _flowed(map(_on_strip, badges), canvas.width, gap)
    buttons, *more_buttons = _flowed(_buttons(dialog, selected), canvas.width, gap[:1])
    if len(buttons) + len(gap) + len(parts[-1]) < canvas.width:
        buttons += [*gap, *parts.pop()]
    rows = [*_flowed(parts, canvas.width, gap), buttons]
    places = [0, canvas.height - 2, canvas.height - 1][-len(rows) :]
    if more_buttons or len(rows) > len(places) or max(map(len, rows)) > canvas.width:
        return False
    left = (canvas.width - max(map(len, rows))) // 2
    for y, row in zip(places, rows, strict=True):
        bars.clear_bar(canvas, y)
        canvas.put(left, y, row)
    canvas.note_attention(left, canvas.height - 2)
    return True


def _on_strip(line: Line) -> _Row:
    style = line.style if line.style.removeprefix("bold") else f"{line.style} white".strip()
    return list(cells(line.text, bars.on_bar(style)))


def _buttons(dialog: Dialog[AnswerT], selected: int) -> list[Sequence[Cell]]:
    """Brackets mark the selected one, besides its colour."""
    return [
        cells(f"[{label}]", "bold ink on yellow") if index == selected else cells(f" {label} ", "white on shade")
        for index, label in enumerate(dialog.buttons)
    ]


def _flowed(parts: Iterable[Sequence[Cell]], most_cols: int, gap: Sequence[Cell]) -> list[_Row]:
    """Side by side, in as many rows as they need."""
    rows: list[_Row] = []
    for part in parts:
        if rows and len(rows[-1]) + len(gap) + len(part) <= most_cols:
            rows[-1] += [*gap, *part]
        else:
            rows.append(list(part))
    return rows
