"""The DualShock 4's reports: bytes in, values out. See `report.Codec`."""

from struct import Struct

from ds4input.pads.report import OUTPUT, Feedback, Link, Report, battery_percent, buttons, reduced, sealed

TICK_MS = 16 / 3000
TICK_WRAP = 1 << 16
CHECKED_SIZES = dict(enumerate((78, 142, 206, 270, 334, 398, 462, 526, 547), start=0x11))

# From byte 1 on USB and byte 3 on Bluetooth.
_STATE = Struct(
    "<4s"  # sticks
    "HB2x"  # buttons, with a counter in the top six bits; analogue triggers
    "Hx"  # clock; temperature
    "6h5x"  # gyro and accelerometer
    "BB3x"  # battery; dongle status
    "x3sx3s"  # two fingers
)
_HAS_STATE = 0x80
_CABLE = 0x10
_DONGLE_EMPTY = 0x04
_FULL = 11
_RUMBLE, _LIGHT = 0x01, 0x02


def calibration_reports(link: Link) -> list[tuple[int, int]]:
    return [(0x05, 41), (0x02, 37)] if link is Link.BLUETOOTH else [(0x02, 37)]


def decode(data: bytes, link: Link) -> Report | None:
    if data[0] in CHECKED_SIZES and len(data) >= 3 + _STATE.size:
        # Some pads leave the whole header zero.
        return _state(data, 3, Link.BLUETOOTH) if data[1] & _HAS_STATE or not data[1] else None
    if data[0] != 0x01:
        return None
    if link is Link.BLUETOOTH or len(data) <= _STATE.size:
        return reduced(data)
    return _state(data, 1, Link.USB)


def _state(data: bytes, start: int, link: Link) -> Report | None:
    sticks, low, high, ticks, *motion, power, dongle, first, second = _STATE.unpack_from(data, start)
    if link is Link.USB and dongle & _DONGLE_EMPTY:
        return None
    level = power & 15
    battery = battery_percent(level) if level <= _FULL else None
    charging = bool(power & _CABLE) and level < _FULL
    return Report(link, sticks, buttons(low | (high & 3) << 16), ticks, motion, battery, charging, first + second)


def encode(feedback: Feedback, link: Link) -> bytes:
    flags = _RUMBLE | (_LIGHT if feedback.light else 0)
    body = bytes([flags, 0, 0, feedback.weak, feedback.strong, *(feedback.light or ())])
    if link is Link.BLUETOOTH:  # 0xC4: state and CRC present, and a report every 4 ms, please
        return sealed(OUTPUT, (b"\x11\xc4\x00" + body).ljust(78, b"\0"))
    return (b"\x05" + body).ljust(32, b"\0")


def claim_light(link: Link) -> list[bytes]:
    return []
