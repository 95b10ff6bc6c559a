"""Shows a medal in any number of cells: as its initial, as a row of stars, or as art."""

from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.engine.campaign import Medal
from ds4maze.graphics.canvas import Canvas, Cell, cells
from ds4maze.renderers.renderer import Graphics
from ds4maze.widgets.console import Console
from ds4maze.widgets.medal_art import STAR_COUNTS, medal_art
from ds4maze.widgets.pictures import draw_art

MEDAL_COLOURS = {None: "grey", Medal.BRONZE: "brown", Medal.SILVER: "white", Medal.GOLD: "yellow"}
STARS_COLS = 3
_FEWEST_ROWS_OF_BLOCKS = 3  # in fewer, a row of stars says more
_ROWS_FOR_RIBBON = 6


class Badge(NamedTuple):
    """A small medal with a few words beside it."""

    medal: Medal | None
    words: str

    def in_text(self, ascii_only: bool) -> str:
        return f"{medal_stars(self.medal, ascii_only)} {self.words}"


def medal_stars(medal: Medal | None, ascii_only: bool) -> str:
    """One, two or three stars, and dots for those that are missing."""
    star, dot = "*." if ascii_only else "★·"
    return (star * STAR_COUNTS[medal]).ljust(STARS_COLS, dot)


def medal_cells(medal: Medal | None, ascii_only: bool, cols: int = STARS_COLS) -> Sequence[Cell]:
    """A medal in text: its stars, or in fewer than three columns its initial."""
    colour = MEDAL_COLOURS[medal]
    if cols >= STARS_COLS:
        return cells(medal_stars(medal, ascii_only), f"bold {colour}")
    return cells(medal[0].upper(), f"bold ink on {colour}") if medal else cells("·", colour)


def draw_medal(console: Console, canvas: Canvas, medal: Medal | None, in_blocks: bool = False) -> None:
    """In the canvas's middle, in the best form that fits. None is the empty place for a medal."""
    rows = min(canvas.height, canvas.width // 2)
    has_images = console.session.renderer.kind is Graphics.PIXELS and not in_blocks
    has_room = rows >= (1 if has_images else _FEWEST_ROWS_OF_BLOCKS)
    art = medal_art(medal, on_ribbon=rows >= _ROWS_FOR_RIBBON)
    if not has_room or not draw_art(console, canvas, [art], in_blocks):
        run = medal_cells(medal, canvas.ascii_only, canvas.width)
        canvas.put((canvas.width - len(run)) // 2, (canvas.height - 1) // 2, run)
