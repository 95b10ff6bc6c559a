"""Snake."""

from ds4maze.engine.errors import BadInput
from ds4maze.engine.grid import OPEN, START, Grid, Size, neighbours
from ds4maze.engine.kind import Deal, Kind, Option, Request, level_option, size_between
from ds4maze.engine.levels import Level, bundled
from ds4maze.games.snake.autopilot import autopilot
from ds4maze.games.snake.rules import LEGEND, Snake, SnakeSetup
from ds4maze.games.snake.view import SnakeView

SIZE = Size(30, 20)


def deal(request: Request) -> Deal:
    options = request.options
    wrap = bool(options.get("wrap"))
    level, size = options.get("level"), options.get("size", SIZE)
    if level and "size" in options:
        raise BadInput("--level sets the size: leave out --size")
    board = level or Level("the field", ("." * size.cols + "\n") * size.rows)
    grid = Grid(board.rows(LEGEND), LEGEND)
    at = next(grid.find(START), (grid.size.cols // 2, grid.size.rows // 2))
    if grid[at] not in (OPEN, START):
        raise board.fault(at, f"the middle is a wall: mark a start with {START}")
    if all(grid[near] != OPEN for near in neighbours(at)):
        raise board.fault(at, "the start is walled in")
    setup = SnakeSetup(tuple(grid.marked({at: START})), request.seed, request.tilt, wrap)
    return Deal(setup, (level.label if level else str(size)) + ", wrap" * wrap)


KIND = Kind(
    name="snake",
    help=(
        "Tilt or press a direction to turn. Eat to grow.",
        "A wall or your own body ends the game.",
        "Each bite scores one and speeds you up a little.",
        "Fill the board to win.",
    ),
    options=(
        Option("--size", f"the field in cells ({SIZE})", "COLSxROWS", size_between(2)),
        level_option("garden", "pillars", "rooms"),
        Option("--wrap", "leave by one edge and come back by the other", choices=(False, True)),
    ),
    setup=SnakeSetup,
    deal=deal,
    start=Snake,
    view=SnakeView,
    autopilot=autopilot,
    unit="eaten",
    better="higher",
    levels=lambda: bundled(__file__),
)
