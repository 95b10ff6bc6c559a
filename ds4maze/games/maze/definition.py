"""What the rest of the program knows about the maze: its help, its options and its parts."""

from ds4maze.engine.definition import GameDefinition, KeyTap, TiltUse
from ds4maze.engine.game import Outcome
from ds4maze.engine.levels import LevelFormat
from ds4maze.engine.options import Option, level_option, stage_option, whole_number
from ds4maze.engine.scoring import TIME, Better, Scoring
from ds4maze.games.maze.autopilot import autopilot, direct_autopilot
from ds4maze.games.maze.boards import MazeOptions, make_setup, parse_size, start
from ds4maze.games.maze.campaign import CAMPAIGN
from ds4maze.games.maze.rules import MazeSetup
from ds4maze.games.maze.tile_view import view_of
from ds4maze.games.maze.tiles import LEGEND

DEPTH = Scoring("rows", Better.HIGHER)

DEFINITION = GameDefinition(
    name="maze",
    help=(
        "Reach the bottom. With no way down left, you lose.",
        "Tilt, or press {left} and {right}, to step aside.",
        "Tilt forward, or hold R2 or {down}, to dive.",
        "Your score is your time, plus 5 s for each gem that you miss.",
        "In the endless maze it is your depth.",
    ),
    options=(
        Option(
            "difficulty",
            "each cell's chance in percent of being a wall (25)",
            "DIFFICULTY",
            whole_number(0, 100),
            choices=(25, 30, 35, 40, 60, 80, 10, 15, 20),
        ),
        Option("--lab", "the course's version: fixed ticks, and no promise of a way through", choices=(False, True)),
        Option("--size", "the board in cells (39x72), or fit for the window", "COLSxROWS|fit", parse_size),
        level_option(),
        Option("--endless", "no bottom, and ever faster; the score is the depth", choices=(False, True)),
        stage_option(len(CAMPAIGN.stages)),
        Option("--fall-ms", "time for one row's fall (350; 500 with --lab)", "N", whole_number(1, 60_000)),
    ),
    make_options=MazeOptions,
    setup_type=MazeSetup,
    make_setup=make_setup,
    level_format=LevelFormat(LEGEND),
    start=start,
    view=view_of,
    autopilot=autopilot,
    direct_autopilot=direct_autopilot,
    campaign=CAMPAIGN,
    scoring=lambda setup: DEPTH if setup.endless else TIME,
    key_tap=KeyTap(hold_after_ms=120),  # a step, as under a held key
    tilt_use=TiltUse.DIVES,
    play_keys=lambda _: ("{left}/{right} step", "{down} dive"),
    shows_board_after=Outcome.LOST,  # for the way that was missed
)
