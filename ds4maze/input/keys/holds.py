"""Tracks which directions are held. Every hold has an end, so no key can stick, whatever the terminal does."""

from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE
from ds4maze.graphics.geometry import Point
from ds4maze.input.stick import CENTRED
from ds4maze.terminal.keys import Encoding

FULL_PUSH = 100

KeyId = tuple[Encoding, int]  # the same for a key's press, repeats and release


class Hold(NamedTuple):
    """One key's directions, and the times between which they count as held unless more is heard of it."""

    ways: Sequence[str]
    start_s: float
    end_s: float
    awaits_release: bool = False  # the terminal is trusted to report one, so `end_s` is only a last resort
    full_until_s: float = 0  # until then it pushes as a stick at its end does
    later_push: int = 0  # and then by this percentage. With none, it pushes as any held key does
    has_repeated: bool = False  # so it is no tap, though no release is going to end it
    is_carried: bool = False  # someone else's key has stopped its repeats

    def push_at(self, now_s: float) -> int:
        return FULL_PUSH if now_s < self.full_until_s else self.later_push


class Holds:
    """The holds of one keyboard, by key. Call `update` after changing them, and again at `next_change_s`."""

    def __init__(self) -> None:
        self.held: frozenset[str] = frozenset()
        self.stick = CENTRED  # it stands in for what is held, while the newest hold has a push of its own
        self.next_change_s: float | None = None
        self._holds: dict[KeyId, Hold] = {}  # the oldest first

    def set(self, key: KeyId, hold: Hold) -> None:
        self._holds.pop(key, None)
        self._holds[key] = hold

    def release(self, key: KeyId) -> None:
        self._holds.pop(key, None)

    def release_all(self) -> None:
        self._holds.clear()

    def release_guessed(self) -> None:
        """End the holds that no release is going to end."""
        self._holds = {key: hold for key, hold in self._holds.items() if hold.awaits_release}

    def prolong_awaited(self, end_s: float) -> None:
        """Put off the last resort of every hold that awaits its release."""
        for key, hold in self._holds.items():
            if hold.awaits_release:
                self._holds[key] = hold._replace(end_s=end_s)

    def carry_on(self, now_s: float, end_s: float) -> None:
        """Keep the holds that only their repeats were keeping."""
        for key, hold in self._holds.items():
            if hold.has_repeated and hold.end_s > now_s:
                self._holds[key] = hold._replace(end_s=end_s, is_carried=True)

    def release_carried(self) -> None:
        self._holds = {key: hold for key, hold in self._holds.items() if not hold.is_carried}

    def lost_releases(self, now_s: float) -> list[KeyId]:
        """The keys whose release has been awaited in vain."""
        return [key for key, hold in self._holds.items() if hold.awaits_release and hold.end_s <= now_s]

    def update(self, now_s: float) -> None:
        if not self._holds and self.next_change_s is None:  # nothing was held last time either
            return
        self._holds = {key: hold for key, hold in self._holds.items() if hold.end_s > now_s}
        pushes: dict[str, int] = {}  # for each way that is held
        newest_push = 0
        changes_s = []
        for hold in self._holds.values():
            changes_s.append(hold.end_s)
            if hold.start_s > now_s:
                changes_s.append(hold.start_s)
                continue
            if hold.full_until_s > now_s:
                changes_s.append(hold.full_until_s)
            newest_push = hold.push_at(now_s)
            for way in hold.ways:
                pushes.pop(OPPOSITE[way], None)  # of two opposites, the later wins
                pushes[way] = newest_push
        self.held = frozenset(pushes)
        self.stick = _as_stick(pushes) if newest_push else CENTRED
        self.next_change_s = min(changes_s, default=None)


def _as_stick(pushes: dict[str, int]) -> Point:
    right = sum(DIRECTIONS[way][0] * push for way, push in pushes.items())
    down = sum(DIRECTIONS[way][1] * push for way, push in pushes.items())
    return right, down
