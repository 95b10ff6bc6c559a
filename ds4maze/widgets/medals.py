"""Shows a medal in text: as its initial, or as a row of stars."""

from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.engine.campaign import Medal
from ds4maze.graphics.canvas import Cell, cells
from ds4maze.widgets.medal_art import STAR_COUNTS

MEDAL_COLOURS = {None: "grey", Medal.BRONZE: "brown", Medal.SILVER: "white", Medal.GOLD: "yellow"}
STARS_COLS = 3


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
