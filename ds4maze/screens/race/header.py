"""The row above a pane's board, in its seat's colour: who plays there, their figures, their tilt and their place."""

from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.engine.steering import TiltResponse
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.glyphs import cut_to, text_cols
from ds4maze.screens.race.lanes import Lane
from ds4maze.screens.race.words import PLACES
from ds4maze.widgets import bars, gauge

_PLACE_COLS = 5
_FIGURE_COLS = 13  # the name and the gauge leave so many for the first figure
_ALL_FIGURES_COLS = 24  # and the gauge has its second dial only if it leaves so many
_GAP = "  "


class Notice(NamedTuple):
    """A word or two that must be seen at once."""

    words: str
    style: str


def draw_header(
    row: Canvas, lane: Lane, figures: Sequence[str], place: int, tilt: TiltResponse, notice: Notice | None
) -> None:
    """A `notice` takes the place of the lane's name."""
    plain = f"ink on {lane.style.colour}"
    bold = f"bold {plain}"
    row.text(0, 0, " " * row.width, plain)
    mark = "" if row.ascii_only else f" {lane.style.mark}"  # there the mark is the number, which the name has
    x = row.text(0, 0, f"{mark} {lane.style.name} ", bold)
    end = row.width - _PLACE_COLS
    row.text(end + 1, 0, PLACES.get(place, ""), bold)
    figure_cols = _FIGURE_COLS if figures else 0
    if notice:
        x = row.text(x, 0, f" {notice.words} ", notice.style) + 1
    elif lane.name:
        x = row.text(x, 0, _shortened(lane.name, end - x - figure_cols), plain) + len(_GAP)
    if lane.player and lane.player.pad.connected and not lane.game.outcome:
        dials = 2 if end - x - _ALL_FIGURES_COLS >= 2 * gauge.SMALL_DIAL_COLS else 1
        cols = dials * gauge.SMALL_DIAL_COLS
        if end - x - figure_cols >= cols:
            end -= cols
            gauge.draw_small_gauge(row.part(end, 0, cols, 1), lane.player.pad.grip.controls, tilt, bars.on_bar(""))
    row.text(x, 0, _first_figures(figures, end - x), bold)


def _shortened(name: str, most_cols: int) -> str:
    """Of a name such as "computer, easy", the end says the most."""
    if text_cols(name) > most_cols:
        name = name.rpartition(", ")[2]
    return cut_to(name, most_cols)


def _first_figures(figures: Sequence[str], most_cols: int) -> str:
    """As many whole ones as fit."""
    shown = list(figures)
    while shown and len(_GAP.join(shown)) > most_cols:
        shown.pop()
    return _GAP.join(shown)
