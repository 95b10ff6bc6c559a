"""The codec of the DualShock 4: it reads that pad's input reports and builds its output reports.

`Codec`, in report.py, describes the public names of this module.
"""

from struct import Struct

from ds4input.pads.backend import Feedback, Link
from ds4input.pads.sony.crc import OUTPUT, with_crc
from ds4input.pads.sony.report import (
    BASIC_INPUT_ID,
    BLUETOOTH_SIZE,
    DUALSHOCK_BUTTON_MASK,
    LOW_NIBBLE,
    Report,
    RumbleMode,
    battery_percent,
    button_names,
    decode_short_report,
)

TICK_MS = 16 / 3000
TICK_WRAP = 1 << 16
LIGHT_ANIMATION_MS = 0
CLONES_RUMBLE_ONLY_WITH_LIGHT = True
# On Bluetooth, the IDs 0x11 to 0x19 are the same input report with more and more room for audio.
CRC_REPORT_SIZES = dict(enumerate((78, 142, 206, 270, 334, 398, 462, 526, 547), start=0x11))

# The pad's state, which starts at a different byte of the input report on each link.
_STATE = Struct(
    "<4s"  # sticks
    "HB2s"  # buttons, with a counter in the top six bits; analogue triggers
    "Hx"  # clock; temperature
    "6h5x"  # gyro and accelerometer
    "BBx"  # battery; dongle status
    "Bx"  # the number of touchpad scans; the time of the first
    "8s"  # two fingers
)
_USB_START = 1
_BLUETOOTH_START = 3
_HAS_STATE = 0x80  # in byte 1 of a Bluetooth report
_CABLE = 0x10  # in the battery byte
_FULL_LEVEL = 11  # a higher level is a fault
_DONGLE_EMPTY = 0x04  # in the dongle status: Sony's USB adapter has no pad linked to it

# Feature reports, as ID and size.
_USB_CALIBRATION = (0x02, 37)
_BLUETOOTH_CALIBRATION = (0x05, 41)
ADDRESS_REPORTS = ((0x12, 16), (0x81, 7))

_USB_OUTPUT_HEADER = b"\x05"
_USB_OUTPUT_SIZE = 32
_BLUETOOTH_OUTPUT_HEADER = b"\x11\xc4\x00"  # 0xC4 says that a state and a CRC follow, and asks for input every 4 ms
_SET_RUMBLE = 0x01
_SET_LIGHT = 0x02


def calibration_reports(link: Link) -> list[tuple[int, int]]:
    if link is Link.BLUETOOTH:
        return [_BLUETOOTH_CALIBRATION, _USB_CALIBRATION]
    return [_USB_CALIBRATION]


def decode(data: bytes, link: Link) -> Report | None:
    if data[0] in CRC_REPORT_SIZES and len(data) >= _BLUETOOTH_START + _STATE.size:
        header = data[1]
        if header & _HAS_STATE or header == 0:  # some pads leave the whole header zero
            return _decode_state(data, _BLUETOOTH_START, Link.BLUETOOTH)
        return None
    if data[0] != BASIC_INPUT_ID:
        return None
    if link is Link.BLUETOOTH or len(data) < _USB_START + _STATE.size:
        return decode_short_report(data)
    return _decode_state(data, _USB_START, Link.USB)


def _decode_state(data: bytes, start: int, link: Link) -> Report | None:
    fields = _STATE.unpack_from(data, start)
    sticks, buttons_low, buttons_high, triggers, ticks, *motion, power, dongle, scans, fingers = fields
    if link is Link.USB and dongle & _DONGLE_EMPTY:
        return None
    buttons = button_names((buttons_low | buttons_high << 16) & DUALSHOCK_BUTTON_MASK)
    level = power & LOW_NIBBLE
    battery = battery_percent(level) if level <= _FULL_LEVEL else None
    charging = bool(power & _CABLE) and level < _FULL_LEVEL
    return Report(link, sticks, buttons, triggers, ticks, motion, battery, charging, fingers, scans > 0)


def encode(feedback: Feedback, link: Link, rumble_mode: RumbleMode = RumbleMode.CLASSIC) -> bytes:
    flags = _SET_RUMBLE
    colour = b""
    if feedback.light:
        flags |= _SET_LIGHT
        colour = bytes(feedback.light)
    body = bytes([flags, 0, 0, feedback.weak, feedback.strong]) + colour
    if link is Link.BLUETOOTH:
        return with_crc(OUTPUT, (_BLUETOOTH_OUTPUT_HEADER + body).ljust(BLUETOOTH_SIZE, b"\0"))
    return (_USB_OUTPUT_HEADER + body).ljust(_USB_OUTPUT_SIZE, b"\0")


def light_setup_reports(link: Link) -> list[bytes]:
    return []


def light_reset_reports(link: Link) -> list[bytes]:
    return []
