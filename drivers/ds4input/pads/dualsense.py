"""The DualSense's and the Edge's reports: bytes in, values out. See `report.Codec`."""

from struct import Struct

from ds4input.pads.report import OUTPUT, Feedback, Link, Report, battery_percent, buttons, reduced, sealed

TICK_MS = 1 / 3000
TICK_WRAP = 1 << 32
CHECKED_SIZES = {0x31: 78}

# From byte 1 on USB and byte 2 on Bluetooth.
_STATE = Struct(
    "<4s3x"  # sticks; analogue triggers and a counter
    "HB5x"  # buttons
    "6h"  # gyro and accelerometer
    "Ix"  # clock
    "x3sx3s12x"  # two fingers
    "B"  # battery
)
_MICROPHONE = 2
_CHARGING, _FULL = 1, 2

# The output report's body, which follows a header that depends on the link.
_BODY_SIZE = 47
_FLAG0, _FLAG1, _WEAK, _STRONG, _FLAG2, _LIGHT_SETUP, _RGB = 0, 1, 2, 3, 38, 41, 44


def calibration_reports(link: Link) -> list[tuple[int, int]]:
    return [(0x05, 41)]


def decode(data: bytes, link: Link) -> Report | None:
    if data[0] == 0x31 and len(data) >= 2 + _STATE.size:
        return None if data[1] & 15 == _MICROPHONE else _state(data, 2, Link.BLUETOOTH)
    if data[0] != 0x01:
        return None
    if link is Link.BLUETOOTH or len(data) <= _STATE.size:
        return reduced(data)
    report = _state(data, 1, Link.USB)
    return report if any(report.motion) else None  # else it may be a reduced report, padded by Windows


def _state(data: bytes, start: int, link: Link) -> Report:
    sticks, low, high, *motion, ticks, first, second, power = _STATE.unpack_from(data, start)
    level, status = power & 15, power >> 4
    battery = 100 if status == _FULL else battery_percent(level) if status < _FULL else None
    held = buttons(low | high << 16)
    return Report(link, sticks, held, ticks, motion, battery, status == _CHARGING, first + second)


def encode(feedback: Feedback, link: Link) -> bytes:
    body = bytearray(_BODY_SIZE)
    body[_FLAG0], body[_WEAK], body[_STRONG] = 0x03, feedback.weak, feedback.strong
    if feedback.light:
        body[_FLAG1], body[_RGB:] = 0x04, feedback.light
    return _framed(body, link)


def claim_light(link: Link) -> list[bytes]:
    """The start-up animation holds the light bar until it is told to let go."""
    body = bytearray(_BODY_SIZE)
    body[_FLAG2] = body[_LIGHT_SETUP] = 0x02
    return [_framed(body, link)]


def _framed(body: bytearray, link: Link) -> bytes:
    if link is Link.BLUETOOTH:
        return sealed(OUTPUT, (b"\x31\x00\x10" + body).ljust(78, b"\0"))
    return b"\x02" + body
