"""Who sits where, while the lobby is open."""

from collections.abc import Sequence

from ds4maze.input.player import Player
from ds4maze.play.race.entrants import FEWEST_SEATS, MOST_SEATS, Entrant, Strength

_STRENGTHS = list(Strength)


def has_pad(player: Player) -> bool:
    """Whether they steer with a pad or a phone, even one that has dropped out. Anyone else has half of the keyboard."""
    return bool(player.pad.last_name)


def has_dropped_out(player: Player) -> bool:
    return has_pad(player) and not player.pad.connected


def is_bystander(player: Player | None, people: Sequence[Player]) -> bool:
    """A pad that has no seat has no say, unless the computer has every seat."""
    return player is not None and player.pad.connected and bool(people) and player not in people


def whose_tilt_selects(people: Sequence[Player]) -> Player | None:
    """Only the first person's tilt moves a selection, or else everybody's fidgeting would.

    A phone without buttons never does, since it rolls when a hand leaves it for the keyboard.
    """
    if people and people[0].pad.connected and not people[0].pad.may_lack_buttons:
        return people[0]
    return None


class Seating:
    """From two to four seats. The computer has each one that no person has.

    `halves` are the players of the keyboard's left and right. They sit in that order, so that their panes do too.
    """

    def __init__(self, entrants: Sequence[Entrant], halves: Sequence[Player] = ()) -> None:
        self.entrants = list(entrants)
        self._halves = halves
        self._brought_a_seat: set[Player | None] = set()

    @property
    def people(self) -> list[Player]:
        return [entrant.player for entrant in self.entrants if entrant.player]

    @property
    def next_seat(self) -> int | None:
        """The one that a newcomer would get: that of a pad that has dropped out, the computer's first, or a new one."""
        free = self._deserted_seats() or self._computer_seats()
        if free:
            return free[0]
        return len(self.entrants) if len(self.entrants) < MOST_SEATS else None

    def seat_of(self, player: Player | None) -> int | None:
        return next((seat for seat, entrant in enumerate(self.entrants) if player and entrant.player is player), None)

    def join(self, player: Player) -> bool:
        """Returns whether they got a seat. Nobody gets two."""
        seat = self.next_seat
        if seat is None or player in self.people:
            return False
        if seat == len(self.entrants):
            self.entrants.append(Entrant())
            self._brought_a_seat.add(player)
        self._brought_a_seat.discard(self.entrants[seat].player)
        self.entrants[seat] = self.entrants[seat]._replace(player=player)
        self._order_halves()
        return True

    def leave(self, player: Player) -> None:
        """The computer takes the seat back. A seat that was added for this person goes with them."""
        seat = self.seat_of(player)
        if seat is None:
            return
        if player in self._brought_a_seat and len(self.entrants) > FEWEST_SEATS:
            del self.entrants[seat]
        else:
            self.entrants[seat] = self.entrants[seat]._replace(player=None)
        self._brought_a_seat.discard(player)

    def add_seat(self) -> None:
        """It is the computer's, at the strength of its last seat."""
        free = self._computer_seats()
        if len(self.entrants) < MOST_SEATS:
            self.entrants.append(self.entrants[free[-1]] if free else Entrant())

    def remove_seat(self) -> None:
        """The computer's last seat goes, and those after it move up. A person's seat never goes."""
        free = self._computer_seats()
        if free and len(self.entrants) > FEWEST_SEATS:
            del self.entrants[free[-1]]

    def change_strength(self, seat: int, step: int) -> None:
        index = _STRENGTHS.index(self.entrants[seat].strength) + step
        self.entrants[seat] = Entrant(strength=_STRENGTHS[index % len(_STRENGTHS)])

    def _order_halves(self) -> None:
        """If they swap, a seat that was added for one of them goes with its new holder."""
        seats = [seat for seat, entrant in enumerate(self.entrants) if entrant.player in self._halves]
        if len(seats) < len(self._halves):
            return
        added = [seat for seat in seats if self.entrants[seat].player in self._brought_a_seat]
        self._brought_a_seat.difference_update(self._halves)
        for seat, half in zip(seats, self._halves, strict=True):
            self.entrants[seat] = self.entrants[seat]._replace(player=half)
            if seat in added:
                self._brought_a_seat.add(half)

    def _deserted_seats(self) -> list[int]:
        return [seat for seat, each in enumerate(self.entrants) if each.player and has_dropped_out(each.player)]

    def _computer_seats(self) -> list[int]:
        return [seat for seat, entrant in enumerate(self.entrants) if not entrant.player]
