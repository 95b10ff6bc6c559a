"""Chooses what the arrow points to on a board that is larger than the window."""

from heapq import nsmallest
from itertools import islice
from math import dist

from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.games.labyrinth.tiles import Touch
from ds4maze.games.labyrinth.ways import SWITCH
from ds4maze.graphics.geometry import Point

LARGEST_SEARCHED = 2500  # cells. Searching more for what is in reach would hold up a frame
_MOST_LISTED = 5000  # of a huge board's keys or exits
_MOST_KEPT = 16  # are compared in each frame


class Goals:
    """Lists what the player needs next, and does so again only after a key, a door or a switch."""

    def __init__(self, game: Labyrinth) -> None:
        self._game = game
        self._listed_for: tuple[int, bool] | None = None  # the game's count of goals reached, and its gates
        self._cells: list[Point] = []

    def nearest(self) -> Point | None:
        game = self._game
        marble = game.marble.cell
        if self._listed_for != (game.goals_reached, game.switched):
            self._listed_for = game.goals_reached, game.switched
            self._cells = nsmallest(_MOST_KEPT, self._needed(), key=lambda cell: dist(cell, marble))
        return min(self._cells, key=lambda cell: dist(cell, marble), default=None)

    def _needed(self) -> list[Point]:
        """On a small board, what is in reach. On a huge one, the keys while a door needs one, or else the exits."""
        game = self._game
        size = game.world.grid.size
        if size.cols * size.rows <= LARGEST_SEARCHED:
            return self._next_in_reach()
        needs_key = not game.keys and any(game.world.find(Touch.TAKE_KEY))
        keys = self._cells_that(Touch.GIVE_KEY) if needs_key else []
        return keys or self._cells_that(Touch.WIN)

    def _next_in_reach(self) -> list[Point]:
        """The first switch on the way to the goals, if there is one, or else those."""
        game = self._game
        distances = game.goal_distances
        ways = distances.ways
        for place in distances.route(ways.place(game.marble.cell, game.switched)):
            if ways.kinds[place] == SWITCH:
                return [ways.cell(place)]
        return [ways.cell(place) for place in distances.ends]

    def _cells_that(self, touch: Touch) -> list[Point]:
        return list(islice(self._game.world.find(touch), _MOST_LISTED))
