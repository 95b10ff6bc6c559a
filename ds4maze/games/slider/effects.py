"""How the slider's tiles move and shine. All of it follows from the game's latest cues and the time.

Only the latest move is shown in motion. So a quick press never waits for the one before, and tiles never cross.
"""

from math import pi, sin
from typing import NamedTuple

from ds4maze.engine.cues import Cue
from ds4maze.games.slider import art
from ds4maze.games.slider.rules import Slider
from ds4maze.graphics.colour import WHITE
from ds4maze.graphics.geometry import Point, Spot, sign
from ds4maze.graphics.motion import ease_out, frame_at, share_of
from ds4maze.graphics.scene import Art, Sprite

SLIDE_MS = 130
HEAD_START = 0.3  # the share of a slide that is made at once, so that it shows in its first frame

NUDGE_MS = 160
NUDGE_REACH = 0.08

GLINT_MS = 300  # from the end of the slide
GLINT_SIDES = (0.3, 0.5, 0.5, 0.3)
GLINT_AT = (0.76, 0.24)  # in its tile

# After a win the last piece comes up out of the gap. Then a gleam crosses the board, and takes the seams with it.
FILL_START_MS = SLIDE_MS
FILL_MS = 240
FILL_OPACITIES = (0.75, 0.5, 0.25)
SWEEP_START_MS = 400
SWEEP_MS = 560
GLEAM_MS = 240  # on each tile
GLEAM_OPACITIES = (0.2, 0.45, 0.2)
FINALE_MS = SWEEP_START_MS + SWEEP_MS + GLEAM_MS


class Motion(NamedTuple):
    """What the latest move is doing now."""

    offsets: dict[Point, Spot]  # how far from its cell each tile that is in motion is shown
    glints: list[Sprite]
    moving: bool


class Finish(NamedTuple):
    """How one tile looks after a win."""

    is_tile: bool  # it still has its bevel and its number
    veil: Art | None = None


STILL = Motion({}, [], moving=False)


def motion(slider: Slider, now_ms: float) -> Motion:
    for event in reversed(slider.cues.since(now_ms - SLIDE_MS - GLINT_MS)):
        if event.cue is Cue.TICK and event.place:
            return _slide(slider, event.place, now_ms - event.at_ms)
        if event.cue is Cue.BUMP and event.place:
            return _nudge(slider, event.place, now_ms - event.at_ms)
    return STILL


def finish(slider: Slider, cell: Point, since_win_ms: float) -> Finish:
    filling_ms = since_win_ms - FILL_START_MS
    if cell == slider.cell_of(slider.gap) and filling_ms < FILL_MS:
        return Finish(True, art.veil(art.FLOOR_COLOUR, frame_at(FILL_OPACITIES, share_of(filling_ms, FILL_MS))))
    gleam_ms = since_win_ms - SWEEP_START_MS - SWEEP_MS * sum(cell) / (slider.cols + slider.rows - 2)
    if 0 <= gleam_ms < GLEAM_MS:
        brightest_ms = GLEAM_MS / len(GLEAM_OPACITIES)
        return Finish(gleam_ms < brightest_ms, art.veil(WHITE, frame_at(GLEAM_OPACITIES, share_of(gleam_ms, GLEAM_MS))))
    return Finish(is_tile=gleam_ms < 0)


def _slide(slider: Slider, old_gap: Point, age_ms: float) -> Motion:
    x, y = slider.cell_of(slider.gap)
    dx, dy = sign(old_gap[0] - x), sign(old_gap[1] - y)
    cells = _line_from_gap(slider, (dx, dy), abs(old_gap[0] - x) + abs(old_gap[1] - y))
    if age_ms < SLIDE_MS:
        behind = (1 - HEAD_START) * (1 - ease_out(share_of(age_ms, SLIDE_MS)))
        return Motion(dict.fromkeys(cells, (-dx * behind, -dy * behind)), [], moving=True)
    if age_ms >= SLIDE_MS + GLINT_MS:
        return STILL
    glint = art.glint(frame_at(GLINT_SIDES, share_of(age_ms - SLIDE_MS, GLINT_MS)))
    at_home = [(x, y) for x, y in cells if slider.cell_of(slider.tiles[y * slider.cols + x] - 1) == (x, y)]
    return Motion({}, [Sprite((x + GLINT_AT[0], y + GLINT_AT[1]), glint) for x, y in at_home], moving=bool(at_home))


def _nudge(slider: Slider, refused: Point, age_ms: float) -> Motion:
    """A tile that cannot slide shakes. Where there was no tile to slide, the line beyond the gap knocks on the rim."""
    if age_ms >= NUDGE_MS:
        return STILL
    share = share_of(age_ms, NUDGE_MS)
    if 0 <= refused[0] < slider.cols and 0 <= refused[1] < slider.rows:
        shake = NUDGE_REACH * (1 - share) * sin(pi / 2 + 3 * pi * share)
        return Motion({refused: (shake, 0)}, [], moving=True)
    x, y = slider.cell_of(slider.gap)
    dx, dy = sign(x - refused[0]), sign(y - refused[1])
    knock = NUDGE_REACH * (1 - share**2)
    cells = _line_from_gap(slider, (dx, dy), max(slider.cols, slider.rows))
    return Motion(dict.fromkeys(cells, (dx * knock, dy * knock)), [], moving=True)


def _line_from_gap(slider: Slider, way: Point, length: int) -> list[Point]:
    x, y = slider.cell_of(slider.gap)
    return [(x + way[0] * step, y + way[1] * step) for step in range(1, length + 1)]
