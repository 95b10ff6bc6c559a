"""Tells a held key's repeats from new presses, for terminals that send both alike.

The system repeats a key first after a delay of a quarter of a second or more, and then ten or more times a second,
which is faster than a finger taps. So the first repeat looks just like a second press, and the next gives both away.
"""

from enum import Enum, auto

SHORTEST_DELAY_S = 0.15
LONGEST_DELAY_S = 1.1
LONGEST_INTERVAL_S = 0.1  # between repeats. macOS's usual 90 ms is the slowest that systems come with
SHORTEST_INTERVAL_S = 0.008  # keys that come closer than this were typed earlier, and have been held up on their way
REPEATS_WITHOUT_DELAY = 3  # so many in quick succession prove a hold that began before we were listening


class Guess(Enum):
    PRESS = auto()
    UNSURE = auto()  # it was a press, unless the next is a repeat
    REPEAT = auto()


class RepeatDetector:
    """Give it every key that may be a press. Only the key that was pressed last can be repeating."""

    def __init__(self) -> None:
        self.interval_s = LONGEST_INTERVAL_S  # between the repeats of the present or the last hold
        self.delays_seen = 0  # how many of this key's presses in a row have come after a pause like the delay
        self._key: object = None
        self._at_s = 0.0
        self._last = Guess.PRESS
        self._has_repeated = False  # since the key's first press
        self._needed = REPEATS_WITHOUT_DELAY  # how many more quick ones would prove a hold

    @property
    def is_repeating(self) -> bool:
        return self._key is not None and self._last is Guess.REPEAT

    def guess(self, key: object, at_s: float) -> Guess:
        gap_s = at_s - self._at_s
        if key != self._key or gap_s > LONGEST_DELAY_S:
            self._last = self._first_press()
        elif gap_s >= SHORTEST_DELAY_S:
            self._last = self._after_delay()
        elif self._last is not Guess.REPEAT:
            self._last = self._soon_after(gap_s)
        elif gap_s > SHORTEST_INTERVAL_S:
            self.interval_s += (gap_s - self.interval_s) / 4  # smoothed, since a link delays some more than others
        self._key = key
        self._at_s = at_s
        return self._last

    def forget(self) -> None:
        """The key is known to be up, so the next is a press."""
        self._key = None

    def _first_press(self) -> Guess:
        self._needed = REPEATS_WITHOUT_DELAY
        self._has_repeated = False
        self.delays_seen = 0
        return Guess.PRESS

    def _after_delay(self) -> Guess:
        self._needed = 1
        self.delays_seen += 1
        return Guess.UNSURE

    def _soon_after(self, gap_s: float) -> Guess:
        if gap_s < SHORTEST_INTERVAL_S and self._has_repeated:
            return Guess.REPEAT  # the link stalled in the middle of a hold, and is catching up
        if not SHORTEST_INTERVAL_S <= gap_s <= LONGEST_INTERVAL_S:
            return self._first_press()
        self._needed -= 1
        if self._needed:
            return Guess.UNSURE
        self.interval_s = gap_s
        self._has_repeated = True
        return Guess.REPEAT
