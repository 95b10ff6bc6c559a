"""What the two renderers that draw art share: painted art, the picture of a board's tiles, and where sprites go."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import atan2, cos, degrees, radians, sin
from typing import NamedTuple

from PIL import Image

from ds4maze.graphics.brush import Brush, Glyphs, Medium, Picture, paint
from ds4maze.graphics.colour import BLACK
from ds4maze.graphics.geometry import Point, Size, Spot
from ds4maze.graphics.scene import OVERLAY_UNITS, Art, Board, Scene
from ds4maze.graphics.shapes import Polygon, Stroke
from ds4maze.renderers.camera import Camera, nearest

_ARROW_UNITS = 2.4  # of the overlay
_ARROW_STEP_DEG = 15
_KEPT_PICTURES = 600


class Placed(NamedTuple):
    """A sprite's art, with what it is painted for, and where its centre is in the room."""

    art: Art
    medium: Medium
    centre: Spot


class Gallery:
    """Paints each piece of art once."""

    def __init__(self) -> None:
        self.picture: Callable[[Art, Medium], Picture] = lru_cache(maxsize=_KEPT_PICTURES)(paint)


def placed_sprites(scene: Scene, camera: Camera, medium: Medium) -> Iterator[Placed]:
    """All that lies over the tiles and may be in sight, lowest first: the sprites, the arrow and the overlay."""
    room = camera.room
    for at, art, _, _ in scene.sprites:
        if art:
            x, y = camera.place_of(at)
            half_width, half_height = art.width * medium.across / 2, art.height * medium.down / 2
            if -half_width < x < room.cols + half_width and -half_height < y < room.rows + half_height:
                yield Placed(art, medium, (x, y))
    for at, art, _, _ in scene.extras:
        if art:
            x, y = camera.place_of(at)
            half_width, half_height = art.width * medium.across / 2, art.height * medium.down / 2
            if half_width <= x <= room.cols - half_width and half_height <= y <= room.rows - half_height:
                yield Placed(art, medium, (x, y))
    unit = min(room.cols / OVERLAY_UNITS.cols, room.rows / OVERLAY_UNITS.rows)
    overlay_medium = medium._replace(across=unit, down=unit)
    if scene.goal and (arrow := _arrow(camera.place_of(scene.goal), room, overlay_medium)):
        yield arrow
    for at, art, _, _ in scene.overlay:
        if art:
            yield Placed(art, overlay_medium, (at[0] * room.cols, at[1] * room.rows))


def corner_of(picture: Picture, centre: Spot) -> Point:
    return nearest(centre[0] - picture.image.width / 2), nearest(centre[1] - picture.image.height / 2)


def lay_over(image: Image.Image, picture: Image.Image, corner: Point) -> None:
    """Put one image over another. It may hang over any edge."""
    x, y = corner
    if -picture.width < x < image.width and -picture.height < y < image.height:
        image.alpha_composite(picture, (max(0, x), max(0, y)), (max(0, -x), max(0, -y)))


def paint_tiles(
    board: Board, rows: Sequence[str], across: range, down: range, medium: Medium, gallery: Gallery
) -> Picture:
    """The picture of some of a board's columns and rows, with the ground beneath them."""
    width, height = round(medium.across * board.tile_width), round(medium.down)
    image = Image.new("RGBA", (len(across) * width, len(down) * height))
    if board.ground:
        _repeat(image, gallery.picture(board.ground, medium).image, (across.start * width, down.start * height))
    glyphs: list[Glyphs] = []
    for y in down:
        for x in across:
            left, top = (x - across.start) * width, (y - down.start) * height
            for art in board.art_at(rows, x, y):
                picture = gallery.picture(art, medium)
                image.alpha_composite(picture.image, (left, top))
                glyphs += [each._replace(x=each.x + left, y=each.y + top) for each in picture.glyphs]
    return Picture(image, glyphs)


def changed_tiles(old: Sequence[str], new: Sequence[str]) -> set[Point]:
    """The tiles whose art may differ between two states of a board: those that changed, and their neighbours."""
    tiles: set[Point] = set()
    for y, (old_row, new_row) in enumerate(zip(old, new, strict=True)):
        if old_row == new_row:
            continue
        for x in range(len(new_row)):
            if old_row[x] != new_row[x]:
                columns = range(max(0, x - 1), min(len(new_row), x + 2))
                tiles.update(product(columns, range(max(0, y - 1), min(len(new), y + 2))))
    return tiles


def _repeat(image: Image.Image, pattern: Image.Image, origin: Point) -> None:
    """Cover an image with a pattern, as if its corner were at `origin` on a plane that the pattern covers."""
    for y in range(-(origin[1] % pattern.height), image.height, pattern.height):
        for x in range(-(origin[0] % pattern.width), image.width, pattern.width):
            image.paste(pattern, (x, y))


def _arrow(goal: Spot, room: Size, medium: Medium) -> Placed | None:
    """An arrow at the room's edge, if the goal is out of sight."""
    if 0 <= goal[0] < room.cols and 0 <= goal[1] < room.rows:
        return None
    margin = _ARROW_UNITS * medium.down / 2
    x = min(max(goal[0], margin), room.cols - margin)
    y = min(max(goal[1], margin), room.rows - margin)
    step_deg = 90 if medium.coarse else _ARROW_STEP_DEG  # a slanted arrow of a few pixels is a blot
    angle_deg = round(degrees(atan2(goal[1] - y, goal[0] - x)) / step_deg) * step_deg
    return Placed(Art(_paint_arrow, (angle_deg,), _ARROW_UNITS, _ARROW_UNITS), medium, (x, y))


def _paint_arrow(brush: Brush, angle_deg: int) -> None:
    along, aside = cos(radians(angle_deg)), sin(radians(angle_deg))
    middle = brush.width / 2
    outline = ((0.65, 0), (-0.5, 0.75), (-0.25, 0), (-0.5, -0.75), (0.65, 0))
    corners = [(middle + x * along - y * aside, middle + x * aside + y * along) for x, y in outline]
    brush.fill(Stroke(corners, max(0.25, 2 * brush.pixel)), BLACK, opacity=0.8)
    brush.fill(Polygon(corners), brush.colour("yellow"))
    brush.fill(Stroke(corners, 0.1), brush.colour("yellow"))
