"""Build the requests of the DSU protocol and read its answers, with no I/O.

Numbers are little-endian. What is read comes out in the axes and units of a `Sample`.
"""

import zlib
from struct import Struct
from typing import NamedTuple

from ds4input.sample import Touch, Vector

SLOTS = range(4)

_FROM_CLIENT = b"DSUC"
_FROM_SERVER = b"DSUS"
_VERSION = 1001

# The kinds of message. An answer has the kind of its request.
_LIST_SLOTS = 0x100001
_PAD_DATA = 0x100002
_RUMBLE = 0x110002  # an unofficial extension

_HEADER = Struct(
    "<4s"  # who sends it
    "H"  # the protocol's version
    "H"  # the packet's size, less _UNCOUNTED_BYTES
    "I"  # CRC-32 of the whole packet, with this field zero
    "I"  # the sender's ID
    "I"  # the kind of message
)
_UNCOUNTED_BYTES = 16
_CRC = slice(8, 12)

_SLOT_LIST = Struct("<i4B")  # how many slots are asked about, and which
_CHOICE = Struct("<BB6x")  # how the pad is chosen, its slot, and its MAC address, which is left zero
_BY_SLOT = 1

# Both kinds of answer begin with this.
_SLOT = Struct(
    "<B"  # the slot
    "B"  # its state
    "2x"  # the pad's kind of gyro, and its link to the server
    "6s"  # its MAC address
    "B"  # its battery
)
_CONNECTED = 2

_STATE = Struct(
    "<B"  # 1 if the pad is active
    "I"  # the packet counter
    "H"  # the bits of _BUTTON_BITS
    "BB"  # PS, and the touchpad's click
    "4s"  # left stick x, y, right stick x, y
    "12s"  # the pressure on each of _PRESSURES
    "12s"  # two of _TOUCH
    "Q"  # microseconds, from any origin
    "3f"  # the accelerometer's X, Y and Z
    "3f"  # the gyro's pitch, yaw and roll
)
_TOUCH = Struct("<BBHH")  # whether the finger is down, its ID, x and y

_BUTTON_BITS = (
    *("share", "l3", "r3", "options", "up", "right", "down", "left"),
    *("l2", "r2", "l1", "r1", "triangle", "circle", "cross", "square"),
)
_PRESSURES = ("left", "down", "right", "up", "square", "cross", "circle", "triangle", "r1", "l1", "r2", "l2")
_TRIGGERS = ("l2", "r2")
_TRIGGER_PRESSED = 32  # a trigger that nobody touches may rest a little above zero
_FULL_PRESSURE = 255

_BATTERY_PERCENT = {1: 5, 2: 25, 3: 50, 4: 75, 5: 100, 0xEF: 100}  # the protocol has only these steps
_CHARGING = 0xEE

# No pad or phone can measure more.
_MOST_G = 100
_MOST_DPS = 10_000


class CorruptPacket(Exception):
    """An answer is cut short, fails its checksum, or holds a reading that no sensor gives."""


class SlotInfo(NamedTuple):
    """The answer about one slot."""

    slot: int
    connected: bool
    mac: bytes  # zeros if the server gives none


class PadData(NamedTuple):
    """The state of the pad in one slot. Fields that a `Sample` has too mean the same here."""

    slot: int
    counter: int
    stamp_us: int
    accel: Vector
    gyro: Vector
    buttons: frozenset[str]
    sticks: tuple[int, ...]
    triggers: tuple[int, int]
    touches: tuple[Touch, ...]
    battery: int | None
    charging: bool


def request(client_id: int, kind: int, body: bytes) -> bytes:
    """Put a header, with its checksum, before the body of a request."""
    length = _HEADER.size + len(body) - _UNCOUNTED_BYTES
    unchecked = _HEADER.pack(_FROM_CLIENT, _VERSION, length, 0, client_id, kind) + body
    return _HEADER.pack(_FROM_CLIENT, _VERSION, length, _crc(unchecked), client_id, kind) + body


def slots_request(client_id: int) -> bytes:
    """Ask about every slot. One answer comes for each."""
    return request(client_id, _LIST_SLOTS, _SLOT_LIST.pack(len(SLOTS), *SLOTS))


def data_request(client_id: int, slot: int) -> bytes:
    """Ask for a few seconds of one slot's stream."""
    return request(client_id, _PAD_DATA, _CHOICE.pack(_BY_SLOT, slot))


