"""The look of each of the maze's worlds: what its walls are made of, and what lies far behind them."""

from collections.abc import Callable
from math import cos, pi, sin
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.games.maze import backdrop_art
from ds4maze.graphics import walls
from ds4maze.graphics.colour import BLACK, WHITE, darker, lighter, mix
from ds4maze.graphics.neighbours import Neighbours
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Oval, Polygon, Shape, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

GARDEN = 0  # the first world
PATTERN_TILES = 6  # the backdrop repeats after this many, each way
VARIANTS = 6  # of a wall's surface
PLAIN_VARIANT = 3  # it has no speck, rivet or joint
_FEWEST_PIXELS_FOR_SIDES = 4
_FEWEST_PIXELS_FOR_SURFACE = 3
_FEWEST_PIXELS_FOR_TUFTS = 6

Fill = Callable[[Shape, int], None]  # with a colour


class Material(NamedTuple):
    """A world's colours. Those of walls are on the 256-colour palette, so they look the same there."""

    body: int
    top: int
    side: int  # the one that is lit
    shade: int
    fleck: int
    dark_ground: int
    light_ground: int
    text_style: str
    paint_surface: Callable[["Brush", "Material", int, Neighbours], None]  # with the variant
    paint_pattern: Callable[[Fill, int], None]  # of the backdrop, in one colour


def wall(world: int, variant: int, joined: Neighbours) -> Art:
    """A wall's ends have only two variants, since each kind of end must be painted in each."""
    if not (joined.left and joined.right):
        variant = PLAIN_VARIANT - 1 + variant % 2
    return Art(_paint_wall, (world, variant, joined))


def backdrop(world: int, x: int, y: int) -> Art:
    return Art(_paint_backdrop, (world, x % PATTERN_TILES, y % PATTERN_TILES))


def plant(world: int, variant: int) -> Art:
    """Something small that stands on a floor. It is too faint to be taken for a tile."""
    return Art(_paint_plant, (world, variant))


def _ground(brush: "Brush", material: Material) -> int:
    return material.light_ground if brush.on_light else material.dark_ground


def _paint_backdrop(brush: "Brush", world: int, x: int, y: int) -> None:
    """Half blocks get only the sky here, since this pattern is too fine for them."""
    if brush.coarse:
        brush.fill(Box(0, 0, 1, 1), backdrop_art.tones(brush, world).sky)
        return
    material = MATERIALS[world]
    ground = _ground(brush, material)
    brush.fill(Box(0, 0, 1, 1), ground)

    def fill(shape: Shape, colour: int) -> None:
        """Each tile paints only its own part of the pattern, since the whole would hold up a frame."""
        brush.fill(_moved(shape, -x, -y), colour)

    tone = mix(ground, material.side, 0.2) if brush.on_light else mix(ground, material.top, 0.08)
    material.paint_pattern(fill, tone)


def _moved(shape: Shape, dx: float, dy: float) -> Shape:
    if isinstance(shape, Box):
        return shape._replace(left=shape.left + dx, top=shape.top + dy)
    if isinstance(shape, Oval):
        return shape._replace(x=shape.x + dx, y=shape.y + dy)
    points = [(x + dx, y + dy) for x, y in shape[0]]
    return Polygon(points) if isinstance(shape, Polygon) else Stroke(points, shape.width)


def _paint_wall(brush: "Brush", world: int, variant: int, joined: Neighbours) -> None:
    material = MATERIALS[world]
    edge = brush.pixel if brush.coarse else 0.09
    brush.fill(Box(0, 0, 1, 1), material.body)
    has_surface = brush.scale >= _FEWEST_PIXELS_FOR_SURFACE
    if has_surface:
        material.paint_surface(brush, material, variant, joined)
    if brush.scale >= _FEWEST_PIXELS_FOR_SIDES and not joined.left:
        brush.fill(Box(0, 0, edge, 1), material.side)
    if brush.scale >= _FEWEST_PIXELS_FOR_SIDES and not joined.right:
        brush.fill(Box(1 - edge, 0, edge, 1), material.shade)
    if has_surface and not joined.down:
        brush.fill(Box(0, 1 - edge, 1, edge), material.shade)
    if not joined.up:
        brush.fill(Box(0, 0, 1, edge if brush.coarse else 0.14), material.top)
    if not brush.coarse:
        brush.trim(walls.outline(joined, radius=0.2))


