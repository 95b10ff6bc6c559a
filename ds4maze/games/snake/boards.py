"""Snake's options, and the setup that is made from them: an open field, a level, or a stage of the campaign."""

from pathlib import Path
from typing import NamedTuple

from ds4maze.engine.definition import NewSetup, SetupRequest
from ds4maze.engine.levels import Level
from ds4maze.engine.pace import Pace
from ds4maze.errors import BadInput
from ds4maze.games.snake.campaign import CAMPAIGN, COURSES, QUICKEN_MS
from ds4maze.games.snake.level_format import read_layout
from ds4maze.games.snake.rules import Scenery, SnakeSetup
from ds4maze.graphics.geometry import Size

SIZE = Size(30, 20)
STEP_PERCENT = {Pace.SLOW: 140, Pace.NORMAL: 100, Pace.FAST: 70}  # of the time between moves


class SnakeOptions(NamedTuple):
    """What the player asked for. With no size, level or stage, the field is of the usual size."""

    size: Size | None = None
    level: Level | None = None
    wrap: bool = False
    stage: int | None = None
    pace: Pace = Pace.NORMAL


def make_setup(options: SnakeOptions, request: SetupRequest) -> NewSetup[SnakeOptions, SnakeSetup]:
    new = _stage(options.stage, options, request) if options.stage else _free_play(options, request)
    percent = STEP_PERCENT[options.pace]
    setup = new.setup._replace(
        step_ms=new.setup.step_ms * percent // 100, fastest_ms=new.setup.fastest_ms * percent // 100, pace=options.pace
    )
    return new._replace(setup=setup, label=options.pace.labelled(new.label))


def trim_for_id(setup: SnakeSetup) -> SnakeSetup:
    return setup._replace(scenery=Scenery.PLAIN, pace=Pace.NORMAL)


def _free_play(options: SnakeOptions, request: SetupRequest) -> NewSetup[SnakeOptions, SnakeSetup]:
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
    rows, goal, bonus = read_layout(level, options.wrap)
    setup = SnakeSetup(rows, request.seed, request.tilt, options.wrap, goal=goal, bonus=bonus)
    return NewSetup(setup, label, is_seeded=True)


def _stage(number: int, options: SnakeOptions, request: SetupRequest) -> NewSetup[SnakeOptions, SnakeSetup]:
    for flag, given in (("--size", options.size), ("--level", options.level), ("--wrap", options.wrap)):
        if given:
            raise BadInput(f"--stage sets the field: leave out {flag}")
    course = COURSES[number - 1]
    path = Path(__file__).parent / "stages" / f"{course.stage.id}.txt"
    rows, goal, bonus = read_layout(Level(path.name, path.read_text(encoding="utf-8")), course.wrap)
    setup = SnakeSetup(
        rows,
        course.seed,
        request.tilt,
        course.wrap,
        step_ms=course.step_ms,
        quicken_ms=QUICKEN_MS,
        goal=goal,
        bonus=bonus,
        scenery=course.scenery,
    )
    next_options = options._replace(stage=number + 1) if number < len(COURSES) else None
    return NewSetup(setup, CAMPAIGN.label_of(course.stage), next_options)
