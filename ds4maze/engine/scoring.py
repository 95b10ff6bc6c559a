"""What a game's score counts, and which of two scores is the better."""

from enum import StrEnum, auto
from typing import NamedTuple


class Better(StrEnum):
    """Which of two scores is the better."""

    LOWER = auto()
    HIGHER = auto()


class Scoring(NamedTuple):
    """A kind of score. Users' scores hold the unit, so it is never renamed."""

    unit: str
    better: Better

    def beats(self, score: int, other: int) -> bool:
        return score < other if self.better is Better.LOWER else score > other


TIME = Scoring("ms", Better.LOWER)
POINTS = Scoring("points", Better.HIGHER)
