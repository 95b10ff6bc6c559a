"""The wooden parts of the board: its floor, its walls, their shadows, and the mark at the start."""

from math import sin, tau
from typing import TYPE_CHECKING

from ds4maze.games.labyrinth.art.bands import Band, paint_bands
from ds4maze.games.labyrinth.art.pixel_art import is_small, plot_ring
from ds4maze.graphics.colour import BLACK, mix
from ds4maze.graphics.motion import chance
from ds4maze.graphics.neighbours import Neighbours
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Polygon, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

MAPLE = 0xDFB98A
GRAIN = 0xA9713C
SHADOW = 0x2A1400
_PALE_MAPLE = 0xEBCB9F
_WALL_TOP = 0x8F5420
_WALL_LIGHT = 0xC4884A
_WALL_SIDE = 0x63360F
_WALL_FOOT = 0x3F2008

_PLANK = 10  # units long. It is one unit wide
_PLANKS = 6  # before they repeat
_JOINTS = (2, 7, 4, 9, 1, 6)  # where each plank ends
_GRAIN_LINES = 7  # on a plank


def _paint_floor(brush: "Brush") -> None:
    brush.fill(Box(0, 0, _PLANK, _PLANKS), MAPLE)
    for y, joint in enumerate(_JOINTS):
        if is_small(brush):
            _paint_small_plank(brush, y, joint)
        else:
            _paint_plank(brush, y, joint)


def _paint_small_plank(brush: "Brush", y: int, joint: int) -> None:
    """Long flat streaks suggest grain, and cost the terminal few changes of colour."""
    brush.fill(Box(0, y, _PLANK, 1), 0xDDB584 if y % 2 else 0xD8AE7C)
    rows = round(brush.scale)
    streaks = [0xCFA371, 0xE3BE8F]
    if rows >= 8:  # this one shows in 256 colours too, where a thicker streak would look like a stripe
        streaks.append(0xD4A868)
    for row in range(1, rows, 3):
        colour = streaks[int(len(streaks) * chance(y, row))]
        start, length = (joint + 4 * row) % _PLANK, 2 + 3 * chance(y, row, 1)
        for left in (start, start - _PLANK):
            brush.fill(Box(left, y + row / rows, length, 1 / rows), colour)


def _paint_plank(brush: "Brush", y: int, joint: int) -> None:
    brush.fill(Box(0, y, _PLANK, 1), mix(MAPLE, _PALE_MAPLE, (0.1, 0.7, 0.3, 0.9, 0, 0.5)[y]))
    xs = [step / 4 for step in range(4 * _PLANK + 1)]
    for line in range(_GRAIN_LINES):
        share = (line + 0.2 + 0.6 * chance(y, line)) / _GRAIN_LINES
        sway = 0.7 * share * (1 - share)  # so that the lines near the plank's edges stay on it
        upper, lower = [], []
        for x in xs:
            turn = tau * (x - joint) / _PLANK
            middle = y + share + sway * (0.7 * sin(turn + 2 * y) + 0.3 * sin(3 * turn + y + line / 2))
            half_width = 0.016 + 0.014 * sin(2 * turn + tau * chance(y, line, 1))
            upper.append((x, middle - half_width))
            lower.append((x, middle + half_width))
        brush.fill(Polygon(upper + lower[::-1]), GRAIN, opacity=0.08 + 0.12 * chance(y, line, 2))
    brush.fill(Box(0, y, _PLANK, brush.pixel), GRAIN, opacity=0.3)
    brush.fill(Box(joint, y, brush.pixel, 1), GRAIN, opacity=0.3)


def paint_wall(brush: "Brush", joined: Neighbours, _variant: int) -> None:
    if is_small(brush):
        _paint_small_wall(brush, joined)
        return
    bands = (
        Band(_WALL_FOOT),
        Band(_WALL_SIDE, 0.015, 0.015, 0.025, 0.04),
        Band(_WALL_LIGHT, 0.015, 0.015, 0.08, 0.2),
        Band(_WALL_TOP, 0.06, 0.07, 0.09, 0.225),
    )
    brush.fill(Box(0, 0, 1, 1), _WALL_FOOT)
    paint_bands(brush, joined, bands, radius=0.08)
    _paint_wall_grain(brush, joined)


