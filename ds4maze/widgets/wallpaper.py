"""What fills the window behind the pause screen, the help and the settings: a faint maze, and a large title.

It is made of characters, even where there could be images, since no image may stay while a game is paused.
"""

from functools import lru_cache
from itertools import cycle

from ds4maze.graphics import bold_font
from ds4maze.graphics.canvas import BLANK, Canvas, Cell
from ds4maze.graphics.motion import chance
from ds4maze.graphics.styles import RAINBOW
from ds4maze.renderers.renderer import Graphics
from ds4maze.widgets.bars import board_area
from ds4maze.widgets.console import Console
from ds4maze.widgets.figure import in_half_blocks

_WALL = "on shade"
_WALL_COLS = 2
_ROOM_COLS = 6  # from one wall of the maze to the next
_ROOM_ROWS = 3
_TITLE_SCALES = (2, 1)  # pixels to a dot of the font, the best first
_TITLE_MARGIN_COLS = 3
_TITLE_MARGIN_ROWS = 1


def draw_wallpaper(console: Console, canvas: Canvas, title: str, box_rows: int) -> None:
    """Cover the window, before its bars are drawn. Where there is room, the title goes above a box of this height.

    Where the graphics are text, nothing is drawn.
    """
    if console.session.renderer.kind is not Graphics.TEXT:
        canvas.paste(_wallpaper(canvas.width, canvas.height, title, box_rows))


@lru_cache(maxsize=2)
def _wallpaper(cols: int, rows: int, title: str, box_rows: int) -> list[list[Cell]]:
    canvas = Canvas(cols, rows)
    _draw_maze(board_area(canvas))
    box_top = (rows - box_rows) // 2
    _draw_title(canvas.part(0, 1, cols, box_top - 1), title)
    return canvas.rows


def _draw_maze(canvas: Canvas) -> None:
    """Each room has a wall either above it or on its left, which is all that it takes to make a maze."""
    for y in range(-1, canvas.height, _ROOM_ROWS):
        for x in range(0, canvas.width, _ROOM_COLS):
            if chance(x, y) < 0.5:
                canvas.text(x, y, " " * _ROOM_COLS, _WALL)
            else:
                for down in range(_ROOM_ROWS):
                    canvas.text(x, y + down, " " * _WALL_COLS, _WALL)


def _draw_title(canvas: Canvas, title: str) -> None:
    """At the bottom of the canvas, on a clear patch, and as large as fits."""
    for scale in _TITLE_SCALES:
        letters = [in_half_blocks(bold_font.rows_of(letter), scale) for letter in title]
        cols = sum(len(letter[0]) + scale for letter in letters) - scale + 2 * _TITLE_MARGIN_COLS
        rows = len(letters[0]) + 2 * _TITLE_MARGIN_ROWS
        if cols <= canvas.width and rows <= canvas.height:
            patch = canvas.part((canvas.width - cols) // 2, canvas.height - rows, cols, rows)
            patch.paste([[BLANK] * cols] * rows)
            x = _TITLE_MARGIN_COLS
            for letter, colour in zip(letters, cycle(RAINBOW), strict=False):
                for y, line in enumerate(letter, _TITLE_MARGIN_ROWS):
                    patch.put(x, y, [_cell(glyph, colour) for glyph in line])
                x += len(letter[0]) + scale
            return


def _cell(glyph: str, colour: str) -> Cell:
    """A full block is drawn as a background, since some fonts leave gaps between such blocks."""
    if glyph == "█":
        return " ", f"ink on {colour}"
    return BLANK if glyph == " " else (glyph, colour)
