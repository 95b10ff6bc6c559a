"""Shows a dialog in the best form that the window has room for, and lets keys, clicks or the pad answer it."""

import time
from collections.abc import Callable, Container, Sequence
from functools import partial
from math import inf

from ds4maze.engine.actions import Action
from ds4maze.engine.cues import Cue
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Sprite
from ds4maze.input.events import Change, Event
from ds4maze.widgets import bars, emblems
from ds4maze.widgets.arrival import Arrival, rows_to_go
from ds4maze.widgets.board import BoardWidget
from ds4maze.widgets.console import Console
from ds4maze.widgets.dialog import SELECTION_STEPS, AnswerT, Dialog, Place
from ds4maze.widgets.menu_input import MenuInput
from ds4maze.widgets.panel_dialog import DialogLayout
from ds4maze.widgets.panels import first_to_fit
from ds4maze.widgets.plain_dialog import draw_plain_dialog, plain_label_at
from ds4maze.widgets.sheet import LabelAt, label_at

IGNORE_AT_FIRST_S = 0.5
MASHING_GAP_S = 0.25  # presses that follow each other sooner than this are not read one by one
_SPARE_ROWS_FOR_MARGIN = 12  # a panel at the top or the bottom keeps off the edge in a room with so many to spare
_SHARE_ROUND_PLAYER = 0.08  # of the room's height, above and below

DrawBehind = Callable[[Canvas, Sequence[Sprite]], None]  # the sprites are for the overlay of its board


class LeftoverPresses:
    """Knows the presses that were meant for a game that has just ended: the first few, and any mashing that goes on."""

    def __init__(
        self,
        kinds: Container[Action | Change],
        now_s: float,
        at_first_s: float = IGNORE_AT_FIRST_S,
        gap_s: float = MASHING_GAP_S,
    ) -> None:
        self.until_s = now_s + at_first_s
        self._kinds = kinds
        self._gap_s = gap_s

    def includes(self, event: Event, now_s: float) -> bool:
        if event.kind not in self._kinds or now_s >= self.until_s:
            return False
        self.until_s = max(self.until_s, now_s + self._gap_s)
        return True


def ask(
    console: Console,
    dialog: Dialog[AnswerT],
    draw_behind: DrawBehind,
    board: BoardWidget | None = None,
    ignores: Callable[[Event], bool] | None = None,
) -> AnswerT:
    """Show a dialog until it is answered. It has images only if it lies over a `board` that has.

    An event for which `ignores` returns true does nothing.
    """
    answers = list(dialog.buttons.values())
    selected = dialog.selected
    menu_input = MenuInput(console, in_dialog=True)
    leftovers = LeftoverPresses(dialog.ignored_at_first, time.monotonic())
    arrival = Arrival(dialog.arrives and console.animates)
    chime_ms = emblems.APPEARS_MS if dialog.emblem else inf
    find_label: LabelAt | None = None

    def draw(canvas: Canvas) -> None:
        nonlocal chime_ms, find_label
        age_ms = arrival.age_ms()
        find_label = draw_dialog(console, canvas, dialog, selected, draw_behind, board, age_ms)
        arrival.note_drawn()
        if chime_ms <= age_ms < inf:
            chime_ms = inf
            console.speaker.play([Cue.PRIZE])

    while True:
        console.show(draw)
        event = menu_input.wait(None)
        if event.repeat:  # a held key would spin the buttons round
            continue
        if ignores and ignores(event):
            continue
        kind = event.kind
        if leftovers.includes(event, time.monotonic()):
            continue
        clicked = find_label(event.at) if find_label and event.at else None
        if clicked:
            return dialog.buttons[clicked]
        if kind in SELECTION_STEPS:
            selected = (selected + SELECTION_STEPS[kind]) % len(answers)
        elif kind is Action.ACT:
            return answers[selected]
        elif kind in dialog.shortcuts:
            return dialog.shortcuts[kind]


def draw_dialog(
    console: Console,
    canvas: Canvas,
    dialog: Dialog[AnswerT],
    selected: int,
    draw_behind: DrawBehind,
    board: BoardWidget | None = None,
    age_ms: float = inf,
) -> LabelAt:
    """Draw the whole window: what is behind the dialog, and then the dialog as it is so long after opening."""
    area = bars.board_area(canvas)
    room = Size(area.width, area.height)
    layout = DialogLayout(dialog, selected, age_ms, room)
    free_cols = board.free_cols() if board else 0
    is_off_board = dialog.place.spares_board
    lay_out = partial(layout.off_the_board, free_cols=free_cols) if is_off_board else layout.on_one_panel
    if board and dialog.spares_player:
        lay_out = partial(layout.within_rows, most_rows=_rows_clear_of_player(dialog.place, board, room))
    find_label: LabelAt
    found = first_to_fit(console, room, lay_out, board is not None) if not board or board.shows_art else None
    if found:
        panels, sheet = found
        spare_rows = room.rows - sheet.rows
        top = _top_of(dialog, spare_rows, is_beside_board=is_off_board and 2 * sheet.rows > room.rows)
        to_go = rows_to_go(canvas, age_ms, panels.is_large)
        corner = (room.cols - sheet.cols) // 2, top + (-to_go if dialog.place is Place.TOP else to_go)
        draw_behind(canvas, panels.overlay(sheet, corner, room))
        panels.draw(area, sheet, corner)
        find_label = partial(label_at, sheet, (corner[0], corner[1] + area.corner[1]))
    else:
        draw_behind(canvas, ())
        draw_plain_dialog(canvas, dialog, selected)
        find_label = partial(plain_label_at, canvas, dialog, selected)
    is_emblem_arriving = dialog.emblem and age_ms < emblems.STILL_MS
    has_board_moved = board and board.free_cols() != free_cols  # the window has been resized
    if is_emblem_arriving or has_board_moved:
        canvas.note_motion()
    return find_label


def _rows_clear_of_player(place: Place, board: BoardWidget, room: Size) -> int:
    share = board.focus_height() if place is Place.TOP else 1 - board.focus_height()
    return int((share - _SHARE_ROUND_PLAYER) * room.rows)


def _top_of(dialog: Dialog[AnswerT], spare_rows: int, is_beside_board: bool) -> int:
    place = dialog.place
    if place is Place.MIDDLE or is_beside_board:
        return spare_rows // 2
    keeps_to_edge = place.spares_board or dialog.spares_player
    margin = 2 if spare_rows >= _SPARE_ROWS_FOR_MARGIN and not keeps_to_edge else 0
    return margin if place is Place.TOP else spare_rows - margin
