"""How breakout is drawn in text. At 80 x 24 a dot is one column wide and half a row high."""

from functools import cache

from ds4maze.engine.grid import WALL
from ds4maze.games.breakout.blocks import BOMB, BUBBLE, GIFT
from ds4maze.games.breakout.power_ups import Power
from ds4maze.graphics.scene import Look, TextLayout

LAYOUT = TextLayout(cols=6, fewest_cols=3, spare_cols=2)
RACKET_COLOUR = "cyan"
HIGH_BALL = Look("", "bold", "O", by_halves=True)  # in ASCII, the letter tells which half of its row the ball is in
LOW_BALL = HIGH_BALL._replace(icon="o")
FIREBALL = Look("", "bold orange", "@")
SHOT = Look("", "bold red", "│")
NET = Look("·", "bold green")
POWER_COLOURS = {
    Power.MULTI: "cyan",
    Power.WIDE: "blue",
    Power.LASER: "pink",
    Power.FIRE: "orange",
    Power.SLOW: "yellow",
    Power.NET: "green",
    Power.TINY: "red",
}


def racket(colour: str) -> Look:
    return Look("=", f"bold fill {colour}", by_halves=True)


def words(text: str, style: str = "bold yellow") -> Look:
    return Look("", style, text)


def capsule(power: Power) -> Look:
    if power is Power.TINY:
        return Look("", "bold red", f"▼{power}▼")
    return Look("", f"bold ink on {POWER_COLOURS[power]}", f"({power})")


def block(symbol: str, colour: str) -> Look:
    return _looks_in(colour)[symbol]


@cache
def _looks_in(colour: str) -> dict[str, Look]:
    return {
        "1": Look("▇", f"fill {colour}", ascii="=", apart=True),
        "2": Look(" ", f"bold ink on {colour}", "2", ascii="%", apart=True),
        "3": Look(" ", "bold ink on white", "3", ascii="#", apart=True),
        "<": Look("◄", f"ink on {colour}", ascii="<", apart=True),
        ">": Look("►", f"ink on {colour}", ascii=">", apart=True),
        WALL: Look("╬", "grey", ascii="X", apart=True),
        GIFT: Look(GIFT, "bold ink on white", apart=True),
        BUBBLE: Look("○", "cyan", ascii=":", apart=True),
        BOMB: Look(BOMB, "bold red", apart=True),
    }
