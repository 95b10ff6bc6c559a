"""The art of the maze's board: its ground and walls, the finish, the marks on it, and the map of its depth."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ds4maze.engine.grid import WALL
from ds4maze.games.maze import backdrop_art, world_art
from ds4maze.graphics import marks, walls
from ds4maze.graphics.colour import BLACK, WHITE, darker, deeper, mix
from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.neighbours import Neighbours, neighbours
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

WALL_COLOURS = ("teal", "cyan", "blue", "violet", "pink")  # from the top of the board to its bottom
SHADES = 2 * len(WALL_COLOURS) - 1  # art has one more between each two of those

_DARK_GROUND = 0x14161F
_LIGHT_GROUND = 0xF1EFEE
_DARK_TRACK = 0x585858
_LIGHT_TRACK = 0xB2B2B2
_FEWEST_PIXELS_FOR_SHADOWS = 4
_FEWEST_PIXELS_FOR_DOTS = 3


def tile_art(rows: Sequence[str], x: int, y: int) -> list[Art]:
    """A maze that has only walls takes the Garden's look in half blocks, and has one of its own in pixels."""
    is_wall = rows[y][x] == WALL
    layers = [] if is_wall else backdrop_art.pieces_at(world_art.GARDEN, x, y)
    if y == len(rows) - 1:
        layers.append(FINISH)
    if shadows := walls.casting(neighbours(rows, x, y, WALL)):
        layers.append(shadow(shadows))
    if is_wall:
        layers.append(wall_at(rows, x, y))
    return layers


