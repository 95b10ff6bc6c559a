"""Who can sit in a race's seats, and what tells the seats apart."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from ds4maze.input.player import Player


class Strength(StrEnum):
    """How well the computer plays."""

    EASY = auto()
    FAIR = auto()
    HARD = auto()


class Entrant(NamedTuple):
    """A person, with their pad or their half of the keyboard. With no player, it is the computer."""

    player: "Player | None" = None
    strength: Strength = Strength.FAIR  # of the computer


class SeatStyle(NamedTuple):
    """What one seat is known by. The mark tells it from the others where there is no colour."""

    number: int  # from 1. It is the mark where there is no Unicode
    colour: str
    mark: str
    light: tuple[int, int, int]  # of the pad's light bar

    @property
    def name(self) -> str:
        return f"P{self.number}"


SEAT_STYLES = (
    SeatStyle(1, "blue", "●", (0, 48, 200)),
    SeatStyle(2, "red", "▲", (200, 0, 0)),
    SeatStyle(3, "green", "■", (0, 160, 16)),
    SeatStyle(4, "pink", "◆", (180, 0, 110)),
)
FEWEST_SEATS = 2
MOST_SEATS = len(SEAT_STYLES)