def _speck(brush: "Brush", colour: int, variant: int) -> None:
    """Now and then a tile has one pixel of another colour."""
    if variant == 0 or (variant == 1 and brush.scale >= _FEWEST_PIXELS_FOR_SIDES):
        brush.dots(["#"], {"#": colour}, (0.5 - 0.2 * variant, 0.5))


def _paint_soil(brush: "Brush", material: Material, variant: int, joined: Neighbours) -> None:
    if brush.coarse:
        _speck(brush, material.fleck, variant)
        side = round(brush.scale)
        if not joined.up and side >= _FEWEST_PIXELS_FOR_TUFTS:
            brush.dots(["#" * side, ("## " * side)[variant:][:side]], {"#": 0x008700}, (0.5, 2 * brush.pixel))
        return
    x, y = 0.25 + 0.1 * variant, 0.3 + 0.2 * (variant % 3)
    brush.fill(Oval(x, y, 0.13, 0.09), mix(material.body, material.fleck, 0.2 + 0.25 * (variant % 3)))
    brush.fill(circle(1 - x, 1.1 - y, 0.05), darker(material.body, 0.25))
    if not joined.up:
        for tuft in range(4):
            brush.fill(Oval(tuft / 3, 0.14, 0.2, 0.18 + 0.09 * (tuft % 3 == 1 + variant % 2)), 0x2F8F1F)


