"""The pictures that a slider's tiles can form, by name. Each is a function that draws on a `Sketch`.

They are bold and flat, with colours from the 256-colour palette, so that they still read at forty pixels a side.
"""

from collections.abc import Callable, Sequence
from zlib import crc32

from ds4maze.games.slider.pictures import balloon, butterfly, fish, lighthouse, owl, planet, sunset, windmill
from ds4maze.games.slider.pictures.sketch import Sketch

PICTURES: dict[str, Callable[[Sketch], None]] = {
    "sunset": sunset.draw,
    "lighthouse": lighthouse.draw,
    "planet": planet.draw,
    "balloon": balloon.draw,
    "fish": fish.draw,
    "owl": owl.draw,
    "windmill": windmill.draw,
    "butterfly": butterfly.draw,
}


def picture_for(tiles: Sequence[int]) -> str:
    """The name of the picture for a starting position. It depends on nothing else, so a replay has the same."""
    return list(PICTURES)[crc32(bytes(tiles)) % len(PICTURES)]
