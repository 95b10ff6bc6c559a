"""Checks that a labyrinth level can be finished, and that no gate or spring can shut the marble in.

Every step but a throw can be taken back, and so can the press of a switch, by rolling off it and on again. A fall
returns to a place that the marble has been in, with the gates as they were. So only a spring can lead to a dead end.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice, product

from ds4maze.engine.grid import START, neighbours
from ds4maze.engine.levels import Level
from ds4maze.games.labyrinth.distances import Distances
from ds4maze.games.labyrinth.flood import Flood
from ds4maze.games.labyrinth.physics import World
from ds4maze.games.labyrinth.setup import LabyrinthSetup, build_world
from ds4maze.games.labyrinth.tiles import SYMBOL, Touch
from ds4maze.games.labyrinth.ways import RESTING_KINDS, Ways
from ds4maze.graphics.geometry import Point

MOST_GUARDS = 100
MOST_PARTS = 500  # of each of gates, trapdoors and flags
MOST_STEPS_ON_ONE_BEAT = 3  # into a patch of trapdoors that open together. A wider one could not be crossed in time


def check_level(setup: LabyrinthSetup, level: Level) -> None:
    """Raises BadInput, with a line and a column, for the first fault."""
    exits = "".join(tile.symbol for tile in setup.tiles if tile.touch == Touch.WIN)
    for what, symbols in (("start", START), ("exit", exits)):
        if not any(symbol in row for row in setup.rows for symbol in symbols):
            raise level.fault((0, 0), f"there is no {what}: mark one with {symbols[0]}")
    world, start, guard_starts = build_world(setup)
    _check_count(level, "guard", guard_starts, MOST_GUARDS)
    _check_count(level, "gate", world.gates(), MOST_PARTS)
    _check_count(level, "trapdoor", world.find(Touch.TRAP), MOST_PARTS)
    _check_count(level, "flag", world.find(Touch.MOVE_START), MOST_PARTS)
    _check_gates(world, level)
    _check_trapdoors(world, level)

    reach = _Reach(world, start)
    for switch in world.find(Touch.SWAP_GATES):
        if not reach.has(switch):
            raise level.fault(switch, "this switch cannot be reached from the start")
    if not any(map(reach.has, world.find(Touch.WIN))):
        raise level.fault(next(world.find(Touch.WIN)), "the exit cannot be reached from the start")
    for gem in world.find(Touch.GIVE_GEM):
        if not reach.has(gem):
            raise level.fault(gem, "this gem cannot be reached from the start")
    if reach.ways.has_springs:
        _check_springs(world, reach, level)
        _check_flags(world, reach, level)


def _check_count(level: Level, what: str, cells: Iterable[Point], most: int) -> None:
    for cell in islice(cells, most, None):
        raise level.fault(cell, f"this {what} is past the limit of {most}")


def _check_gates(world: World, level: Level) -> None:
    """Gates move only while the marble is on a switch, when it overlaps none but the cells round that."""
    gates = list(world.gates())
    switch = next(world.find(Touch.SWAP_GATES), None)
    if gates and not switch:
        raise level.fault(gates[0], f"this gate has no switch: mark one with {SYMBOL['switch']}")
    if switch and not gates:
        advice = f"mark a shut one with {SYMBOL['shut gate']}, or an open one with {SYMBOL['open gate']}"
        raise level.fault(switch, f"this switch has no gate: {advice}")
    for x, y in gates:
        if any(world[near].touch == Touch.SWAP_GATES for near in product((x - 1, x, x + 1), (y - 1, y, y + 1))):
            raise level.fault((x, y), "this gate could shut on the marble: leave a cell between it and the switch")


def _check_trapdoors(world: World, level: Level) -> None:
    """Peel each patch from its edges inward, and see whether any of it is left."""

    def is_refuge(cell: Point, beat: int) -> bool:
        tile = world[cell]
        return tile.passable and tile.touch != Touch.SEND_BACK and (tile.beat != beat or cell not in inside)

    inside = set(world.find(Touch.TRAP))
    for _ in range(MOST_STEPS_ON_ONE_BEAT):
        inside = {cell for cell in inside if not any(is_refuge(near, world[cell].beat) for near in neighbours(cell))}
    if inside:
        cause = f"this trapdoor is over {MOST_STEPS_ON_ONE_BEAT} steps from floor or from one with another number"
        raise level.fault(min(inside), cause)


def _check_springs(world: World, reach: "_Reach", level: Level) -> None:
    ways = reach.ways
    to_exit = Distances.to_cells(ways, world.find(Touch.WIN))
    beside_springs = {
        place
        for spring in world.grid.find("".join(symbol for symbol, tile in world.tiles.items() if tile.throws))
        for cell in neighbours(spring)
        for place in ways.places(cell)
    }
    for place in sorted(beside_springs):
        if reach.places[place] and ways.kinds[place] in RESTING_KINDS:
            for spring, landing in ways.springs_beside(place):
                if reach.places[landing] and ways.kinds[landing] in RESTING_KINDS and to_exit.of(landing) is None:
                    raise level.fault(ways.cell(spring), "this spring can throw the marble into a dead end")


def _check_flags(world: World, reach: "_Reach", level: Level) -> None:
    """A flag beyond a spring may be the end of all ways back, so it must have a key in reach or need none."""
    flags = [flag for flag in world.find(Touch.MOVE_START) if reach.has(flag)]
    if not flags:
        return
    to_exit_without_key = Distances.to_cells(Ways(world), world.find(Touch.WIN))
    to_key = Distances.to_cells(reach.ways, world.find(Touch.GIVE_KEY))
    for flag in flags:
        if to_exit_without_key.least_at(flag) is None and to_key.least_at(flag) is None:
            raise level.fault(flag, "a marble that comes to this flag with no key cannot go back for one")


class _Reach:
    """All that the marble can get to if it takes every key and opens doors as they come. Each place is visited once."""

    def __init__(self, world: World, start: Point) -> None:
        self.ways = Ways(world)
        self._world = world
        self._unused = {
            place: touch
            for touch in (Touch.GIVE_KEY, Touch.TAKE_KEY)
            for cell in world.find(touch)
            for place in self.ways.places(cell)
        }
        self._flood = Flood(self.ways, stops=self._unused)
        self.places = self._flood.reached
        self._met: dict[Touch, list[int]] = defaultdict(list)  # the keys and doors that are in reach and not yet used
        self._explore(self.ways.place(start))

    def has(self, cell: Point) -> bool:
        return self._flood.has(cell)

    def _explore(self, start: int) -> None:
        self._spread([start])
        keys = 0
        while True:
            if self._met[Touch.GIVE_KEY]:
                keys += self._use_all(Touch.GIVE_KEY)
            elif self._met[Touch.TAKE_KEY] and keys:
                # Which door deserves a key is the player's puzzle, so here one key opens all that are in reach.
                keys -= 1
                self._use_all(Touch.TAKE_KEY)
            else:
                return

    def _use_all(self, touch: Touch) -> int:
        """Use up the keys or the doors that have been met, and go on from them. Returns how many there were."""
        places = self._met.pop(touch)
        cells = set(map(self.ways.cell, places))
        for cell in cells:
            self._flood.replace(cell, self._world.tiles[self._world[cell].becomes])
            for place in self.ways.places(cell):
                del self._unused[place]
        self._spread(places)
        return len(cells)

    def _spread(self, places: list[int]) -> None:
        for place in self._flood.spread(places):
            self._met[self._unused[place]].append(place)
