"""Breakout's art."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ds4maze.engine.grid import OPEN
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box
from ds4maze.graphics.styles import RAINBOW

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush


def tile_art(rows: Sequence[str], x: int, y: int) -> list[Art]:
    return [] if rows[y][x] == OPEN else [slab(RAINBOW[y % len(RAINBOW)], 3, 1)]


def slab(colour: str, width: float, height: float) -> Art:
    return Art(_paint_slab, (colour,), width, height)


def _paint_slab(brush: "Brush", colour: str) -> None:
    brush.fill(Box(0, 0, brush.width, brush.height), brush.signal(colour))
