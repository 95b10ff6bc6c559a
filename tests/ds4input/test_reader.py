import queue
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from ds4input.pads.reader import Reader
from ds4input.pads.report import Feedback, Link
from ds4input.pads.transport import Device
from tests.support.pads import bluetooth_report, usb_report


class OnePad:
    """A backend and its transport, which gives out reports as fast as they are read and is then unplugged."""

    def __init__(self, product, link, reports, calibration=b""):
        self.present = [Device(b"pad", product, link, "")]
        self.sent = []
        self._reports, self._calibration = iter(reports), calibration

    def devices(self):
        return self.present

    def open(self, device):
        return self

    def read(self, timeout_ms):
        if (report := next(self._reports, None)) is None:
            self.present = []
            raise OSError("read error")
        return report

    def feature(self, report_id, size):
        return self._calibration

    def send(self, feedback, link):
        self.sent.append(feedback)

    def close(self):
        pass


def read_all(pad):
    samples, statuses = [], queue.Queue()
    with closing(Reader(pad, samples.append, statuses.put)) as reader:
        assert statuses.get(timeout=30).name
        assert not statuses.get(timeout=30).name
    return samples, reader


@pytest.mark.parametrize(
    "name", ["ds4_bt_linux_a", "ds4_bt_linux_b", "ds4_bt_windows", "dualsense_bt", "dualsense_usb"]
)
def test_captured_streams_play_through_the_reader_thread(captured_stream, name):
    facts, calibration, reports = captured_stream(name)
    link = Link.USB if "usb" in name else Link.BLUETOOTH
    pad = OnePad(0x05C4 if "ds4" in name else 0x0CE6, link, [report for _, report in reports], calibration)
    samples, reader = read_all(pad)
    assert (len(samples), reader.corrupt) == (facts["reports"], 0)
    assert samples[-1].t_ms / 1000 == pytest.approx(facts["seconds"], rel=0.01)
    lengths = sorted(sum(value**2 for value in sample.accel) ** 0.5 for sample in samples)
    assert lengths[len(lengths) // 2] == pytest.approx(1, abs=0.03)


def test_a_fresh_bluetooth_link_is_sent_a_report_to_switch_motion_on():
    pad = OnePad(0x09CC, Link.BLUETOOTH, [usb_report()[:10]] * 2 + [bluetooth_report()])
    samples, _ = read_all(pad)
    assert [sample.has_motion for sample in samples] == [False, False, True]
    assert pad.sent == [Feedback()]


def test_a_write_that_blocks_does_not_hold_up_samples():
    writing, released, samples = threading.Event(), threading.Event(), queue.Queue()
    pad = OnePad(0x09CC, Link.USB, iter(lambda: time.sleep(0.002) or usb_report(), None))
    pad.send = lambda *_: (writing.set(), released.wait())
    with closing(Reader(pad, lambda sample: writing.is_set() and samples.put(sample), lambda _: None)) as reader:
        reader.output.rumble(1, 1, 60_000)
        assert [samples.get(timeout=30).accel for _ in range(20)] == [(0, 1, 0)] * 20
        released.set()


def test_the_library_offers_a_handful_of_names_and_imports_no_more_than_it_needs():
    heavy = "{'hid', 'hidraw', 'pydualsense', 'blessed'}"
    code = f"import sys, ds4input; print(*ds4input.__all__, *{heavy} & set(sys.modules))"
    names = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert names == ["InputError", "Sample", "Tilt", "TiltFilter", "open_pad", "read_log"]


def test_pydualsense_without_its_system_library_names_the_package(cli, monkeypatch):
    Path("hidapi.py").write_text("raise OSError('Could not find any hidapi library')")
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()))
    assert "libhidapi-hidraw0" in cli("monitor", "--json", "--backend", "pydualsense", status=1).stderr