def wall_at(rows: Sequence[str], x: int, y: int) -> Art:
    return Art(_paint_wall, (y * SHADES // len(rows), neighbours(rows, x, y, WALL).sides))


def shadow(casting: Neighbours) -> Art:
    return Art(_paint_shadow, (casting,))


def trail_dot(opacity: float) -> Art:
    return Art(_paint_trail_dot, (opacity,))


def map_bead(shade: int) -> Art:
    """The map lies along the window's right edge, with each of its marks centred on that edge."""
    return Art(_paint_map_bead, (shade,), 2, 1.4)


def _shade_colour(brush: "Brush", shade: int) -> int:
    above, below = WALL_COLOURS[shade // 2], WALL_COLOURS[(shade + 1) // 2]
    return mix(brush.colour(above), brush.colour(below), 0.5)


def _paint_ground(brush: "Brush") -> None:
    """Faint brickwork, far behind the walls. Half blocks have the Garden's sky instead."""
    if brush.coarse:
        brush.fill(Box(0, 0, brush.width, brush.height), backdrop_art.tones(brush, world_art.GARDEN).sky)
        return
    ground = _LIGHT_GROUND if brush.on_light else _DARK_GROUND
    brush.fill(Box(0, 0, brush.width, brush.height), ground)
    brick = darker(ground, 0.035) if brush.on_light else mix(ground, 0x5F6FAF, 0.07)
    for left, top in ((0, 0), (2, 0), (-1, 1), (1, 1), (3, 1)):
        brush.fill(Box(left + 0.04, top + 0.04, 1.92, 0.92, 0.1), brick)


def _paint_shadow(brush: "Brush", shadows: Neighbours) -> None:
    if brush.scale >= _FEWEST_PIXELS_FOR_SHADOWS:
        walls.paint_shadow(brush, shadows)


def _paint_wall(brush: "Brush", shade: int, joined: Neighbours) -> None:
    if brush.coarse:
        brush.stamp(world_art.wall(world_art.GARDEN, world_art.PLAIN_VARIANT, joined))
        return
    colour = _shade_colour(brush, shade)
    walls.paint_wall(brush, deeper(colour, 0.14) if brush.on_light else colour, joined)


def _paint_finish(brush: "Brush") -> None:
    brush.fill(Box(0, 0, 1, 1), 0x262626)
    half = round(brush.scale / 2) * brush.pixel
    brush.fill(Box(0, 0, half, half), 0xE4E4E4)
    brush.fill(Box(half, half, 1 - half, 1 - half), 0xE4E4E4)


def _paint_trail_dot(brush: "Brush", opacity: float) -> None:
    colour = brush.colour("yellow") if brush.coarse else brush.signal("yellow")
    if brush.scale < _FEWEST_PIXELS_FOR_DOTS:
        brush.glyphs("·", (0.25, 0.5), colour)
    elif brush.coarse:
        brush.dots(["#"], {"#": colour})
        brush.thin(opacity)
    else:
        brush.fill(circle(0.5, 0.5, 0.04 + 0.07 * opacity), colour, opacity)


def _paint_way_dot(brush: "Brush", has_rim: bool) -> None:
    if has_rim:
        brush.fill(Box(0, 0, 1, 1) if brush.coarse else circle(0.5, 0.5, 0.36), BLACK)
    if brush.scale < _FEWEST_PIXELS_FOR_DOTS:
        brush.glyphs("●", (0.25, 0.5), WHITE)
    elif brush.coarse:
        side = round(brush.scale) - 2
        brush.dots([".#.", "###", ".#."] if side > 2 else ["#" * side] * side, {"#": WHITE})
    else:
        brush.fill(circle(0.5, 0.5, 0.24), brush.signal("green"), 0.7, blur=0.08)
        brush.fill(circle(0.5, 0.5, 0.2), BLACK)
        brush.fill(circle(0.5, 0.5, 0.15), WHITE)


def _on_edge(brush: "Brush") -> Spot:
    """The middle of the column of pixels that is the window's last."""
    across = brush.size[0]
    return (across // 2 - 0.5) * brush.width / across, brush.height / 2


def _paint_map_bead(brush: "Brush", shade: int) -> None:
    """In half blocks it may be all that there is of the board's right wall, so it looks like the left one."""
    if brush.coarse:
        brush.dots(["#"] * brush.size[1], {"#": _LIGHT_TRACK if brush.on_light else _DARK_TRACK}, _on_edge(brush))
    else:
        brush.fill(Box(0.7, 0.28, 0.12, 0.84, 0.06), deeper(_shade_colour(brush, shade), 0.15))


def _paint_map_finish(brush: "Brush") -> None:
    if brush.coarse:
        brush.dots(["#", ".", "#", "."], {"#": WHITE, ".": 0x262626}, _on_edge(brush))
        return
    for row in range(3):
        for column in range(3):
            brush.fill(Box(0.55 + 0.14 * column, 0.3 + 0.14 * row, 0.14, 0.14), (WHITE, 0x444444)[(row + column) % 2])


def map_player(colour_name: str) -> Art:
    return Art(_paint_map_mark, (colour_name or "yellow", False), 2, 1)


def map_ghost(colour_name: str, mark: str) -> Art:
    return Art(_paint_marked_map_ghost, (colour_name, mark), 2, 1) if mark else MAP_GHOST


def _paint_marked_map_ghost(brush: "Brush", colour_name: str, mark: str) -> None:
    colour = brush.signal(colour_name)
    if brush.coarse:
        brush.glyphs(mark, _on_edge(brush), colour)
        return
    brush.fill(marks.shape_of(mark, (0.62, 0.5), 0.36), WHITE if brush.on_light else BLACK)
    brush.fill(marks.shape_of(mark, (0.62, 0.5), 0.28), colour)


def _paint_map_mark(brush: "Brush", colour_name: str, is_ghost: bool) -> None:
    """The ghost's is a ring or a single pixel, and the player's is solid and larger."""
    colour = brush.colour(colour_name)
    if brush.coarse:
        rows = ["#"] if is_ghost else ["#", "#", "#"]
        brush.dots(rows, {"#": WHITE if is_ghost else deeper(colour, 0.1)}, _on_edge(brush))
        return
    brush.fill(circle(0.76, 0.5, 0.22), darker(colour, 0.5))
    brush.fill(circle(0.76, 0.5, 0.18), colour)
    if is_ghost:
        brush.erase(circle(0.76, 0.5, 0.11))


GROUND = Art(_paint_ground, (), 4, 2)
FINISH = Art(_paint_finish)
WAY_DOT = Art(_paint_way_dot, (False,))
RIMMED_WAY_DOT = Art(_paint_way_dot, (True,))
MAP_FINISH = Art(_paint_map_finish, (), 2, 1)
MAP_GHOST = Art(_paint_map_mark, ("grey", True), 2, 1)
