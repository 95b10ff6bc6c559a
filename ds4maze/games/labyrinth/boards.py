"""The labyrinth's options, and the setup that is made from them: a bundled stage, a random one, or a level file."""

from typing import NamedTuple

from ds4maze.engine.definition import NewSetup, SetupRequest
from ds4maze.engine.grid import START
from ds4maze.engine.levels import Level, bundled
from ds4maze.errors import BadInput
from ds4maze.games.labyrinth import generate
from ds4maze.games.labyrinth.campaign import CAMPAIGN
from ds4maze.games.labyrinth.level_check import check_level
from ds4maze.games.labyrinth.setup import GUARD, RANDOM_TITLE, LabyrinthSetup
from ds4maze.games.labyrinth.tiles import TILES

STAGES = len(CAMPAIGN.stages)

# Frozen: the ids that the first release filed best runs under cover these tiles, whether a board uses them or not.
FIRST_RELEASE_TILES = ' *+/"T~=OkE'
LEGEND = "".join(tile.symbol for tile, _ in TILES.values()) + START + GUARD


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
        setup = empty._replace(rows=rows, title=RANDOM_TITLE, seed=request.seed)
        return NewSetup(setup, f"random stage {number}", next_stage, is_seeded=True)
    if number > STAGES:
        raise BadInput(f"there are {STAGES} stages: choose one of them, or add --random")
    level = list(bundled(__file__).values())[number - 1]
    next_options = next_stage if number < STAGES else LabyrinthOptions(random=True)
    stage = CAMPAIGN.stage(number)
    setup = _with_level(empty, level)._replace(scenery=CAMPAIGN.world_of(stage).name)
    return NewSetup(setup, CAMPAIGN.label_of(stage), next_options)


def trim_for_id(setup: LabyrinthSetup) -> LabyrinthSetup:
    """Leave out the scenery, and the later tiles that can never be on this board, so that neither changes an id."""
    board = "".join(setup.rows)
    symbols = set(FIRST_RELEASE_TILES) | {tile.symbol for tile in setup.tiles if tile.symbol in board}
    while True:
        tiles = tuple(tile for tile in setup.tiles if tile.symbol in symbols)
        turned_into = {tile.becomes for tile in tiles}
        if turned_into <= symbols:
            return setup._replace(tiles=tiles, scenery="", title=setup.title.strip())
        symbols |= turned_into


def _with_level(empty: LabyrinthSetup, level: Level) -> LabyrinthSetup:
    """The setup with a level's board in it. Raises BadInput unless the level can be finished."""
    legend = "".join(tile.symbol for tile in empty.tiles) + START + GUARD
    setup = empty._replace(rows=tuple(level.rows(legend)), title=level.title)
    check_level(setup, level)
    return setup
