"""Tracks which directions are held. Every hold has an end, so no key can stick, whatever the terminal does."""

from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.engine.actions import OPPOSITE
from ds4maze.terminal.keys import Encoding

KeyId = tuple[Encoding, int]  # the same for a key's press, repeats and release


class Hold(NamedTuple):
    """One key's directions, and the times between which they count as held unless more is heard of it."""

    ways: Sequence[str]
    start_s: float
    end_s: float
    awaits_release: bool = False  # the terminal is trusted to report one, so `end_s` is only a last resort


class Holds:
    """The holds of one keyboard, by key. Call `update` after changing them, and again at `next_change_s`."""

    def __init__(self) -> None:
        self.held: frozenset[str] = frozenset()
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

    def lost_releases(self, now_s: float) -> list[KeyId]:
        """The keys whose release has been awaited in vain."""
        return [key for key, hold in self._holds.items() if hold.awaits_release and hold.end_s <= now_s]

    def update(self, now_s: float) -> None:
        self._holds = {key: hold for key, hold in self._holds.items() if hold.end_s > now_s}
        held: set[str] = set()
        changes_s = []
        for hold in self._holds.values():
            changes_s.append(hold.end_s)
            if hold.start_s > now_s:
                changes_s.append(hold.start_s)
                continue
            for way in hold.ways:
                held.discard(OPPOSITE[way])  # of two opposites, the later wins
                held.add(way)
        self.held = frozenset(held)
        self.next_change_s = min(changes_s, default=None)
