"""The podium: who came where, the tally of wins, and what comes next."""

from collections.abc import Sequence
from enum import Enum, auto

from ds4maze.engine.match import Match
from ds4maze.screens.race.display import Lane
from ds4maze.widgets.console import Console


class AfterRace(Enum):
    """What the players choose on the podium."""

    REMATCH = auto()  # on a new board
    LOBBY = auto()  # to change the game or the seats
    WATCH = auto()
    MENU = auto()
    QUIT = auto()


def show_podium(
    console: Console,
    match: Match,
    lanes: Sequence[Lane],
    wins: Sequence[int],
    choices: Sequence[AfterRace],
    arrives: bool,
) -> AfterRace:
    """`wins` include this race's. It `arrives` with its moment, unless the players are coming back to it."""
    return AfterRace.QUIT
