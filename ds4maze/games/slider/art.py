"""The art of the slider's tiles, and of the marks on them.

A tile is three sprites: its piece of the picture, a face, and its number. So each piece, which may be large, is
painted in one form only, and taking the other two away leaves the whole picture. The face is only a bevel, except on a
tile with too few pixels for a picture, which it covers with a flat colour.
"""

from functools import cache
from math import ceil
from typing import TYPE_CHECKING

from ds4maze.games.slider.pictures import PICTURES
from ds4maze.games.slider.pictures.sketch import covering
from ds4maze.graphics import pixel_font
from ds4maze.graphics.colour import BLACK, INK, WHITE
from ds4maze.graphics.geometry import Point, Size, Spot
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Polygon, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

FLOOR_COLOUR = 0x1C1C1C  # of the tray, which also shows in the seams
GOLD = 0xFFD75F

# Along a side of the picture. Painting it all at once would take tens of megabytes, and each piece alone too long.
_MOST_PARTS = 3

_SEAM = 0.014  # on each side of a tile
_RADIUS = 0.075
_BEVEL = 0.028
_NUMBER_WIDTH = 0.78
_NUMBER_HEIGHT = 0.6

# In half blocks, a tile gets more detail from each of these sides on. Below small it is flat,
# and below large it has the terminal's own digits.
_SMALL_TILE = 8
_MEDIUM_TILE = 13
_LARGE_TILE = 20
_PIXELS_FOR_EACH_DOT = 16  # of a large tile's side, for each pixel of its digits' strokes

# The lit edge, the middle and the shaded edge of flat tiles. All are among the 256 colours, and dark enough for white.
FLAT_COLOURS = (
    (0xFF5F5F, 0xD70000, 0x870000),
    (0xD78700, 0xAF5F00, 0x5F0000),
    (0x5FAF00, 0x008700, 0x005F00),
    (0x00AFAF, 0x008787, 0x005F5F),
    (0x0087FF, 0x005FD7, 0x000087),
    (0x875FFF, 0x5F00D7, 0x5F0087),
    (0xD75FAF, 0xAF0087, 0x5F005F),
)


def whole_picture(name: str, width: float, height: float) -> Art:
    return Art(_paint_part, (name, (width, height), (0, 0)), width, height)


def piece(name: str, size: Size, home: Point) -> Art:
    """What belongs in one cell of a board. It is cut from a part of the picture, which its neighbours share."""
    side = ceil(max(size) / _MOST_PARTS)
    x, y = home[0] % side, home[1] % side
    left, top = home[0] - x, home[1] - y
    part = Art(_paint_part, (name, size, (left, top)), min(side, size.cols - left), min(side, size.rows - top))
    return Art(_paint_piece, (part, (x, y)))


@cache
def tile_face(shade: int) -> Art:
    """`shade` is an index of `FLAT_COLOURS`."""
    return Art(_paint_face, (shade,))


@cache
def number(tile: int, at_home: bool) -> Art:
    """A plate for a tile's top left corner, or bare digits for the middle of a flat tile."""
    return Art(_paint_number, (str(tile), at_home), _NUMBER_WIDTH, _NUMBER_HEIGHT)


def veil(colour: int, opacity: float) -> Art:
    """A wash over one tile."""
    return Art(_paint_veil, (colour, opacity))


def glint(side: float) -> Art:
    return Art(_paint_glint, (), side, side)


def cursor(lit: bool) -> Art:
    return Art(_paint_cursor, (lit,))


def arrow(way: Point) -> Art:
    """It lies in the gap, and points the way that the hinted tile should go."""
    return Art(_paint_arrow, (way,))


def pixel_box(brush: "Brush", left: float, top: float, width: float, height: float, radius: float = 0) -> Box:
    """A box that is measured in the sheet's own pixels, so that its edges are crisp."""
    across, down = brush.width / brush.size[0], brush.pixel
    return Box(left * across, top * down, width * across, height * down, radius * down)


def _paint_part(brush: "Brush", name: str, size: Spot, corner: Spot) -> None:
    PICTURES[name](covering(brush, size, corner))


def _paint_piece(brush: "Brush", part: Art, cell: Point) -> None:
    brush.stamp(part, -cell[0], -cell[1])


