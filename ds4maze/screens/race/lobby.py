"""The lobby, where people take the seats of a race and choose its game."""

from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.engine.match import Match
from ds4maze.input.party import Party
from ds4maze.play.race.entrants import Entrant
from ds4maze.play.race.tally import Tally
from ds4maze.widgets.console import Console


class Lineup(NamedTuple):
    """A board, and who races on it, by seat."""

    match: Match
    entrants: Sequence[Entrant]


def show_lobby(console: Console, party: Party, offered: Lineup, tally: Tally) -> Lineup | None:
    """Starts from what is offered. Returns the race that the players have agreed on, or None if they go back."""
    return offered
