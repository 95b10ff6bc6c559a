"""A synthetic backend that has nothing of Sony's or of HID in it."""

import queue
import threading
import time

import pytest

from ds4input import Sample
from ds4input.pads import pad_search, watch
from ds4input.pads.backend import Device, Link

HANG_S = 30  # only a test that is failing waits this long
NEVER_S = 10 * HANG_S
LEVEL = Sample(0, (0, 1, 0))
GONE = OSError("gone")


def noisy(count, **fields):
    """The samples of a real pad that lies still."""
    return [Sample(4 * n, (n % 2 / 1000, 1, 0), **fields) for n in range(count)]


def frozen(count, **fields):
    return [Sample(4 * n, (0, 0.67, -0.74), **fields) for n in range(count)]


def pressing(*buttons, t_ms=0):
    return Sample(t_ms, (0, 1, 0), buttons=frozenset(buttons))


def wait_for(condition):
    deadline = time.monotonic() + HANG_S
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return found


class FakePad:
    """A connection that yields what the test feeds it, and raises it if it is an error."""

    link = Link.USB
    calibrated = False

    def __init__(self, name, *incoming, corrupt=0, refusal=None, silence_s=NEVER_S):
        self.device = Device(name, self.link, name.encode(), serial=name, silence_s=silence_s)
        self.corrupt = corrupt
        self.refusal = refusal
        self.opens = 0
        self.is_open = False
        self.empty_reads = 0
        self.sent = queue.Queue()
        self._incoming = queue.Queue()
        self.feed(*incoming)

    def feed(self, *incoming):
        for item in incoming:
            self._incoming.put(item)

    def play(self, *samples):
        """Feed samples, and return once the reader has dealt with them all."""
        done = threading.Event()
        self.feed(*samples, done)
        assert done.wait(HANG_S)

    def read(self):
        try:
            item = self._incoming.get(timeout=0.01)
        except queue.Empty:
            self.empty_reads += 1
            return None
        if isinstance(item, threading.Event):
            item.set()
            return None
        if isinstance(item, OSError):
            raise item
        return item

    def send(self, feedback):
        self.sent.put(feedback)

    def close(self):
        self.is_open = False


class FakeBackend:
    def __init__(self, *pads):
        self.pads = list(pads)
        self.searches = 0

    def devices(self):
        self.searches += 1
        return [pad.device for pad in self.pads]

    def open(self, device, start_ms=0):
        pad = next((pad for pad in self.pads if pad.device == device), None)
        if pad is None or pad.refusal:
            raise OSError(pad.refusal if pad else "gone")
        pad.opens += 1
        pad.is_open = True
        return pad

    def unplug(self, pad):
        self.pads = [other for other in self.pads if other is not pad]
        pad.feed(GONE)


@pytest.fixture(autouse=True)
def no_timing(monkeypatch):
    """The reader searches again at once, and never takes a slow test for a pad that needs opening again."""
    monkeypatch.setattr(pad_search, "SCAN_S", 0.001)
    monkeypatch.setattr(pad_search, "CLOSE_TIMEOUT_S", HANG_S)
    monkeypatch.setattr(watch, "REOPEN_S", NEVER_S)
