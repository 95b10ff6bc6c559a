"""The two rows that surround a board: the status line at the top, and the footer at the bottom."""

from functools import lru_cache
from textwrap import shorten, wrap

from ds4input.pads import PadStatus
from ds4maze.engine.actions import Action
from ds4maze.engine.controls import Controls
from ds4maze.engine.steering import TiltResponse
from ds4maze.graphics.canvas import Canvas, Cell, cells
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.glyphs import cut_to, text_cols
from ds4maze.input.pad import PlayerPad
from ds4maze.widgets.gauge import draw_gauge

BAR_ROWS = 2
NO_PAD = (  # from the longest to the shortest
    "No pad: use a cable, or hold Share + PS until it flashes",
    "No pad: use a cable, or pair with Share + PS",
    "No pad",
)
TILT_OFF = "Tilt is off"
TILT_IDLE = "tilt idle"
THINKING = "The computer is thinking"
_NOTICED_WAIT_S = 0.5
_ON_BAR = " on shade"
_GAP = "  "  # between hints, and between the parts of a status
_MARGIN_COLS = 4  # at the footer's ends, and before its hints
_LEAST_PROBLEM_COLS = 20  # a problem that is cut shorter says nothing
_MAIN_PARTS = 3  # of a status: the time and two more, if they are figures
_ENDING_COLS = 14  # the least that is kept for an ending, so that it does not come and go with its sign
_LEAST_TITLE_COLS = 6
_FAIR_TITLE_COLS = 24  # a title is cut this short to leave room for the label
_DOCTOR_ADVICE = ": run ds4maze doctor"
_SERVER_ADVICE = ": try doctor --dsu"


def board_area(canvas: Canvas) -> Canvas:
    """The part of the window between the two bars."""
    return canvas.part(0, 1, canvas.width, canvas.height - BAR_ROWS)


def window_for(board: Size) -> Size:
    """The window that a board of this size needs."""
    return Size(board.cols, board.rows + BAR_ROWS)


def room_in(window: Size | None) -> Size | None:
    """The size that a board has in this window."""
    return Size(window.cols, window.rows - BAR_ROWS) if window else None


def on_bar(style: str) -> str:
    """A style with the bars' background. It must name a colour, since the terminal's own may not show there."""
    return style + _ON_BAR


def clear_bar(canvas: Canvas, y: int) -> None:
    canvas.text(0, y, " " * canvas.width, _ON_BAR.strip())


def pad_label(pad: PlayerPad) -> str:
    """What steers: the pad with its link and battery, or the keyboard."""
    status, sample = pad.status, pad.sample
    if not status or not status.name:
        return "keyboard"
    if sample and not sample.has_motion:
        return f"{status.name} no motion"
    if not sample or sample.battery is None:
        return status.name
    return f"{status.name} {sample.battery}%{'+' if sample.charging else ''}"


def draw_status_line(
    canvas: Canvas, title: str, status: str, label: str, ending: str = "", own_title: str = ""
) -> None:
    """`label` says what steers. It goes on the right, shortened or left out if there is no room.

    `status` has parts with two spaces between them, and loses its last ones first. `ending` follows it, and
    gives way only to the main parts. `own_title` is a part that a player wrote, which is cut so that the rest fits.
    """
    canvas.put(0, 0, _status_line(canvas.width, title, status, label, ending, own_title))


@lru_cache(maxsize=1)  # it changes in few frames
def _status_line(cols: int, title: str, status: str, label: str, ending: str, own_title: str) -> list[Cell]:
    canvas = Canvas(cols, 1)
    clear_bar(canvas, 0)
    x = canvas.text(0, 0, f" {title.upper()} ", "bold ink on cyan") + 1
    ending = _GAP + ending if ending else ""
    if own_title:
        ending_cols = max(len(ending), _ENDING_COLS) if ending else 0
        status = _with_title_cut(status, own_title, canvas.width - x - ending_cols, text_cols(label) + 3)
    main_parts = [part for part in status.split(_GAP)[:_MAIN_PARTS] if any(map(str.isdigit, part))]
    if x + text_cols(_GAP.join(main_parts)) + max(len(ending), _ENDING_COLS) > canvas.width:
        ending = ""
    shown = _status_cells(_whole_parts(status, canvas.width - x - len(ending)) + ending)
    canvas.put(x, 0, shown)
    x += len(shown)
    room = canvas.width - x - 3
    if text_cols(label) > room and ") " in label:  # the battery matters more than the model and the link
        label = "pad " + label.partition(") ")[2]
    if text_cols(label) <= room:
        canvas.text(canvas.width - text_cols(label) - 1, 0, label, on_bar("grey"))
    return canvas.rows[0]


def _with_title_cut(status: str, title: str, most_cols: int, label_cols: int) -> str:
    room = most_cols - (text_cols(status) - text_cols(title))
    if room - label_cols >= _FAIR_TITLE_COLS:
        room -= label_cols
    return status.replace(title, cut_to(title, max(room, _LEAST_TITLE_COLS)), 1)


def _status_cells(status: str) -> list[Cell]:
    """The words that have a number in them are bold."""
    shown: list[Cell] = []
    for word in status.split(" "):
        shown += cells(word, on_bar("bold white" if any(map(str.isdigit, word)) else "white"))
        shown += cells(" ", _ON_BAR.strip())
    return shown[:-1]


