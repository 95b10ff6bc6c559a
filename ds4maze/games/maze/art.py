"""The maze's art: its walls, the finish, and the avatar."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ds4maze.engine.grid import WALL
from ds4maze.graphics import walls
from ds4maze.graphics.colour import darker, lighter
from ds4maze.graphics.neighbours import Neighbours, neighbours
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Glow, Oval, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

WALL_COLOURS = ("teal", "cyan", "blue", "violet", "pink")  # from the top of the board to its bottom
_INK = 0x121212


def tile_art(rows: Sequence[str], x: int, y: int) -> list[Art]:
    around = neighbours(rows, x, y, WALL)
    layers = []
    if shadows := walls.casting(around):
        layers.append(Art(_paint_shadow, (shadows,)))
    if rows[y][x] == WALL:
        layers.append(Art(_paint_wall, (WALL_COLOURS[y * len(WALL_COLOURS) // len(rows)], around.sides)))
    return layers


def _paint_ground(brush: "Brush") -> None:
    brush.fill(Box(0, 0, 1, 1), 0xEEEEEE if brush.on_light else 0x1C1C1C)


def _paint_shadow(brush: "Brush", shadows: Neighbours) -> None:
    if brush.scale >= 4:
        walls.paint_shadow(brush, shadows)


def _paint_wall(brush: "Brush", colour: str, joined: Neighbours) -> None:
    walls.paint_wall(brush, brush.signal(colour), joined)


def _paint_avatar(brush: "Brush") -> None:
    yellow = brush.colour("yellow")
    if brush.scale < 4:
        brush.fill(Box(0, 0, 1, 1), yellow)
        brush.glyphs("••", (0.5, 0.5), _INK)
        return
    brush.fill(circle(0.5, 0.5, 0.5), Glow((lighter(yellow, 0.6), yellow, darker(yellow, 0.3)), 0.35, 0.3, 0.8))
    for x in (0.33, 0.67):
        brush.fill(Oval(x, 0.45, 0.08, 0.13), _INK)


GROUND = Art(_paint_ground)
AVATAR = Art(_paint_avatar)
