"""Works out who chose Race in the menu, so that the lobby can open with them seated."""

from enum import Enum, auto

from ds4maze.engine.actions import Action
from ds4maze.input.party import Party
from ds4maze.input.player import Player


class Opener(Enum):
    """What Race was chosen with."""

    UNKNOWN = auto()
    ARROWS = auto()
    LETTERS = auto()
    PAD = auto()


_BY_KEY = {"enter": Opener.ARROWS, "space": Opener.LETTERS}


def opener_of(host: Player) -> Opener:
    """Call this straight after the press. Someone who has a pad may use the keys only for menus, so gets no seat."""
    if host.pad.connected:
        return Opener.PAD if Action.ACT in host.pad.grip.pose.actions else Opener.UNKNOWN
    return _BY_KEY.get(host.keyboard.last_key_name, Opener.UNKNOWN)


def player_for(opener: Opener, party: Party) -> Player | None:
    """Ask for a pad only once the first search has ended. Among several, it is not known which the menu had."""
    if opener is Opener.PAD:
        return party.pads.players[0] if len(party.pads.players) == 1 else None
    return {Opener.ARROWS: party.arrows, Opener.LETTERS: party.letters}.get(opener)
