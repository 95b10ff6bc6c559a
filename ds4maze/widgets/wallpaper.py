"""What fills the window behind the pause screen, the help and the settings: a faint maze, with beads in it.

It is made of half blocks, even where there could be images, since no image may stay while a game is paused.
"""

from functools import lru_cache

from ds4maze.graphics.canvas import Canvas, Cell
from ds4maze.graphics.colour import mix
from ds4maze.graphics.motion import chance
from ds4maze.graphics.styles import exact
from ds4maze.widgets.bars import board_area
from ds4maze.widgets.console import Console
from ds4maze.widgets.skin import Skin, skin_for

_WALL_COLS = 2
_ROOM_COLS = 8  # from one wall of the maze to the next
_ROOM_ROWS = 4
_HUES = ("cyan", "blue", "violet", "pink")  # of the walls, from the top to the bottom
_BEADS = ("yellow", "green", "pink", "cyan", "orange")
_BEAD_CHANCE = 0.08
# The shares of their colours that these have, the rest being the terminal's background.
_WALL_SHARE = 0.17
_WALL_TOP_SHARE = 0.26
_BEAD_SHARE = 0.6


def draw_wallpaper(console: Console, canvas: Canvas) -> None:
    """Cover the window between its bars. Where the graphics are text, nothing is drawn."""
    if graphics := console.graphics:
        area = board_area(canvas)
        area.paste(_wallpaper(area.width, area.height, skin_for(graphics)))


@lru_cache(maxsize=2)
def _wallpaper(cols: int, rows: int, skin: Skin) -> list[list[Cell]]:
    """Each room has a wall either above it or on its left, which is all that it takes to make a maze."""
    canvas = Canvas(cols, rows)
    tones = [_wall_tones(skin, max(0, y) / rows) for y in range(-2, rows + _ROOM_ROWS + 1)]
    for y in range(-2, rows, _ROOM_ROWS):
        for x in range(-_WALL_COLS, cols, _ROOM_COLS):
            if chance(x, y) < 0.5:
                wall, top = tones[y + 2]
                canvas.put(x + _WALL_COLS, y, [("▄", f"{wall} on {top}")] * _ROOM_COLS)
                canvas.put(x, y, [("▄", f"{wall} on {top}")] * _WALL_COLS)
            else:
                for row in range(y, y + _ROOM_ROWS + 1):
                    canvas.put(x, row, [(" ", f"on {tones[row + 2][0]}")] * _WALL_COLS)
            if chance(y, x, 1) < _BEAD_CHANCE:
                bead = skin.palette.colour(_BEADS[int(chance(x, y, 2) * len(_BEADS))])
                style = f"on {exact(skin.shown(mix(skin.palette.ground, bead, _BEAD_SHARE)))}"
                canvas.put(x + _ROOM_COLS // 2, y + _ROOM_ROWS // 2, [(" ", style)] * _WALL_COLS)
    return canvas.rows


def _wall_tones(skin: Skin, share_down: float) -> tuple[str, str]:
    """The words for a wall's colour, and for that of its lit top. Among 256 colours, only greys are faint enough."""
    index, between = divmod(min(share_down, 0.999) * (len(_HUES) - 1), 1)
    upper, lower = (skin.palette.colour(name) for name in _HUES[int(index) : int(index) + 2])
    hue = mix(upper, lower, between) if skin.true_colour else skin.palette.colour("grey")
    wall, top = (skin.shown(mix(skin.palette.ground, hue, share)) for share in (_WALL_SHARE, _WALL_TOP_SHARE))
    return exact(wall), exact(top)
