"""All that one stage of the labyrinth starts from, and the world that is built from it."""

from typing import Annotated, NamedTuple

from ds4maze.engine.dice import Seed
from ds4maze.engine.game import Ms
from ds4maze.engine.grid import OPEN, START
from ds4maze.engine.steering import TiltResponse
from ds4maze.games.labyrinth.physics import UNIT, Physics, World
from ds4maze.games.labyrinth.tiles import Tile
from ds4maze.graphics.geometry import Point

GUARD = "G"  # Frozen: it marks the cell where a guard starts
RANDOM_TITLE = "Random"  # Frozen: every generated stage has it

Percent = Annotated[int, range(101)]


class LabyrinthSetup(NamedTuple):
    """One stage's board, the tiles that it is made of, and every number that tunes the game."""

    rows: tuple[str, ...]  # the tiles' symbols, with the start and the guards marked
    tiles: tuple[Tile, ...]
    stage: Annotated[int, range(1, 1_000_000)] = 1  # its number, which is only shown
    title: str = ""  # for the status line
    seed: Seed = 0  # for the guards' turns
    tilt: TiltResponse = TiltResponse()  # full tilt is a push of 100
    physics: Physics = Physics()
    step_ms: Ms = 20  # between moves of the marble and the guards
    key_push: Percent = 70  # how hard a held key pushes the marble
    guard_push: Percent = 36  # the hardest that a guard pushes itself
    guard_turn_percent: Percent = 25  # the chance that a guard which could go straight on picks a way at random
    guard_reach: Annotated[int, range(UNIT)] = UNIT // 2  # a guard that is nearer than this catches the marble
    hard_bump: Annotated[int, range(UNIT)] = 160  # the change of speed from which a bump is felt
    daze_ms: Ms = 500  # how long the marble cannot move after it is sent back
    gem_ms: Ms = 15_000  # is added to the score for each gem that is missed
    beat_steps: Annotated[int, range(1, 1001)] = 55  # from one third of the trapdoors opening to the next
    open_steps: Annotated[int, range(1001)] = 37  # of those. Then all are shut, or they could be crossed only one way
    scenery: str = ""  # the name of the campaign's world whose look it has, which is only shown


def build_world(setup: LabyrinthSetup) -> tuple[World, Point, list[Point]]:
    """A new world, the marble's start and the guards' starts. The cells of those starts become plain floor."""
    world = World(setup.rows, setup.tiles, setup.physics, START + GUARD)
    start = world.grid.take_start()
    guard_starts = list(world.grid.find(GUARD))
    for cell in guard_starts:
        world.grid[cell] = OPEN
    return world, start, guard_starts
