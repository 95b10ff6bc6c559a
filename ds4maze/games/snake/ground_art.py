"""The floors of snake's worlds. Each has a faint grid, by which a player lines the snake up with its food.

Among 256 colours the dark floors turn grey, so each also has small things on it whose colours are in that palette.
"""

from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING

from ds4maze.games.snake.body_art import SMOOTH_SCALE
from ds4maze.graphics.colour import mix
from ds4maze.graphics.geometry import Point
from ds4maze.graphics.motion import chance
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Oval, Polygon, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_SIDE = 12  # cells, after which a world's floor repeats
_LAWN_SIDE = 8  # its stages have larger cells, which take longer to paint

_DARK_CHECKS = 0x161E1A, 0x1E2823
_LIGHT_CHECKS = 0xE4FCD7, 0xD9F7BC
_COARSE_LIGHT_CHECKS = 0xDEFCD4, 0xD8F8B8  # among 256 colours these are the two that are nearest in brightness


def checks(side: int) -> Art:
    """Free play's floor, whose squares are this many cells across."""
    return Art(_paint_checks, (side,), 2 * side, 2 * side)


def _paint_checks(brush: "Brush", side: int) -> None:
    light_checks = _COARSE_LIGHT_CHECKS if brush.coarse else _LIGHT_CHECKS
    _chequer(brush, light_checks if brush.on_light else _DARK_CHECKS, side)


def _chequer(brush: "Brush", colours: tuple[int, int], side: int) -> None:
    brush.fill(Box(0, 0, brush.width, brush.height), colours[0])
    for x, y in product(range(round(brush.width / side)), repeat=2):
        if (x + y) % 2:
            brush.fill(Box(x * side, y * side, side, side), colours[1])


def _scattered(brush: "Brush", seed: int, count: int) -> Iterator[Point]:
    """Cells that look random, and are each in a column of their own."""
    side = round(brush.width)
    for index in range(count):
        yield (index * 5 + seed) % side, int(side * (index + chance(seed, index)) / count)


def _speck(brush: "Brush", cell: Point, colour: int) -> None:
    brush.fill(Box(cell[0] + brush.pixel, cell[1] + brush.pixel, brush.pixel, brush.pixel), colour)


def _paint_lawn(brush: "Brush") -> None:
    _chequer(brush, _COARSE_LIGHT_CHECKS if brush.on_light else (0x12240F, 0x182E14), 1)
    blade = 0xAFD787 if brush.on_light else 0x0A5A0A
    for x, y in _scattered(brush, 1, 3):
        if brush.scale >= SMOOTH_SCALE:
            for lean in (-0.2, 0, 0.2):
                top = x + 0.5 + lean, y + 0.35 + abs(lean) / 2
                brush.fill(Stroke([(x + 0.5 + lean / 3, y + 0.7), top], 0.07), blade)
        else:
            brush.dots(("# #", " # "), {"#": blade}, (x + 0.5, y + 0.5))
    if brush.scale >= SMOOTH_SCALE:
        for x, y in _scattered(brush, 4, 2):
            for dx, dy in ((-0.09, 0), (0.09, 0), (0, -0.09), (0, 0.09)):
                brush.fill(circle(x + 0.5 + dx, y + 0.5 + dy, 0.07), 0xFFFFFF if brush.on_light else 0x5F7A5F)
            brush.fill(circle(x + 0.5, y + 0.5, 0.05), 0xE8C850 if brush.on_light else 0x9A8A3A)


def _paint_flagstones(brush: "Brush") -> None:
    colours = (0xFFF8D8, 0xFCF0BA) if brush.on_light else (0x261A12, 0x32241A)
    _chequer(brush, colours, 2)
    crack = 0xDDC49A if brush.on_light else 0x170F0A
    if brush.scale < SMOOTH_SCALE:
        for cell in _scattered(brush, 2, 6):
            _speck(brush, cell, 0xD7D7AF if brush.on_light else 0x4A3626)
        return
    for edge in range(0, _SIDE + 1, 2):
        brush.fill(Box(edge - 0.03, 0, 0.06, _SIDE), crack)
        brush.fill(Box(0, edge - 0.03, _SIDE, 0.06), crack)
    for x, y in _scattered(brush, 2, 4):
        top = y - y % 2
        brush.fill(
            Stroke([(x + 0.3, top), (x + 0.55, top + 0.3), (x + 0.4, top + 0.5), (x + 0.6, top + 0.9)], 0.04), crack
        )
    for x, y in _scattered(brush, 9, 5):
        pebble = 0xE6D0A8 if brush.on_light else 0x463424
        brush.fill(Oval(x + 0.4, y + 0.5, 0.12, 0.08), pebble)
        brush.fill(Oval(x + 0.65, y + 0.62, 0.06, 0.05), pebble)


def _paint_sky(brush: "Brush") -> None:
    colours = (0xEEEEF4, 0xDCDEFC) if brush.on_light else (0x06061E, 0x0C0C2C)
    _chequer(brush, colours, 2)
    far, near = (0xAFAFFF, 0xFFFFFF) if brush.on_light else (0x1C1C6C, 0x5F5F9F)
    if brush.scale < SMOOTH_SCALE:
        for index, cell in enumerate(_scattered(brush, 3, 7)):
            _speck(brush, cell, far if index % 3 else near)
        return
    for seed in (3, 4):
        for x, y in _scattered(brush, seed, _SIDE):
            brush.fill(circle(x + chance(x, y), y + 0.5, 0.03 + 0.03 * chance(y, x)), mix(far, near, chance(x, seed)))
    for x, y in _scattered(brush, 10, 2):
        rays = (0, -0.3), (0.05, -0.05), (0.3, 0), (0.05, 0.05), (0, 0.3), (-0.05, 0.05), (-0.3, 0), (-0.05, -0.05)
        brush.fill(Polygon([(x + 0.5 + dx, y + 0.5 + dy) for dx, dy in rays]), near)


LAWN = Art(_paint_lawn, (), _LAWN_SIDE, _LAWN_SIDE)
FLAGSTONES = Art(_paint_flagstones, (), _SIDE, _SIDE)
SKY = Art(_paint_sky, (), _SIDE, _SIDE)
