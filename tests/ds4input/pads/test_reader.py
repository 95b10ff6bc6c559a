"""The reader's threads, over a synthetic backend. test_seat.py has the finer points of which pad plays."""

import queue
import threading
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from ds4input import Sample
from ds4input.pads import Advice, PadStatus, Reader, watch
from ds4input.pads.backend import Feedback, Link
from tests.ds4input.pads.fakes import (
    GONE,
    HANG_S,
    LEVEL,
    FakeBackend,
    FakePad,
    frozen,
    no_timing,  # noqa: F401
    noisy,
    pressing,
    wait_for,
)

HOUR_MS = 3_600_000


class Listener:
    """A reader whose samples and statuses the test can wait for."""

    def __init__(self, backend, number=None):
        self.samples = queue.Queue()
        self.statuses = queue.Queue()
        self.reader = Reader(backend, self.samples.put, self.statuses.put, number)

    def sample(self):
        return self.samples.get(timeout=HANG_S)

    def status(self):
        return self.statuses.get(timeout=HANG_S)

    def next_pad(self):
        """The model of the next pad that plays."""
        while not (name := self.status().name):
            pass
        return name.removesuffix(" (USB)")

    def close(self):
        self.reader.close()


@pytest.fixture
def listen():
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(closing(Listener(*arguments)))


def test_any_backend_gives_its_samples_and_its_status(listen):
    tilted = Sample(4, (1, 0, 0))
    pad = FakePad("Pad", LEVEL, tilted)
    backend = FakeBackend(pad)
    listener = listen(backend)
    assert listener.status() == PadStatus(name="Pad (USB)")
    assert [listener.sample(), listener.sample()] == [LEVEL, tilted]
    backend.unplug(pad)
    assert listener.status() == PadStatus()
    wait_for(lambda: not pad.is_open)


def test_the_status_says_if_the_pad_comes_over_the_network(listen):
    phone = FakePad("Phone", LEVEL)
    phone.link = Link.NETWORK
    assert listen(FakeBackend(phone)).status() == PadStatus(name="Phone (network)", over_network=True)


def test_corrupt_messages_are_counted_during_a_connection_and_after_it(listen):
    listener = listen(FakeBackend(FakePad("Pad", LEVEL, corrupt=3)))
    listener.sample()
    assert listener.reader.corrupt == 3
    listener.close()
    assert listener.reader.corrupt == 3


def test_a_pad_that_cannot_be_opened_is_reported_or_passed_over(listen):
    locked = FakePad("Locked", refusal="no permission")
    assert listen(FakeBackend(locked)).status() == PadStatus(problem="Locked cannot be opened (no permission)")
    assert listen(FakeBackend(locked, FakePad("Open", LEVEL))).status().name.startswith("Open")


def test_a_pad_that_opens_but_cannot_be_read_is_not_called_silent(listen):
    assert listen(FakeBackend(FakePad("Held", GONE))).status() == PadStatus(problem="Held cannot be read (gone)")


def test_a_silent_pad_is_reported_once_and_opened_again(listen, monkeypatch):
    monkeypatch.setattr(watch, "REOPEN_S", 0.02)
    pad = FakePad("Pad", silence_s=0)
    listener = listen(FakeBackend(pad))
    assert listener.status() == PadStatus(problem="Pad sends nothing")
    wait_for(lambda: pad.opens >= 3)
    assert listener.statuses.empty()


def test_a_number_beyond_the_last_pad_is_reported(listen):
    assert "number 2, only 1" in listen(FakeBackend(FakePad("Pad", LEVEL)), 2).status().problem


def test_a_backends_own_advice_is_passed_on(listen):
    class Advising(FakeBackend):
        finds_local_pads = False

        def search_advice(self):
            return None if self.pads else Advice("the server is off", "Start it.")

        def pad_advice(self, device, trouble):
            return Advice(f"{device.name} is {trouble.name}", "Wake it.")

    assert listen(Advising()).status() == PadStatus(problem="the server is off", remedy="Start it.")
    silent = Advising(FakePad("Phone", silence_s=0))
    assert listen(silent).status() == PadStatus(problem="Phone is SILENT", remedy="Wake it.")


def test_a_pad_that_streams_has_gone_when_it_falls_silent(listen):
    listener = listen(FakeBackend(FakePad("Pad", *noisy(9), silence_s=0)))
    assert listener.next_pad() == "Pad"
    assert listener.status() == PadStatus()


def test_a_pad_that_reports_only_on_a_change_stays_until_it_is_not_listed(listen):
    pad = FakePad("Pad", pressing("cross"), pressing(), silence_s=0)
    backend = FakeBackend(pad)
    listener = listen(backend)
    assert listener.next_pad() == "Pad"
    wait_for(lambda: pad.empty_reads > 5)
    assert listener.statuses.empty() and pad.opens == 1
    backend.pads = []
    assert listener.status() == PadStatus()


def test_a_pad_that_streams_is_kept_though_a_listing_misses_it(listen):
    pad = FakePad("Pad")
    backend = FakeBackend(pad)
    listener = listen(backend)
    pad.play(*noisy(9))
    backend.pads, searches = [], backend.searches
    wait_for(lambda: backend.searches > searches + 3)
    assert listener.next_pad() == "Pad" and listener.statuses.empty()


