"""Synthetic DualShock 4 reports, and a pad that sends them to `fake_hid`."""

import json
import math
import socket
import struct
import threading
import time
import zlib
from contextlib import suppress
from itertools import cycle
from pathlib import Path

FAKE_HID = Path(__file__).with_name("fake_hid")
PRESS_REPORTS = 15
_LIFTED = 0x80
_HATS = {"up": 0, "right": 2, "down": 4, "left": 6}
_BITS = [
    "square",
    "cross",
    "circle",
    "triangle",
    "l1",
    "r1",
    "l2",
    "r2",
    "share",
    "options",
    "l3",
    "r3",
    "ps",
    "touchpad",
]


def gravity(roll=0, pitch=0):
    roll, pitch = math.radians(roll), math.radians(pitch)
    return -math.sin(roll), math.cos(roll) * math.cos(pitch), math.cos(roll) * math.sin(pitch)


def shake_g(seconds):
    """The push of an arm that shakes a pad four times a second."""
    return 2 * math.sin(math.tau * 4 * seconds)


def address_report(address, report_id=0x12, size=16):
    """The feature report in which a DualShock 4 on a cable gives its Bluetooth address."""
    return (bytes([report_id]) + bytes.fromhex(address.replace(":", ""))[::-1]).ljust(size, b"\0")


def usb_report(t_ms=0, accel=(0, 1, 0), gyro=(0, 0, 0), buttons=(), stick=(0, 0), triggers=(0, 0), touches=()):
    """`touches` has the ID, x and y of each finger that is down."""
    bits = next((_HATS[name] for name in buttons if name in _HATS), 8)
    bits |= sum(16 << _BITS.index(name) for name in buttons if name in _BITS)
    report = bytearray(64)
    report[:8] = bytes([1, 128 + stick[0], 128 + stick[1], 128, 128]) + bits.to_bytes(3, "little")
    motion = [round(rate * 16.4) for rate in gyro] + [round(force * 8192) for force in accel]
    struct.pack_into("<Hx6h", report, 10, round(t_ms * 187.5) % 65536, *motion)
    report[8:10] = triggers
    report[30] = 7
    report[33] = 1
    fingers = [finger_id | x << 8 | y << 20 for finger_id, x, y in touches] + [_LIFTED] * 2
    struct.pack_into("<2I", report, 35, *fingers[:2])
    return bytes(report)


def bluetooth_report(**fields):
    body = (b"\x11\xc0\x00" + usb_report(**fields)[1:]).ljust(74, b"\0")
    return body + zlib.crc32(b"\xa1" + body).to_bytes(4, "little")


