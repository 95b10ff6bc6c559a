"""Draws art that belongs to no game, such as a medal or a heading, in a rectangle of cells."""

from collections.abc import Sequence
from functools import lru_cache
from math import floor
from typing import TYPE_CHECKING

from ds4maze.graphics import lettering
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.colour import BLACK
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Art, Board, Scene, Sprite
from ds4maze.graphics.styles import exact
from ds4maze.renderers.renderer import Graphics
from ds4maze.terminal.graphics_choice import Choice
from ds4maze.terminal.pens import TRUE_COLOUR
from ds4maze.widgets.console import Console

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush
    from ds4maze.renderers.cell_picture import CellPicture

_KEPT_PICTURES = 200


def draw_art(console: Console, canvas: Canvas, layers: Sequence[Art], in_blocks: bool = False) -> bool:
    """Draw layers of art, lowest first, in the canvas's middle and as large as fits. In text this returns False.

    Half blocks lie over what the canvas has. An image takes the place of all of it, unless `in_blocks` forbids images.
    """
    if console.session.renderer.kind is Graphics.TEXT:
        return False
    graphics = console.graphics
    if not graphics:
        canvas.note_motion()  # the next frame has art
    elif layers and canvas.width and canvas.height:
        width, height = max(art.width for art in layers), max(art.height for art in layers)
        if graphics.kind is Graphics.PIXELS and not in_blocks:
            board = _empty_board(width, height)
            middle = board.size.cols / 2, board.size.rows / 2
            rows = [" " * board.size.cols] * board.size.rows
            console.session.renderer.draw(canvas, Scene(board, rows, [Sprite(middle, art) for art in layers]))
        else:
            scale = min(canvas.width / width, 2 * canvas.height / height)
            cell_picture(graphics, tuple(layers), Size(canvas.width, canvas.height), scale).draw(canvas)
    return True


def draw_heading(
    console: Console, canvas: Canvas, text: str, colours: tuple[str, ...] = ("cyan",), in_blocks: bool = False
) -> None:
    """Write a line in the art's lettering, as large as fits, with its letters in these colours by turns.

    It is bold text where the graphics are text, or where half blocks have no room: they need three rows.
    """
    has_images = console.session.renderer.kind is Graphics.PIXELS and not in_blocks
    fits = has_images or lettering.dots_to_fit(text, Size(canvas.width, 2 * canvas.height))
    art = Art(_paint_heading, (text, colours), canvas.width / 2, canvas.height)
    if not fits or not draw_art(console, canvas, [art], in_blocks):
        canvas.centre((canvas.height - 1) // 2, text, f"bold {colours[0]}")
    else:
        close_seams(console, canvas)


def close_seams(console: Console, canvas: Canvas) -> None:
    """Turn each upper half block into a lower one of the ground's colour, since fonts leave a hairline above the upper.

    That needs the ground's very colour. Black may be only a guess, and 256 colours may not have it.
    """
    graphics, left = console.graphics, canvas.corner[0]
    seams = [(row, x) for row in canvas.rows for x in range(left, left + canvas.width) if row[x][0] == "▀"]
    if (
        not seams
        or not graphics
        or graphics.palette.ground == BLACK
        or not _can_show(graphics, graphics.palette.ground)
    ):
        return
    ground = exact(graphics.palette.ground)
    for row, x in seams:
        _, style = row[x]
        if style.startswith("#"):
            row[x] = "▄", f"{ground} on {style}"


def _can_show(graphics: Choice, colour: int) -> bool:
    # Imported late, since it loads Pillow.
    from ds4maze.renderers.half_blocks import nearest_of_256

    return graphics.abilities.colour_count >= TRUE_COLOUR or nearest_of_256(colour) == colour


@lru_cache(maxsize=_KEPT_PICTURES)
def cell_picture(graphics: Choice, layers: tuple[Art, ...], cells: Size, scale: float) -> "CellPicture":
    """Art in half blocks, at `scale` of them to a unit."""
    # Imported late, since it loads Pillow.
    from ds4maze.renderers.cell_picture import CellPicture

    return CellPicture(layers, cells, scale, graphics.palette, graphics.abilities.colour_count >= TRUE_COLOUR)


@lru_cache(maxsize=_KEPT_PICTURES)
def _empty_board(width: float, height: float) -> Board:
    """A board with nothing on it, which with its margin has room for art of this size."""
    size = Size(max(1, floor(width)), max(1, floor(height)))
    margin = max(0, width - size.cols, height - size.rows) / 2
    return Board(size, size, legends=[()], art_at=lambda *_: (), rim="", margin=margin)


def _paint_heading(brush: "Brush", text: str, colours: tuple[str, ...]) -> None:
    lettering.write_to_fit(brush, text, [brush.signal(name) for name in colours])
