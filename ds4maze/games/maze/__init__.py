"""The falling maze."""

from ds4maze.engine.errors import BadInput
from ds4maze.engine.grid import MAX_SIDE, START, Grid, Size
from ds4maze.engine.kind import Deal, Kind, Option, Request, level_option, size_between, whole_number
from ds4maze.engine.levels import Level
from ds4maze.games.maze import generate
from ds4maze.games.maze.autopilot import autopilot
from ds4maze.games.maze.rules import LEGEND, MazeSetup, start
from ds4maze.games.maze.view import MazeView

DIFFICULTY = 25
SIZE, FALL_MS = Size(39, 72), 350
LAB_SIZE, LAB_FALL_MS = Size(100, 72), 500

# Each win adds walls. Past 40 more walls would leave one easy corridor, so the dead ends deepen and the fall
# quickens instead. At 80 x 24 the player sees 16 rows down.
MOST_WALLS, WALLS_STEP = 40, 5
DEAD_END, DEEPEST_DEAD_END = 3, 9
FASTEST_MS, FALL_STEP_MS = 200, 25


def deal(request: Request) -> Deal:
    options = request.options
    lab = bool(options.get("lab"))
    usual_fall_ms = LAB_FALL_MS if lab else FALL_MS
    fall_ms = options.get("fall_ms", usual_fall_ms)
    dead_end = options.get("dead_end", DEAD_END)
    words = ["lab"] * lab

    if level := options.get("level"):
        if "size" in options:
            raise BadInput("--level sets the size: leave out --size")
        rows, following = _level_rows(level), None
        words.append(level.label)
    else:
        difficulty = options.get("difficulty", DIFFICULTY)
        size = _size(request, lab)
        rows = generate.maze(size, difficulty, request.seed, None if lab else dead_end)
        following = {**options, **({} if lab else _harder(difficulty, dead_end, fall_ms))}
        words.append(f"difficulty {difficulty}")
        words += [str(size)] * (size != (LAB_SIZE if lab else SIZE))
        words += [f"dead ends {dead_end}"] * (dead_end != DEAD_END)
    words += [f"fall {fall_ms} ms"] * (fall_ms != usual_fall_ms)
    return Deal(MazeSetup(tuple(rows), request.tilt, lab, fall_ms), ", ".join(words), following)


def _harder(difficulty: int, dead_end: int, fall_ms: int) -> dict[str, int]:
    if difficulty < MOST_WALLS:
        return {"difficulty": min(MOST_WALLS, difficulty + WALLS_STEP)}
    faster_ms = min(fall_ms, max(FASTEST_MS, fall_ms - FALL_STEP_MS))
    return {"dead_end": min(DEEPEST_DEAD_END, dead_end + 1), "fall_ms": faster_ms}


def _size(request: Request, lab: bool) -> Size:
    size = request.options.get("size", LAB_SIZE if lab else SIZE)
    if isinstance(size, Size):
        return size
    if not request.room:
        raise BadInput("--size fit needs a screen: give COLSxROWS instead")
    cols, rows = (request.room.cols - 2) // (1 if lab else 2), request.room.rows
    return Size(min(max(cols, 2), MAX_SIDE), min(max(rows, 2), MAX_SIDE))


def _level_rows(level: Level) -> list[str]:
    grid = Grid(level.rows(LEGEND), LEGEND)
    at = next(grid.find(START), (grid.size.cols // 2, 0))
    if at[1] == grid.size.rows - 1:
        raise level.fault(at, "the start is on the last row: add rows below it")
    return grid.marked({at: START})


KIND = Kind(
    name="maze",
    help=(
        "Reach the bottom. With no way down left, you lose.",
        "Tilt, or press left and right, to step aside.",
        "Tilt forward, or hold R2 or Down, to dive.",
        "Your score is your time.",
    ),
    options=(
        Option(
            "difficulty",
            "each cell's chance in percent of being a wall (25)",
            "DIFFICULTY",
            whole_number(0, 100),
            (25, 30, 35, 40, 60, 80, 10, 15, 20),
        ),
        Option(
            "--lab",
            "the course's version: fixed ticks, and no promise of a way through",
            choices=(False, True),
        ),
        Option(
            "--size",
            "the board in cells (39x72), or fit for the window",
            "COLSxROWS|fit",
            lambda text: text if text == "fit" else size_between(2)(text),
        ),
        level_option(),
        Option("--fall-ms", "time for one row's fall (350; 500 with --lab)", "N", whole_number(1, 60_000)),
    ),
    setup=MazeSetup,
    deal=deal,
    start=start,
    view=MazeView,
    autopilot=autopilot,
)
