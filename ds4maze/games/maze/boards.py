"""The maze's options, the setup that is made from them, and the harder options that a win offers."""

from typing import Literal, NamedTuple

from ds4maze.engine.definition import NewSetup, SetupRequest
from ds4maze.engine.grid import MAX_SIDE, START, Grid, other_symbols
from ds4maze.engine.levels import Level
from ds4maze.engine.options import size_between
from ds4maze.errors import BadInput
from ds4maze.games.maze import generate
from ds4maze.games.maze.campaign import CAMPAIGN
from ds4maze.games.maze.endless import EndlessMaze
from ds4maze.games.maze.level_check import gem_out_of_reach
from ds4maze.games.maze.rules import LabMaze, LiveMaze, Maze, MazeSetup
from ds4maze.games.maze.stages import endless_setup, stage_setup
from ds4maze.games.maze.tile_rules import TileMaze
from ds4maze.games.maze.tiles import CRUSHER, LEGEND, PLAIN_LEGEND, TILES
from ds4maze.graphics.geometry import Point, Size

DIFFICULTY = 25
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
    """What the player asked for. None means the usual value, which may depend on `lab`."""

    difficulty: int | None = None
    lab: bool = False
    size: Size | Literal["fit"] | None = None
    level: Level | None = None
    fall_ms: int | None = None
    dead_end_rows: int = DEAD_END_ROWS  # this has no flag: only winning raises it
    stage: int | None = None
    endless: bool = False


def parse_size(text: str) -> Size | Literal["fit"]:
    return "fit" if text == "fit" else size_between(MIN_SIDE)(text)


def start(setup: MazeSetup) -> Maze:
    """The version of the game that a setup calls for."""
    if setup.lab:
        return LabMaze(setup)
    if setup.endless:
        return EndlessMaze(setup, setup.endless)
    has_only_walls = not other_symbols(setup.rows, PLAIN_LEGEND)
    return LiveMaze(setup) if has_only_walls else TileMaze(setup)


def make_setup(options: MazeOptions, request: SetupRequest) -> NewSetup[MazeOptions, MazeSetup]:
    if options.stage:
        _refuse_others(options, "--stage")
        stage = CAMPAIGN.stage(options.stage)
        next_options = None if stage == CAMPAIGN.stages[-1] else MazeOptions(stage=stage.number + 1)
        return NewSetup(stage_setup(stage.number, request.tilt), CAMPAIGN.label_of(stage), next_options)
    if options.endless:
        _refuse_others(options, "--endless")
        return NewSetup(endless_setup(request.seed, request.tilt), "endless", is_seeded=True)
    return _free_play(options, request)


def _refuse_others(options: MazeOptions, flag: str) -> None:
    """Raises BadInput if any option was given besides this one."""
    given = {
        "the difficulty": options.difficulty is not None,
        "--lab": options.lab,
        "--size": options.size,
        "--level": options.level,
        "--fall-ms": options.fall_ms,
        "--endless": options.endless,
    }
    others = [name for name, value in given.items() if value and name != flag]
    if others:
        raise BadInput(f"{flag} has its own board and pace: leave out {' and '.join(others)}")


def _free_play(options: MazeOptions, request: SetupRequest) -> NewSetup[MazeOptions, MazeSetup]:
    difficulty = DIFFICULTY if options.difficulty is None else options.difficulty
    usual_size, usual_fall_ms = (LAB_SIZE, LAB_FALL_MS) if options.lab else (SIZE, FALL_MS)
    fall_ms = options.fall_ms or usual_fall_ms
    words = ["lab"] if options.lab else []
    warnings = []

    if options.level:
        if options.size:
            raise BadInput("--level sets the size: leave out --size")
        if options.difficulty is not None:
            warnings.append("the difficulty is ignored with --level, which brings its own walls")
        rows = _level_rows(options.level, options.lab)
        next_options = None
        words.append(options.level.label)
    else:
        size = _size_to_fit(request.room, options.lab) if options.size == "fit" else options.size or usual_size
        rows = generate.maze(size, difficulty, request.seed, None if options.lab else options.dead_end_rows)
        next_options = options if options.lab else _harder(options, difficulty, fall_ms)
        words.append(f"difficulty {difficulty}")
        if size != usual_size:
            words.append(str(size))
        if options.dead_end_rows != DEAD_END_ROWS:
            words.append(f"dead ends {options.dead_end_rows}")

    if fall_ms != usual_fall_ms:
        words.append(f"fall {fall_ms} ms")
    setup = MazeSetup(tuple(rows), request.tilt, options.lab, fall_ms)
    return NewSetup(setup, ", ".join(words), next_options, is_seeded=not options.level, warnings=tuple(warnings))


def _harder(options: MazeOptions, difficulty: int, fall_ms: int) -> MazeOptions:
    if difficulty < MOST_WALLS:
        return options._replace(difficulty=min(MOST_WALLS, difficulty + WALLS_STEP))
    if fall_ms > FASTEST_FALL_MS:
        fall_ms = max(FASTEST_FALL_MS, fall_ms - FALL_STEP_MS)
    return options._replace(dead_end_rows=min(DEEPEST_DEAD_END_ROWS, options.dead_end_rows + 1), fall_ms=fall_ms)


def _size_to_fit(room: Size | None, lab: bool) -> Size:
    if not room:
        raise BadInput("--size fit needs a screen: give COLSxROWS instead")
    cell_width = 1 if lab else 2
    cols = (room.cols - 2) // cell_width  # the frame takes a column on each side
    return Size(min(max(cols, MIN_SIDE), MAX_SIDE), min(max(room.rows, MIN_SIDE), MAX_SIDE))


def _level_rows(level: Level, lab: bool) -> list[str]:
    """The level's board with its start marked, at the top centre if the level marks none."""
    grid = Grid(level.rows(LEGEND), LEGEND)
    start = next(grid.find(START), (grid.size.cols // 2, 0))
    if start[1] == grid.size.rows - 1:
        raise level.fault(start, "the start is on the last row: add rows below it")
    for cell in grid.find("".join(symbol for symbol in LEGEND if symbol not in PLAIN_LEGEND)):
        if lab:
            raise level.fault(cell, f"the course's maze has only walls, and no {grid[cell]!r}: leave out --lab")
        if cause := _misuse(grid, cell, start):
            raise level.fault(cell, cause)
    if len(crushers := list(grid.find(CRUSHER))) > 1:
        raise level.fault(crushers[1], f"a second crusher: keep one {CRUSHER}")
    if gem := gem_out_of_reach(grid, start):
        raise level.fault(gem, "this gem cannot be reached from the start")
    return grid.marked({start: START})


def _misuse(grid: Grid, cell: Point, start: Point) -> str:
    """What is wrong with the place of a symbol that is not a wall, if anything is."""
    if cell == start:
        return f"the avatar would start on this {grid[cell]!r}: mark a start with {START}"
    if grid[cell] == CRUSHER:
        return "the crusher must be in a row above the start" if cell[1] >= start[1] else ""
    if TILES[grid[cell]].is_prize and cell[1] == grid.size.rows - 1:
        return "reaching the last row ends the game: put this gem higher"
    return ""
