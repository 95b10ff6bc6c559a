"""Breakout's options, and the setup that is made from them: the bundled stages from one on, or a level file."""

from typing import NamedTuple

from ds4maze.engine.definition import NewSetup, SetupRequest
from ds4maze.engine.grid import OPEN, Grid
from ds4maze.engine.levels import Level, bundled
from ds4maze.engine.pace import Pace
from ds4maze.errors import BadInput
from ds4maze.games.breakout.blocks import BLOCK_ROWS, BREAKABLE, COLS, LEGEND
from ds4maze.games.breakout.campaign import CAMPAIGN
from ds4maze.games.breakout.setup import Arcade, BreakoutSetup
from ds4maze.graphics.geometry import Size

INTERVAL_MS = 4000  # time to read the summary of a stage


class BreakoutOptions(NamedTuple):
    """What the player asked for. With no stage and no level, play starts at the first stage."""

    stage: int | None = None
    level: Level | None = None
    pace: Pace = Pace.NORMAL


def make_setup(options: BreakoutOptions, request: SetupRequest) -> NewSetup[BreakoutOptions, BreakoutSetup]:
    first_stage = options.stage or 1
    if options.level:
        if options.stage:
            raise BadInput("--level is a stage of its own: leave out --stage")
        levels = [_with_empty_rows(options.level)]
        label = f"{levels[0].label} with power-ups"
    else:
        levels = [_with_empty_rows(level) for level in bundled(__file__).values()][first_stage - 1 :]
        label = CAMPAIGN.label_of(CAMPAIGN.stage(first_stage))
    setup = BreakoutSetup(
        tuple(_stage_rows(level) for level in levels),
        first_stage,
        request.tilt,
        request.seed,
        interval_ms=INTERVAL_MS,
        arcade=Arcade(),
        in_campaign=not options.level,
        pace=options.pace,
    )
    return NewSetup(_at_pace(setup), options.pace.labelled(label), is_seeded=True)


def _with_empty_rows(level: Level) -> Level:
    """Here an empty line is a row even next to a comment: levels lower their blocks with them, under the title."""
    return level._replace(has_spacing=False)


def _at_pace(setup: BreakoutSetup) -> BreakoutSetup:
    """The slow pace leaves the racket as quick as ever. The fast one hurries it too, or keys could not keep up."""
    if setup.pace is Pace.SLOW:
        arcade = Arcade(combo_ms=4200, bonus_ms=110_000, fall_speed=42, stray_speed=22, last_blocks_ms=3500)
        return setup._replace(serve_speed=100, top_speed=155, quicken=2, drift_ms=200, arcade=arcade)
    if setup.pace is Pace.FAST:
        return setup._replace(step_ms=15, drift_ms=105, arcade=Arcade(combo_ms=2250, last_blocks_ms=1900))
    return setup


def _stage_rows(level: Level) -> tuple[str, ...]:
    """The level's blocks, centred in the field. Raises BadInput unless the ball can break them all."""
    drawn = level.rows(LEGEND, Size(COLS, BLOCK_ROWS))
    margin = (COLS - len(drawn[0])) // 2
    rows = [(OPEN * margin + row).ljust(COLS) for row in drawn]
    grid = Grid([*rows, OPEN * COLS], LEGEND)  # the ball comes from an open row below
    reached = grid.distances([(0, len(rows))], OPEN + BREAKABLE)
    blocks = list(grid.find(BREAKABLE))
    if not blocks:
        raise level.fault((0, 0), f"there is nothing to break: add one of {' '.join(BREAKABLE)}")
    for x, y in blocks:
        if (x, y) not in reached:
            raise level.fault((x - margin, y), "steel shuts this block in, so the ball cannot reach it")
    return tuple(rows)
