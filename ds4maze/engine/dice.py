"""Seeded randomness. Python promises to keep only `Random.random`'s sequence, so all is built on that."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, TypeVar

SEEDS = 2**32
Seed = Annotated[int, range(SEEDS)]

T = TypeVar("T")


class Dice:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def chance(self, percent: int) -> bool:
        return self._random() * 100 < percent

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + int(self._random() * (high - low + 1))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())
