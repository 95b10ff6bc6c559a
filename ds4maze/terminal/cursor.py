"""The sequences that move a terminal's cursor.

blessed takes about 200 microseconds to make one, and a first frame needs dozens. Nearly every terminal uses the ANSI
standard's, so where one sample shows that, we write them ourselves.
"""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from blessed import Terminal


def mover(term: "Terminal") -> Callable[[int, int], str]:
    """A function that gives the sequence which moves the cursor to a column and a row."""
    if term.move_yx(1, 2) == _ansi_move(2, 1):
        return _ansi_move
    return cache(lambda x, y: str(term.move_yx(y, x)))


def right_mover(term: "Terminal") -> Callable[[int], str]:
    """A function that gives the sequence which moves the cursor so many columns to the right."""
    if term.move_right(2) == _ansi_move_right(2):
        return _ansi_move_right
    return cache(lambda columns: str(term.move_right(columns)))


def _ansi_move(x: int, y: int) -> str:
    return f"\x1b[{y + 1};{x + 1}H" if x else f"\x1b[{y + 1}H"


def _ansi_move_right(columns: int) -> str:
    return f"\x1b[{columns}C"
