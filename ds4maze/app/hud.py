"""What surrounds a board: the status line, the tilt gauge and message boxes."""

from collections.abc import Sequence
from functools import cache

from ds4maze.app.console import Console
from ds4maze.engine.controls import Controls
from ds4maze.engine.steering import TiltResponse
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size

NO_PAD = "No pad: use a cable, or hold Share + PS until it flashes"
ROLL_CELLS, PITCH_CELLS = 12, 5  # on each side of a gauge's middle

Line = tuple[str, str]  # text and style


def board_area(canvas: Canvas) -> Canvas:
    return canvas.part(0, 1, canvas.width, canvas.height - 2)


def window_for(board: Size) -> Size:
    return Size(board.cols, board.rows + 2)


def minutes(t_ms: int) -> str:
    return f"{t_ms // 60_000}:{t_ms // 1000 % 60:02}"


def show_value(value: object) -> str:
    """An option or a setting, as a menu shows it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return "none" if value is None else f"{value:g}" if isinstance(value, float) else str(value)


def source_label(console: Console) -> str:
    pad = console.pad
    if not (pad.connected and pad.news):
        return "keyboard"
    sample = pad.sample
    if sample and not sample.has_motion:
        return f"{pad.news.name} no motion"
    battery = "" if not sample or sample.battery is None else f" {sample.battery}%" + "+" * sample.charging
    return pad.news.name + battery


def status_line(canvas: Canvas, title: str, status: str, source: str) -> None:
    x = canvas.text(0, 0, f" {title.upper()} ", "bold ink on cyan")
    x = canvas.text(x + 1, 0, status)
    if x + len(source) + 3 > canvas.width and ") " in source:  # the battery matters more than the model
        source = "pad " + source.partition(") ")[2]
    if x + len(source) + 3 <= canvas.width:
        canvas.text(canvas.width - len(source) - 1, 0, source, "grey")


def footer(canvas: Canvas, console: Console, tilted: Controls | None, hints: str) -> None:
    """The gauge while something tilts; otherwise what is amiss with the pad."""
    y, news = canvas.height - 1, console.pad.news
    if tilted:
        x = gauge(canvas, 1, y, tilted, console.settings.tilt)
    elif news and news.problem:
        x = canvas.text(1, y, f"{news.problem[: canvas.width - 24]}: run ds4maze doctor", "orange")
    else:
        x = canvas.text(1, y, NO_PAD if console.wants_pad else "", "grey")
    while hints and x + len(hints) + 3 > canvas.width:
        hints = hints.partition("  ")[2]
    canvas.text(canvas.width - len(hints) - 1, y, hints, "grey")


def gauge(canvas: Canvas, x: int, y: int, controls: Controls, tilt: TiltResponse) -> int:
    """Roll, then pitch. The brackets are the tolerance, and the ends are full tilt."""
    for angle, cells, ends in ((controls.roll, ROLL_CELLS, "◄►"), (controls.pitch, PITCH_CELLS, "▼▲")):
        edge, needle = _edge(tilt, cells), _needle(angle, tilt, cells)
        rail = "─" * (cells - edge)
        end = canvas.text(x, y, f"{ends[0]}{rail}[{'·' * (2 * edge - 1)}]{rail}{ends[1]}", "grey")
        canvas.text(x + 1 + cells + needle, y, "●", "bold yellow" if abs(needle) > edge else "bold green")
        x = end + 2
    return x


@cache
def _edge(tilt: TiltResponse, cells: int) -> int:
    return min(max(round(tilt.tolerance * cells / tilt.full), 1), cells - 1)


def _needle(angle: int, tilt: TiltResponse, cells: int) -> int:
    """It passes the bracket exactly when the tilt passes the tolerance."""
    edge = _edge(tilt, cells)
    if abs(angle) <= tilt.tolerance:
        return int(angle * edge / (tilt.tolerance + 1))
    return (edge + 1 + abs(tilt.strength(angle)) * (cells - edge - 1) // 100) * (1 if angle > 0 else -1)


def box(canvas: Canvas, lines: Sequence[Line], top: int | None = None, width: int = 0) -> Canvas:
    """Centred lines in a frame. Returns its inside."""
    width = min(canvas.width - 2, max(width, *(len(text) for text, _ in lines)) + 4)
    left = (canvas.width - width) // 2
    top = max(1, (canvas.height - len(lines)) // 2) if top is None else top
    canvas.frame(left, top, width, len(lines))
    inside = canvas.part(left, top, width, len(lines))
    for y, (text, style) in enumerate(lines):
        inside.text(0, y, " " * width)
        inside.centre(y, text, style)
    return inside
