"""All who could play in a race: the two halves of the keyboard, and every pad."""

from ds4maze.input.event_queue import EventQueue
from ds4maze.input.keys.shared_keyboard import SharedKeyboard
from ds4maze.input.options import InputOptions
from ds4maze.input.party_pads import PartyPads
from ds4maze.input.player import Player
from ds4maze.storage.settings import Settings


class Party:
    """Adds a player to the event queue for each of them.

    The `host` is the player of games for one. It gives up its pad, and keeps the keys that are in neither half.
    """

    def __init__(self, events: EventQueue, host: Player, settings: Settings, options: InputOptions) -> None:
        self.letters = events.add_player(settings)  # W, A, S and D, with Space
        self.arrows = events.add_player(settings)  # with Enter
        self.keyboard = SharedKeyboard(host.keyboard, self.letters.keyboard, self.arrows.keyboard)
        self._events = events
        host.pad.stop_search()
        self.pads = PartyPads(events, settings, options)

    def player(self, number: int | None) -> Player | None:
        """The one whom an event is from, unless that is the host or nobody."""
        players = (self.letters, self.arrows, *self.pads.players)
        return next((player for player in players if player.number == number), None)

    def name_of(self, player: Player) -> str:
        """What a player steers with, in a word or two."""
        if player is self.letters:
            return self.keyboard.letters_name
        if player is self.arrows:
            return "arrows"
        return player.pad.last_name.partition(" (")[0]

    def close(self) -> None:
        self.pads.close()
        self._events.remove_player(self.letters)
        self._events.remove_player(self.arrows)
