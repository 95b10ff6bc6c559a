"""The kinds of tile that the labyrinth is built from: how each one behaves, and how it looks in text.

A tile that combines these properties in a new way needs only one more entry in `TILES`. It has plain art that shows
its symbol, until `art/layers.py` gives it art of its own.
"""

from enum import StrEnum
from typing import Annotated, NamedTuple

from ds4maze.engine.cues import Cue
from ds4maze.engine.grid import OPEN, WALL
from ds4maze.graphics.scene import Look


class Touch(StrEnum):
    """What touching a tile does. The marble touches a solid tile by bumping it, and any other by rolling onto it.

    Recordings hold these values, so none may ever change.
    """

    NOTHING = ""
    SEND_BACK = "send back"  # to the start
    WIN = "win"
    GIVE_KEY = "give key"
    TAKE_KEY = "take key"  # does nothing unless the player has one


class Tile(NamedTuple):
    """What the rules know of a tile. A setup holds a copy, so retuning a tile cannot change an old recording."""

    symbol: str  # in level files
    passable: bool = True  # false for a solid tile
    grip: Annotated[int, range(201)] = 100  # the percentage of a push that reaches the marble
    drag: Annotated[int, range(1001)] = 55  # the thousandths of the speed that are lost in each step
    touch: Touch = Touch.NOTHING
    becomes: str = OPEN  # the tile that it turns into once it has given or taken a key
    guarded: bool = True  # whether guards may roam over it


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
}

SYMBOL = {name: tile.symbol for name, (tile, _) in TILES.items()}
MISHAP_CUES = {SYMBOL["water"]: Cue.SPLASH}  # whatever else sends the marble back gives Cue.HURT
