"""The wins of each seat over one race after another."""

from collections import Counter
from collections.abc import Sequence

from ds4maze.play.race.entrants import Entrant


class Tally:
    """A seat's wins belong to whoever sat in it, so a newcomer starts from none."""

    def __init__(self) -> None:
        self._wins: Counter[object] = Counter()

    def note_race(self, entrants: Sequence[Entrant], places: Sequence[int]) -> None:
        """Each of those who share first place gets a win, unless all do."""
        if max(places) == 1:
            return
        for seat, entrant in enumerate(entrants):
            if places[seat] == 1:
                self._wins[_identity(seat, entrant)] += 1

    def wins(self, entrants: Sequence[Entrant]) -> list[int]:
        return [self._wins[_identity(seat, entrant)] for seat, entrant in enumerate(entrants)]


def _identity(seat: int, entrant: Entrant) -> object:
    """A person keeps their wins in another seat."""
    return entrant.player or (seat, entrant.strength)
