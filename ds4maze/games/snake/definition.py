"""What the rest of the program knows about snake: its help, its options and its parts."""

from ds4maze.engine.definition import GameDefinition
from ds4maze.engine.levels import bundled
from ds4maze.engine.options import Option, level_option, size_between, stage_option
from ds4maze.engine.pace import pace_option
from ds4maze.engine.scoring import POINTS, Better, Scoring
from ds4maze.games.snake.autopilot import autopilot, direct_autopilot
from ds4maze.games.snake.boards import SIZE, SnakeOptions, make_setup, trim_for_id
from ds4maze.games.snake.campaign import CAMPAIGN
from ds4maze.games.snake.level_format import LEVEL_FORMAT
from ds4maze.games.snake.rules import Snake, SnakeSetup
from ds4maze.games.snake.view import SnakeView

DEFINITION = GameDefinition(
    name="snake",
    help=(
        "Tilt or press a direction to turn. Eat to grow.",
        "A wall or your own body ends the game.",
        "Reach a stage's length, or fill the board, to win.",
        "A star scores more if taken soon, but speeds you up for good.",
    ),
    options=(
        Option("--size", f"the field in cells ({SIZE})", "COLSxROWS", size_between(2)),
        level_option("garden", "pillars", "rooms"),
        Option("--wrap", "leave by one edge and come back by the other", choices=(False, True)),
        pace_option(),
        stage_option(len(CAMPAIGN.stages)),
    ),
    make_options=SnakeOptions,
    setup_type=SnakeSetup,
    make_setup=make_setup,
    level_format=LEVEL_FORMAT,
    start=Snake,
    view=SnakeView,
    autopilot=autopilot,
    direct_autopilot=direct_autopilot,
    campaign=CAMPAIGN,
    scoring=lambda setup: POINTS if setup.is_for_points else Scoring("eaten", Better.HIGHER),
    trim_for_id=trim_for_id,
    bundled_levels=lambda: bundled(__file__),
    play_keys=lambda _: ("{left}/{right}/{up}/{down} turn",),
)