def _whole_parts(status: str, most_cols: int) -> str:
    """As many parts as fit. If not even one does, as many of its words."""
    for separator in (_GAP, " "):
        while text_cols(status) > most_cols and separator in status:
            status = status.rpartition(separator)[0]
    return status


def draw_footer(
    canvas: Canvas,
    pad: PlayerPad,
    tilted: Controls | None,
    tilt: TiltResponse,
    hints: str,
    play_keys: str | None = None,
) -> None:
    """On the left, the gauge if something tilts, or else what is wrong with the pad. On the right, the key hints.

    A game gives its `play_keys`, which take the place of the advice on connecting a pad.
    """
    y = canvas.height - 1
    clear_bar(canvas, y)
    parts = hints.split(_GAP)
    room_beside_all = canvas.width - len(hints) - _MARGIN_COLS
    room = canvas.width - max(map(len, parts[-2:])) - _MARGIN_COLS  # a fault leaves room for only one hint
    if tilted and pad.connected and not pad.grip.steers_by_tilt and not any(tilted.stick):
        x = canvas.text(1, y, TILT_OFF, on_bar("grey"))
    elif tilted:
        x = draw_gauge(canvas, 1, y, tilted, tilt, _ON_BAR)
        if pad.grip.has_given_way and pad.grip.steers_by_tilt and x + len(TILT_IDLE) < room:
            x = canvas.text(x, y, TILT_IDLE, on_bar("grey"))
    elif pad.status and pad.status.spare:
        advice = f"Pad lost: reconnect it, or use the {pad.status.spare}"
        x = canvas.text(1, y, _shortened(advice, room), on_bar("orange"))
    elif pad.status and pad.status.problem:
        x = canvas.text(1, y, _problem_with_advice(pad.status, room), on_bar("orange"))
    elif play_keys is not None:
        shown = _hint_cells(_first_hints(play_keys, room))
        canvas.put(1, y, shown)
        x = 1 + len(shown)
    else:
        x = canvas.text(1, y, _no_pad_advice(room_beside_all) if pad.wanted else "", on_bar("grey"))
    draw_hints(canvas, _hints_that_fit(hints, canvas.width - x - 3))


def draw_hints(canvas: Canvas, hints: str) -> None:
    """At the footer's right end."""
    canvas.put(canvas.width - len(hints) - 1, canvas.height - 1, _hint_cells(hints))


def draw_footnote(canvas: Canvas, note: str, hints: str) -> None:
    """A few quiet words before the hints, if the footer is empty there."""
    y, end = canvas.height - 1, canvas.width - len(hints) - _MARGIN_COLS
    x = end - len(note)
    if x > 0 and all(glyph == " " for glyph, _ in canvas.rows[y][x - 1 : end]):
        canvas.text(x, y, note, on_bar("grey"))


def draw_notice(canvas: Canvas, notice: str) -> None:
    """A few words in place of the footer."""
    y = canvas.height - 1
    clear_bar(canvas, y)
    canvas.text(0, y, f" {notice} ", "bold ink on cyan")


def draw_wait(canvas: Canvas, what: str, waited_s: float) -> None:
    """Once a wait is long enough to notice, say at the footer's left what it is for."""
    if waited_s >= _NOTICED_WAIT_S:
        canvas.text(0, canvas.height - 1, f" {what}: {int(waited_s)} s ", "bold ink on cyan")


def draw_tip(area: Canvas, tip: str) -> None:
    """Over the top of a board. It takes whole rows, since a picture that is cut round text costs more to scroll."""
    for y, line in enumerate(_tip_lines(tip, area.width)):
        area.text(0, y, line, "bold ink on yellow")


@lru_cache(maxsize=2)
def _tip_lines(tip: str, cols: int) -> list[str]:
    return [line.center(cols) for line in wrap(tip, cols - 2)]


@lru_cache(maxsize=4)
def _hint_cells(hints: str) -> list[Cell]:
    """Each hint's key stands out."""
    shown: list[Cell] = []
    for hint in hints.split(_GAP):
        key, space, action = hint.partition(" ")
        shown += cells(key, on_bar("bold white"))
        shown += cells(space + action + _GAP, on_bar("grey"))
    return shown[: len(hints)]


def _first_hints(hints: str, most_cols: int) -> str:
    """As many whole hints as fit."""
    while hints and len(hints) > most_cols:
        hints = hints.rpartition(_GAP)[0]
    return hints


@lru_cache(maxsize=4)
def _hints_that_fit(hints: str, most_cols: int) -> str:
    """The first is dropped first. That for the help goes last, since the help names the other keys."""
    kept = hints.split(_GAP)
    for hint in sorted(kept, key=lambda hint: hint.endswith(Action.HELP)):
        if len(_GAP.join(kept)) > most_cols:
            kept.remove(hint)
    return _GAP.join(kept)


def _problem_with_advice(status: PadStatus, most_cols: int) -> str:
    problem = status.problem
    advice = _SERVER_ADVICE if status.remedy else _DOCTOR_ADVICE  # only a server's troubles bring their own remedy
    most_cols -= len(advice)
    if len(problem) > most_cols and most_cols < _LEAST_PROBLEM_COLS:
        problem = NO_PAD[-1]
    return _shortened(problem, most_cols) + advice


def _shortened(text: str, most_cols: int) -> str:
    return shorten(text, max(most_cols, len(NO_PAD[-1])), placeholder="...")


def _no_pad_advice(most_cols: int) -> str:
    return next((advice for advice in NO_PAD if len(advice) <= most_cols), NO_PAD[-1])
