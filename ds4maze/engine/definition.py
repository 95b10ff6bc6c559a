"""A `GameDefinition` is all that the rest of the program knows about a game. Each game's package makes one.

The command line, the menu, the help, the scores and the recordings all follow from it.
"""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from ds4maze.engine.campaign import Campaign
from ds4maze.engine.game import Game, Outcome, Setup
from ds4maze.engine.levels import Level, LevelFormat
from ds4maze.engine.options import GameOptions, Option
from ds4maze.engine.scoring import TIME, Scoring
from ds4maze.engine.script import Hints, Script
from ds4maze.engine.steering import TiltResponse
from ds4maze.engine.view import View
from ds4maze.graphics.geometry import Size

OptionsT = TypeVar("OptionsT", bound=GameOptions, covariant=True)
SetupT = TypeVar("SetupT", bound=Setup, covariant=True)
GameT = TypeVar("GameT", bound=Game, covariant=True)


class KeyTap(NamedTuple):
    """What one press of a direction key does in a game, where the terminal reports no releases.

    There a tap and a hold look alike until the system starts to repeat the key, up to two thirds of a second later.
    So a press must be a fair nudge if it was a tap, and keep things moving meanwhile if it was a hold.
    """

    held_ms: int = 0  # the direction counts as held for this long
    kick_ms: int = 0  # for so much of that it pushes as a stick at its end does
    creep_push: int = 0  # and then by this percentage. With none, it pushes as any held key does
    catch_up_percent: int = 0  # a hold starts with a full push, for this much of the time that its repeats took to come
    again_ms: tuple[int, ...] = ()  # it is pressed again at these times
    hold_after_ms: int = 0  # a hold starts no sooner than this after the last press, to keep the game's pace
    must_be_sure: bool = False  # each press is a move that counts, so one that may be a repeat waits a moment


class TiltUse(Enum):
    """What a screen does with tilt. It decides which movements of a hand can be left out as not meant."""

    STEERS = auto()  # every direction must act at once
    SIDEWAYS = auto()  # only roll steers
    DIVES = auto()  # roll steers, but a forward tilt only hurries the game, so it can wait a moment
    FLICKS = auto()  # each tilt is one move
    MENU = auto()  # each tilt is one step, and nobody keeps to a neutral pose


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
    is_seeded: bool = False  # another seed would give another board
    warnings: tuple[str, ...] = ()  # of options that were given and do nothing


class GameDefinition(NamedTuple, Generic[OptionsT, SetupT, GameT]):
    """One game: its options, how a setup is made from them, and the rules, view and autopilot that play it."""

    name: str
    help: tuple[str, ...]  # paragraphs. An action's name in braces stands for its key

    options: tuple[Option, ...]
    make_options: Callable[..., OptionsT]  # the NamedTuple with a field for each option, which is given by name
    setup_type: type[SetupT]  # its annotations check the setup in a recording
    make_setup: Callable[[OptionsT, SetupRequest], NewSetup[OptionsT, SetupT]]  # raises BadInput

    start: Callable[[SetupT], GameT]  # raises BadInput for a setup that cannot be played
    view: Callable[[GameT], View]
    autopilot: Callable[[GameT], Script]
    campaign: Campaign
    hints: Callable[[GameT], Hints] | None = None
    # Where the autopilot plays a long game, this one goes straight for the finish or the next bite, from any state.
    direct_autopilot: Callable[[GameT], Script] | None = None

    scoring: Callable[[SetupT], Scoring] = lambda _: TIME
    level_format: LevelFormat | None = None  # of a game that takes --level
    bundled_levels: Callable[[], Mapping[str, Level]] = dict  # what --level may name besides a file
    trim_for_id: Callable[[SetupT], SetupT] | None = None  # leaves out what does not tell one board from another
    key_tap: KeyTap = KeyTap()
    tilt_use: TiltUse = TiltUse.STEERS
    acts_in_play: bool = False  # Enter and Space are hit in a hurry, so the result screen ignores them at first
    is_puzzle: bool = False  # nothing moves by itself, and the countdown keeps off all of the board
    takes_mouse: bool = False
    follows_pointer: bool = False  # the mouse's place is in its controls, and a click anywhere is `act`
    # For the footer, the most needed first. Each is a key or keys, written as in `help`, then a space and a verb.
    play_keys: Callable[[SetupT], tuple[str, ...]] = lambda _: ()
    shows_board_after: Outcome | None = None  # the board is worth a look after this, so the result keeps off it


# Any game's definition, as code outside its package sees it. `Match` keeps each one together with its own setup.
SomeDefinition = GameDefinition[GameOptions, Setup, Game]
