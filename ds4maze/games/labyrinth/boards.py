"""The labyrinth's options, and the setup that is made from them: a bundled stage, a random one, or a level file."""

from typing import NamedTuple

from ds4maze.engine.definition import NewSetup, SetupRequest
from ds4maze.engine.grid import START
from ds4maze.engine.levels import Level, bundled
from ds4maze.errors import BadInput
from ds4maze.games.labyrinth import generate
from ds4maze.games.labyrinth.campaign import CAMPAIGN
from ds4maze.games.labyrinth.rules import GUARD, LabyrinthSetup, build_world, distances_to_goal
from ds4maze.games.labyrinth.tiles import TILES, Touch

STAGES = len(CAMPAIGN.stages)
MOST_GUARDS = 100

# Frozen: the ids that the first release filed best runs under cover these tiles, whether a board uses them or not.
FIRST_RELEASE_TILES = ' *+/"T~=OkE'


class LabyrinthOptions(NamedTuple):
    """What the player asked for. With no stage and no level, play starts at the first stage."""

    stage: int | None = None
    level: Level | None = None
    random: bool = False


def make_setup(options: LabyrinthOptions, request: SetupRequest) -> NewSetup[LabyrinthOptions, LabyrinthSetup]:
    number = options.stage or 1
    tiles = tuple(tile for tile, _ in TILES.values())
    empty = LabyrinthSetup(rows=(), tiles=tiles, stage=number, tilt=request.tilt)
    next_stage = options._replace(stage=number + 1)

    if options.level:
        if options.stage or options.random:
            raise BadInput("--level is a stage of its own: leave out --stage and --random")
        return NewSetup(_with_level(empty, options.level), options.level.label)
    if options.random:
        rows = tuple(generate.stage(request.seed, number))
        setup = empty._replace(rows=rows, title="Random", seed=request.seed)
        return NewSetup(setup, f"random stage {number}", next_stage, is_seeded=True)
    if number > STAGES:
        raise BadInput(f"there are {STAGES} stages: choose one of them, or add --random")
    level = list(bundled(__file__).values())[number - 1]
    next_options = next_stage if number < STAGES else LabyrinthOptions(random=True)
    return NewSetup(_with_level(empty, level), CAMPAIGN.label_of(CAMPAIGN.stage(number)), next_options)


def trim_for_id(setup: LabyrinthSetup) -> LabyrinthSetup:
    """Leave out the later tiles that can never be on this board, so that adding one to the table changes no id."""
    symbols = set(FIRST_RELEASE_TILES).union(*setup.rows)
    while True:
        tiles = tuple(tile for tile in setup.tiles if tile.symbol in symbols)
        turned_into = {tile.becomes for tile in tiles}
        if turned_into <= symbols:
            return setup._replace(tiles=tiles)
        symbols |= turned_into


def _with_level(empty: LabyrinthSetup, level: Level) -> LabyrinthSetup:
    """The setup with a level's board in it. Raises BadInput unless the level can be finished."""
    legend = "".join(tile.symbol for tile in empty.tiles) + START + GUARD
    rows = level.rows(legend)
    exits = "".join(tile.symbol for tile in empty.tiles if tile.touch == Touch.WIN)
    for what, symbols in (("start", START), ("exit", exits)):
        if not any(symbol in row for row in rows for symbol in symbols):
            raise level.fault((0, 0), f"there is no {what}: mark one with {symbols[0]}")
    setup = empty._replace(rows=tuple(rows), title=level.title)
    _check_way_out(setup, level, exits)
    return setup


def _check_way_out(setup: LabyrinthSetup, level: Level, exits: str) -> None:
    """Take every key and open doors as they come, until an exit is in reach or nothing is."""
    world, start, guard_starts = build_world(setup)
    if len(guard_starts) > MOST_GUARDS:
        raise level.fault(guard_starts[MOST_GUARDS], f"this guard is past the limit of {MOST_GUARDS}")
    keys = 0
    while distances := distances_to_goal(world, start, keys):
        goals = [cell for cell, steps in distances.items() if steps == 0]
        touch = world[goals[0]].touch
        if touch == Touch.WIN:
            return
        # Which door deserves a key is the player's puzzle, so here one key opens all that are in reach.
        keys += len(goals) if touch == Touch.GIVE_KEY else -1
        for cell in goals:
            world.grid[cell] = world[cell].becomes
    raise level.fault(next(world.grid.find(exits)), "the exit cannot be reached from the start")
