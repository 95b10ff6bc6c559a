"""The tilt gauge: a dial for roll and one for pitch. The brackets are the tolerance, and the ends are full tilt."""

from functools import cache

from ds4maze.engine.controls import Controls
from ds4maze.engine.steering import TiltResponse
from ds4maze.graphics.canvas import Canvas, Cell
from ds4maze.graphics.geometry import sign

ROLL_CELLS = 12  # on each side of a dial's middle
PITCH_CELLS = 5
WIDTH = 42  # of both dials
_SMALL_CELLS = 3
SMALL_DIAL_COLS = 2 * _SMALL_CELLS + 3


def draw_gauge(canvas: Canvas, x: int, y: int, controls: Controls, tilt: TiltResponse, ground: str = "") -> int:
    """It shows the stick while that is pushed. Returns the column from which other text may follow.

    `ground` ends each of its styles, as in " on shade".
    """
    roll, pitch = _angles_shown(controls, tilt)
    x = _draw_dial(canvas, x, y, roll, tilt, ROLL_CELLS, "◄►", ground)
    return _draw_dial(canvas, x, y, pitch, tilt, PITCH_CELLS, "▼▲", ground)


def draw_small_gauge(canvas: Canvas, controls: Controls, tilt: TiltResponse, ground: str) -> None:
    """On a canvas of one row, which is wide enough for the dial of the roll, or for both."""
    roll, pitch = _angles_shown(controls, tilt)
    _draw_dial(canvas, 0, 0, roll, tilt, _SMALL_CELLS, "◄►", ground)
    _draw_dial(canvas, SMALL_DIAL_COLS, 0, pitch, tilt, _SMALL_CELLS, "▼▲", ground)


def _angles_shown(controls: Controls, tilt: TiltResponse) -> tuple[int, int]:
    if any(controls.stick):
        right, down = controls.stick
        return _angle_like(right, tilt), _angle_like(-down, tilt)
    return controls.roll, controls.pitch


def _angle_like(push: int, tilt: TiltResponse) -> int:
    """The tilt that is as strong as this push of the stick."""
    return sign(push) * (tilt.tolerance + max(1, abs(push) * tilt.span // 100))


def _draw_dial(
    canvas: Canvas, x: int, y: int, angle: int, tilt: TiltResponse, cells: int, ends: str, ground: str
) -> int:
    dial = _dial(_bracket_cell(tilt, cells), _needle_cell(angle, tilt, cells), cells, ends, ground)
    canvas.put(x, y, dial)
    return x + len(dial) + 2


@cache
def _dial(bracket: int, needle: int, cells: int, ends: str, ground: str) -> list[Cell]:
    canvas = Canvas(2 * cells + 3, 1)
    rail = "─" * (cells - bracket)
    dead_zone = "·" * (2 * bracket - 1)
    canvas.text(0, 0, f"{ends[0]}{rail}[{dead_zone}]{rail}{ends[1]}", "grey" + ground)
    style = "bold yellow" if abs(needle) > bracket else "bold green"
    canvas.text(1 + cells + needle, 0, "●", style + ground)
    return canvas.rows[0]


@cache
def _bracket_cell(tilt: TiltResponse, cells: int) -> int:
    """How far from the middle the brackets are."""
    return min(max(round(tilt.tolerance * cells / tilt.full), 1), cells - 1)


def _needle_cell(angle: int, tilt: TiltResponse, cells: int) -> int:
    """How far from the middle the needle is. It passes a bracket exactly when the tilt passes the tolerance."""
    bracket = _bracket_cell(tilt, cells)
    if abs(angle) <= tilt.tolerance:
        return int(angle * bracket / (tilt.tolerance + 1))
    along_rail = abs(tilt.strength(angle)) * (cells - bracket - 1) // 100
    return sign(angle) * (bracket + 1 + along_rail)
