"""An open Sony pad, over a transport that replays reports."""

import math
from itertools import count
from statistics import median
from types import SimpleNamespace

import pytest

from ds4input.pads.backend import Feedback, Link
from ds4input.pads.sony import connection, dualsense, dualshock4
from ds4input.pads.sony.connection import SonyConnection
from ds4input.pads.sony.models import sony_device
from tests.ds4input.pads.sony.reports import calibration_report, input_report

PRODUCTS = {dualshock4: 0x09CC, dualsense: 0x0CE6}
WEAK_ACCELEROMETER = (6000, -6000) * 3


class Replay:
    """Gives the input reports in turn, and answers each feature request with the next of `answers`."""

    def __init__(self, reports, answers=()):
        self.requests = []
        self.sent = []
        self._reports = iter(reports)
        self._answers = iter(answers)

    def read(self, timeout_ms):
        return next(self._reports)

    def feature(self, report_id, size):
        self.requests.append((report_id, size))
        answer = next(self._answers, None)
        if answer is None:
            raise OSError("read error")
        return answer

    def send(self, feedback, link):
        self.sent.append(feedback)


def connect(codec, link, transport):
    return SonyConnection(transport, sony_device(PRODUCTS[codec], link, b"pad", ""))


@pytest.mark.parametrize(
    ("codec", "link", "report_id", "size"),
    [
        (dualshock4, Link.USB, 0x02, 37),
        (dualshock4, Link.BLUETOOTH, 0x05, 41),
        (dualsense, Link.USB, 0x05, 41),
        (dualsense, Link.BLUETOOTH, 0x05, 41),
    ],
)
def test_the_calibration_is_asked_for_by_its_exact_size_and_applied(codec, link, report_id, size):
    answer = calibration_report(report_id, accel_limits=WEAK_ACCELEROMETER)
    transport = Replay([input_report(codec, link, accel=(0, 6000, 0))], [answer])
    pad = connect(codec, link, transport)
    assert pad.read().accel == (0, 1, 0)
    assert pad.calibrated
    assert transport.requests == [(report_id, size)]


def test_a_foreign_or_damaged_answer_is_asked_for_again():
    good = calibration_report(0x05, accel_limits=WEAK_ACCELEROMETER)
    damaged = calibration_report(0x05)[:37] + good[37:]
    report = input_report(dualshock4, Link.BLUETOOTH, accel=(0, 6000, 0))
    transport = Replay([report], [calibration_report(0x02), damaged, None, good])
    assert connect(dualshock4, Link.BLUETOOTH, transport).read().accel == (0, 1, 0)
    assert transport.requests == [(0x05, 41)] * 3 + [(0x05, 64)]


def test_a_dongles_calibration_is_read_once_its_pad_has_linked():
    reports = [input_report(dualshock4, Link.USB, dongle=0x04), input_report(dualshock4, Link.USB)]
    pad = connect(dualshock4, Link.USB, Replay(reports, [b"\x02" + bytes(36), calibration_report()]))
    assert pad.read() is None
    assert not pad.calibrated
    assert pad.read().has_motion
    assert pad.calibrated


def test_a_fresh_bluetooth_link_is_sent_one_report_to_switch_motion_on():
    short = input_report(dualshock4, Link.USB)[:10]
    transport = Replay([short, short, input_report(dualshock4, Link.BLUETOOTH)])
    pad = connect(dualshock4, Link.BLUETOOTH, transport)
    assert [pad.read().has_motion for _ in range(3)] == [False, False, True]
    assert transport.sent == [Feedback()]


@pytest.mark.parametrize(
    "name", ["ds4_bt_linux_a", "ds4_bt_linux_b", "ds4_bt_windows", "dualsense_bt", "dualsense_usb"]
)
def test_captured_streams_are_read_whole_and_timed_by_the_pad(captured_stream, monkeypatch, name):
    host_times_s = count(0, 1e-6)  # a host that reads at once and never stalls
    monkeypatch.setattr(connection, "time", SimpleNamespace(perf_counter=lambda: next(host_times_s)))
    facts, calibration, reports = captured_stream(name)
    link = Link.USB if "usb" in name else Link.BLUETOOTH
    codec = dualshock4 if "ds4" in name else dualsense
    pad = connect(codec, link, Replay([report for _, report in reports], [calibration] * 20))
    samples = [pad.read() for _ in reports]
    assert (len(samples), samples.count(None), pad.corrupt) == (facts["reports"], 0, 0)
    assert samples[-1].t_ms / 1000 == pytest.approx(facts["seconds"], rel=0.01)
    assert median(math.hypot(*sample.accel) for sample in samples) == pytest.approx(1, abs=0.03)
