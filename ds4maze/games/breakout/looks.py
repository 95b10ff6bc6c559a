"""How breakout is drawn in text. At 80 x 24 a dot is one column wide and half a row high."""

from functools import cache

from ds4maze.engine.grid import WALL
from ds4maze.graphics.scene import Look, TextLayout
from ds4maze.graphics.styles import RAINBOW

LAYOUT = TextLayout(cols=6, fewest_cols=3, spare_cols=2)
RACKET = Look("=", "bold fill cyan", by_halves=True)
HIGH_BALL = Look("", "bold", "O", by_halves=True)  # in ASCII, the letter tells which half of its row the ball is in
LOW_BALL = HIGH_BALL._replace(icon="o")


def row_colour(row: int) -> str:
    return RAINBOW[row % len(RAINBOW)]


def banner(text: str) -> Look:
    return Look("", "bold yellow", text)


def block(symbol: str, row: int) -> Look:
    return _looks_in(row_colour(row))[symbol]


@cache
def _looks_in(colour: str) -> dict[str, Look]:
    return {
        "1": Look("▇", f"fill {colour}", ascii="=", apart=True),
        "2": Look(" ", f"bold ink on {colour}", "2", ascii="%", apart=True),
        "3": Look(" ", "bold ink on white", "3", ascii="#", apart=True),
        "<": Look("◄", f"ink on {colour}", ascii="<", apart=True),
        ">": Look("►", f"ink on {colour}", ascii=">", apart=True),
        WALL: Look("╬", "grey", ascii="X", apart=True),
    }
