"""Ask a DSU server to run a pad's motors. This is an unofficial part of the protocol, which a server may ignore."""

import threading
from contextlib import suppress
from math import inf

from ds4input.pads.dsu import packets
from ds4input.pads.dsu.channel import CLIENT_ID, Channel

REPEAT_S = 0.2  # the protocol wants the strength 2 to 10 times a second
STOP_REPEATS = 2  # in case the first request to stop is lost

_MOTORS = (0, 1)


class Rumble:
    """Keeps telling the server how hard one slot's motors should run. Two threads may call its methods."""

    def __init__(self, channel: Channel, slot: int) -> None:
        self._channel = channel
        self._slot = slot
        self._lock = threading.Lock()  # so that a repeat of the old strength cannot follow the new one
        self._strength = 0
        self._sent_s = -inf
        self._stops_to_repeat = 0

    def set(self, strength: int, now_s: float) -> None:
        with self._lock:
            if strength != self._strength:
                self._strength = strength
                self._stops_to_repeat = STOP_REPEATS
                self._send(now_s)

    def repeat_if_due(self, now_s: float) -> None:
        with self._lock:
            if now_s - self._sent_s < REPEAT_S:
                return
            if self._strength:
                self._send(now_s)
            elif self._stops_to_repeat:
                self._stops_to_repeat -= 1
                self._send(now_s)

    def _send(self, now_s: float) -> None:
        self._sent_s = now_s
        with suppress(OSError):
            for motor in _MOTORS:
                self._channel.send(packets.rumble_request(CLIENT_ID, self._slot, motor, self._strength))
