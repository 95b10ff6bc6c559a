"""The rim round a board in pixels. A disc gives its four round corners, and slices of the disc give its sides."""

from PIL import Image

from ds4maze.graphics.brush import Brush, Medium, paint
from ds4maze.graphics.colour import Palette, darker, lighter, mix
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Art, Board
from ds4maze.graphics.shapes import Glow, Oval
from ds4maze.renderers.areas import Area
from ds4maze.renderers.bitmaps import bitmap_of
from ds4maze.renderers.placements import Placement


class Rim:
    """Its sides are as long as the room, and no longer. So they stand still while a long board scrolls past."""

    def __init__(self, board: Board, room: Size, width: int, palette: Palette) -> None:
        self._room = Area(0, 0, *room)
        self._width = width
        self._open_below = board.open_below
        colour = mix(palette.ground, palette.colour(board.rim), 0.7)
        disc = paint(Art(_paint_disc, (colour,), 2, 2), Medium(width, width, palette, coarse=False)).image
        across, down = (0, width, 2 * width, width + 1), (width, 0, width + 1, 2 * width)
        self._disc = bitmap_of(disc)
        self._upright = bitmap_of(disc.resize((2 * width, room.rows), Image.Resampling.NEAREST, across))
        self._level = bitmap_of(disc.resize((room.cols, 2 * width), Image.Resampling.NEAREST, down))

    def placements(self, board: Area) -> list[Placement]:
        """The rim of a board that lies here in the room."""
        width = self._width
        # For each side: where it starts in the room, and where in the disc.
        upright_sides = [(board.left - width, 0), (board.right, width)]
        level_sides = [(board.top - width, 0)]
        if not self._open_below:
            level_sides.append((board.bottom, width))
        seen = board.overlap(self._room) or self._room
        placements = []
        for x, source_x in upright_sides:
            placements.append(Placement(self._upright, Area(x, seen.top, x + width, seen.bottom), (source_x, 0)))
            for y, source_y in level_sides:
                placements.append(Placement(self._disc, Area(x, y, x + width, y + width), (source_x, source_y)))
        for y, source_y in level_sides:
            placements.append(Placement(self._level, Area(seen.left, y, seen.right, y + width), (0, source_y)))
        return placements


def _paint_disc(brush: Brush, colour: int) -> None:
    shades = darker(colour, 0.6), colour, lighter(colour, 0.2), colour, darker(colour, 0.3)
    brush.fill(Oval(1, 1, 1, 1), Glow(x=1, y=1, radius=1, colours=shades))