def _paint_veil(brush: "Brush", colour: int, opacity: float) -> None:
    brush.fill(Box(0, 0, 1, 1), colour, opacity)


def _inset(margin: float, shift: float = 0) -> Box:
    """A tile's outline, drawn in by a margin and shifted down and to the right."""
    return Box(margin + shift, margin + shift, 1 - 2 * margin, 1 - 2 * margin, max(0, _RADIUS + _SEAM - margin))


def _is_flat(brush: "Brush") -> bool:
    return brush.coarse and brush.scale < _SMALL_TILE


def _paint_face(brush: "Brush", shade: int) -> None:
    """A flat tile has no dark seam, so that the gap is the only black on the board."""
    if not _is_flat(brush):
        brush.stamp(BEVEL)
        return
    lit, middle, shaded = FLAT_COLOURS[shade]
    pixel = brush.pixel
    brush.fill(Box(0, 0, 1, 1), shaded)
    brush.fill(Box(0, 0, 1 - pixel, 1 - pixel), lit)
    brush.fill(Box(pixel, pixel, 1 - 2 * pixel, 1 - 2 * pixel), middle)


def _paint_bevel(brush: "Brush") -> None:
    if brush.coarse:
        _paint_coarse_bevel(brush)
        return
    brush.fill(_inset(_SEAM), BLACK, opacity=0.42)
    brush.erase(_inset(_SEAM, shift=-_BEVEL))
    brush.stamp(Art(_paint_lit_edge))
    brush.stamp(Art(_paint_seam))


def _paint_lit_edge(brush: "Brush") -> None:
    brush.fill(_inset(_SEAM), WHITE, opacity=0.5)
    brush.erase(_inset(_SEAM, shift=_BEVEL * 0.7))


def _paint_seam(brush: "Brush") -> None:
    brush.fill(Box(0, 0, 1, 1), FLOOR_COLOUR)
    brush.erase(_inset(_SEAM))


def _paint_coarse_bevel(brush: "Brush") -> None:
    """The seam is one pixel wide, so it lies only to the right and below."""
    pixel = brush.pixel
    face = 1 - pixel
    brush.fill(Box(0, 0, face, pixel), WHITE, opacity=0.35)
    brush.fill(Box(0, pixel, pixel, face), WHITE, opacity=0.35)
    if brush.scale >= _MEDIUM_TILE:
        brush.fill(Box(pixel, face - pixel, face, pixel), BLACK, opacity=0.3)
        brush.fill(Box(face - pixel, pixel, pixel, face - 2 * pixel), BLACK, opacity=0.3)
    if brush.scale >= _LARGE_TILE:
        for x in (0, face - pixel):
            for y in (0, face - pixel):
                brush.fill(Box(x, y, pixel, pixel), FLOOR_COLOUR)
    brush.fill(Box(0, face, 1, pixel), FLOOR_COLOUR)
    brush.fill(Box(face, 0, pixel, 1), FLOOR_COLOUR)


