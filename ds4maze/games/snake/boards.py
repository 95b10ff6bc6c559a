"""Snake's options, and the setup that is made from them: an open field, or a level with walls."""

from typing import NamedTuple

from ds4maze.engine.definition import NewSetup, SetupRequest
from ds4maze.engine.grid import OPEN, START, Grid, neighbours
from ds4maze.engine.levels import Level
from ds4maze.errors import BadInput
from ds4maze.games.snake.campaign import CAMPAIGN
from ds4maze.games.snake.rules import LEGEND, SnakeSetup
from ds4maze.graphics.geometry import Size

SIZE = Size(30, 20)


class SnakeOptions(NamedTuple):
    """What the player asked for. With no size and no level, the field is of the usual size."""

    size: Size | None = None
    level: Level | None = None
    wrap: bool = False
    stage: int | None = None


def make_setup(options: SnakeOptions, request: SetupRequest) -> NewSetup[SnakeOptions, SnakeSetup]:
    if options.level:
        if options.size:
            raise BadInput("--level sets the size: leave out --size")
        level = options.level
        label = level.label
    else:
        size = options.size or SIZE
        level = Level("the field", ("." * size.cols + "\n") * size.rows)
        label = str(size)
    if options.wrap:
        label += ", wrap"
    if options.stage:
        label = CAMPAIGN.label_of(CAMPAIGN.stage(options.stage))
    return NewSetup(SnakeSetup(_level_rows(level), request.seed, request.tilt, options.wrap), label, is_seeded=True)


def _level_rows(level: Level) -> tuple[str, ...]:
    """The level's board with its start marked, in the middle if the level marks none."""
    grid = Grid(level.rows(LEGEND), LEGEND)
    start = next(grid.find(START), (grid.size.cols // 2, grid.size.rows // 2))
    if grid[start] not in (OPEN, START):
        raise level.fault(start, f"the middle is a wall: mark a start with {START}")
    if all(grid[near] != OPEN for near in neighbours(start)):
        raise level.fault(start, "the start is walled in")
    return tuple(grid.marked({start: START}))
