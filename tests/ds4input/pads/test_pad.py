"""The public `Pad`: over a synthetic backend, and in real programs over a stand-in for hidapi."""

import gc
import subprocess
import sys
import threading
from contextlib import ExitStack
from math import inf, nan

import pytest

import ds4input
from ds4input import InputError, Sample, TiltFilter
from ds4input.pads.backend import Feedback
from ds4input.pads.pad import BACKLOG, ButtonEvent, open_on
from tests.ds4input.pads.fakes import (
    HANG_S,
    LEVEL,
    FakeBackend,
    FakePad,
    no_timing,  # noqa: F401
    pressing,
    wait_for,
)
from tests.support.dsu_server import Phone, serve  # noqa: F401

NO_MOTION = (0, 0, 0)
HOUR_MS = 3_600_000


@pytest.fixture
def fake():
    return FakePad("Pad", LEVEL)


@pytest.fixture
def backend(fake):
    return FakeBackend(fake)


@pytest.fixture
def pad(backend):
    with open_on(backend, None) as pad:
        yield pad


def run(code):
    return subprocess.check_output([sys.executable, "-c", f"import ds4input\n{code}"], text=True, timeout=60)


def test_a_pad_can_be_polled_as_soon_as_it_is_open(pad):
    assert isinstance(pad, ds4input.Pad)
    assert (pad.connected, pad.latest(), pad.tilt.roll, pad.events()) == (True, LEVEL, 0, [])


def test_polling_gives_the_newest_and_the_iterator_still_gives_every_sample(pad, fake):
    turning = [Sample(4 * n, (0, 1, 0), gyro=(0, 0, -90)) for n in range(1, 50)]
    fake.play(*turning)
    tilts = TiltFilter()
    *_, tilt = map(tilts.update, [LEVEL, *turning])
    assert (pad.latest(), pad.tilt) == (turning[-1], tilt) and tilt.roll > 5
    assert [next(pad) for _ in range(50)] == [LEVEL, *turning]


def test_every_press_between_two_calls_is_given_once_and_in_order(pad, fake):
    fake.play(pressing("cross"), pressing(), pressing("cross", "l1"), pressing("l1", "up"))
    expected = [("cross", True), ("cross", False), ("cross", True), ("l1", True), ("cross", False), ("up", True)]
    assert [(event.button, event.pressed) for event in pad.events()] == expected
    assert pad.events() == []


def test_a_pad_that_goes_releases_its_buttons_and_gives_nothing_until_it_is_back(pad, fake, backend):
    fake.play(pressing("cross"))
    backend.unplug(fake)
    wait_for(lambda: not pad.connected and not fake.is_open)
    assert (pad.latest(), pad.tilt) == (None, None)
    pad.light(1, 2, 3)
    backend.pads = [fake]
    fake.play(Sample(0, (-1, 0, 0)))
    assert pad.connected and pad.tilt.roll == pytest.approx(90)
    assert pad.events() == [("cross", True), ("cross", False)]
    assert fake.sent.get(timeout=HANG_S) == Feedback(light=(1, 2, 3))


def test_a_pad_without_motion_has_buttons_but_no_tilt():
    with open_on(FakeBackend(FakePad("Pad", Sample(0, NO_MOTION, buttons=frozenset(["up"])))), None) as pad:
        assert (pad.connected, pad.tilt, pad.events()) == (True, None, [("up", True)])


def test_a_program_that_only_polls_holds_a_bounded_number_of_samples_and_events(pad, fake):
    def held_after(count):
        fake.play(*(pressing(*["cross"][: n % 2], t_ms=n) for n in range(count)))
        gc.collect()
        return sum(type(found) in (Sample, ButtonEvent) for found in gc.get_objects())

    full = held_after(BACKLOG + 10)
    assert held_after(BACKLOG) <= full + 10


def test_the_iterator_leaves_out_samples_without_motion():
    moving = Sample(8, (0, 1, 0))
    with open_on(FakeBackend(FakePad("Pad", Sample(0, NO_MOTION), moving)), None) as pad:
        assert next(pad) == moving


def test_the_iterator_gives_up_on_a_pad_that_never_sends_motion():
    fake = FakePad("Pad", Sample(0, NO_MOTION), Sample(3001, NO_MOTION), Sample(3005, (0, 1, 0)))
    with open_on(FakeBackend(fake), None) as pad, pytest.raises(InputError, match="sends no motion"):
        next(pad)


