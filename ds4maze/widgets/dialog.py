"""A dialog is a box with some lines and a row of buttons, worked by keys, the pad's buttons or tilt."""

import time
from collections.abc import Callable, Container, Mapping, Sequence
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from ds4maze.engine.actions import Action
from ds4maze.graphics.canvas import Canvas, Cell, cells
from ds4maze.graphics.geometry import Size
from ds4maze.input.events import Change, Event
from ds4maze.widgets import bars
from ds4maze.widgets.box import Line, draw_box, widest_line, wrapped
from ds4maze.widgets.console import Console
from ds4maze.widgets.menu_input import MenuInput

IGNORE_AT_FIRST_S = 0.5
MASHING_GAP_S = 0.25  # presses that follow each other sooner than this are not read one by one
SELECTION_STEPS = {Action.LEFT: -1, Action.UP: -1, Action.RIGHT: 1, Action.DOWN: 1}
_EXTRA_ROWS = 4  # besides its lines: an empty row, the buttons, and the frame's two
_NARROW_COLS = 50
_STRIP_GAP = "  "
_FIGURE_GAP = 3  # columns between the figure and the lines

AnswerT = TypeVar("AnswerT")


class Place(Enum):
    """Where in the window a dialog is."""

    TOP = auto()
    MIDDLE = auto()
    BOTTOM = auto()
    STRIP = auto()  # the last two rows, with no frame or figure; or as BOTTOM where its words do not fit there


class Dialog(NamedTuple, Generic[AnswerT]):
    """A question, and the answer that each button and each shortcut gives."""

    lines: Sequence[Line]
    buttons: Mapping[str, AnswerT]  # by label
    shortcuts: Mapping[Action | Change, AnswerT]
    selected: int = 0  # at first
    place: Place = Place.MIDDLE
    ignored_at_first: Container[Action | Change] = ()  # presses that may be meant for the game that has just ended
    title: str = ""
    colour: str = "cyan"  # of the frame, the title and the figure
    figure: Sequence[str] = ()  # rows of block characters, which go beside the lines where there is room

    @property
    def height(self) -> int:
        """In a window that has room for all of it."""
        return max(len(self.lines), len(self.figure)) + _EXTRA_ROWS + bool(self.figure)


class LeftoverPresses:
    """Knows the presses that were meant for a game that has just ended: the first few, and any mashing that goes on."""

    def __init__(self, kinds: Container[Action | Change], now_s: float) -> None:
        self._kinds = kinds
        self._until_s = now_s + IGNORE_AT_FIRST_S

    def includes(self, event: Event, now_s: float) -> bool:
        if event.kind not in self._kinds or now_s >= self._until_s:
            return False
        self._until_s = max(self._until_s, now_s + MASHING_GAP_S)
        return True


def ask(console: Console, dialog: Dialog[AnswerT], draw_behind: Callable[[Canvas], None]) -> AnswerT:
    """Show a dialog until it is answered."""
    answers = list(dialog.buttons.values())
    selected = dialog.selected
    menu_input = MenuInput(console, in_dialog=True)
    leftovers = LeftoverPresses(dialog.ignored_at_first, time.monotonic())

    def draw(canvas: Canvas) -> None:
        draw_behind(canvas)
        draw_dialog(canvas, dialog, selected)

    while True:
        console.show(draw)
        event = menu_input.wait(None)
        if event.repeat:  # a held key would spin the buttons round
            continue
        kind = event.kind
        if leftovers.includes(event, time.monotonic()):
            continue
        if kind in SELECTION_STEPS:
            selected = (selected + SELECTION_STEPS[kind]) % len(answers)
        elif kind is Action.ACT:
            return answers[selected]
        elif kind in dialog.shortcuts:
            return dialog.shortcuts[kind]


def text_room(canvas: Canvas) -> Size:
    """The most columns and rows that a dialog's lines can have."""
    return Size(widest_line(canvas), canvas.height - _EXTRA_ROWS - 1)


