"""What the rest of the program knows about the slider: its help, its options and its parts."""

from ds4maze.engine.definition import GameDefinition, KeyTap, TiltUse
from ds4maze.engine.game import Outcome
from ds4maze.engine.options import Option, size_between, stage_option
from ds4maze.games.slider.autopilot import autopilot, hints
from ds4maze.games.slider.boards import SIZE, SliderOptions, make_setup, parse_board, trim_for_id
from ds4maze.games.slider.campaign import CAMPAIGN, MOVES
from ds4maze.games.slider.rules import MAX_SIDE, MIN_SIDE, Slider, SliderSetup
from ds4maze.games.slider.view import SliderView
from ds4maze.graphics.geometry import Size


def _play_keys(setup: SliderSetup) -> tuple[str, ...]:
    if setup.cursor:
        return "{left}/{right}/{up}/{down} select", "{act} slide", "{undo} undo", "{hint} hint"
    return "{left}/{right}/{up}/{down} slide", "{undo} undo", "{hint} hint"


DEFINITION = GameDefinition(
    name="slider",
    help=(
        "Put the tiles in order in as few moves as you can. A stage's par is what the solver takes.",
        "A tilt or a direction slides a tile that way; return to level for the next. Or click a tile.",
        "With a cursor, move it and press {act} or Cross.",
        "{undo} or L1 undoes, and {redo} or R1 redoes. {hint} or Triangle hints, and again follows the hint.",
        "Hinted games set no best, and earn bronze at most.",
    ),
    options=(
        Option(
            "--size",
            f"the board in tiles ({SIZE})",
            "COLSxROWS",
            size_between(MIN_SIDE, MAX_SIDE),
            choices=tuple(Size(side, side) for side in (4, 5, 6, 8, 10, 3)),
        ),
        Option("--board", "a position, row by row, with 0 for the gap", '"1 2 3 ... 0"', parse_board),
        Option("--cursor", "select a tile, then slide it with Enter or Cross", choices=(False, True)),
        stage_option(len(CAMPAIGN.stages)),
    ),
    make_options=SliderOptions,
    setup_type=SliderSetup,
    make_setup=make_setup,
    start=Slider,
    view=SliderView,
    autopilot=autopilot,
    campaign=CAMPAIGN,
    hints=hints,
    scoring=lambda _: MOVES,
    trim_for_id=trim_for_id,
    is_puzzle=True,
    takes_mouse=True,
    key_tap=KeyTap(must_be_sure=True),
    tilt_use=TiltUse.FLICKS,
    play_keys=_play_keys,
    shows_board_after=Outcome.WON,  # for the whole picture
)
