"""Synthetic reports, laid out by the offsets that the Linux driver and SDL use. They share no code with our codecs."""

import struct
import zlib

from ds4input.pads.backend import Link
from ds4input.pads.sony import dualsense, dualshock4

# The offset of each field in the USB report, and its format.
FIELDS = {
    dualshock4: {
        "sticks": (1, "4B"),
        "buttons": (5, "3B"),
        "triggers": (8, "2B"),
        "clock": (10, "H"),
        "gyro": (13, "3h"),
        "accel": (19, "3h"),
        "battery": (30, "B"),
        "dongle": (31, "B"),
        "touch_scans": (33, "B"),
        "fingers": (35, "8B"),
    },
    dualsense: {
        "sticks": (1, "4B"),
        "triggers": (5, "2B"),
        "buttons": (8, "3B"),
        "gyro": (16, "3h"),
        "accel": (22, "3h"),
        "clock": (28, "I"),
        "fingers": (33, "8B"),
        "battery": (53, "B"),
    },
}
BLUETOOTH_HEADERS = {dualshock4: b"\x11\xc0\x00", dualsense: b"\x31\x00"}  # each takes the place of the USB ID
AT_REST = {"buttons": (8, 0, 0), "accel": (0, 8192, 0)}


def checksummed(prefix, body):
    return bytes(body) + struct.pack("<I", zlib.crc32(bytes([prefix]) + body))


def input_report(codec, link, **fields):
    report = bytearray(64)
    report[0] = 0x01
    for name, value in (AT_REST | fields).items():
        offset, form = FIELDS[codec][name]
        values = value if isinstance(value, tuple) else [value]
        struct.pack_into("<" + form, report, offset, *values)
    if link is Link.USB:
        return bytes(report)
    return checksummed(0xA1, (BLUETOOTH_HEADERS[codec] + report[1:]).ljust(74, b"\0"))


def calibration_report(
    report_id=0x02,
    gyro_bias=(0, 0, 0),
    gyro_limits=(8640, -8640) * 3,
    speeds=(540, 540),
    accel_limits=(8192, -8192) * 3,
):
    """Report 0x02 has 37 bytes. Report 0x05 has a checksum after those."""
    report = struct.pack("<B17h2x", report_id, *gyro_bias, *gyro_limits, *speeds, *accel_limits)
    return checksummed(0xA3, report) if report_id == 0x05 else report


def firmware_report(version):
    """A DualSense's report 0x20."""
    return checksummed(0xA3, struct.pack("<B43xH14x", 0x20, version))
