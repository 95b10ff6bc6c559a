"""The marble labyrinth."""

from ds4maze.engine.errors import BadInput
from ds4maze.engine.grid import START
from ds4maze.engine.kind import Deal, Kind, Option, Request, level_option, whole_number
from ds4maze.engine.levels import Level, bundled
from ds4maze.games.labyrinth import generate
from ds4maze.games.labyrinth.autopilot import autopilot
from ds4maze.games.labyrinth.rules import GUARD, Labyrinth, LabyrinthSetup, build, next_goals
from ds4maze.games.labyrinth.tiles import GIVE_KEY, TILES, WIN
from ds4maze.games.labyrinth.view import LabyrinthView

STAGES = 9
MOST_GUARDS = 100


def deal(request: Request) -> Deal:
    options = request.options
    number = options.get("stage", 1)
    following = {**options, "stage": number + 1}
    setup = LabyrinthSetup((), tuple(tile for tile, _ in TILES.values()), number, tilt=request.tilt)
    if level := options.get("level"):
        if "stage" in options or options.get("random"):
            raise BadInput("--level is a stage of its own: leave out --stage and --random")
        return Deal(_with_level(setup, level), level.label)
    if options.get("random"):
        rows = tuple(generate.stage(request.seed, number))
        return Deal(setup._replace(rows=rows, title="Random", seed=request.seed), f"random stage {number}", following)
    if number > STAGES:
        raise BadInput(f"there are {STAGES} stages: choose one of them, or add --random")
    level = list(bundled(__file__).values())[number - 1]
    return Deal(_with_level(setup, level), f"stage {number}", following if number < STAGES else {"random": True})


def _with_level(setup: LabyrinthSetup, level: Level) -> LabyrinthSetup:
    """Check that the level can be finished, by taking every key and opening doors as they come."""
    rows = level.rows("".join(tile.symbol for tile in setup.tiles) + START + GUARD)
    exits = [tile.symbol for tile in setup.tiles if tile.touch == WIN]
    for what, symbols in (("start", [START]), ("exit", exits)):
        if not any(symbol in row for row in rows for symbol in symbols):
            raise level.fault((0, 0), f"there is no {what}: mark one with {symbols[0]}")
    setup = setup._replace(rows=tuple(rows), title=level.title)
    world, start, posts = build(setup)
    if len(posts) > MOST_GUARDS:
        raise level.fault(posts[MOST_GUARDS], f"this guard is past the limit of {MOST_GUARDS}")
    keys = 0
    while distances := next_goals(world, start, keys):
        goals = [cell for cell, steps in distances.items() if steps == 0]
        touch = world[goals[0]].touch
        if touch == WIN:
            return setup
        # Which door deserves a key is the player's puzzle, so here one key opens all that are in reach.
        keys += len(goals) if touch == GIVE_KEY else -1
        for cell in goals:
            world.grid[cell] = world[cell].becomes
    raise level.fault(next(world.grid.find("".join(exits))), "the exit cannot be reached from the start")


KIND = Kind(
    name="labyrinth",
    help=(
        "Roll the marble to the chequered exit, against the clock.",
        "A key opens a door. Grass slows, and ice slides.",
        "Holes, water and guards send you back to the start.",
        "Diagonals: y u b n, or 7 9 1 3 on the number pad.",
        "If it keeps going when you let go, Space stops pushing.",
    ),
    options=(
        Option("--stage", "the stage to start at", "N", whole_number(1, 9999), tuple(range(1, STAGES + 1))),
        level_option(),
        Option("--random", "endless generated stages", choices=(False, True)),
    ),
    setup=LabyrinthSetup,
    deal=deal,
    start=Labyrinth,
    view=LabyrinthView,
    autopilot=autopilot,
    rolling=True,
)
