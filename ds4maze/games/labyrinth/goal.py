"""Chooses what the arrow points to on a board that is larger than the window."""

from heapq import nsmallest
from itertools import islice, takewhile
from math import dist

from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.games.labyrinth.tiles import Touch
from ds4maze.graphics.geometry import Point

LARGEST_SEARCHED = 2500  # cells. Searching more for what is in reach would hold up a frame
_MOST_LISTED = 5000  # of a huge board's keys or exits
_MOST_KEPT = 16  # are compared in each frame


class Goals:
    """Lists what the player needs next, and does so again only when a key is taken or a door is opened."""

    def __init__(self, game: Labyrinth) -> None:
        self._game = game
        self._listed_at: int | None = None  # the game's count of goals reached
        self._cells: list[Point] = []

    def nearest(self) -> Point | None:
        game = self._game
        marble = game.marble.cell
        if self._listed_at != game.goals_reached:
            self._listed_at = game.goals_reached
            self._cells = nsmallest(_MOST_KEPT, self._needed(), key=lambda cell: dist(cell, marble))
        return min(self._cells, key=lambda cell: dist(cell, marble), default=None)

    def _needed(self) -> list[Point]:
        """On a small board, what is in reach. On a huge one, the keys while a door needs one, or else the exits."""
        game = self._game
        size = game.world.grid.size
        if size.cols * size.rows <= LARGEST_SEARCHED:
            distances = game.goal_distances
            return list(takewhile(lambda cell: distances[cell] == 0, distances))
        needs_key = not game.keys and self._cells_that(Touch.TAKE_KEY, most=1)
        keys = self._cells_that(Touch.GIVE_KEY) if needs_key else []
        return keys or self._cells_that(Touch.WIN)

    def _cells_that(self, touch: Touch, most: int = _MOST_LISTED) -> list[Point]:
        world = self._game.world
        symbols = "".join(tile.symbol for tile in world.tiles.values() if tile.touch == touch)
        return list(islice(world.grid.find(symbols), most))
