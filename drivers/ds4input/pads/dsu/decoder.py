"""Turn the datagrams that come for one slot into samples, with no I/O."""

from ds4input.pads.clock import PadClock
from ds4input.pads.dsu import packets
from ds4input.pads.dsu.order import PacketOrder, Position
from ds4input.pads.dsu.pitch_sign import PitchSign
from ds4input.sample import Sample, Touch

NEAR_CENTRE = 64  # out of 127

_STICKS = (slice(0, 2), slice(2, 4))
_FINGERS = 2
_COORDINATE_BITS = 12  # in `Sample.touch`


class Decoder:
    """Keeps what is learnt from one slot's packets, such as their order, the time, and which sticks exist."""

    def __init__(self, slot: int, start_ms: float = 0) -> None:
        self.corrupt = 0
        self._slot = slot
        self._order = PacketOrder()
        self._clock = PadClock(start_ms)
        self._pitch_sign = PitchSign()
        self._stick_exists = [False] * len(_STICKS)
        self._finger_places = [bytes(3)] * _FINGERS

    def decode(self, datagram: bytes, arrival_ms: float) -> Sample | None:
        """Return the sample in a datagram, or None if it is damaged, late, or not this slot's data."""
        try:
            data = packets.decode(datagram)
        except packets.CorruptPacket:
            self.corrupt += 1
            return None
        if not isinstance(data, packets.PadData) or data.slot != self._slot:
            return None
        if not self._order.accept(Position(data.counter, data.stamp_us), arrival_ms):
            return None
        t_ms = self._clock.stamp(data.stamp_us / 1000, arrival_ms)
        return Sample(
            t_ms=t_ms,
            accel=data.accel,
            gyro=self._pitch_sign.corrected(t_ms, data.accel, data.gyro),
            buttons=data.buttons,
            sticks=self._existing_sticks(data.sticks),
            battery=data.battery,
            charging=data.charging,
            touch=self._touch_bytes(data.touches),
            triggers=data.triggers,
            touches=data.touches,
        )

    def _existing_sticks(self, sticks: tuple[int, ...]) -> tuple[int, ...]:
        """Centre each stick that has never been near its centre.

        A server with no sticks, such as the Steam Deck's, may leave their bytes zero, which is fully left and down.
        """
        values: list[int] = []
        for index, axes in enumerate(_STICKS):
            x, y = sticks[axes]
            if abs(x) < NEAR_CENTRE and abs(y) < NEAR_CENTRE:
                self._stick_exists[index] = True
            values += (x, y) if self._stick_exists[index] else (0, 0)
        return tuple(values)

    def _touch_bytes(self, touches: tuple[Touch, ...]) -> bytes:
        """Pack the fingers as a DualShock 4 does, for `ds4rd -T`. A lifted finger keeps its last place."""
        highest = 2**_COORDINATE_BITS - 1
        for index, touch in enumerate(touches):
            place = min(touch.x, highest) | min(touch.y, highest) << _COORDINATE_BITS
            self._finger_places[index] = place.to_bytes(3, "little")
        return b"".join(self._finger_places)
