"""Runs inside the virtual machine of scripts/kernel-test. Nothing is mocked: the installed commands read
hid-tools' virtual pads through /dev/hidraw, and the kernel's own driver is the second opinion.
"""

import fcntl
import json
import os
import struct
import subprocess
import sys
import threading
import time
import zlib
from contextlib import closing
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import libevdev
import pytest
from hidtools.device import base_device, sony_gamepad
from hidtools.uhid import UHIDDevice

from ds4input.pads import load_backend
from ds4input.pads.backend import Feedback
from ds4maze.play.race.entrants import SEAT_STYLES
from tests.support import DS4MAZE, DS4RD
from tests.support.terminal import Terminal

base_device.UdevHIDIsReady = base_device.HIDIsReady  # there is no udev here

SLOW_S = 120  # the processor is emulated
LEVEL, RIGHT, ASKEW = (0, 8192, 0), (-4096, 7094, 0), (2500, 7000, -3400)
PLAYING_LIGHT = (0, 48, 160)

# From linux/input.h, on x86-64.
EVIOCSFF, EV_FF, FF_RUMBLE = 0x40304580, 0x15, 0x50
RUMBLE_EFFECT = struct.Struct("<Hh6xH4xHH28x")  # type, ID, length in ms, strong and weak motors
INPUT_EVENT = struct.Struct("<16xHHi")  # type, code, value


class Model(NamedTuple):
    """With the offsets of its reports' fields."""

    device: type
    name: str
    link: str
    light_flag: tuple[int, int]
    motors: int
    rgb: int
    triggers: int  # in its input report
    header_masks: bytes  # the rest of a header is a report interval or a sequence number


MODELS = {
    "ds4-usb": Model(sony_gamepad.PS4ControllerUSB, "DualShock 4", "USB", (1, 2), 4, 6, 8, b"\xff"),
    "ds4-bt": Model(sony_gamepad.PS4ControllerBluetooth, "DualShock 4", "Bluetooth", (3, 2), 6, 8, 10, b"\xff\xc0\xff"),
    "ds5-usb": Model(sony_gamepad.PS5ControllerUSB, "DualSense", "USB", (2, 4), 3, 45, 5, b"\xff"),
    "ds5-bt": Model(sony_gamepad.PS5ControllerBluetooth, "DualSense", "Bluetooth", (4, 4), 5, 47, 6, b"\xff\x0f\xff"),
}


