"""Reads every pad at once, each for a player of its own."""

from ds4input import InputError
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.events import Wait
from ds4maze.input.options import InputOptions
from ds4maze.input.player import Player
from ds4maze.storage.settings import Settings


class PartyPads:
    """Searches from now until it is closed, unless the options say keyboard only.

    A pad keeps its player for good: PAD_LOST and PAD_FOUND come with that player's number. So does SHAKEN.
    """

    def __init__(self, events: EventQueue, settings: Settings, options: InputOptions) -> None:
        self.players: list[Player] = []  # one for each pad that has been found, whether or not it is still there
        self.problem = ""  # why a pad that is present cannot be used

    def wait_for(self, count: int, wait: Wait) -> list[Player]:
        """The players of the first pads in `doctor`'s order. Raises InputError if the first search finds too few."""
        raise InputError("too few pads")

    def close(self) -> None:
        """Stop the motors, release the pads, and take their players off the event queue."""
