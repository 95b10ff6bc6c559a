"""One open slot of a DSU server. It has a socket of its own, so several may be open at once."""

import time
from math import inf

from ds4input.pads.backend import Feedback, Link
from ds4input.pads.dsu import packets
from ds4input.pads.dsu.channel import CLIENT_ID, Channel
from ds4input.pads.dsu.decoder import Decoder
from ds4input.pads.dsu.rumble import Rumble
from ds4input.sample import Sample

READ_TIMEOUT_S = 0.1
RENEW_S = 1.0  # DS4Windows forgets a client that has not asked for 5 s
RETRY_S = 0.2  # while nothing comes, the request may have been lost, or the server may have restarted


class DsuConnection:
    """Keeps asking for one slot's stream, and reads it. `Connection`, in pads/backend.py, describes the public names.

    The protocol has no goodbye, so the server goes on sending for a few seconds after `close`.
    """

    link = Link.NETWORK
    calibrated = False  # a server does not say

    def __init__(self, channel: Channel, slot: int, start_ms: float = 0) -> None:
        self._channel = channel
        self._slot = slot
        self._decoder = Decoder(slot, start_ms)
        self._asked_s = -inf
        self._heard_s = -inf
        self._rumble = Rumble(channel, slot)

    @property
    def corrupt(self) -> int:
        return self._decoder.corrupt

    def read(self) -> Sample | None:
        now_s = time.perf_counter()
        self._ask_if_due(now_s)
        self._rumble.repeat_if_due(now_s)
        deadline_s = now_s + READ_TIMEOUT_S
        while now_s < deadline_s:
            datagram = self._channel.receive(deadline_s - now_s)
            now_s = time.perf_counter()
            if datagram is None:
                continue
            sample = self._decoder.decode(datagram, now_s * 1000)
            if sample is not None:
                self._heard_s = now_s
                return sample
        return None

    def ask_address(self) -> str | None:
        """A server gives addresses in its listing, or not at all."""
        return ""

    def send(self, feedback: Feedback) -> None:
        """The protocol has no light, and does not say which motor is which. So both run at the higher strength."""
        self._rumble.set(max(feedback.weak, feedback.strong), time.perf_counter())

    def close(self) -> None:
        self._channel.close()

    def _ask_if_due(self, now_s: float) -> None:
        is_streaming = now_s - self._heard_s < RETRY_S
        interval_s = RENEW_S if is_streaming else RETRY_S
        if now_s - self._asked_s >= interval_s:
            self._asked_s = now_s
            self._channel.send(packets.data_request(CLIENT_ID, self._slot))