class Pad:
    """One thread plugs, feeds and unplugs the device."""

    _dispatching = threading.Lock()  # hid-tools answers for all its devices at once, and not from two threads

    def __init__(self, model, firmware=None, address="02:00:00:00:00:01"):
        self.model = model
        self.address = address
        self.outputs = []
        self.answers = True  # whether it answers feature requests
        pad = self

        class Device(model.device):
            def output_report(self, data, size, rtype):
                pad.outputs.append(bytes(data[:size]))

            def get_report(self, req, rnum, rtype):
                error, report = super().get_report(req, rnum, rtype)
                if firmware and rnum == 0x20:
                    report[44:46] = firmware.to_bytes(2, "little")
                    report[60:] = crc(0xA3, report[:60])
                return error, report

            def _get_report(self, req, rnum, rtype):
                if pad.answers:
                    super()._get_report(req, rnum, rtype)

        self._class = Device

    def plug(self):
        with self._dispatching:
            self._device = self._class()
            self._device.uniq = self.address
            self.hold(LEVEL)
            self._plugged = True
            self._device.create_kernel_device()
        self._thread = threading.Thread(target=self._feed, daemon=True)
        self._thread.start()
        wait_for(lambda: list(self._sysfs.glob("leds/*:player-5")) or list(self._sysfs.glob("leds/*:global")))

    def unplug(self):
        self._plugged = False
        self._thread.join()
        with self._dispatching:
            self._device.destroy()

    def hold(self, accel, triggers=(0, 0), fingers=(), lifted=False):
        """It sends two reports in turn, which differ as a real sensor's would.

        Without `fingers`, a DualShock 4 sends no scan of its touchpad, and a DualSense sends the last one again.
        """
        x, y, z = accel
        reports = []
        for noise in (0, 2):
            self._device.touch_reports = []
            touch = [sony_gamepad.PSTouchPoint(*finger) for finger in fingers]
            for point in touch:
                point.tipswitch = not lifted
            report = self._device.create_report(accel=(x, y + noise, z), gyro=(0, 0, 0), touch=touch)
            report[self.model.triggers : self.model.triggers + 2] = triggers  # hid-tools cannot set these
            if self.model.link == "Bluetooth":
                report[74:] = crc(0xA1, report[:74])
            reports.append(report)
        self._reports = cycle(reports)

    def kernel_reading(self):
        with self._node("Motion Sensors") as events:
            info = libevdev.Device(events).absinfo
            axes = (libevdev.EV_ABS.ABS_X, libevdev.EV_ABS.ABS_Y, libevdev.EV_ABS.ABS_Z)
            return [info[axis].value / info[axis].resolution for axis in axes]

    def kernel_address(self):
        with self._node() as events:
            return libevdev.Device(events).uniq

    def kernel_triggers(self):
        with self._node() as events:
            info = libevdev.Device(events).absinfo
            return [info[axis].value for axis in (libevdev.EV_ABS.ABS_Z, libevdev.EV_ABS.ABS_RZ)]

    def kernel_fingers(self):
        """The x and y of each finger that is down. The kernel gives fingers IDs of its own."""
        codes = libevdev.EV_ABS
        with self._node("Touchpad") as events:
            touchpad = libevdev.Device(events)
            down = [slot for slot in touchpad.slots if slot[codes.ABS_MT_TRACKING_ID] >= 0]
            return [(slot[codes.ABS_MT_POSITION_X], slot[codes.ABS_MT_POSITION_Y]) for slot in down]

    def kernel_rumble_report(self, weak, strong):
        """The output report with which the kernel's driver starts the motors."""
        effect = bytearray(RUMBLE_EFFECT.pack(FF_RUMBLE, -1, 60_000, strong << 8, weak << 8))
        self.outputs.clear()
        with self._node() as events:
            fcntl.ioctl(events, EVIOCSFF, effect)
            effect_id = RUMBLE_EFFECT.unpack(effect)[1]
            events.write(INPUT_EVENT.pack(EV_FF, effect_id, 1))
            return wait_for(self.rumbling)

    def rumbling(self):
        return next((report for report in self.outputs if report[self.model.motors]), None)

    def light_by_kernel(self, colour):
        leds = self._sysfs / "leds"
        for folder in leds.glob("*:rgb:indicator"):
            (folder / "multi_intensity").write_text(" ".join(map(str, colour)))
            (folder / "brightness").write_text("255")
        for name, value in zip(("red", "green", "blue"), colour, strict=True):
            for folder in leds.glob(f"*:{name}"):
                (folder / "brightness").write_text(str(value))

    def lit(self, colour):
        at = self.model.rgb
        return next((report for report in self.outputs if report[at : at + 3] == bytes(colour)), None)

    @property
    def _sysfs(self):
        folders = Path("/sys/devices/virtual/misc/uhid").glob("*:054C:*")
        return next((folder for folder in folders if self.address in (folder / "uevent").read_text()), Path("/nowhere"))

    def _node(self, suffix=""):
        """Open one of the event devices that the kernel's driver makes. The shortest name is that of the buttons."""
        names = [path for path in self._sysfs.glob("input/*/name") if path.read_text().strip().endswith(suffix)]
        name = min(names, key=lambda path: len(path.read_text()))
        return Path("/dev/input", next(name.parent.glob("event*")).name).open("r+b", buffering=0)

    def _feed(self):
        while self._plugged:
            with self._dispatching:
                UHIDDevice.dispatch(0)
            if self._device.started:
                self._device.call_input_event(next(self._reports))
            time.sleep(0.02)


def crc(prefix, body):
    return zlib.crc32(bytes([prefix, *body])).to_bytes(4, "little")


def wait_for(condition):
    deadline = time.monotonic() + SLOW_S
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("DS4MAZE_HOME", str(tmp_path))


@pytest.fixture(params=MODELS)
def pad(request):
    pad = Pad(MODELS[request.param])
    pad.plug()
    yield pad
    pad.unplug()


def first_lines(*command):
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as program:
        lines = [program.stdout.readline().decode() for _ in range(5)]
        program.stdout.close()
        assert (program.wait(SLOW_S), program.stderr.read()) == (0, b"")
    return lines


