"""Words a log's falls, for `inspect`'s report, its table of several files, and its figures."""

from collections.abc import Iterator, Sequence

from ds4maze.reports.falls import Fall, FallKind

_MAX_DESCRIBED = 10


def main_fall(falls: Sequence[Fall]) -> Fall:
    """The one to name where there is room for only one: the longest from rest, or failing that the longest."""
    return max(falls, key=lambda fall: (fall.kind is FallKind.FALL, fall.duration_ms))


def brief(fall: Fall) -> str:
    """Such as "fall of 0.640 s: 2.01 m, or 1.97 m with drag"."""
    at_least = "" if fall.whole else "at least "
    start = f"{fall.kind} of {at_least}{fall.duration_ms / 1000:.3f} s"
    if fall.height_with_drag_m is None:
        return f"{start}: {fall.height_m:.2f} m up and down"
    return f"{start}: {fall.height_m:.2f} m, or {fall.height_with_drag_m:.2f} m with drag"


def report_rows(falls: Sequence[Fall], count: int) -> Iterator[tuple[str, str]]:
    """The full report's rows, each a name and a value. `count` includes the falls that were not kept."""
    for fall in falls[:_MAX_DESCRIBED]:
        yield fall.kind, _time(fall)
        yield "  height", _height(fall)
        if fall.height_with_drag_m is not None:
            yield "  with drag", f"{'' if fall.whole else 'at least '}{fall.height_with_drag_m:.2f} m"
        if fall.impact_ms is None:
            yield "  impact", "none in the log"
        else:
            yield "  impact", f"{fall.impact_g:.2f} g at {fall.impact_ms / 1000:.3f} s"
    if count > _MAX_DESCRIBED:
        yield "more falls", f"{count - _MAX_DESCRIBED:,}; --json lists up to {len(falls):,} in all"


def _time(fall: Fall) -> str:
    time = f"{fall.duration_ms / 1000:.3f} s, from {fall.start_ms / 1000:.3f} s to {fall.end_ms / 1000:.3f} s"
    if fall.whole:
        return time
    return f"at least {time}: the log {'begins' if fall.start_ms == 0 else 'ends'} in the air"


def _height(fall: Fall) -> str:
    if not fall.whole:
        return f"at least {fall.height_m:.2f} m without drag"
    height = f"{fall.height_m:.2f} m without drag, give or take {max(fall.uncertainty_m, 0.01):.2f} m"
    if fall.kind is FallKind.FALL:
        return height
    return f"{height}, up and down"
