"""Decide which packets of a stream are news. UDP may deliver a packet late, or twice."""

from typing import NamedTuple

_COUNTER_WRAP = 2**32

# Late packets come singly or in a burst. If they come in order for so long, the server has begun counting afresh.
RESTART_MS = 250
_RESTART_PACKETS = 3


class Position(NamedTuple):
    """Where a packet stands in its stream."""

    counter: int
    stamp_us: int

    def follows(self, other: "Position") -> bool:
        """Whether it was sent after the other. The stamp decides for a server that never advances its counter."""
        ahead = (self.counter - other.counter) % _COUNTER_WRAP
        if ahead == 0:
            return self.stamp_us > other.stamp_us
        return ahead < _COUNTER_WRAP // 2


class PacketOrder:
    """Accepts each packet that follows the newest so far, and starts again from those of a restarted server."""

    def __init__(self) -> None:
        self._newest: Position | None = None
        # The present run of packets that were all refused, though each followed the one before.
        self._last_refused: Position | None = None
        self._refused_count = 0
        self._refused_since_ms = 0.0

    def accept(self, position: Position, arrival_ms: float) -> bool:
        """Take note of a packet, and say whether to use it."""
        is_news = self._newest is None or position.follows(self._newest)
        if not is_news:
            self._note_refused(position, arrival_ms)
            if self._refused_count < _RESTART_PACKETS or arrival_ms - self._refused_since_ms < RESTART_MS:
                return False
        self._newest = position
        self._last_refused = None
        return True

    def _note_refused(self, position: Position, arrival_ms: float) -> None:
        last = self._last_refused
        if last is None:
            self._refused_count = 1
            self._refused_since_ms = arrival_ms
        elif position.follows(last):
            self._refused_count += 1
        self._last_refused = position
