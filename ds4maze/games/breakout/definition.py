"""What the rest of the program knows about breakout: its help, its options and its parts."""

from ds4maze.engine.definition import GameDefinition, KeyTap, TiltUse
from ds4maze.engine.levels import LevelFormat
from ds4maze.engine.options import level_option, stage_option
from ds4maze.engine.pace import pace_option
from ds4maze.engine.scoring import POINTS
from ds4maze.games.breakout.arcade import start
from ds4maze.games.breakout.autopilot import autopilot
from ds4maze.games.breakout.blocks import BLOCK_ROWS, COLS, LEGEND
from ds4maze.games.breakout.boards import BreakoutOptions, make_setup
from ds4maze.games.breakout.campaign import CAMPAIGN
from ds4maze.games.breakout.setup import BreakoutSetup
from ds4maze.games.breakout.view import BreakoutView
from ds4maze.graphics.geometry import Size

DEFINITION = GameDefinition(
    name="breakout",
    help=(
        "Break every block but the steel ones. Quick hits build a combo.",
        "Clearing a stage pays a bonus for time left and capsules caught.",
        "The racket follows the tilt or the mouse. Or tap {left} and {right} to nudge it, and hold them to carry it.",
        "{*stop} stops it from gliding on after a tap.",
        "Its ends send the ball off at an angle. {act}, Cross or a click serves.",
    ),
    options=(stage_option(len(CAMPAIGN.stages)), level_option(), pace_option()),
    make_options=BreakoutOptions,
    setup_type=BreakoutSetup,
    make_setup=make_setup,
    level_format=LevelFormat(LEGEND, Size(COLS, BLOCK_ROWS)),
    start=start,
    view=BreakoutView,
    autopilot=autopilot,
    campaign=CAMPAIGN,
    scoring=lambda _: POINTS,
    # Each press moves the racket one step, so it sets off at full speed and glides to a stop 3/4 of its width away.
    key_tap=KeyTap(again_ms=(20, 40, 60, 120, 200, 300, 420, 560)),
    tilt_use=TiltUse.SIDEWAYS,
    acts_in_play=True,
    follows_pointer=True,
    play_keys=lambda _: ("{left}/{right} move", "{act} serve"),
)
