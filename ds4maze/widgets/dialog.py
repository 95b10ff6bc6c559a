"""A dialog has some lines and a row of buttons. This says what it holds; `asking.py` shows it."""

from collections.abc import Container, Mapping, Sequence
from enum import Enum, auto
from types import MappingProxyType
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from ds4maze.engine.actions import Action
from ds4maze.input.events import Change
from ds4maze.widgets.box import Line

if TYPE_CHECKING:
    from ds4maze.widgets.emblems import Emblem
    from ds4maze.widgets.icons import Icon
    from ds4maze.widgets.medals import Badge

SELECTION_STEPS = {Action.LEFT: -1, Action.UP: -1, Action.RIGHT: 1, Action.DOWN: 1}

AnswerT = TypeVar("AnswerT")


class Place(Enum):
    """Where in the window a dialog is."""

    TOP = auto()
    MIDDLE = auto()
    BOTTOM = auto()
    # These are on both sides of the board if there is room. They are as BOTTOM where their words fit nowhere else.
    OFF_THE_BOARD = auto()  # or else in a strip of two rows
    OFF_THE_TOP = auto()  # or else in a low band, or that strip

    @property
    def spares_board(self) -> bool:
        return self in (Place.OFF_THE_BOARD, Place.OFF_THE_TOP)


class Heading(NamedTuple):
    """A word or a number in large lettering. The lines must say as much, since a small window leaves it out."""

    text: str = ""
    colours: tuple[str, ...] = ("white",)  # of its letters, by turns


class Dialog(NamedTuple, Generic[AnswerT]):
    """A question, and the answer that each button and each shortcut gives."""

    lines: Sequence[Line]  # the smallest window loses the last ones first
    buttons: Mapping[str, AnswerT]  # by label
    shortcuts: Mapping[Action | Change, AnswerT]
    selected: int = 0  # at first
    place: Place = Place.MIDDLE
    ignored_at_first: Container[Action | Change] = ()  # presses that may be meant for the game that has just ended
    title: str = ""
    colour: str = "cyan"  # of the frame and the title
    badges: Sequence["Badge"] = ()  # beneath the lines
    heading: Heading = Heading()
    score: Heading = Heading()  # beneath the heading, or in its place
    emblem: "Emblem | None" = None
    icons: Mapping[AnswerT, "Icon"] = MappingProxyType({})  # shown only if every button has one
    spares_player: bool = False  # at the TOP or the BOTTOM, it takes a lower form rather than cover the player
    short_lines: Sequence[Line] = ()  # in place of the title and the lines, on a narrow card
    arrives: bool = True  # with a brief motion. One that the player comes back to does not
