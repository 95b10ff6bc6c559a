"""The rows of a board that is too long to keep, such as one with no bottom."""

from collections.abc import Callable, Mapping, Sequence
from typing import overload


class LongRows(Sequence[str]):
    """Each row is made when it is asked for, by a function of its number, unless it is among those `changed`.

    It never changes, so it equals only itself, and is its own copy.
    """

    def __init__(self, length: int, make_row: Callable[[int], str], changed: Mapping[int, str]) -> None:
        self.make_row = make_row
        self.changed = changed
        self._length = length

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[str]: ...
    def __getitem__(self, index: int | slice) -> str | Sequence[str]:
        numbers = range(self._length)
        if not isinstance(index, slice):
            return self.changed.get(index) or self.make_row(numbers[index])
        return self if numbers[index] == numbers else [self[y] for y in numbers[index]]
