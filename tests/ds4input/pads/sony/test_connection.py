"""An open Sony pad, over a transport that replays reports."""

import math
import threading
import time
from itertools import count
from statistics import median
from types import SimpleNamespace

import pytest

from ds4input.pads.backend import Feedback, Link
from ds4input.pads.sony import connection, dualsense, dualshock4, features
from ds4input.pads.sony.connection import SonyConnection
from ds4input.pads.sony.models import sony_device
from tests.ds4input.pads.sony.reports import calibration_report, firmware_report, input_report

PRODUCTS = {dualshock4: 0x09CC, dualsense: 0x0CE6}
WEAK_ACCELEROMETER = (6000, -6000) * 3


class Replay:
    """Gives the input reports in turn, and answers each feature request with the next of `answers`."""

    def __init__(self, reports, answers=()):
        self.requests = []
        self.sent = []
        self.closed = threading.Event()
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

    def write(self, report):
        self.sent.append(report)

    def close(self):
        self.closed.set()


class Unanswering(Replay):
    """Each feature request hangs until the test sets `released`."""

    def __init__(self, reports, answers=()):
        super().__init__(reports, answers)
        self.asked = threading.Event()
        self.released = threading.Event()

    def feature(self, report_id, size):
        self.asked.set()
        assert self.released.wait(20)
        return super().feature(report_id, size)


def connect(codec, link, transport, product=None):
    transport.encode = codec.encode
    return SonyConnection(transport, sony_device(product or PRODUCTS[codec], link, b"pad", ""))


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
    assert [request for request in transport.requests if request[0] != 0x20] == [(report_id, size)]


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
    assert transport.sent == [dualshock4.encode(Feedback(), Link.BLUETOOTH)]


def test_the_calibration_of_a_clone_that_computes_no_checksum_is_taken_when_it_comes_twice():
    answer = calibration_report(0x05)[:37] + b"junk"
    assert connect(dualshock4, Link.BLUETOOTH, Replay([], [answer, answer])).calibrated
    assert not connect(dualshock4, Link.BLUETOOTH, Replay([], [answer])).calibrated


def test_an_unanswered_request_delays_neither_the_first_sample_nor_closing(monkeypatch):
    monkeypatch.setattr(features, "PROMPT_S", 0.01)
    transport = Unanswering([input_report(dualshock4, Link.BLUETOOTH)])
    pad = connect(dualshock4, Link.BLUETOOTH, transport)
    assert transport.asked.wait(20)
    assert pad.read().accel == (0, 1, 0)
    pad.close()
    assert (transport.requests, transport.closed.is_set()) == ([], False)  # closing would free a handle in use
    transport.released.set()
    assert transport.closed.wait(20)
    assert transport.requests == [(0x05, 41)]


def test_a_calibration_that_comes_late_is_used_from_then_on(monkeypatch):
    monkeypatch.setattr(features, "PROMPT_S", 0.01)
    report = input_report(dualshock4, Link.USB, accel=(0, 6000, 0))
    transport = Unanswering([report] * 2, [calibration_report(accel_limits=WEAK_ACCELEROMETER)])
    pad = connect(dualshock4, Link.USB, transport)
    assert pad.read().accel == (0, 6000 / 8192, 0)
    transport.released.set()
    for _ in range(2000):
        if pad.calibrated:
            break
        time.sleep(0.01)
    assert pad.read().accel == (0, 1, 0)


def test_a_request_that_timed_out_is_not_repeated(monkeypatch):
    monkeypatch.setattr(features, "UNANSWERED_S", 0)
    transport = Replay([])
    connect(dualshock4, Link.BLUETOOTH, transport).close()
    assert (transport.requests, transport.closed.is_set()) == ([(0x05, 41), (0x02, 37)], True)


@pytest.mark.parametrize(("link", "body_at"), [(Link.USB, 1), (Link.BLUETOOTH, 3)])
@pytest.mark.parametrize(
    ("product", "firmware", "flags_and_motors"),
    [
        (0x0CE6, firmware_report(0x0223), (0x03, 0x00, 1, 100)),
        (0x0CE6, firmware_report(0x0224), (0x02, 0x04, 1, 200)),
        (0x0CE6, firmware_report(0), (0x03, 0x00, 1, 200)),
        (0x0CE6, None, (0x03, 0x00, 1, 200)),
        (0x0DF2, firmware_report(0x0100), (0x02, 0x04, 1, 200)),
    ],
    ids=["early", "later", "blank", "no answer", "edge"],
)
def test_a_dualsense_rumbles_as_its_model_and_firmware_want(link, body_at, product, firmware, flags_and_motors):
    transport = Replay([], [calibration_report(0x05), firmware])
    connect(dualsense, link, transport, product).send(Feedback(weak=1, strong=200))
    (report,) = transport.sent
    assert tuple(report[body_at + offset] for offset in (0, 38, 2, 3)) == flags_and_motors


@pytest.mark.parametrize(
    ("product", "answers", "flags", "colour"),
    [
        (0x05C4, [calibration_report()], 0x03, [0, 0, 64]),
        (0x09CC, [], 0x03, [0, 0, 64]),
        (0x09CC, [calibration_report()], 0x01, [0, 0, 0]),
    ],
    ids=["claims to be a v1", "has no calibration", "a true v2"],
)
def test_a_likely_clone_gets_the_light_flag_to_start_and_to_stop_its_motors(product, answers, flags, colour):
    transport = Replay([], answers)
    pad = connect(dualshock4, Link.USB, transport, product)
    pad.send(Feedback(strong=9))
    pad.send(Feedback())
    sent = [(report[1], report[5], list(report[6:9])) for report in transport.sent]
    assert sent == [(flags, 9, colour), (flags, 0, colour)]


def dualsense_at(link, *seconds):
    return Replay([input_report(dualsense, link, clock=round(second * 3e6)) for second in seconds])


def test_a_fresh_bluetooth_dualsense_gets_its_colour_again_once_after_its_animation():
    transport = dualsense_at(Link.BLUETOOTH, 3.38, 3.39, 3.41, 3.42)
    pad = connect(dualsense, Link.BLUETOOTH, transport)
    pad.read()
    pad.send(Feedback(strong=9, light=(1, 2, 3)))
    pad.read()
    _, coloured = transport.sent
    transport.sent.clear()
    pad.read()
    pad.read()
    reset, again = transport.sent
    assert (reset[3:5], again) == (b"\x00\x08", coloured)


def test_a_dualsense_with_a_stuck_clock_gets_its_colour_again_too(monkeypatch):
    host_times_s = iter([0, 3.3, 3.5])
    monkeypatch.setattr(connection, "time", SimpleNamespace(perf_counter=lambda: next(host_times_s)))
    transport = dualsense_at(Link.BLUETOOTH, 0, 0, 0)
    pad = connect(dualsense, Link.BLUETOOTH, transport)
    pad.send(Feedback(light=(1, 2, 3)))
    counts = []
    for _ in range(3):
        pad.read()
        counts.append(len(transport.sent))
    assert counts == [2, 2, 4]


@pytest.mark.parametrize(("link", "light"), [(Link.USB, (1, 2, 3)), (Link.BLUETOOTH, None)])
def test_the_light_is_not_reset_on_a_cable_or_if_it_was_left_alone(link, light):
    transport = dualsense_at(link, 3.39, 3.41)
    pad = connect(dualsense, link, transport)
    pad.read()
    pad.send(Feedback(strong=9, light=light))
    transport.sent.clear()
    pad.read()
    assert transport.sent == []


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
