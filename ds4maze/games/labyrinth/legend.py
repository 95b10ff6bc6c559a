"""What the player is told about a board: the help's picture and words for each thing, and a stage's opening tip."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ds4maze.engine.grid import OPEN
from ds4maze.engine.view import Meaning
from ds4maze.games.labyrinth.art import guard
from ds4maze.games.labyrinth.art.layers import tile_layers
from ds4maze.games.labyrinth.art.scenery import Scenery
from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.games.labyrinth.setup import GUARD
from ds4maze.graphics.scene import Art, Look

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

# Each row is for the first of its symbols that the board has.
_WORDS = {
    "E": "the exit",
    "$": "gem: missing it costs {gem_s:g} s",
    "k": "key: opens one door",
    "+": "locked door",
    "F": "flag: a fall returns here",
    "S": "switch: swaps all the gates",
    "X": "shut gate",
    "x": "open gate",
    "B": "bumper: kicks you away",
    "><v^": "slope: rolls you downhill",
    "J": "spring: throws you 3 cells",
    "123": "trapdoor: opens in its turn",
    "O": "hole: sends you back",
    ":": "drop: sends you back",
    "~": "water: sends you back",
    GUARD: "guard: sends you back",
    '"': "grass: slows you",
    "=": "ice: you slide",
}

TIPS = {  # by the number of the campaign's stage
    10: "Each gem that you miss adds 15 s. A fall returns you to the last flag.",
    11: "Bumpers kick hard, so mind what is behind you.",
    12: "A slope rolls you the way that its arrows point. Lean against it.",
    14: "Roll onto a switch: shut gates open, and open gates shut.",
    15: "Trapdoors open in turn, and crack first. Go just as one shuts.",
    18: "Roll straight onto a spring, at any speed. It throws you three cells.",
}


def meanings(game: Labyrinth, scenery: Scenery, looks: Mapping[str, Look]) -> list[Meaning]:
    """`looks` has one for each symbol, the guard's included."""
    floor = Art(_paint_corner, (scenery.floor,))
    found = []
    for symbols, words in _WORDS.items():
        for symbol in symbols:
            if any(symbol in row for row in game.setup.rows):
                art = [floor, *_alone(game, scenery, symbol)]
                found.append(Meaning(art, looks[symbol], words.format(gem_s=game.setup.gem_ms / 1000)))
                break
    return found


def _alone(game: Labyrinth, scenery: Scenery, symbol: str) -> list[Art]:
    """The art of something that has bare floor all round it."""
    if symbol == GUARD:
        return [guard.looking((1, 0))]
    rows = [OPEN * 3, OPEN + symbol + OPEN, OPEN * 3]
    return tile_layers(game.world.tiles, scenery, (0, 0), rows, 1, 1)


def _paint_corner(brush: "Brush", floor: Art) -> None:
    brush.stamp(floor)