def start_maze(*options):
    command = [DS4MAZE, "maze", "0", "--ascii", "--countdown", "0", "--fall-ms", "60000", *options]
    return Terminal(command, env={"DS4MAZE_HOME": os.environ["DS4MAZE_HOME"]})


def light_fields(model, report):
    return {
        "header": [byte & mask for byte, mask in zip(report, model.header_masks, strict=False)],
        "light flag": report[model.light_flag[0]] & model.light_flag[1],
        "motors": report[model.motors : model.motors + 2],
        "rgb": report[model.rgb : model.rgb + 3],
        "sealed": len(report) == 78 and report[74:] == crc(0xA2, report[:74]),
    }


def test_found_with_no_flags_and_read_as_the_kernel_reads_it(pad):
    found = json.loads(subprocess.check_output([DS4MAZE, "doctor", "--json"]))
    (facts,) = found["pads"]
    assert (facts["link"], facts["calibration"], found["faults"]) == (pad.model.link, "factory", [])
    assert pad.model.name in facts["model"]

    pad.hold(ASKEW)
    monitored = json.loads(first_lines(DS4MAZE, "monitor", "--json")[-1])["accel"]
    printed = [float(cell) for cell in first_lines(DS4RD, "-g")[-1].split(",")]
    kernel = pad.kernel_reading()
    assert kernel == pytest.approx([count / 8192 for count in ASKEW], abs=0.01)
    assert monitored == pytest.approx(kernel, abs=0.002)
    assert printed == pytest.approx(kernel, abs=0.002)


def test_steers_lights_and_survives_a_replug(pad):
    with start_maze() as game:
        game.until(pad.model.name, SLOW_S)
        ours = light_fields(pad.model, game.until(lambda: pad.lit(PLAYING_LIGHT), SLOW_S))
        pad.outputs.clear()
        pad.light_by_kernel(PLAYING_LIGHT)
        assert ours == light_fields(pad.model, game.until(lambda: pad.lit(PLAYING_LIGHT), SLOW_S))
        assert ours["light flag"] and ours["sealed"] == (pad.model.link == "Bluetooth")

        start, _ = game.find("@@")
        pad.hold(RIGHT)
        game.until(lambda: (game.find("@@") or (0,))[0] > start, SLOW_S)
        pad.unplug()
        game.until("disconnected", SLOW_S)
        pad.plug()
        resumed, _ = game.until(lambda: game.find("@@"), SLOW_S)
        pad.hold((4096, 7094, 0))
        game.until(lambda: (game.find("@@") or (99,))[0] < resumed, SLOW_S)
        game.send("q")
        assert game.finish() == 0
        assert game.restored


def rolls_recorded(path):
    whole_lines = path.read_text().split("\n")[:-1] if path.exists() else []
    return [json.loads(line).get("controls", {}).get("roll", 0) for line in whole_lines]


def test_two_pads_race_and_one_that_is_unplugged_comes_back_to_its_own_seat(tmp_path):
    pads = [Pad(MODELS["ds4-usb"], address=f"02:00:00:00:00:0{number}") for number in (1, 2)]
    lights = [style.light for style in SEAT_STYLES[:2]]
    recordings = [tmp_path / "race-p1.jsonl", tmp_path / "race-p2.jsonl"]
    first, second = pads
    for pad in pads:
        pad.plug()
    try:
        with start_maze("--input", "pad", "--players", "2", "--record", tmp_path / "race.jsonl") as game:
            game.until(lambda: first.lit(lights[0]) and second.lit(lights[1]), SLOW_S)
            second.hold(RIGHT)
            game.until(lambda: max(rolls_recorded(recordings[1]), default=0) > 200, SLOW_S)

            first.unplug()
            game.until("P1's DualShock 4 v1 has dropped out", SLOW_S)
            first.outputs.clear()
            first.plug()
            game.until(lambda: first.lit(lights[0]) and "dropped out" not in game.text, SLOW_S)
            first.hold((4096, 7094, 0))
            game.until(lambda: min(rolls_recorded(recordings[0])) < -200, SLOW_S)
            game.send("q")
            assert game.finish() == 0
            assert game.restored
    finally:
        for pad in pads:
            pad.unplug()
    assert max(rolls_recorded(recordings[0])) < 50 and min(rolls_recorded(recordings[1])) > -50
    assert not first.lit(lights[1]) and not second.lit(lights[0])


