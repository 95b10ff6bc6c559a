"""The cells that are free for food in a game of snake."""

from array import array
from collections.abc import Sequence


class FreeCells:
    """A set of cell numbers in which adding, removing and picking at random each take constant time.

    Frozen: food is picked by its index in `numbers`, so old recordings replay only while that keeps its order.
    """

    def __init__(self, numbers: Sequence[int], limit: int) -> None:
        self.numbers = array("l", numbers)
        self._slots = array("l", [0]) * limit  # each number's index in `numbers`
        for slot, number in enumerate(numbers):
            self._slots[number] = slot

    def copy(self) -> "FreeCells":
        other = FreeCells((), 0)
        other.numbers = self.numbers[:]
        other._slots = self._slots[:]
        return other

    def add(self, number: int) -> None:
        self._slots[number] = len(self.numbers)
        self.numbers.append(number)

    def remove(self, number: int) -> None:
        """The last number takes its slot, so that no other has to move."""
        slot = self._slots[number]
        last = self.numbers.pop()
        if last != number:
            self.numbers[slot] = last
            self._slots[last] = slot