def test_the_players_pad_gets_its_place_back_from_one_that_is_charging(listen):
    mine, spare = FakePad("Mine", *noisy(9)), FakePad("Spare", *noisy(9))
    backend = FakeBackend(mine, spare)
    listener = listen(backend)
    assert listener.next_pad() == "Mine"
    spare.play()
    backend.unplug(mine)
    assert listener.status() == PadStatus(spare="Spare")
    spare.play(*noisy(500))
    wait_for(lambda: not mine.is_open)
    mine.feed(LEVEL)
    backend.pads = [spare, mine]
    assert listener.next_pad() == "Mine"


def test_a_pad_that_is_used_takes_over_with_the_light_and_with_time_running_on(listen):
    first = FakePad("First", *noisy(9), Sample(5000, (0, 1, 0)))
    second = FakePad("Second", *noisy(9))
    listener = listen(FakeBackend(first, second))
    listener.reader.output.light((1, 2, 3))
    assert listener.next_pad() == "First"
    assert first.sent.get(timeout=HANG_S) == Feedback(light=(1, 2, 3))
    first.play()
    second.play(pressing("cross", t_ms=36), pressing(t_ms=40))
    assert [listener.status().name, listener.status().name] == ["", "Second (USB)"]
    *_, before, press, release = listener.samples.queue
    assert press.buttons == {"cross"} and press.t_ms >= before.t_ms > 4900
    assert release.t_ms - press.t_ms == pytest.approx(4)
    assert first.sent.get(timeout=HANG_S) == Feedback(light=(0, 0, 64))
    assert second.sent.get(timeout=HANG_S) == Feedback(light=(1, 2, 3))


def test_a_frozen_pad_that_is_listed_first_never_plays(listen):
    virtual, real = FakePad("Virtual"), FakePad("Real")
    listener = listen(FakeBackend(virtual, real))
    virtual.play(*frozen(99))
    real.play(*noisy(9))
    assert listener.status().name.startswith("Real")
    assert listener.sample().t_ms == 0


def test_once_a_pad_has_been_used_the_others_are_released_until_it_goes(listen):
    mine, spare = FakePad("Mine", *noisy(9)), FakePad("Spare")
    backend = FakeBackend(mine, spare)
    listen(backend)
    wait_for(lambda: spare.is_open)
    mine.play(pressing("cross"))
    wait_for(lambda: not spare.is_open)
    searches, reads = backend.searches, mine.empty_reads
    wait_for(lambda: mine.empty_reads > reads + 10)
    assert backend.searches <= searches + 1
    backend.unplug(mine)
    wait_for(lambda: spare.is_open)


def test_a_numbered_pad_is_found_again_after_the_numbers_shift_and_its_time_runs_on(listen):
    first, second = FakePad("First", LEVEL), FakePad("Second", LEVEL, replace(LEVEL, t_ms=5000))
    backend = FakeBackend(first, second)
    listener = listen(backend, 2)
    assert listener.next_pad() == "Second"
    backend.pads = [second, first]
    second.feed(GONE, LEVEL)
    assert listener.status() == PadStatus()
    assert listener.next_pad() == "Second"
    assert [listener.sample().t_ms >= 5000 for _ in range(3)] == [False, True, True]
    assert first.opens == 0


def test_rumble_and_light_reach_the_pad_and_closing_undoes_them(listen):
    pad = FakePad("Pad", LEVEL)
    listener = listen(FakeBackend(pad))
    output = listener.reader.output
    output.rumble(weak=10, strong=200, duration_ms=HOUR_MS)
    assert pad.sent.get(timeout=HANG_S) == Feedback(weak=10, strong=200)
    output.light((1, 2, 3))
    assert pad.sent.get(timeout=HANG_S) == Feedback(weak=10, strong=200, light=(1, 2, 3))
    output.stop_rumble()
    assert pad.sent.get(timeout=HANG_S) == Feedback(light=(1, 2, 3))
    listener.close()
    assert pad.sent.get_nowait() == Feedback(light=(0, 0, 64))


def test_closing_releases_every_pad(listen):
    pads = [FakePad(name, *noisy(9)) for name in "ABC"]
    listener = listen(FakeBackend(*pads))
    wait_for(lambda: all(pad.is_open for pad in pads))
    listener.close()
    assert not any(pad.is_open for pad in pads)


def test_a_write_that_blocks_does_not_hold_up_samples(listen):
    writing, released = threading.Event(), threading.Event()

    def blocking_send(feedback):
        writing.set()
        released.wait(2 * HANG_S)

    pad = FakePad("Pad", LEVEL)
    pad.send = blocking_send
    listener = listen(FakeBackend(pad))
    listener.sample()
    listener.reader.output.rumble(1, 1, HOUR_MS)
    assert writing.wait(HANG_S)
    pad.feed(Sample(4, (1, 0, 0)))
    assert listener.sample().t_ms == 4
    released.set()
