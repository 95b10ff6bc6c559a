"""Breakout."""

from ds4maze.engine.errors import BadInput
from ds4maze.engine.grid import OPEN, Grid, Size
from ds4maze.engine.kind import Deal, Kind, Option, Request, level_option, whole_number
from ds4maze.engine.levels import Level, bundled
from ds4maze.games.breakout.autopilot import autopilot
from ds4maze.games.breakout.blocks import BLOCK_ROWS, BREAKABLE, COLS, LEGEND
from ds4maze.games.breakout.rules import Breakout, BreakoutSetup
from ds4maze.games.breakout.view import BreakoutView

STAGES = 5


def deal(request: Request) -> Deal:
    first = request.options.get("stage", 1)
    if level := request.options.get("level"):
        if "stage" in request.options:
            raise BadInput("--level is a stage of its own: leave out --stage")
        levels, label = [level], level.label
    else:
        levels, label = list(bundled(__file__).values())[first - 1 :], f"from stage {first}"
    return Deal(BreakoutSetup(tuple(map(_stage, levels)), first, request.tilt), label)


def _stage(level: Level) -> tuple[str, ...]:
    drawn = level.rows(LEGEND, Size(COLS, BLOCK_ROWS))
    margin = (COLS - len(drawn[0])) // 2  # a narrow level is centred
    rows = [(OPEN * margin + row).ljust(COLS) for row in drawn]
    grid = Grid([*rows, OPEN * COLS], LEGEND)
    reached = grid.distances([(0, len(rows))], OPEN + BREAKABLE)
    blocks = list(grid.find(BREAKABLE))
    if not blocks:
        raise level.fault((0, 0), f"there is nothing to break: add one of {' '.join(BREAKABLE)}")
    for x, y in blocks:
        if (x, y) not in reached:
            raise level.fault((x - margin, y), "steel shuts this block in, so the ball cannot reach it")
    return tuple(rows)


KIND = Kind(
    name="breakout",
    help=(
        "Break every block but the steel ones.",
        "The racket follows the tilt, or left and right.",
        "If it keeps going when you let go, Down stops it.",
        "The racket's ends send the ball off at an angle.",
        "Enter or Cross serves. Each stage earns a ball.",
    ),
    options=(
        Option("--stage", "the stage to start at", "N", whole_number(1, STAGES), tuple(range(1, STAGES + 1))),
        level_option(),
    ),
    setup=BreakoutSetup,
    deal=deal,
    start=Breakout,
    view=BreakoutView,
    autopilot=autopilot,
    unit="points",
    better="higher",
    rolling=True,
)
