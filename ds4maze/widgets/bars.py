"""The two rows that surround a board: the status line at the top, and the footer at the bottom."""

from ds4maze.engine.controls import Controls
from ds4maze.engine.steering import TiltResponse
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.input.pad import PlayerPad
from ds4maze.widgets.gauge import draw_gauge

BAR_ROWS = 2
NO_PAD = "No pad: use a cable, or hold Share + PS until it flashes"
NO_PAD_BRIEFLY = "No pad"
TILT_OFF = "Tilt is off"
_LEAST_HINT_COLS = 18
_DOCTOR_ADVICE = ": run ds4maze doctor"


def board_area(canvas: Canvas) -> Canvas:
    """The part of the window between the two bars."""
    return canvas.part(0, 1, canvas.width, canvas.height - BAR_ROWS)


def window_for(board: Size) -> Size:
    """The window that a board of this size needs."""
    return Size(board.cols, board.rows + BAR_ROWS)


def room_in(window: Size | None) -> Size | None:
    """The size that a board has in this window."""
    return Size(window.cols, window.rows - BAR_ROWS) if window else None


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


def draw_status_line(canvas: Canvas, title: str, status: str, label: str) -> None:
    """`label` says what steers. It goes on the right, shortened or left out if there is no room."""
    x = canvas.text(0, 0, f" {title.upper()} ", "bold ink on cyan")
    x = canvas.text(x + 1, 0, status)
    room = canvas.width - x - 3
    if len(label) > room and ") " in label:  # the battery matters more than the model and the link
        label = "pad " + label.partition(") ")[2]
    if len(label) <= room:
        canvas.text(canvas.width - len(label) - 1, 0, label, "grey")


def draw_footer(canvas: Canvas, pad: PlayerPad, tilted: Controls | None, tilt: TiltResponse, hints: str) -> None:
    """On the left, the gauge if something tilts, or else what is wrong with the pad. On the right, the key hints."""
    y = canvas.height - 1
    room = canvas.width - len(hints.rpartition("  ")[2]) - 4  # the last hint always stays
    if tilted and pad.connected and not pad.grip.steers_by_tilt and not any(tilted.stick):
        x = canvas.text(1, y, TILT_OFF, "grey")
    elif tilted:
        x = draw_gauge(canvas, 1, y, tilted, tilt)
    elif pad.status and pad.status.spare:
        x = canvas.text(1, y, _shortened(f"Pad lost: reconnect it, or use the {pad.status.spare}", room), "orange")
    elif pad.status and pad.status.problem:
        problem = _shortened(pad.status.problem, room - len(_DOCTOR_ADVICE))
        x = canvas.text(1, y, problem + _DOCTOR_ADVICE, "orange")
    else:
        x = canvas.text(1, y, _no_pad_advice(canvas) if pad.wanted else "", "grey")
    while hints and len(hints) > canvas.width - x - 3:
        hints = hints.partition("  ")[2]  # the first hint is dropped first
    canvas.text(canvas.width - len(hints) - 1, y, hints, "grey")


def _shortened(text: str, most_cols: int) -> str:
    return text if len(text) <= most_cols else text[: max(most_cols - 3, 0)].rstrip() + "..."


def _no_pad_advice(canvas: Canvas) -> str:
    """In a narrow window the key hints matter more."""
    return NO_PAD if canvas.width >= len(NO_PAD) + _LEAST_HINT_COLS else NO_PAD_BRIEFLY
