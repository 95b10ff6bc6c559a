"""The maze's options, the setup that is made from them, and the harder options that a win offers."""

from typing import Literal, NamedTuple

from ds4maze.engine.definition import NewSetup, SetupRequest
from ds4maze.engine.grid import MAX_SIDE, START, Grid
from ds4maze.engine.levels import Level
from ds4maze.engine.options import size_between
from ds4maze.errors import BadInput
from ds4maze.games.maze import generate
from ds4maze.games.maze.campaign import CAMPAIGN
from ds4maze.games.maze.rules import LEGEND, MazeSetup
from ds4maze.graphics.geometry import Size

SIZE = Size(39, 72)
FALL_MS = 350
LAB_SIZE = Size(100, 72)
LAB_FALL_MS = 500
MIN_SIDE = 2
DEAD_END_ROWS = 3

# Each win adds walls. Past 40 more walls would leave one easy corridor, so the dead ends deepen and the fall
# quickens instead. At 80 x 24 the player sees 16 rows down.
WALLS_STEP = 5
MOST_WALLS = 40
DEEPEST_DEAD_END_ROWS = 9
FALL_STEP_MS = 25
FASTEST_FALL_MS = 200


class MazeOptions(NamedTuple):
    """What the player asked for. A size or a fall of None is the usual one, which depends on `lab`."""

    difficulty: int = 25
    lab: bool = False
    size: Size | Literal["fit"] | None = None
    level: Level | None = None
    fall_ms: int | None = None
    dead_end_rows: int = DEAD_END_ROWS  # this has no flag: only winning raises it
    stage: int | None = None


def parse_size(text: str) -> Size | Literal["fit"]:
    return "fit" if text == "fit" else size_between(MIN_SIDE)(text)


def make_setup(options: MazeOptions, request: SetupRequest) -> NewSetup[MazeOptions, MazeSetup]:
    if options.stage:
        rows = generate.maze(SIZE, 10 + options.stage, options.stage, DEAD_END_ROWS)
        following = MazeOptions(stage=options.stage + 1) if options.stage < len(CAMPAIGN.stages) else None
        return NewSetup(MazeSetup(tuple(rows), request.tilt), CAMPAIGN.label.format(options.stage), following)
    usual_size, usual_fall_ms = (LAB_SIZE, LAB_FALL_MS) if options.lab else (SIZE, FALL_MS)
    fall_ms = options.fall_ms or usual_fall_ms
    words = ["lab"] if options.lab else []

    if options.level:
        if options.size:
            raise BadInput("--level sets the size: leave out --size")
        rows = _level_rows(options.level)
        next_options = None
        words.append(options.level.label)
    else:
        size = _size_to_fit(request.room, options.lab) if options.size == "fit" else options.size or usual_size
        rows = generate.maze(size, options.difficulty, request.seed, None if options.lab else options.dead_end_rows)
        next_options = options if options.lab else _harder(options, fall_ms)
        words.append(f"difficulty {options.difficulty}")
        if size != usual_size:
            words.append(str(size))
        if options.dead_end_rows != DEAD_END_ROWS:
            words.append(f"dead ends {options.dead_end_rows}")

    if fall_ms != usual_fall_ms:
        words.append(f"fall {fall_ms} ms")
    setup = MazeSetup(tuple(rows), request.tilt, options.lab, fall_ms)
    return NewSetup(setup, ", ".join(words), next_options, is_seeded=not options.level)


def _harder(options: MazeOptions, fall_ms: int) -> MazeOptions:
    if options.difficulty < MOST_WALLS:
        return options._replace(difficulty=min(MOST_WALLS, options.difficulty + WALLS_STEP))
    if fall_ms > FASTEST_FALL_MS:
        fall_ms = max(FASTEST_FALL_MS, fall_ms - FALL_STEP_MS)
    return options._replace(dead_end_rows=min(DEEPEST_DEAD_END_ROWS, options.dead_end_rows + 1), fall_ms=fall_ms)


def _size_to_fit(room: Size | None, lab: bool) -> Size:
    if not room:
        raise BadInput("--size fit needs a screen: give COLSxROWS instead")
    cell_width = 1 if lab else 2
    cols = (room.cols - 2) // cell_width  # the frame takes a column on each side
    return Size(min(max(cols, MIN_SIDE), MAX_SIDE), min(max(room.rows, MIN_SIDE), MAX_SIDE))


def _level_rows(level: Level) -> list[str]:
    """The level's board with its start marked, at the top centre if the level marks none."""
    grid = Grid(level.rows(LEGEND), LEGEND)
    start = next(grid.find(START), (grid.size.cols // 2, 0))
    if start[1] == grid.size.rows - 1:
        raise level.fault(start, "the start is on the last row: add rows below it")
    return grid.marked({start: START})