def draw_dialog(canvas: Canvas, dialog: Dialog[AnswerT], selected: int) -> Canvas:
    """Lines that are too long for the window are wrapped. Returns the part that the lines are on."""
    if dialog.place is Place.STRIP:
        strip = _strip_rows(dialog, selected)
        if all(len(row) <= canvas.width for row in strip):
            return _draw_strip(canvas, strip)
        dialog = dialog._replace(place=Place.BOTTOM)
    room = text_room(canvas)
    lines = wrapped(dialog.lines, room.cols)[: room.rows]
    figure = dialog.figure if _has_room_for_figure(canvas, dialog) else ()
    text_cols = max((len(line.text) for line in lines), default=0)
    rows = len(lines)
    if figure:
        text_cols += len(figure[0]) + _FIGURE_GAP
        rows = 1 + max(rows, len(figure))  # the figure keeps clear of the title
    buttons = _buttons(dialog, selected, gap="  " if canvas.width > _NARROW_COLS else "")
    tops = {Place.TOP: 2, Place.MIDDLE: None, Place.BOTTOM: canvas.height - rows - _EXTRA_ROWS}
    least_cols = max(text_cols, len(buttons))
    inside = draw_box(canvas, [Line()] * (rows + 2), tops[dialog.place], least_cols, dialog.title, dialog.colour)
    inside.put(max(0, (inside.width - len(buttons)) // 2), rows + 1, buttons)
    text_part = inside.part((inside.width - text_cols) // 2, 0, text_cols, rows)
    if figure:
        _draw_beside_figure(text_part, dialog)
    else:
        for y, line in enumerate(lines):
            text_part.centre(y, line.text, line.style)
    return text_part


def _strip_rows(dialog: Dialog[AnswerT], selected: int) -> list[list[Cell]]:
    """The last line goes beside the buttons, and the others beside the title."""
    upper = list(cells(f" {dialog.title} ", f"bold ink on {dialog.colour}"))
    for line in dialog.lines[:-1]:
        upper += _on_strip(line)
    lower = _buttons(dialog, selected, gap=" ", gap_style=bars.on_bar("white"))
    for line in dialog.lines[-1:]:
        lower += _on_strip(line)
    return [upper, lower]


def _on_strip(line: Line) -> Sequence[Cell]:
    style = line.style if line.style.removeprefix("bold") else f"{line.style} white".strip()
    return cells(_STRIP_GAP + line.text, bars.on_bar(style))


def _draw_strip(canvas: Canvas, rows: list[list[Cell]]) -> Canvas:
    strip = canvas.part(0, canvas.height - len(rows), canvas.width, len(rows))
    left = (canvas.width - max(map(len, rows))) // 2
    for y, row in enumerate(rows):
        bars.clear_bar(strip, y)
        strip.put(left, y, row)
    strip.note_attention(left, 0)
    return strip


def _has_room_for_figure(canvas: Canvas, dialog: Dialog[AnswerT]) -> bool:
    if not dialog.figure or canvas.ascii_only or canvas.height < 2 * dialog.height:
        return False
    free_cols = text_room(canvas).cols - len(dialog.figure[0]) - _FIGURE_GAP
    return all(len(line.text) <= free_cols for line in dialog.lines)


def _draw_beside_figure(canvas: Canvas, dialog: Dialog[AnswerT]) -> None:
    for y, row in enumerate(dialog.figure, 1):
        canvas.text(0, y, row, f"fill {dialog.colour}")
    top = 1 + max(0, len(dialog.figure) - len(dialog.lines)) // 2
    for y, line in enumerate(dialog.lines, top):
        canvas.text(len(dialog.figure[0]) + _FIGURE_GAP, y, line.text, line.style)


def _buttons(dialog: Dialog[AnswerT], selected: int, gap: str, gap_style: str = "") -> list[Cell]:
    """Brackets mark the selected one, besides its colour."""
    row: list[Cell] = []
    for index, label in enumerate(dialog.buttons):
        if row:
            row += cells(gap, gap_style)
        if index == selected:
            row += cells(f"[{label}]", "bold ink on yellow")
        else:
            row += cells(f" {label} ", "white on shade")
    return row
