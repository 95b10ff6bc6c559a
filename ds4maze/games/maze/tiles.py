"""The maze's tiles. The rules ask a tile about its properties, and never for its name.

Frozen: this table is in no setup, so old recordings replay only while its rows stay as they are. Add rows freely.
"""

from typing import NamedTuple

from ds4maze.engine.grid import OPEN, START, WALL

GEM = "$"
CRACKED = ":"
LEFT_BELT = "<"
RIGHT_BELT = ">"
SPRING = "Z"
SPIKES = "^"
CRUSHER = "V"  # this is no tile: like the start, it only marks where something begins


class Tile(NamedTuple):
    """What a cell does to the avatar."""

    solid: bool = False  # it can be stood on, and not entered
    brittle: bool = False  # it breaks soon after it is stood on, and at once when it is pushed or dived on
    carries: int = 0  # the side to which it moves what stands on it
    bounces: bool = False
    hurts: bool = False
    is_prize: bool = False

    @property
    def blocks(self) -> bool:
        """Whether it can never be entered."""
        return self.solid and not self.brittle


TILES = {
    OPEN: Tile(),
    WALL: Tile(solid=True),
    GEM: Tile(is_prize=True),
    CRACKED: Tile(solid=True, brittle=True),
    LEFT_BELT: Tile(solid=True, carries=-1),
    RIGHT_BELT: Tile(solid=True, carries=1),
    SPRING: Tile(solid=True, bounces=True),
    SPIKES: Tile(hurts=True),
}

PLAIN_LEGEND = WALL + OPEN + START  # all that the course's maze and the random ones have
LEGEND = "".join(TILES) + START + CRUSHER
