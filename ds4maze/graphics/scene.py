"""A scene says what is where in one frame: a board of tiles, and sprites on it. Views make it and renderers draw it.

Everything has art, which scales to any size, and a look, which stands in for the art where there is only text.
Places and lengths are in units. A unit is the height of a tile, and is as wide as it is high.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from ds4maze.graphics.geometry import Size, Spot

OVERLAY_UNITS = Size(36, 20)  # an overlay's unit is such that this many fit in the board's part of the window


class Art(NamedTuple):
    """A picture that can be painted at any size, by `paint(brush, *details)`, in a box of `width` by `height` units.

    Equal art is painted only once and then kept. So `paint` is a plain function that depends on nothing else, and the
    details take few values: a ball that spins has some frames, and not any angle.
    """

    paint: Callable[..., None]
    details: tuple[Hashable, ...] = ()
    width: float = 1
    height: float = 1


class Look(NamedTuple):
    """How something is drawn in text at any size: a repeating fill, with an icon in the middle."""

    fill: str = " "  # with none, the icon stands alone, however long it is
    style: str = ""
    icon: str = ""
    ascii: str = ""  # a fill that stands in for both where there is no Unicode, though a number stays
    apart: bool = False  # it leaves a column free, and a row if it has three, to stand apart from its neighbours
    outlined: bool = False  # in ASCII, where there may be no colour to show its edges
    by_halves: bool = False  # it is solid, and is placed to the half row, as a ball must be
    fewest_cols: int = 1  # a sprite is never narrower than this


Legend = tuple[tuple[str, Look], ...]  # a look for each symbol of a board


class Sprite(NamedTuple):
    """Something on the board. Without a look it is decoration, which text leaves out; without art only text has it."""

    at: Spot  # its centre. That of the first tile is 0.5, 0.5
    art: Art | None
    look: Look | None = None
    look_size: Spot = (1, 1)  # the look's width and height, since art may have room round it for a shadow


class TextLayout(NamedTuple):
    """The columns and rows that a tile may take in text."""

    cols: int = 2  # for each of its rows
    fewest_cols: int = 2  # it is squeezed down to these where the board would not fit across
    spare_cols: int = 0  # it is stretched by up to these where there is room
    most_rows: int = 4
    apart: bool = False  # all its looks stand apart, so the rim leaves out the last tiles' free column and row


class Board(NamedTuple):
    """What stays the same through a game. A view makes one and keeps it, and renderers keep their work for it."""

    size: Size  # in tiles
    sight: Size  # the tiles that stay in view, as far as the window allows
    legends: Sequence[Legend]  # several are spread from the board's top to its bottom
    # The art of the tile at x, y, lowest layer first. It may depend on the rows there and one tile all round.
    art_at: Callable[[Sequence[str], int, int], Sequence[Art]]
    ground: Art | None = None  # repeats beneath the tiles. Its sides are whole numbers of tiles
    rim: str = "grey"  # the colour of the line round the board; empty for none
    open_below: bool = False  # the rim has no bottom side
    margin: float = 0  # the units that art keeps clear all round, for a frame of sprites in place of the rim
    tile_width: int = 1  # in units
    band: tuple[int, int] = (35, 65)  # the focus is kept between these percentages of the window's height
    text: TextLayout = TextLayout()
    text_only: bool = False
    fewest_blocks: int = 0  # where a tile would be fewer half blocks high than this, the board is drawn in text
    legend_at: Callable[[int], int] | None = None  # which legend a row has, where they are not evenly spread
    # Boards that are shown together have the same `family`, and then the same art wherever their grounds are equal.
    # Renderers share their work among them, and make their tiles smaller than usual to bring their whole width in.
    family: str = ""
    keeps_square: bool = False  # such tiles are then made lower too, in half blocks, so that speed looks even

    @property
    def tiles_in_sight(self) -> Size:
        """Its sight, but no more than it has."""
        return Size(min(self.size.cols, self.sight.cols), min(self.size.rows, self.sight.rows))


class Scene(NamedTuple):
    """One frame of a game."""

    board: Board
    rows: Sequence[str]  # a symbol for each tile. A board with no bottom has `LongRows`
    sprites: Sequence[Sprite]  # lowest first
    focus: Spot = (0, 0)  # what the camera follows where the board does not fit
    goal: Spot | None = None  # an arrow points to it while it is out of sight
    moving: bool = False  # the next frame will differ even if the game does not
    extras: Sequence[Sprite] = ()  # beside the board. Each is left out unless all of it fits in the room
    # Sprites over the board that do not scroll with it. Their places are shares of the room: 0.5, 0.5 is its middle.
    overlay: Sequence[Sprite] = ()
    fixtures: Sequence[Sprite] = ()  # art that lies beneath the overlay, is placed as that is, and seldom changes
