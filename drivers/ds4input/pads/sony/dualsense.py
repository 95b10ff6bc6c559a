"""The codec of the DualSense and the DualSense Edge: it reads their input reports and builds their output reports.

`Codec`, in report.py, describes the public names of this module.
"""

from math import ceil
from struct import Struct

from ds4input.pads.backend import Feedback, Link
from ds4input.pads.sony.crc import OUTPUT, with_crc
from ds4input.pads.sony.report import (
    BASIC_INPUT_ID,
    BLUETOOTH_SIZE,
    LOW_NIBBLE,
    Report,
    RumbleMode,
    battery_percent,
    button_names,
    decode_short_report,
)

_BLUETOOTH_INPUT_ID = 0x31

TICK_MS = 1 / 3000
TICK_WRAP = 1 << 32
LIGHT_ANIMATION_MS = 3400
CLONES_RUMBLE_ONLY_WITH_LIGHT = False
CRC_REPORT_SIZES = {_BLUETOOTH_INPUT_ID: BLUETOOTH_SIZE}

# The pad's state, which starts at a different byte of the input report on each link.
_STATE = Struct(
    "<4s2sx"  # sticks; analogue triggers and a counter
    "HB5x"  # buttons
    "6h"  # gyro and accelerometer
    "Ix"  # clock
    "8s12x"  # two fingers
    "B"  # battery
)
_USB_START = 1
_BLUETOOTH_START = 2
_MICROPHONE = 2  # in the low nibble of byte 1 of a Bluetooth report: it holds audio, not the state
_DISCHARGING, _CHARGING, _FULL = 0, 1, 2  # the high nibble of the battery byte; any other value is a fault

_CALIBRATION = (0x05, 41)  # the ID and the size of that feature report, on both links
ADDRESS_REPORTS = ((0x09, 20),)
FIRMWARE_REPORT = (0x20, 64)
_FIRMWARE_VERSION = Struct("<44xH")
_IMPROVED_RUMBLE_VERSION = 0x0224  # as in SDL. Linux starts earlier, but the classic mode works on every version

# An output report is a header that depends on the link, and then a body with its fields at these offsets.
_USB_OUTPUT_HEADER = b"\x02"
_BLUETOOTH_OUTPUT_HEADER = b"\x31\x00\x10"
_BODY_SIZE = 47
_RUMBLE_FLAGS_AT = 0
_LIGHT_FLAGS_AT = 1
_WEAK_MOTOR_AT = 2
_STRONG_MOTOR_AT = 3
_SETUP_FLAGS_AT = 38
_LIGHT_SETUP_AT = 41
_COLOUR_AT = 44

_CLASSIC_RUMBLE = 0x01  # in the rumble flags
_RUMBLE_NOT_AUDIO = 0x02
_SET_LIGHT = 0x04  # in the light flags
_RESET_LIGHT = 0x08
_SET_LIGHT_SETUP = 0x02  # in the setup flags
_IMPROVED_RUMBLE = 0x04
_END_ANIMATION = 0x02  # in the light setup


def calibration_reports(link: Link) -> list[tuple[int, int]]:
    return [_CALIBRATION]


def rumble_mode_of(firmware_report: bytes) -> RumbleMode | None:
    """Choose the mode for a DualSense's firmware. Return None if the report gives no version."""
    if len(firmware_report) < _FIRMWARE_VERSION.size:
        return None
    (version,) = _FIRMWARE_VERSION.unpack_from(firmware_report)
    if version == 0:
        return None
    return RumbleMode.IMPROVED if version >= _IMPROVED_RUMBLE_VERSION else RumbleMode.CLASSIC_HALVED


def decode(data: bytes, link: Link) -> Report | None:
    if data[0] == _BLUETOOTH_INPUT_ID and len(data) >= _BLUETOOTH_START + _STATE.size:
        if data[1] & LOW_NIBBLE == _MICROPHONE:
            return None
        return _decode_state(data, _BLUETOOTH_START, Link.BLUETOOTH)
    if data[0] != BASIC_INPUT_ID:
        return None
    if link is Link.BLUETOOTH or len(data) < _USB_START + _STATE.size:
        return decode_short_report(data)
    report = _decode_state(data, _USB_START, Link.USB)
    if not any(report.motion):  # it may be a short report that Windows has padded, whose buttons are elsewhere
        return None
    return report


def _decode_state(data: bytes, start: int, link: Link) -> Report:
    sticks, triggers, buttons_low, buttons_high, *motion, ticks, fingers, power = _STATE.unpack_from(data, start)
    buttons = button_names(buttons_low | buttons_high << 16)
    charge_state = power >> 4
    if charge_state in (_DISCHARGING, _CHARGING):
        battery = battery_percent(power & LOW_NIBBLE)
    elif charge_state == _FULL:
        battery = 100
    else:
        battery = None
    return Report(link, sticks, buttons, triggers, ticks, motion, battery, charge_state == _CHARGING, fingers)


def encode(feedback: Feedback, link: Link, rumble_mode: RumbleMode = RumbleMode.CLASSIC) -> bytes:
    body = bytearray(_BODY_SIZE)
    set_rumble(body, feedback, rumble_mode)
    if feedback.light:
        body[_LIGHT_FLAGS_AT] = _SET_LIGHT
        body[_COLOUR_AT:] = feedback.light
    return _output_report(body, link)


def set_rumble(body: bytearray, feedback: Feedback, rumble_mode: RumbleMode) -> None:
    """Put the motors' strengths and flags into the body of an output report."""
    body[_RUMBLE_FLAGS_AT] |= _RUMBLE_NOT_AUDIO
    if rumble_mode is RumbleMode.IMPROVED:
        body[_RUMBLE_FLAGS_AT] &= ~_CLASSIC_RUMBLE
        body[_SETUP_FLAGS_AT] |= _IMPROVED_RUMBLE
    else:
        body[_RUMBLE_FLAGS_AT] |= _CLASSIC_RUMBLE
    share = 0.5 if rumble_mode is RumbleMode.CLASSIC_HALVED else 1
    body[_WEAK_MOTOR_AT] = ceil(feedback.weak * share)
    body[_STRONG_MOTOR_AT] = ceil(feedback.strong * share)


def light_setup_reports(link: Link) -> list[bytes]:
    """The pad ignores colours until it is told to end the animation that its light plays at start-up."""
    body = bytearray(_BODY_SIZE)
    body[_SETUP_FLAGS_AT] = _SET_LIGHT_SETUP
    body[_LIGHT_SETUP_AT] = _END_ANIMATION
    return [_output_report(body, link)]


def light_reset_reports(link: Link) -> list[bytes]:
    body = bytearray(_BODY_SIZE)
    body[_LIGHT_FLAGS_AT] = _RESET_LIGHT
    return [_output_report(body, link)]


def _output_report(body: bytearray, link: Link) -> bytes:
    if link is Link.BLUETOOTH:
        return with_crc(OUTPUT, (_BLUETOOTH_OUTPUT_HEADER + body).ljust(BLUETOOTH_SIZE, b"\0"))
    return _USB_OUTPUT_HEADER + body
