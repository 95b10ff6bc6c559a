"""The seeded random numbers that rules and boards use.

Python promises to keep only the sequence of `Random.random`, so everything is built on that.
Frozen: old recordings replay only while each method draws exactly as it does now.
"""

from collections.abc import Sequence
from random import Random
from typing import Annotated, TypeVar

SEEDS = 2**32
Seed = Annotated[int, range(SEEDS)]

T = TypeVar("T")


class Dice:
    """The same seed gives the same answers, on every system and every version of Python."""

    def __init__(self, seed: int) -> None:
        self._source = Random(seed)  # and not its method, which a deep copy of a game would share

    def chance(self, percent: int) -> bool:
        return self._source.random() * 100 < percent

    def between(self, low: int, high: int) -> int:
        """A whole number, with both ends included."""
        return low + int(self._source.random() * (high - low + 1))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._source.random())
