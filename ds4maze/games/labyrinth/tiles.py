"""The labyrinth's world. A tile that combines these properties in a new way is one more row."""

from typing import Annotated, NamedTuple

from ds4maze.graphics.camera import Look

# What touching a tile does. A solid tile is touched by bumping it, and any other by rolling onto it.
NOTHING, SEND_BACK, WIN, GIVE_KEY, TAKE_KEY = TOUCHES = ("", "send back", "win", "give key", "take key")


class Tile(NamedTuple):
    """What the rules know. A setup holds a copy, so retuning a tile cannot change an old recording."""

    symbol: str
    passable: bool = True
    grip: Annotated[int, range(201)] = 100  # percent of the push that reaches the marble
    drag: Annotated[int, range(1001)] = 55  # thousandths of the speed lost each step
    touch: Annotated[str, TOUCHES] = NOTHING
    becomes: str = " "  # once it has given or taken a key
    guarded: bool = True  # guards roam over it


# fmt: off
TILES = {
    "rock floor":  (Tile(" "),                                      Look(" ", "on shade")),
    "wall":        (Tile("*", passable=False),                      Look("_|__", "mortar on stone", ascii="#")),
    "closed door": (Tile("+", False, touch=TAKE_KEY, becomes="/"),  Look("║", "ink on brown", ascii="+")),
    "open door":   (Tile("/", guarded=False),                       Look("·", "brown on shade", ascii="/")),
    "grass":       (Tile('"', drag=170),                            Look('" \' ', "green on moss")),
    "tree":        (Tile("T", passable=False),                      Look("♣", "moss on green", ascii="T")),
    "water":       (Tile("~", touch=SEND_BACK, guarded=False),      Look("~ ", "cyan on deep", ascii="~")),
    "ice":         (Tile("=", grip=35, drag=6),                     Look("/   ", "white on frost", ascii="- ")),
    "hole":        (Tile("O", touch=SEND_BACK, guarded=False),      Look("╳", "red on pit", ascii="O")),
    "key":         (Tile("k", touch=GIVE_KEY, guarded=False),       Look(" ", "bold yellow on shade", "o╖", ascii="k")),
    "exit":        (Tile("E", touch=WIN, guarded=False),            Look("▀▄", "ink on green", ascii="E")),
}
# fmt: on
