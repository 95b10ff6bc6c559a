"""Finds what the player of a labyrinth needs next: an exit, a key or a door."""

from ds4maze.games.labyrinth.distances import Distances
from ds4maze.games.labyrinth.flood import Flood
from ds4maze.games.labyrinth.physics import World
from ds4maze.games.labyrinth.tiles import Touch
from ds4maze.games.labyrinth.ways import Ways
from ds4maze.graphics.geometry import Point

_GOALS = (Touch.WIN, Touch.GIVE_KEY, Touch.TAKE_KEY)  # the most wanted first


class GoalFinder:
    """Keeps track of what is in reach of the start, so that a key or a door costs no search of the whole board."""

    def __init__(self, world: World, switched: bool, start: Point) -> None:
        self._world = world
        self._ways = Ways(world, switched)
        self._start = self._ways.place(start)
        self._goals = {touch: {cell: self._ways.places(cell) for cell in world.find(touch)} for touch in _GOALS}
        self._flood = self._flood_from_start()

    def note_used(self, cell: Point) -> None:
        """The key or the door in this cell has become something else."""
        for goals in self._goals.values():
            goals.pop(cell, None)
        self._flood.replace(cell, self._world[cell])
        if self._ways.has_springs:  # one that threw the marble at this door now throws it past
            self._flood = self._flood_from_start()
        else:
            self._flood.spread([place for place in self._ways.places(cell) if self._flood.reached[place]])

    def distances(self, keys: int) -> Distances:
        """The steps from each cell to what the player needs next. It has no ends if nothing useful is in reach.

        That is an exit if one is in reach of the start, or else a key, or else a door for which the player has a key.
        """
        reached = self._flood.reached
        for touch in _GOALS if keys else _GOALS[:-1]:
            cells = [cell for cell, places in self._goals[touch].items() if reached[places[0]] or reached[places[-1]]]
            if cells:
                return Distances.to_cells(self._ways, cells)
        return Distances(self._ways, [])

    def _flood_from_start(self) -> Flood:
        flood = Flood(self._ways)
        flood.spread([self._start])
        return flood