class VirtualPad:
    """Turns toward `roll` and `pitch` at a hand's pace, with a gyro that agrees. Or plays `stream`.

    Like a real one, its accelerometer never reads the same for long. It can be given faults:

        locked      it cannot be opened
        held        it opens, but every read fails, as when another program holds a pad on Windows
        frozen      its motion never changes by a single bit, as with the virtual pads of DS4Windows and BetterJoy
        on_change   it has no noise, and sends a report only when it differs from the last
    """

    TURN_DPS = 400
    FROZEN_ACCEL = gravity(pitch=-48)

    def __init__(
        self,
        folder,
        name="pad",
        product=0x09CC,
        bluetooth=False,
        features=(),
        locked=False,
        hz=250,
        held=False,
        frozen=False,
        on_change=False,
        serial=None,
    ):
        self.roll = self.pitch = 0
        self.buttons = set()
        self.stick = (0, 0)
        self.triggers = (0, 0)
        self.touches = ()
        self.gyro_offset = (0, 0, 0)
        self.frozen = frozen
        self.on_change = on_change
        self.silent = False
        self.shaking = False
        self.stream = None  # of (seconds, report)
        self.outputs = []
        self.reports_sent = 0
        self.changed_at = 0  # when the last report went out that began a press or a turn
        self._period_s = 1 / hz
        self._make = bluetooth_report if bluetooth else usb_report
        self._socket = socket.socket(type=socket.SOCK_DGRAM)
        self._socket.bind(("127.0.0.1", 0))
        self._socket.settimeout(0.1)
        self._host = None
        self._closed = False
        self._listing = Path(folder, f"{name}.json")
        self._info = {
            "product_id": product,
            "bus_type": 2 if bluetooth else 1,
            "serial_number": name if serial is None else serial,
            "port": self._socket.getsockname()[1],
            "features": {report[0]: report.hex() for report in features},
            "locked": locked,
            "held": held,
        }
        self._threads = [threading.Thread(target=job, daemon=True) for job in (self._listen, self._talk)]
        for thread in self._threads:
            thread.start()

    @staticmethod
    def environment(folder):
        return {"PYTHONPATH": str(FAKE_HID), "FAKE_HID": str(folder)}

    def plug(self):
        draft = self._listing.with_suffix(".new")
        draft.write_text(json.dumps(self._info), encoding="utf-8")
        draft.replace(self._listing)
        return self

    def unplug(self):
        while self._listing.exists():
            with suppress(PermissionError):  # on Windows, while a search is reading it
                self._listing.unlink()
        self.send(b"unplug")
        self._host = None

    def press(self, button):
        """Returns once the press and the release have each gone out in several reports."""
        for buttons in ({button}, set()):
            self.buttons = buttons
            self.wait_for_reports(PRESS_REPORTS)

    @property
    def lights(self):
        """Each colour that it has been given, in order."""
        return [tuple(body[5:8]) for body in self._output_bodies() if body[0] & 2]

    @property
    def motors(self):
        """Each (weak, strong) that it has been given, in order."""
        return [tuple(body[3:5]) for body in self._output_bodies()]

    def _output_bodies(self):
        return [report[3:] if report[0] == 0x11 else report[1:] for report in list(self.outputs)]

    def wait_for_reports(self, count):
        wanted, deadline = self.reports_sent + count, time.monotonic() + 20
        while self.reports_sent < wanted:
            assert time.monotonic() < deadline, "the pad is sending nothing"
            time.sleep(self._period_s)

    def send(self, report):
        with suppress(OSError, TypeError):
            self._socket.sendto(report, self._host)

    def close(self):
        self._closed = True
        for thread in self._threads:
            thread.join()
        self._socket.close()

    def _listen(self):
        while not self._closed:
            with suppress(OSError):
                data, host = self._socket.recvfrom(1024)
                if data == b"open":
                    self._host = host
                else:
                    self.outputs.append(data)

    def _talk(self):
        while not self._host and not self._closed:
            time.sleep(0.002)
        start = time.monotonic()
        for seconds, report in self.stream or self._reports():
            if (early_s := start + seconds - time.monotonic()) > 0:
                time.sleep(early_s)
            if self._closed:
                return
            if report and not self.silent:
                self.send(report)
                self.reports_sent += 1

    def _sensed(self, accel, gyro, noise):
        if self.frozen:
            return {"accel": self.FROZEN_ACCEL, "gyro": (0, 0, 0)}
        x, y, z = accel
        if not self.on_change:
            y += next(noise) / 8192
        return {
            "accel": (x, y, z),
            "gyro": [rate + offset for rate, offset in zip(gyro, self.gyro_offset, strict=True)],
        }

    def _reports(self):
        last_fields = None
        noise = cycle([0, 1, 0, -1])  # in counts of the accelerometer's y, which cannot tilt a level pad
        seconds, roll, pitch, wanted = 0, self.roll, self.pitch, None
        while True:
            yield seconds, None  # sleep first, so that the report is of the moment that it is sent
            target = self.roll, self.pitch
            most = self.TURN_DPS * self._period_s
            turns = [min(max(gap, -most), most) for gap in (target[0] - roll, target[1] - pitch)]
            roll, pitch = roll + turns[0], pitch + turns[1]
            roll_dps, pitch_dps = (turn / self._period_s for turn in turns)
            gyro = (-pitch_dps, roll_dps * math.sin(math.radians(pitch)), -roll_dps * math.cos(math.radians(pitch)))
            x, y, z = gravity(roll, pitch)
            fields = self._sensed((x + self.shaking * shake_g(seconds), y, z), gyro, noise)
            fields |= {"buttons": set(self.buttons), "stick": self.stick}
            fields |= {"triggers": self.triggers, "touches": self.touches}
            report = self._make(t_ms=seconds * 1000, **fields)
            if self.on_change and fields == last_fields:
                report = None
            last_fields = fields
            if wanted != (fields["buttons"], target):
                wanted = fields["buttons"], target
                self.changed_at = time.perf_counter()
            yield seconds, report
            seconds += self._period_s
