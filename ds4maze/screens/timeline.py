"""The footer of a replay: the time, a line with a knob for how far it has come, and the keys."""

from ds4maze.graphics.canvas import Canvas
from ds4maze.storage.key_bindings import KeyBindings
from ds4maze.widgets import bars
from ds4maze.widgets.wording import ARROW_GLYPHS, KEY_LABELS, format_time, written_hints

HINTS = ("{left}/{right} seek", "{up}/{down} speed", "{back} back", "{help} help")
LEAST_TIMELINE_COLS = 36  # with its times. Where all the hints would leave less, only the last is shown


def draw_timeline(canvas: Canvas, keys: KeyBindings, now_ms: int, end_ms: int) -> None:
    y = canvas.height - 1
    hint = _hints_for(canvas, keys)
    bars.clear_bar(canvas, y)
    times = f"{format_time(now_ms)}.{now_ms // 100 % 10} / {format_time(end_ms)} "
    x = canvas.text(1, y, times, bars.on_bar("white"))
    width = canvas.width - x - len(hint) - 4  # the knob takes one column
    played = width * now_ms // end_ms if end_ms else width
    x = canvas.text(x, y, "─" * played + "●", bars.on_bar("bold cyan"))
    canvas.text(x, y, "·" * (width - played), bars.on_bar("grey"))
    bars.draw_hints(canvas, hint)


def _hints_for(canvas: Canvas, keys: KeyBindings) -> str:
    labels = KEY_LABELS if canvas.ascii_only else ARROW_GLYPHS
    hints = written_hints(keys, HINTS, labels)
    if canvas.width - len(hints) >= LEAST_TIMELINE_COLS:
        return hints
    return written_hints(keys, HINTS[-1:], labels)
