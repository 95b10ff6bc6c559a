"""A dialog is a box with some lines and a row of buttons, worked by keys, the pad's buttons or tilt."""

import time
from collections.abc import Callable, Container, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from ds4maze.engine.actions import Action
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.input.events import Change
from ds4maze.widgets.box import Line, draw_box, widest_line, wrapped
from ds4maze.widgets.console import Console
from ds4maze.widgets.menu_input import MenuInput

IGNORE_AT_FIRST_S = 0.5
SELECTION_STEPS = {Action.LEFT: -1, Action.UP: -1, Action.RIGHT: 1, Action.DOWN: 1}
_EXTRA_ROWS = 4  # besides its lines: an empty row, the buttons, and the frame's two
_NARROW_COLS = 50

AnswerT = TypeVar("AnswerT")


class Dialog(NamedTuple, Generic[AnswerT]):
    """A question, and the answer that each button and each shortcut gives."""

    lines: Sequence[Line]
    buttons: Mapping[str, AnswerT]  # by label
    shortcuts: Mapping[Action | Change, AnswerT]
    selected: int = 0  # at first
    at_bottom: bool = False
    ignored_at_first: Container[Action | Change] = ()  # presses that may be meant for the game that has just ended

    @property
    def height(self) -> int:
        return len(self.lines) + _EXTRA_ROWS


def ask(console: Console, dialog: Dialog[AnswerT], draw_behind: Callable[[Canvas], None]) -> AnswerT:
    """Show a dialog until it is answered."""
    answers = list(dialog.buttons.values())
    selected = dialog.selected
    menu_input = MenuInput(console, in_dialog=True)
    ignore_until_s = time.monotonic() + IGNORE_AT_FIRST_S

    def draw(canvas: Canvas) -> None:
        draw_behind(canvas)
        draw_dialog(canvas, dialog, selected)

    while True:
        console.show(draw)
        event = menu_input.wait(None)
        if event.repeat:  # a held key would spin the buttons round
            continue
        kind = event.kind
        if kind in dialog.ignored_at_first and time.monotonic() < ignore_until_s:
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


def draw_dialog(canvas: Canvas, dialog: Dialog[AnswerT], selected: int) -> None:
    """Lines that are too long for the window are wrapped."""
    labels = [f"[{label}]" if index == selected else f" {label} " for index, label in enumerate(dialog.buttons)]
    gap = "  " if canvas.width > _NARROW_COLS else ""
    row = gap.join(labels)
    room = text_room(canvas)
    lines = wrapped(dialog.lines, room.cols)[: room.rows]
    top = canvas.height - len(lines) - _EXTRA_ROWS if dialog.at_bottom else None
    inside = draw_box(canvas, [*lines, Line(), Line(row)], top)
    x = max(0, (inside.width - len(row)) // 2) + row.index("[")
    inside.text(x, inside.height - 1, labels[selected], "bold ink on yellow")
