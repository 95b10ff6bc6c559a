"""Runs inside the virtual machine of scripts/kernel-test. Nothing is mocked: the installed commands read
hid-tools' virtual pads through /dev/hidraw, and the kernel's own driver is the second opinion.
"""

import json
import os
import subprocess
import threading
import time
import zlib
from pathlib import Path
from typing import NamedTuple

import libevdev
import pytest
from hidtools.device import base_device, sony_gamepad
from hidtools.uhid import UHIDDevice

from tests.support import DS4MAZE, DS4RD
from tests.support.terminal import Terminal

base_device.UdevHIDIsReady = base_device.HIDIsReady  # there is no udev here

SLOW_S = 120  # the processor is emulated
LEVEL, RIGHT, ASKEW = (0, 8192, 0), (-4096, 7094, 0), (2500, 7000, -3400)
PLAYING_LIGHT = (0, 48, 160)


class Model(NamedTuple):
    """With the offsets of its output report's fields."""

    device: type
    name: str
    link: str
    light_flag: tuple[int, int]
    motors: int
    rgb: int
    header_masks: bytes  # the rest of a header is a report interval or a sequence number


MODELS = {
    "ds4-usb": Model(sony_gamepad.PS4ControllerUSB, "DualShock 4", "USB", (1, 2), 4, 6, b"\xff"),
    "ds4-bt": Model(sony_gamepad.PS4ControllerBluetooth, "DualShock 4", "Bluetooth", (3, 2), 6, 8, b"\xff\xc0\xff"),
    "ds5-usb": Model(sony_gamepad.PS5ControllerUSB, "DualSense", "USB", (2, 4), 3, 45, b"\xff"),
    "ds5-bt": Model(sony_gamepad.PS5ControllerBluetooth, "DualSense", "Bluetooth", (4, 4), 5, 47, b"\xff\x0f\xff"),
}


class Pad:
    """One thread plugs, feeds and unplugs the device."""

    def __init__(self, model):
        self.model = model
        self.outputs = outputs = []

        class Device(model.device):
            def output_report(self, data, size, rtype):
                outputs.append(bytes(data[:size]))

        self._class = Device

    def plug(self):
        self._device = self._class()
        self.hold(LEVEL)
        self._plugged = True
        self._device.create_kernel_device()
        self._thread = threading.Thread(target=self._feed, daemon=True)
        self._thread.start()
        wait_for(lambda: list(self._sysfs.glob("leds/*:player-5")) or list(self._sysfs.glob("leds/*:global")))

    def unplug(self):
        self._plugged = False
        self._thread.join()
        self._device.destroy()

    def hold(self, accel):
        self._report = self._device.create_report(accel=accel, gyro=(0, 0, 0))

    def kernel_reading(self):
        (node,) = [
            next(path.parent.glob("event*")).name
            for path in self._sysfs.glob("input/*/name")
            if "Motion Sensors" in path.read_text()
        ]
        with Path("/dev/input", node).open("rb") as events:
            info = libevdev.Device(events).absinfo
            axes = (libevdev.EV_ABS.ABS_X, libevdev.EV_ABS.ABS_Y, libevdev.EV_ABS.ABS_Z)
            return [info[axis].value / info[axis].resolution for axis in axes]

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
        return next(Path("/sys/devices/virtual/misc/uhid").glob("*:054C:*"), Path("/nowhere"))

    def _feed(self):
        while self._plugged:
            UHIDDevice.dispatch(0)
            if self._device.started:
                self._device.call_input_event(self._report)
            time.sleep(0.02)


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
    crc = zlib.crc32(b"\xa2" + report[:74]).to_bytes(4, "little")
    return {
        "header": [byte & mask for byte, mask in zip(report, model.header_masks, strict=False)],
        "light flag": report[model.light_flag[0]] & model.light_flag[1],
        "motors": report[model.motors : model.motors + 2],
        "rgb": report[model.rgb : model.rgb + 3],
        "sealed": len(report) == 78 and report[74:] == crc,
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


@pytest.mark.parametrize("pad", ["ds5-usb", "ds5-bt"], indirect=True)
def test_pydualsense_gives_the_same_motion_and_sets_the_light(pad):
    pad.hold(ASKEW)
    monitored = json.loads(first_lines(DS4MAZE, "monitor", "--json", "--backend", "pydualsense")[-1])["accel"]
    assert monitored == pytest.approx(pad.kernel_reading(), abs=0.002)
    with start_maze("--backend", "pydualsense") as game:
        game.until(lambda: any(bytes(PLAYING_LIGHT) in report for report in pad.outputs), SLOW_S)
        game.send("q")
        assert game.finish() == 0
