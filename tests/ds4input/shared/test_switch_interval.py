import sys

import pytest

from ds4input.pads.pad import open_on
from ds4input.shared.switch_interval import SHORT_S, short_switch_interval
from tests.ds4input.pads.fakes import LEVEL, FakeBackend, FakePad, no_timing  # noqa: F401

HALF_A_TICK_S = 0.5e-6  # Python rounds the interval down to whole microseconds


@pytest.fixture(autouse=True)
def usual_interval():
    sys.setswitchinterval(0.005)
    yield
    sys.setswitchinterval(0.005)


def test_a_reader_can_take_the_lock_thousands_of_times_a_second_while_a_pad_is_open():
    with open_on(FakeBackend(FakePad("Pad", LEVEL)), None):
        assert sys.getswitchinterval() <= 1 / 4000
    assert sys.getswitchinterval() == 0.005


@pytest.mark.parametrize("microseconds", [50, 249, 978, 3917, 100_000])
def test_the_programs_own_interval_is_never_lengthened_and_comes_back_exactly(microseconds):
    sys.setswitchinterval(microseconds / 1e6 + HALF_A_TICK_S)
    before = sys.getswitchinterval()
    with short_switch_interval():
        assert sys.getswitchinterval() <= min(before, SHORT_S)
    assert sys.getswitchinterval() == before


def test_it_stays_short_until_the_last_pad_is_closed():
    first, second = short_switch_interval(), short_switch_interval()
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    assert sys.getswitchinterval() <= SHORT_S
    second.__exit__(None, None, None)
    assert sys.getswitchinterval() == 0.005


def test_an_interval_that_the_program_sets_meanwhile_is_left_alone():
    with short_switch_interval():
        sys.setswitchinterval(0.02)
    assert sys.getswitchinterval() == pytest.approx(0.02)