def test_closing_ends_an_iterator_that_waits_on_another_thread(backend, fake):
    taken = []
    with open_on(backend, None) as pad:
        thread = threading.Thread(target=taken.extend, args=[pad], daemon=True)
        thread.start()
        wait_for(lambda: taken)
    thread.join(HANG_S)
    assert not thread.is_alive()
    assert (pad.connected, pad.latest(), pad.tilt) == (False, None, None)
    with pytest.raises(ValueError, match="closed"):
        pad.rumble(1, 1, 100)


def test_a_rumble_stops_by_itself(pad, fake):
    pad.rumble(1, 0.2, 1e300)
    assert fake.sent.get(timeout=HANG_S) == Feedback(strong=255, weak=51)
    pad.rumble(1, 0.2, 1)
    assert fake.sent.get(timeout=HANG_S) == Feedback()


def test_leaving_the_with_by_an_exception_stops_the_motors(backend, fake):
    with pytest.raises(KeyboardInterrupt), open_on(backend, None) as pad:
        pad.rumble(strong=0, weak=1, ms=HOUR_MS)
        assert fake.sent.get(timeout=HANG_S) == Feedback(weak=255)
        raise KeyboardInterrupt
    assert fake.sent.get_nowait() == Feedback() and not fake.is_open


@pytest.mark.parametrize(
    ("method", "arguments", "error", "message"),
    [
        ("rumble", (255, 0, 100), ValueError, "strong must be a number from 0 to 1, not 255"),
        ("rumble", (0, -0.1, 100), ValueError, "weak must be"),
        ("rumble", (nan, 0, 100), ValueError, "strong must be"),
        ("rumble", (1, 1, inf), ValueError, "ms must be a finite number"),
        ("rumble", (1, 1, 10**400), ValueError, "ms must be a finite number"),
        ("rumble", (1, 1, -1), ValueError, "ms must be"),
        ("rumble", (1, 1, None), TypeError, "ms must be"),
        ("light", (0, 256, 0), ValueError, "green must be a number from 0 to 255, not 256"),
        ("light", ("red", 0, 0), TypeError, "red must be a number from 0 to 255, not 'red'"),
        ("light", (0, 0, -1), ValueError, "blue must be"),
    ],
)
def test_a_bad_argument_is_named_and_nothing_is_sent(pad, fake, method, arguments, error, message):
    with pytest.raises(error, match=message):
        getattr(pad, method)(*arguments)
    pad.light(0.4, 127.6, 255)
    assert fake.sent.get(timeout=HANG_S) == Feedback(light=(0, 128, 255))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        *[({"device": device}, "device must be a whole number from 1") for device in (0, -1, "1", 1.5, True)],
        ({"backend": "sdl"}, "no backend 'sdl'"),
        ({"dsu": ("localhost", 26760)}, "dsu must be text"),
        ({"dsu": "localhost:port"}, "the port is a number"),
    ],
)
def test_opening_with_a_bad_argument_says_what_is_wanted(options, message):
    with ExitStack() as stack, pytest.raises(InputError, match=message):
        stack.enter_context(ds4input.open_pad(**options))


def test_list_pads_gives_the_numbers_that_open_pad_takes(pads):
    assert run("print(ds4input.list_pads())") == "[]\n"
    wireless = pads(name="a", bluetooth=True)
    wireless.roll = 20
    wireless.plug()
    pads(name="b", product=0x05C4).plug()
    code = """
for found in ds4input.list_pads():
    with ds4input.open_pad(device=found.device) as pad:
        print(found.device, found.model, found.link, round(pad.tilt.roll))
"""
    assert run(code).splitlines() == ["1 DualShock 4 v1 USB 0", "2 DualShock 4 v2 Bluetooth 20"]


def test_a_frozen_virtual_pad_on_usb_loses_to_the_real_one_on_bluetooth(pads):
    pads(name="a", product=0x05C4, frozen=True).plug()
    pads(name="b", bluetooth=True).plug()
    assert run("with ds4input.open_pad() as pad: print(round(pad.tilt.pitch))") == "0\n"


def test_a_servers_pads_are_listed_and_opened(serve):  # noqa: F811
    server = serve({0: Phone(), 2: Phone(roll=20)})
    listed = [(1, "DSU slot 1", "network"), (2, "DSU slot 3", "network")]
    assert ds4input.list_pads(dsu=server.address) == listed
    with ds4input.open_pad(dsu=server.address, device=2) as pad:
        assert wait_for(lambda: pad.tilt).roll == pytest.approx(20, abs=1)


def test_a_server_without_pads_is_an_error_with_its_own_remedy(serve):  # noqa: F811
    server = serve({})
    assert ds4input.list_pads(dsu=server.address) == []
    with ExitStack() as stack, pytest.raises(InputError, match=server.address) as raised:
        stack.enter_context(ds4input.open_pad(dsu=server.address))
    assert "Share + PS" not in str(raised.value)