def _paint_bricks(brush: "Brush", material: Material, variant: int, joined: Neighbours) -> None:
    """A brick is two tiles long. An even variant is its left half."""
    is_left = variant % 2 == 0
    if brush.coarse:
        brush.fill(Box(0, 1 - brush.pixel, 1, brush.pixel), material.fleck)
        if is_left and joined.left:
            brush.fill(Box(0, 0, brush.pixel, 1), material.fleck)
        return
    brush.fill(Box(0, 0, 1, 1), darker(material.body, 0.3))
    tone = (material.body, lighter(material.body, 0.1), darker(material.body, 0.08))[variant // 2]
    left = 0.03 if is_left else -0.97
    brush.fill(Box(left, 0.03, 1.94, 0.94, 0.1), lighter(tone, 0.2))
    brush.fill(Box(left + 0.04, 0.09, 1.9, 0.88, 0.1), tone)


def _paint_plates(brush: "Brush", material: Material, variant: int, joined: Neighbours) -> None:
    """A plate is two tiles long, as a brick is, with a rivet at each end."""
    is_left = variant % 2 == 0
    if brush.coarse:
        if is_left and (joined.up or brush.scale >= _FEWEST_PIXELS_FOR_SIDES):
            brush.dots(["#"], {"#": material.fleck})
        return
    brush.fill(Box(0, 0, 1, 1), darker(material.body, 0.35))
    brush.fill(Box(0.02 if is_left else -1, 0.02, 1.98, 0.96), darker(material.body, 0.06 * (variant // 2)))
    for y in (0.28, 0.74):
        x = 0.24 if is_left else 0.76
        brush.fill(circle(x + 0.02, y + 0.03, 0.07), darker(material.body, 0.4))
        brush.fill(circle(x, y, 0.06), material.side)


def _paint_basalt(brush: "Brush", material: Material, variant: int, joined: Neighbours) -> None:
    if brush.coarse:
        _speck(brush, material.fleck, variant)
        return
    x, y = 0.25 + 0.1 * variant, 0.35 + 0.15 * (variant % 3)
    brush.fill(Polygon([(0, 0), (1, 0), (x, y)]), WHITE, 0.06)
    brush.fill(Polygon([(0, 1), (1, 1), (x, y)]), BLACK, 0.2)
    brush.fill(Polygon([(1, 0), (1, 1), (x, y)]), BLACK, 0.1)
    if variant == 0:
        vein = [(0.2, 0.3), (0.45, 0.45), (0.5, 0.65), (0.8, 0.78)]
        brush.fill(Stroke(vein, 0.16), material.fleck, 0.5)
        brush.fill(Stroke(vein, 0.05), 0xFFAF00)
    if not joined.up:
        brush.fill(Box(0, 0, 1, 0.3), material.top, 0.3)


def _paint_vines(fill: Fill, colour: int) -> None:
    for x, first in ((1.2, 0), (4.3, 0.5)):
        fill(Stroke([(x + 0.2 * (y % 2), y) for y in range(PATTERN_TILES + 1)], 0.08), colour)
        for leaf in range(PATTERN_TILES - 1):
            fill(Oval(x + (0.5 if leaf % 2 else -0.3), first + 0.4 + 1.15 * leaf, 0.34, 0.17), colour)


def _paint_arches(fill: Fill, colour: int) -> None:
    for left in (0.6, 3.6):
        fill(Box(left, 0.8, 1.8, 3, 0.9), colour)
        fill(Box(left, 2.4, 1.8, 2.2), colour)
        fill(Box(left - 0.2, 4.7, 2.2, 0.2), colour)


def _paint_pipes(fill: Fill, colour: int) -> None:
    fill(Box(0.8, 0, 0.4, PATTERN_TILES), colour)
    fill(Box(0.68, 1, 0.64, 0.3, 0.06), colour)
    fill(Box(0, 5, PATTERN_TILES, 0.25), colour)
    teeth = [(cos(tooth * pi / 4), sin(tooth * pi / 4)) for tooth in range(9)]
    fill(Stroke([(3.8 + 0.85 * dx, 2.4 + 0.85 * dy) for dx, dy in teeth], 0.6), colour)
    for dx, dy in teeth[1:]:
        fill(Stroke([(3.8 + dx, 2.4 + dy), (3.8 + 1.3 * dx, 2.4 + 1.3 * dy)], 0.42), colour)


def _paint_embers(fill: Fill, colour: int) -> None:
    for x, y in ((1.4, 0.4), (4.4, 3.2)):
        flame = [(x, y), (x + 0.4, y + 0.9), (x + 0.7, y + 0.6), (x + 0.9, y + 1.7), (x, y + 2.4), (x - 0.8, y + 1.6)]
        fill(Polygon(flame), colour)
    for x, y in ((4, 1), (5.2, 2), (0.7, 4.2), (2.4, 5.1), (3, 2.7)):
        fill(circle(x, y, 0.06), mix(colour, 0xFF5F00, 0.35))


def _paint_plant(brush: "Brush", world: int, variant: int) -> None:
    if brush.coarse:
        return
    colour = mix(_ground(brush, MATERIALS[world]), MATERIALS[world].top, 0.75)
    x = 0.3 + 0.08 * variant
    for lean in (-0.14, 0, 0.14):
        brush.fill(Stroke([(x + lean / 2, 1), (x + lean, 0.72 + abs(lean))], 0.05), colour)
    if variant % 2:
        brush.fill(circle(x, 0.68, 0.08), 0xFF87AF)
        brush.fill(circle(x, 0.68, 0.03), WHITE)


# In the order of the campaign's worlds.
MATERIALS = (
    Material(0x875F00, 0x5FD700, 0xAF875F, 0x5F3F00, 0xAF875F, 0x0A1C1A, 0xD7FFFF, "green", _paint_soil, _paint_vines),
    Material(
        0xAF875F, 0xFFD787, 0xD7AF87, 0x875F5F, 0x875F5F, 0x1E1522, 0xFFFFD7, "brown", _paint_bricks, _paint_arches
    ),
    Material(0x8787AF, 0xD7D7FF, 0xAFAFD7, 0x5F5F87, 0x5F5F87, 0x0E1420, 0xE4E4E4, "blue", _paint_plates, _paint_pipes),
    Material(
        0x303030, 0xFF5F00, 0x4E4E4E, 0x121212, 0xD70000, 0x4A0A08, 0x5F0000, "violet", _paint_basalt, _paint_embers
    ),
)