def _paint_number(brush: "Brush", digits: str, at_home: bool) -> None:
    """The number is light on dark, and turns gold when its tile is at home."""
    plate, ink = (GOLD, INK) if at_home else (INK, WHITE)
    opacity = 1 if at_home else 0.78
    rows = pixel_font.rows_of(digits)
    if not brush.coarse:
        height = max(0.25, min(0.54, 24 * brush.pixel))
        box = Box(0.055, 0.055, height * (1 if len(digits) == 1 else 1.3), height, height * 0.32)
        brush.fill(box, plate, opacity)
        brush.write(digits, _middle(box), height * 0.64, ink)
    elif _is_flat(brush):
        brush.glyphs(digits, (0.5 - brush.pixel / 4, 0.5 - brush.pixel / 4), GOLD if at_home else WHITE)
    elif brush.scale >= _LARGE_TILE:
        dot = int(brush.scale // _PIXELS_FOR_EACH_DOT)
        box = pixel_box(brush, 2, 2, len(rows[0]) * dot + 2, len(rows) * dot + 2, radius=1)
        brush.fill(box, plate, opacity)
        brush.dots(rows, {"#": ink}, _middle(box), dot)
    else:
        paint_small_plate(brush, digits, at_home)


def paint_small_plate(brush: "Brush", digits: str, at_home: bool) -> None:
    """One row high, with the terminal's own digits, so that it hides little of the picture."""
    box = pixel_box(brush, 0, 0, len(digits) + 2, 2)
    brush.fill(box, GOLD if at_home else 0x303030)
    brush.glyphs(digits, _middle(box), INK if at_home else WHITE)


def _middle(box: Box) -> Spot:
    return box.left + box.width / 2, box.top + box.height / 2


def _paint_ring(brush: "Brush", colour: int) -> None:
    """A bright line round a tile, with a dark one inside it where there is room, to show on any picture."""
    if brush.coarse:
        pixel = brush.pixel
        face = 1 if _is_flat(brush) else 1 - pixel
        line = pixel * (2 if brush.scale >= _LARGE_TILE else 1)
        shade = pixel if brush.scale >= _SMALL_TILE else 0
        brush.fill(Box(0, 0, face, face), colour)
        brush.fill(Box(line, line, face - 2 * line, face - 2 * line), INK)
        brush.erase(Box(line + shade, line + shade, face - 2 * (line + shade), face - 2 * (line + shade)))
    else:
        line = max(0.05, 4 * brush.pixel)
        brush.fill(_inset(0), colour)
        brush.fill(_inset(line), INK)
        brush.erase(_inset(line * 1.3))


def _paint_hint_ring(brush: "Brush") -> None:
    _paint_ring(brush, brush.colour("yellow"))


def _paint_cursor(brush: "Brush", lit: bool) -> None:
    """Only the middle of each side blinks, so the cursor can always be seen."""
    _paint_ring(brush, WHITE)
    if not lit:
        face = 1 - brush.pixel if brush.coarse and not _is_flat(brush) else 1
        corner = round(0.3 * brush.scale) * brush.pixel
        brush.erase(Box(corner, 0, face - 2 * corner, 1))
        brush.erase(Box(0, corner, 1, face - 2 * corner))


def _paint_arrow(brush: "Brush", way: Point) -> None:
    yellow = brush.colour("yellow")
    dx, dy = way
    if brush.coarse:
        middle = (1 - brush.pixel) / 2
        brush.dots(_arrow_dots(max(2, round(brush.scale * 0.26)), way), {"#": yellow}, (middle, middle))
        return
    outline = ((0.2, 0), (0, 0.19), (0, 0.075), (-0.2, 0.075), (-0.2, -0.075), (0, -0.075), (0, -0.19), (0.2, 0))
    corners = [(0.5 + along * dx - aside * dy, 0.5 + along * dy + aside * dx) for along, aside in outline]
    brush.fill(Stroke(corners, 0.06), yellow)
    brush.fill(Polygon(corners), yellow)


def _arrow_dots(reach: int, way: Point) -> list[str]:
    """An arrow that reaches this many pixels each way from its middle one. The smallest is only a head."""
    dx, dy = way
    shaft = reach // 3

    def is_inside(x: int, y: int) -> bool:
        along, aside = x * dx + y * dy, abs(x * dy + y * dx)
        if not shaft:
            return along >= -1 and aside <= 1 - along
        return aside <= (reach - along if along >= 0 else shaft)

    span = range(-reach, reach + 1)
    return ["".join("#" if is_inside(x, y) else "." for x in span) for y in span]


def _paint_glint(brush: "Brush") -> None:
    reach = brush.width / 2
    if brush.coarse:
        arm = int(reach * brush.scale - 0.5)
        upright = "." * arm + "#" + "." * arm
        brush.dots([*[upright] * arm, "#" * len(upright), *[upright] * arm], {"#": WHITE})
        return
    near, far = reach * 0.84, reach * 1.16
    side = brush.width
    corners = [(reach, 0), (far, near), (side, reach), (far, far), (reach, side), (near, far), (0, reach), (near, near)]
    brush.fill(circle(reach, reach, reach * 0.4), WHITE, opacity=0.3)
    brush.fill(Polygon(corners), WHITE)


BEVEL = Art(_paint_bevel)
HINT_RING = Art(_paint_hint_ring)
