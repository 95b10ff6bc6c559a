"""Says where a scene's sprites lie in the room, for both renderers of art, and adds the arrow to the goal."""

from collections.abc import Iterator, Sequence
from math import atan2, cos, degrees, radians, sin
from typing import NamedTuple

from ds4maze.graphics.brush import Brush, Medium
from ds4maze.graphics.colour import BLACK
from ds4maze.graphics.geometry import Size, Spot
from ds4maze.graphics.scene import OVERLAY_UNITS, Art, Scene, Sprite
from ds4maze.graphics.shapes import Polygon, Stroke
from ds4maze.renderers.camera import Camera

_ARROW_UNITS = 2.4  # of the overlay
_ARROW_STEP_DEG = 15
_SMALL_ARROW = (  # in whole pixels, pointing right
    "..##...",
    "..#y#..",
    "###yy#.",
    "#yyyyy#",
    "###yy#.",
    "..#y#..",
    "..##...",
)


class Placed(NamedTuple):
    """A sprite's art, with what it is painted for, and where its centre is in the room."""

    art: Art
    medium: Medium
    centre: Spot


def placed_sprites(scene: Scene, camera: Camera, medium: Medium) -> Iterator[Placed]:
    """What lies between the tiles and the fixtures and may be in sight, lowest first: the sprites and the arrow."""
    room = camera.room
    # A sprite may reach past the room's edge by all its size, but an extra is shown only if the whole of it fits.
    for sprites, overhang in ((scene.sprites, 0.5), (scene.extras, -0.5)):
        for at, art, _, _ in sprites:
            if art:
                x, y = camera.place_of(at)
                across, down = overhang * art.width * medium.across, overhang * art.height * medium.down
                if -across <= x <= room.cols + across and -down <= y <= room.rows + down:
                    yield Placed(art, medium, (x, y))
    if scene.goal and (arrow := _arrow(camera.place_of(scene.goal), room, _overlay_medium(room, medium))):
        yield arrow


def placed_overlay(sprites: Sequence[Sprite], room: Size, medium: Medium) -> list[Placed]:
    """A scene's overlay, or its fixtures."""
    if not sprites:
        return []
    medium = _overlay_medium(room, medium)
    return [Placed(art, medium, (x * room.cols, y * room.rows)) for (x, y), art, _, _ in sprites if art]


def _overlay_medium(room: Size, medium: Medium) -> Medium:
    unit = min(room.cols / OVERLAY_UNITS.cols, room.rows / OVERLAY_UNITS.rows)
    return medium._replace(across=unit, down=unit, narrow=False)


def _arrow(goal: Spot, room: Size, medium: Medium) -> Placed | None:
    """An arrow at the room's edge, if the goal is out of sight."""
    if 0 <= goal[0] < room.cols and 0 <= goal[1] < room.rows:
        return None
    units = max(_ARROW_UNITS, len(_SMALL_ARROW) / medium.down) if medium.coarse else _ARROW_UNITS
    margin = units * medium.down / 2
    x = min(max(goal[0], margin), room.cols - margin)
    y = min(max(goal[1], margin), room.rows - margin)
    step_deg = 90 if medium.coarse else _ARROW_STEP_DEG  # a slanted arrow of a few pixels is a blot
    angle_deg = round(degrees(atan2(goal[1] - y, goal[0] - x)) / step_deg) * step_deg
    paint = _paint_small_arrow if medium.coarse else _paint_arrow
    return Placed(Art(paint, (angle_deg,), units, units), medium, (x, y))


def _paint_small_arrow(brush: Brush, angle_deg: int) -> None:
    rows: Sequence[str] = _SMALL_ARROW
    for _ in range(angle_deg // 90 % 4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]  # a quarter turn clockwise
    size = max(1, brush.size[0] // len(rows))
    brush.dots(rows, {"#": BLACK, "y": brush.colour("yellow")}, size=size)


def _paint_arrow(brush: Brush, angle_deg: int) -> None:
    along, aside = cos(radians(angle_deg)), sin(radians(angle_deg))
    middle = brush.width / 2
    outline = ((0.65, 0), (-0.5, 0.75), (-0.25, 0), (-0.5, -0.75), (0.65, 0))
    corners = [(middle + x * along - y * aside, middle + x * aside + y * along) for x, y in outline]
    brush.fill(Stroke(corners, max(0.25, 2 * brush.pixel)), BLACK, opacity=0.8)
    brush.fill(Polygon(corners), brush.colour("yellow"))
    brush.fill(Stroke(corners, 0.1), brush.colour("yellow"))