def rumble_request(client_id: int, slot: int, motor: int, strength: int) -> bytes:
    """Ask for one motor to run for a moment, at a strength from 0 to 255."""
    return request(client_id, _RUMBLE, _CHOICE.pack(_BY_SLOT, slot) + bytes([motor, strength]))


def decode(datagram: bytes) -> SlotInfo | PadData | None:
    """Read an answer. Return None for anything else, or for the data of a pad that has gone. Raises CorruptPacket."""
    if not datagram.startswith(_FROM_SERVER):
        return None
    if len(datagram) < _HEADER.size:
        raise CorruptPacket
    _, version, length, crc, _, kind = _HEADER.unpack_from(datagram)
    size = length + _UNCOUNTED_BYTES
    packet = datagram[:size]
    if len(packet) < size or crc != _crc(packet):
        raise CorruptPacket
    if version != _VERSION or kind not in (_LIST_SLOTS, _PAD_DATA):
        return None

    body = packet[_HEADER.size :]
    needed = _SLOT.size + _STATE.size if kind == _PAD_DATA else _SLOT.size
    if len(body) < needed:
        raise CorruptPacket
    slot, state, mac, battery = _SLOT.unpack_from(body)
    if slot not in SLOTS:
        return None
    if kind == _LIST_SLOTS:
        return SlotInfo(slot, state == _CONNECTED, mac)
    return _decode_state(body[_SLOT.size :], slot, battery) if state == _CONNECTED else None


def _crc(packet: bytes) -> int:
    return zlib.crc32(packet[: _CRC.start] + bytes(4) + packet[_CRC.stop :])


def _decode_state(data: bytes, slot: int, battery: int) -> PadData | None:
    active, counter, bits, ps, click, sticks, pressure_bytes, fingers, stamp_us, *motion = _STATE.unpack_from(data)
    if not active:
        return None
    accel, gyro = _decode_motion(motion)
    pressures = dict(zip(_PRESSURES, pressure_bytes, strict=True))
    buttons = _held_buttons(bits, pressures, ps, click)
    left_x, left_y, right_x, right_y = sticks  # the centre is 128, and up is positive
    return PadData(
        slot=slot,
        counter=counter,
        stamp_us=stamp_us,
        accel=accel,
        gyro=gyro,
        buttons=buttons,
        sticks=(left_x - 128, 127 - left_y, right_x - 128, 127 - right_y),
        triggers=(_trigger("l2", pressures, buttons), _trigger("r2", pressures, buttons)),
        touches=tuple(Touch(number, x, y) for down, number, x, y in _TOUCH.iter_unpack(fingers) if down),
        battery=_BATTERY_PERCENT.get(battery),
        charging=battery == _CHARGING,
    )


def _decode_motion(motion: list[float]) -> tuple[Vector, Vector]:
    """Return the accelerometer and the gyro. The protocol's gyro is not in the frame of its accelerometer."""
    x, y, z, pitch, yaw, roll = motion
    # NaN is less than nothing, so it fails these comparisons too.
    possible_accel = all(abs(force) < _MOST_G for force in (x, y, z))
    possible_gyro = all(abs(rate) < _MOST_DPS for rate in (pitch, yaw, roll))
    if not (possible_accel and possible_gyro):
        raise CorruptPacket
    # Negating a zero would give one that prints as "-0.0".
    return (0 - x, 0 - y, 0 - z), (pitch, 0 - yaw, 0 - roll)


def _held_buttons(bits: int, pressures: dict[str, int], ps: int, click: int) -> frozenset[str]:
    """Most buttons are sent both as a bit and as a pressure. A server may fill in only one, so either counts."""
    held = {name for bit, name in enumerate(_BUTTON_BITS) if bits & (1 << bit)}
    for name, pressure in pressures.items():
        least = _TRIGGER_PRESSED if name in _TRIGGERS else 1
        if pressure >= least:
            held.add(name)
    # Only the lowest bit of these counts, because WiiMoteDSU sends 128 for a PS button that is not held.
    if ps & 1:
        held.add("ps")
    if click & 1:
        held.add("touchpad")
    return frozenset(held)


def _trigger(name: str, pressures: dict[str, int], buttons: frozenset[str]) -> int:
    """A trigger that is held with no pressure is only a switch, so it counts as fully pulled."""
    if name in buttons and not pressures[name]:
        return _FULL_PRESSURE
    return pressures[name]
