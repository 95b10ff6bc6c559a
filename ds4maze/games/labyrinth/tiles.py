"""The kinds of tile that the labyrinth is built from: how each one behaves, and how it looks in text.

A tile that combines these properties in a new way needs only one more entry in `TILES`. It has plain art that shows
its symbol, until `art/layers.py` gives it art of its own.
"""

from enum import StrEnum
from typing import Annotated, NamedTuple

from ds4maze.engine.cues import Cue
from ds4maze.engine.grid import OPEN, WALL
from ds4maze.graphics.scene import Look

BEATS = 3  # Frozen: trapdoors open in so many turns
SLOPE_PUSH = 40  # less than two held keys give on each axis, so that every slope can be climbed

Push = Annotated[int, range(-100, 101)]


class Touch(StrEnum):
    """What touching a tile does. The marble touches a solid tile by bumping it, and any other by rolling onto it.

    Recordings hold these values, so none may ever change.
    """

    NOTHING = ""
    SEND_BACK = "send back"  # to the start
    WIN = "win"
    GIVE_KEY = "give key"
    TAKE_KEY = "take key"  # does nothing unless the player has one
    GIVE_GEM = "give gem"
    SWAP_GATES = "swap gates"  # once for each time that the marble rolls onto it
    MOVE_START = "move start"  # to this cell. Rolling beside it is enough
    TRAP = "trap"  # sends the marble back, but only on the tile's beat


class Tile(NamedTuple):
    """What the rules know of a tile. A setup holds a copy, so retuning a tile cannot change an old recording."""

    symbol: str  # in level files
    passable: bool = True  # false for a solid tile
    grip: Annotated[int, range(201)] = 100  # the percentage of a push that reaches the marble
    drag: Annotated[int, range(1001)] = 55  # the thousandths of the speed that are lost in each step
    touch: Touch = Touch.NOTHING
    becomes: str = OPEN  # the tile that it turns into once it has been used, or as a gate at a switch
    guarded: bool = True  # whether guards may roam over it
    slope: tuple[Push, Push] = (0, 0)  # adds to the player's push, to the right and down
    kick: Annotated[int, range(1024)] = 0  # the speed at which a solid tile sends off what bumps it
    throws: bool = False  # a spring throws the marble on, the way that it is going
    is_gate: bool = False
    beat: Annotated[int, range(BEATS + 1)] = 0  # the one on which a trap is open, from 1


def _slope(symbol: str, x: int, y: int, arrow: str) -> tuple[Tile, Look]:
    tile = Tile(symbol, slope=(x * SLOPE_PUSH, y * SLOPE_PUSH), guarded=False)
    return tile, Look(f"{arrow} ", "grey on shade", ascii=f"{symbol} ")


def _trapdoor(beat: int) -> tuple[Tile, Look]:
    return Tile(str(beat), touch=Touch.TRAP, beat=beat, guarded=False), Look(f"{beat}.", "grey on shade")


TILES = {
    "rock floor": (Tile(OPEN), Look(" ", "on shade")),
    "wall": (Tile(WALL, passable=False), Look("_|__", "mortar on stone", ascii="#")),
    "closed door": (Tile("+", passable=False, touch=Touch.TAKE_KEY, becomes="/"), Look("║", "ink on wood", ascii="+")),
    "open door": (Tile("/", guarded=False), Look("·", "brown on shade", ascii="/")),
    "grass": (Tile('"', drag=170), Look("\" ' ", "grass on moss")),
    "tree": (Tile("T", passable=False), Look("♣", "ink on leaf", ascii="T")),
    "water": (Tile("~", touch=Touch.SEND_BACK, guarded=False), Look("~ ", "cyan on deep", ascii="~")),
    "ice": (Tile("=", grip=35, drag=6), Look("/   ", "white on frost", ascii="- ")),
    "hole": (Tile("O", touch=Touch.SEND_BACK, guarded=False), Look("╳", "red on pit", ascii="O")),
    "key": (Tile("k", touch=Touch.GIVE_KEY, guarded=False), Look(" ", "bold yellow on shade", "o╖", ascii="k")),
    "exit": (Tile("E", touch=Touch.WIN, guarded=False), Look("▀▄", "ink on leaf", ascii="E")),
    "gem": (Tile("$", touch=Touch.GIVE_GEM, guarded=False), Look(" ", "bold teal on shade", "♦♦", ascii="$")),
    "flag": (Tile("F", touch=Touch.MOVE_START, guarded=False), Look(" ", "bold white on shade", "|F", ascii="F ")),
    "drop": (Tile(":", touch=Touch.SEND_BACK, guarded=False), Look(":", "red on pit")),
    "bumper": (Tile("B", passable=False, kick=600), Look("()", "bold ink on pink")),
    "slope left": _slope("<", -1, 0, "◄"),
    "slope right": _slope(">", 1, 0, "►"),
    "slope up": _slope("^", 0, -1, "▲"),
    "slope down": _slope("v", 0, 1, "▼"),
    "switch": (Tile("S", touch=Touch.SWAP_GATES, guarded=False), Look(" ", "bold ink on violet", "[]", ascii="S")),
    "shut gate": (Tile("X", passable=False, becomes="x", is_gate=True), Look("╬", "ink on violet", ascii="X")),
    "open gate": (Tile("x", becomes="X", is_gate=True, guarded=False), Look("° ", "violet on shade", ascii="x ")),
    "first trapdoor": _trapdoor(1),
    "second trapdoor": _trapdoor(2),
    "third trapdoor": _trapdoor(3),
    "spring": (Tile("J", throws=True, guarded=False), Look("≡", "bold ink on green", ascii="J")),
}

SYMBOL = {name: tile.symbol for name, (tile, _) in TILES.items()}
MISHAP_CUES = {SYMBOL["water"]: Cue.SPLASH}  # whatever else sends the marble back gives Cue.HURT
