"""A `GameDefinition` is all that the rest of the program knows about a game. Each game's package makes one.

The command line, the menu, the help, the scores and the recordings all follow from it.
"""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from typing import Generic, NamedTuple, TypeVar

from ds4maze.engine.game import Game, Setup
from ds4maze.engine.levels import Level
from ds4maze.engine.options import GameOptions, Option
from ds4maze.engine.script import Hints, Script
from ds4maze.engine.steering import TiltResponse
from ds4maze.engine.view import View
from ds4maze.graphics.geometry import Size

OptionsT = TypeVar("OptionsT", bound=GameOptions, covariant=True)
SetupT = TypeVar("SetupT", bound=Setup, covariant=True)
GameT = TypeVar("GameT", bound=Game, covariant=True)


class Better(StrEnum):
    """Which of two scores is the better."""

    LOWER = auto()
    HIGHER = auto()


class SetupRequest(NamedTuple):
    """What a setup is made from, besides the game's own options."""

    seed: int
    tilt: TiltResponse = TiltResponse()
    room: Size | None = None  # the columns and rows that the board has on screen, where there is one


class NewSetup(NamedTuple, Generic[OptionsT, SetupT]):
    """A setup that has just been made, with its name and what follows it."""

    setup: SetupT
    label: str  # the options in words. Scores are kept by this, so a label never changes
    next_options: OptionsT | None = None  # what a win offers next


class GameDefinition(NamedTuple, Generic[OptionsT, SetupT, GameT]):
    """One game: its options, how a setup is made from them, and the rules, view and autopilot that play it."""

    name: str
    help: tuple[str, ...]

    options: tuple[Option, ...]
    make_options: Callable[..., OptionsT]  # the NamedTuple with a field for each option, which is given by name
    setup_type: type[SetupT]  # its annotations check the setup in a recording
    make_setup: Callable[[OptionsT, SetupRequest], NewSetup[OptionsT, SetupT]]  # raises BadInput

    start: Callable[[SetupT], GameT]  # raises BadInput for a setup that cannot be played
    view: Callable[[GameT], View]
    autopilot: Callable[[GameT], Script]
    hints: Callable[[GameT], Hints] | None = None

    unit: str = "ms"  # of the score
    better: Better = Better.LOWER
    bundled_levels: Callable[[], Mapping[str, Level]] = dict  # what --level may name besides a file
    trim_for_id: Callable[[SetupT], SetupT] | None = None  # leaves out what does not tell one board from another
    latches_keys: bool = False  # where the terminal reports no releases, a direction lasts until another is pressed
    takes_mouse: bool = False


# Any game's definition, as code outside its package sees it. `Match` keeps each one together with its own setup.
SomeDefinition = GameDefinition[GameOptions, Setup, Game]
