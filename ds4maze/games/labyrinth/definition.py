"""What the rest of the program knows about the labyrinth: its help, its options and its parts."""

from ds4maze.engine.definition import GameDefinition, KeyTap
from ds4maze.engine.levels import LevelFormat
from ds4maze.engine.options import Option, level_option, stage_option, whole_number
from ds4maze.games.labyrinth.autopilot import autopilot, direct_autopilot
from ds4maze.games.labyrinth.boards import LEGEND, STAGES, LabyrinthOptions, make_setup, trim_for_id
from ds4maze.games.labyrinth.campaign import CAMPAIGN
from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.games.labyrinth.setup import LabyrinthSetup
from ds4maze.games.labyrinth.view import LabyrinthView

DEFINITION = GameDefinition(
    name="labyrinth",
    help=(
        "Roll the marble to the chequered exit, against the clock.",
        "Each gem that you miss adds 15 seconds to your time.",
        "A fall or a guard sends you back, and costs only time.",
        "Tap a direction to nudge it, and hold one to roll.",
        "For diagonals press two together, or {up_left} {up_right} {down_left} {down_right}.",
    ),
    options=(
        stage_option(STAGES)._replace(parse=whole_number(1, 9999)),  # random stages go on beyond the campaign's
        level_option(),
        Option("--random", "endless generated stages", choices=(False, True)),
    ),
    make_options=LabyrinthOptions,
    setup_type=LabyrinthSetup,
    make_setup=make_setup,
    level_format=LevelFormat(LEGEND),
    start=Labyrinth,
    view=LabyrinthView,
    autopilot=autopilot,
    direct_autopilot=direct_autopilot,
    campaign=CAMPAIGN,
    trim_for_id=trim_for_id,
    # On bare rock a tap rolls the marble about one cell, and at an even pace until the slowest repeats would start.
    key_tap=KeyTap(held_ms=680, kick_ms=100, creep_push=20, catch_up_percent=75),
    play_keys=lambda _: ("{left}/{right}/{up}/{down} roll",),
)