def _paint_wall_grain(brush: "Brush", joined: Neighbours) -> None:
    """The grain runs along the wall, and each line leaves the tile where it came in."""
    runs_down = (joined.up or joined.down) and not (joined.left or joined.right)
    joined_before, joined_after = (joined.up, joined.down) if runs_down else (joined.left, joined.right)
    start, end = 0 if joined_before else 0.1, 1 if joined_after else 0.76
    for line, across in enumerate((0.18, 0.29, 0.44, 0.53, 0.68)):
        alongs = [start + (end - start) * step / 6 for step in range(7)]
        points = [(along, across + 0.008 * sin(tau * along + 2 * line)) for along in alongs]
        if runs_down:
            points = [(x + 0.06, y) for y, x in points]
        brush.fill(Stroke(points, 0.035 if line % 2 else 0.018), _WALL_LIGHT if line == 2 else _WALL_FOOT, opacity=0.24)


def _paint_small_wall(brush: "Brush", joined: Neighbours) -> None:
    pixel = brush.pixel
    side = pixel if brush.scale >= 4 else 0
    front = pixel * max(1, round(brush.scale / 5))
    bands = [Band(0x5A2E08), Band(0xCE8420, 0, 0, side, front), Band(0xA05818, side, side, side, front)]
    paint_bands(brush, joined, bands)
    if brush.scale >= 8 and joined.left and joined.right:
        brush.fill(Box(0, 2 * pixel, 1, pixel), 0xA96019)
        brush.fill(Box(0, 4 * pixel, 1, pixel), 0x9B5210)
    elif brush.scale >= 8 and joined.up and joined.down:
        brush.fill(Box(2 * pixel, 0, pixel, 1), 0xA96019)
        brush.fill(Box(5 * pixel, 0, pixel, 1), 0x9B5210)


def paint_shadow(brush: "Brush", walls: Neighbours) -> None:
    """What the walls above and to the left cast on a tile."""
    if is_small(brush):
        _paint_small_shadow(brush, walls)
        return
    depth, blur = 0.2, 0.07
    foot = -1 if walls.up_left else 0  # at a wall's end, the shadow slants out from its foot
    below = [(foot, 0), (foot, -1), (2, -1), (2, depth), (foot + depth, depth)]
    if walls.up:
        brush.fill(Polygon(below), SHADOW, blur=blur)
    if walls.left:
        brush.fill(Polygon([(y, x) for x, y in below]), SHADOW, blur=blur)
    if not walls.up and not walls.left:
        brush.fill(Box(-1, -1, 1 + depth, 1 + depth), SHADOW, blur=blur)
    brush.thin(0.42)


def _paint_small_shadow(brush: "Brush", walls: Neighbours) -> None:
    if brush.scale < 4:
        return
    depth = brush.pixel * round(brush.scale / 5)
    if walls.up:
        brush.fill(Box(brush.pixel, 0, 1, depth), BLACK)
    if walls.left:
        brush.fill(Box(0, brush.pixel, depth, 1), BLACK)
    if walls.up_left:
        brush.fill(Box(0, 0, depth, depth), BLACK)
    brush.thin(0.22)


def _paint_start(brush: "Brush") -> None:
    if not is_small(brush):
        brush.fill(circle(0.5, 0.5, 0.45), GRAIN, opacity=0.55)
        brush.erase(circle(0.5, 0.5, 0.415))
        brush.fill(circle(0.5, 0.5, 0.07), GRAIN, opacity=0.55)
    elif brush.scale >= 6:
        plot_ring(brush, round(brush.scale), 0xBF9464)


FLOOR = Art(_paint_floor, (), _PLANK, _PLANKS)
START = Art(_paint_start)
