"""Marks falls and impacts on a plot of the magnitude. The key above the plot gives their figures."""

from collections.abc import Sequence

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.patches import Patch

from ds4maze.reports.fall_wording import brief, main_fall
from ds4maze.reports.falls import Fall, FallKind

_FILLS = {FallKind.FALL: "#f6dfa4", FallKind.BOUNCE: "white", FallKind.TOSS: "white"}
_HATCHES = {FallKind.FALL: "", FallKind.BOUNCE: "////", FallKind.TOSS: "...."}
_EDGE = "0.6"
_MARKER_LIFT = 0.07  # as a share of the plot's height, so that the marker points at the peak without hiding it


def mark_falls(axes: Axes, falls: Sequence[Fall]) -> list[Artist]:
    """Shade each time in the air, and point at each impact. Returns the entries for the key."""
    if not falls:
        return []
    main = main_fall(falls)
    key: list[Artist] = []
    for kind in sorted(FallKind, key=lambda kind: kind is not main.kind):
        of_kind = [fall for fall in falls if fall.kind is kind]
        if of_kind:
            key.append(_shade(axes, of_kind, main))
    impacts = [(fall.impact_ms / 1000, fall.impact_g) for fall in falls if fall.impact_ms and fall.impact_g]
    if impacts:
        key.append(_point_at(axes, impacts, main))
    return key


def _shade(axes: Axes, falls: Sequence[Fall], main: Fall) -> Patch:
    """The falls are all of one kind."""
    kind = falls[0].kind
    fill, hatch = _FILLS[kind], _HATCHES[kind]
    spans_s = [(fall.start_ms / 1000, fall.duration_ms / 1000) for fall in falls]
    whole_height = axes.get_xaxis_transform()
    shade = axes.broken_barh(spans_s, (0, 1), transform=whole_height, zorder=0)  # under the grid
    shade.set(facecolor=fill, edgecolor=_EDGE, hatch=hatch, linewidth=0.6)
    label = str(kind)
    if kind is main.kind:
        label = brief(main) if len(falls) == 1 else f"longest {brief(main)}"
    return Patch(facecolor=fill, edgecolor=_EDGE, hatch=hatch, linewidth=0.6, label=label)


def _point_at(axes: Axes, impacts: Sequence[tuple[float, float]], main: Fall) -> Artist:
    """Each impact is a time in seconds and a peak in g."""
    bottom, top = axes.get_ylim()
    lift = _MARKER_LIFT * (top - bottom)
    times_s = [t_s for t_s, _ in impacts]
    heights = [peak_g + lift for _, peak_g in impacts]
    label = "impact"
    if len(impacts) == 1 and main.impact_g:
        label = f"impact of {main.impact_g:.1f} g"
    (markers,) = axes.plot(times_s, heights, "v", color="#b2182b", markersize=5.5, label=label, clip_on=False)
    axes.set_ylim(bottom, max(top, max(heights) + lift))
    return markers
