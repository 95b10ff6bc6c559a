"""The reader thread, over a synthetic backend that has nothing of Sony's or of HID in it."""

import queue
import threading
from contextlib import closing

import pytest

from ds4input import InputError, Sample
from ds4input.pads import Device, PadStatus, Reader, reader
from ds4input.pads.backend import Feedback, Link
from ds4input.pads.pad import Pad

HANG_S = 30  # only a test that is failing waits this long
LEVEL = Sample(0, (0, 1, 0))
GONE = OSError("gone")


class Phone:
    """A connection that yields what the test puts in `incoming`, and raises it if it is an error."""

    link = Link.UNKNOWN
    calibrated = False

    def __init__(self, name, *incoming, corrupt=0, refusal=None):
        self.device = Device(name, self.link, name.encode(), serial=name)
        self.corrupt = corrupt
        self.refusal = refusal
        self.starts_ms = []
        self.closed = False
        self.sent = queue.Queue()
        self.incoming = queue.Queue()
        for item in incoming:
            self.incoming.put(item)

    def read(self):
        try:
            item = self.incoming.get(timeout=0.01)
        except queue.Empty:
            return None
        if isinstance(item, OSError):
            raise item
        return item

    def send(self, feedback):
        self.sent.put(feedback)

    def close(self):
        self.closed = True


class Phones:
    """The backend."""

    def __init__(self, *phones):
        self.phones = list(phones)

    def devices(self):
        return [phone.device for phone in self.phones]

    def open(self, device, start_ms=0):
        (phone,) = [phone for phone in self.phones if phone.device == device]
        if phone.refusal:
            raise OSError(phone.refusal)
        phone.starts_ms.append(start_ms)
        return phone


class Listener:
    """A reader whose samples and statuses the test can wait for."""

    def __init__(self, backend, number=None):
        self._samples = queue.Queue()
        self._statuses = queue.Queue()
        self.reader = Reader(backend, self._samples.put, self._statuses.put, number)

    def sample(self):
        return self._samples.get(timeout=HANG_S)

    def status(self):
        return self._statuses.get(timeout=HANG_S)

    def close(self):
        self.reader.close()


@pytest.fixture(autouse=True)
def no_timing(monkeypatch):
    """The reader searches again at once, and never takes a slow test for a silent pad."""
    monkeypatch.setattr(reader, "SCAN_S", 0.001)
    monkeypatch.setattr(reader, "SILENCE_S", 10 * HANG_S)
    monkeypatch.setattr(reader, "CLOSE_TIMEOUT_S", HANG_S)


def test_any_backend_gives_its_samples_and_its_status():
    tilted = Sample(4, (1, 0, 0))
    phone = Phone("Phone", LEVEL, tilted, GONE, corrupt=3)
    with closing(Listener(Phones(phone))) as listener:
        assert listener.status() == PadStatus(name="Phone (unknown link)")
        assert [listener.sample(), listener.sample()] == [LEVEL, tilted]
        assert listener.status() == PadStatus()
        assert phone.closed


def test_corrupt_messages_are_counted_during_a_connection_and_after_it():
    with closing(Listener(Phones(Phone("Phone", LEVEL, corrupt=3)))) as listener:
        listener.sample()
        assert listener.reader.corrupt == 3
    assert listener.reader.corrupt == 3


def test_a_pad_that_cannot_be_opened_is_reported_or_passed_over():
    locked = Phone("Locked", refusal="no permission")
    with closing(Listener(Phones(locked))) as listener:
        assert listener.status() == PadStatus(problem="Locked cannot be opened (no permission)")
    with closing(Listener(Phones(locked, Phone("Open", LEVEL)))) as listener:
        assert listener.status().name.startswith("Open")


def test_a_silent_pad_is_reported(monkeypatch):
    monkeypatch.setattr(reader, "SILENCE_S", 0)
    with closing(Listener(Phones(Phone("Phone")))) as listener:
        assert listener.status() == PadStatus(problem="Phone sends nothing")


def test_a_numbered_pad_is_found_again_after_the_numbers_shift_and_its_time_runs_on():
    first, second = Phone("First", LEVEL), Phone("Second", Sample(5000, (0, 1, 0)))
    backend = Phones(first, second)
    with closing(Listener(backend, number=2)) as listener:
        assert listener.status().name.startswith("Second")
        backend.phones = [second, first]
        second.incoming.put(GONE)
        second.incoming.put(LEVEL)
        assert listener.status() == PadStatus()
        assert listener.status().name.startswith("Second")
    assert second.starts_ms[0] == 0
    assert second.starts_ms[1] >= 5000


def test_rumble_and_light_reach_the_pad_and_closing_undoes_them():
    phone = Phone("Phone", LEVEL)
    with closing(Listener(Phones(phone))) as listener:
        output = listener.reader.output
        output.rumble(weak=10, strong=200, duration_ms=3_600_000)
        assert phone.sent.get(timeout=HANG_S) == Feedback(weak=10, strong=200)
        output.light((1, 2, 3))
        assert phone.sent.get(timeout=HANG_S) == Feedback(weak=10, strong=200, light=(1, 2, 3))
        output.stop_rumble()
        assert phone.sent.get(timeout=HANG_S) == Feedback(light=(1, 2, 3))
    assert phone.sent.get_nowait() == Feedback(light=(0, 0, 64))


def test_a_write_that_blocks_does_not_hold_up_samples():
    writing, released = threading.Event(), threading.Event()

    def blocking_send(feedback):
        writing.set()
        released.wait(2 * HANG_S)

    phone = Phone("Phone", LEVEL)
    phone.send = blocking_send
    with closing(Listener(Phones(phone))) as listener:
        listener.sample()
        listener.reader.output.rumble(1, 1, 3_600_000)
        assert writing.wait(HANG_S)
        phone.incoming.put(Sample(4, (1, 0, 0)))
        assert listener.sample().t_ms == 4
        released.set()


def test_the_iterator_leaves_out_samples_without_motion():
    moving = Sample(8, (0, 1, 0))
    pad = Pad(Phones(Phone("Phone", Sample(0, (0, 0, 0)), moving)), None)
    with closing(pad.reader):
        assert next(pad) == moving


def test_the_iterator_gives_up_on_a_pad_that_never_sends_motion():
    pad = Pad(Phones(Phone("Phone", Sample(3001, (0, 0, 0)), Sample(3005, (0, 1, 0)))), None)
    with closing(pad.reader), pytest.raises(InputError, match="sends no motion"):
        next(pad)
