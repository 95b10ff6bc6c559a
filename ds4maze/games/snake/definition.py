"""What the rest of the program knows about snake: its help, its options and its parts."""

from ds4maze.engine.definition import GameDefinition
from ds4maze.engine.levels import bundled
from ds4maze.engine.options import Option, level_option, size_between, stage_option
from ds4maze.engine.scoring import Better, Scoring
from ds4maze.games.snake.autopilot import autopilot
from ds4maze.games.snake.boards import SIZE, SnakeOptions, make_setup
from ds4maze.games.snake.campaign import CAMPAIGN
from ds4maze.games.snake.rules import Snake, SnakeSetup
from ds4maze.games.snake.view import SnakeView

DEFINITION = GameDefinition(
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
        stage_option(len(CAMPAIGN.stages)),
    ),
    make_options=SnakeOptions,
    setup_type=SnakeSetup,
    make_setup=make_setup,
    start=Snake,
    view=SnakeView,
    autopilot=autopilot,
    campaign=CAMPAIGN,
    scoring=lambda _: Scoring("eaten", Better.HIGHER),
    bundled_levels=lambda: bundled(__file__),
    play_keys=lambda _: ("{left}/{right}/{up}/{down} turn",),
)
