"""The status line of a race: its clock, and a track with each seat's mark on it, which shows who leads."""

from collections.abc import Sequence

from ds4maze.engine.game import Outcome
from ds4maze.graphics.canvas import Canvas
from ds4maze.screens.race.lanes import Lane, RaceClock, Standing
from ds4maze.widgets import bars
from ds4maze.widgets.wording import format_time

_WARNING_STYLES = ("bold ink on white", "bold ink on yellow")
_CLOCK_COLS = 12  # kept for it, so that the track stays where it is
_LEADER_COLS = 10
_SHORTEST_TRACK = 10
_LONGEST_TRACK = 100
_BEST_SCORE_AT = 0.6  # of the way along a track that has no finish
_OUT_MARK = "x"


def warning_style(last_seconds: int) -> str:
    """It changes with each second, to catch the eye of someone who is watching their board."""
    return _WARNING_STYLES[last_seconds % len(_WARNING_STYLES)]


def draw_clock(canvas: Canvas, title: str, clock: RaceClock, counts_down: bool) -> Canvas:
    """Draw the title, the clock and its label. Returns the part of the line that is left between them."""
    bars.clear_bar(canvas, 0)
    x = canvas.text(0, 0, f" {title.upper()} ", "bold ink on cyan")
    if clock.last_seconds:
        canvas.text(x, 0, f" {clock.last_seconds} s left ", warning_style(clock.last_seconds))
    elif counts_down and clock.left_s:
        canvas.text(x + 1, 0, f"{format_time(clock.left_s * 1000)} left", bars.on_bar("bold white"))
    else:
        canvas.text(x + 1, 0, format_time(clock.now_ms), bars.on_bar("bold white"))
    x += _CLOCK_COLS
    end = canvas.width - 1
    if clock.label and x + len(clock.label) <= end:
        canvas.text(end - len(clock.label), 0, clock.label, bars.on_bar("grey"))
        end -= len(clock.label) + 2
    return canvas.part(x, 0, end - x, 1)


def draw_lead(line: Canvas, lanes: Sequence[Lane], standings: Sequence[Standing], has_finish: bool) -> None:
    """The track and the leader's name, or as much of them as fits."""
    cols = min(_LONGEST_TRACK, line.width - _LEADER_COLS - 1)
    x = 0
    if cols >= _SHORTEST_TRACK:
        x = (line.width - _LEADER_COLS - cols) // 2
        _draw_track(line.part(x, 0, cols, 1), lanes, standings, has_finish)
        x += cols + 1
    words, colour = _leader(lanes, standings)
    if x + len(words) <= line.width:
        line.text(x, 0, words, bars.on_bar(f"bold {colour}"))


def _draw_track(track: Canvas, lanes: Sequence[Lane], standings: Sequence[Standing], has_finish: bool) -> None:
    """Marks that would share a cell stand side by side, with the better one ahead."""
    last = track.width - 2  # the column of a mark that has come all the way
    if has_finish:
        track.text(0, 0, f"│{'─' * last}║", bars.on_bar("grey"))
    else:
        last = int(last * _BEST_SCORE_AT)
        track.text(0, 0, f"│{'─' * last}".ljust(track.width, "·"), bars.on_bar("grey"))
    pairs = [(lane, each) for lane, each in zip(lanes, standings, strict=True) if lane.game.outcome is not Outcome.QUIT]
    pairs.sort(key=lambda pair: (-pair[1].share, pair[1].is_out, pair[1].place))
    ahead = last + 1  # the column of the mark before
    for index, (lane, standing) in enumerate(pairs):
        ahead = max(len(pairs) - index, min(ahead - 1, 1 + int(standing.share * (last - 1))))
        mark = _OUT_MARK if standing.is_out else lane.mark(track.ascii_only)
        track.text(ahead, 0, mark, bars.on_bar(f"bold {lane.style.colour}"))


def _leader(lanes: Sequence[Lane], standings: Sequence[Standing]) -> tuple[str, str]:
    """Some words, and their colour."""
    firsts = [(lane.style, each) for lane, each in zip(lanes, standings, strict=True) if each.place == 1]
    if len(firsts) != 1:
        return "tied", "white"
    style, standing = firsts[0]
    return f"{style.name} {'wins' if standing.has_won else 'leads'}", style.colour