@pytest.mark.parametrize("pad", ["ds4-usb", "ds5-usb"], indirect=True)
def test_a_pad_on_a_cable_gives_the_address_that_the_kernel_reads(pad):
    with open_first_pad("hidapi") as connection:
        assert wait_for(connection.ask_address) == pad.kernel_address()


@pytest.mark.parametrize("pad", ["ds5-usb", "ds5-bt"], indirect=True)
def test_pydualsense_gives_the_same_motion_and_sets_the_light(pad):
    pad.hold(ASKEW)
    monitored = json.loads(first_lines(DS4MAZE, "monitor", "--json", "--backend", "pydualsense")[-1])["accel"]
    assert monitored == pytest.approx(pad.kernel_reading(), abs=0.002)
    with start_maze("--backend", "pydualsense") as game:
        game.until(lambda: any(bytes(PLAYING_LIGHT) in report for report in pad.outputs), SLOW_S)
        game.send("q")
        assert game.finish() == 0


def next_sample_with(connection, triggers):
    deadline = time.monotonic() + SLOW_S
    while (sample := connection.read()) is None or sample.triggers != triggers:
        assert time.monotonic() < deadline
    return sample


def open_first_pad(backend_name):
    backend = load_backend(backend_name)
    return closing(backend.open(backend.devices()[0]))


def test_triggers_and_fingers_are_read_as_the_kernel_reads_them(pad):
    backends = ["hidapi", "pydualsense"] if pad.model.name == "DualSense" else ["hidapi"]
    two, one = [(5, 1900, 30), (6, 300, 900)], [(7, 1, 2)]
    steps = [  # the triggers, the fingers that are sent, whether they are lifted, and those that are then down
        ((17, 240), two, False, two),
        ((255, 0), one, False, one),
        ((0, 1), [], False, one),
        ((9, 9), one, True, []),
    ]
    for backend in backends:
        with open_first_pad(backend) as connection:
            for triggers, fingers, lifted, down in steps:
                pad.hold(LEVEL, triggers, fingers, lifted)
                sample = next_sample_with(connection, triggers)
                assert list(sample.triggers) == pad.kernel_triggers()
                assert [(touch.x, touch.y) for touch in sample.touches] == pad.kernel_fingers()
                assert list(sample.touches) == down


@pytest.mark.parametrize(
    ("name", "firmware", "share"),
    [("ds4-usb", None, 1), ("ds4-bt", None, 1), ("ds5-usb", None, 0.5), ("ds5-usb", 0x0300, 1), ("ds5-bt", 0x0300, 1)],
)
def test_rumbles_as_the_kernel_does(name, firmware, share):
    """hid-tools' DualSense has firmware 2.04, for which we halve the strengths and the kernel does not."""
    pad = Pad(MODELS[name], firmware)
    pad.plug()
    try:
        with open_first_pad("hidapi") as connection:
            next_sample_with(connection, triggers=(0, 0))
            time.sleep(2)  # for the firmware report, which an emulated processor is slow to bring
            pad.outputs.clear()
            connection.send(Feedback(weak=40, strong=200))
            ours = wait_for(pad.rumbling)
        theirs = pad.kernel_rumble_report(weak=40, strong=200)
    finally:
        pad.unplug()
    at = pad.model.motors
    assert list(ours[at : at + 2]) == pytest.approx([value * share for value in theirs[at : at + 2]], abs=1)
    flags_at = [at - 2, at + 36] if pad.model.name == "DualSense" else [at - 3]
    assert [ours[index] for index in flags_at] == [theirs[index] for index in flags_at]


@pytest.mark.parametrize(("pad", "backend"), [("ds4-bt", "hidapi"), ("ds5-bt", "pydualsense")], indirect=["pad"])
def test_a_pad_that_answers_no_request_is_read_and_left_before_the_kernel_gives_up_on_one(pad, backend):
    pad.answers = False
    program = f"""
import time
from ds4input.pads import load_backend
backend = load_backend({backend!r})
(device,) = backend.devices()
started_s = time.monotonic()
connection = backend.open(device)
while not connection.read():
    pass
connection.close()
print(time.monotonic() - started_s)
"""
    assert float(subprocess.check_output([sys.executable, "-c", program])) < 5
