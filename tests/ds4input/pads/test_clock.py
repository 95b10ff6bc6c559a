"""Stamps from synthetic pads whose clocks are good or faulty, and the tilt that follows from them."""

import math
import random
from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4input import Sample, TiltFilter
from ds4input.pads.clock import PadClock
from tests.support.sensors import degrees_between, readings, swaying

WRAP_MS = 65536 * 16 / 3000  # that of a DualShock 4
either_kind = pytest.mark.parametrize("wrap_ms", [WRAP_MS, None], ids=["wraps", "never wraps"])

# Each gives the pad's stamp for a true time. Reports are 4 ms apart.
FAULTS = {
    "each stamp twice": lambda ms: ms // 8 * 8,
    "each stamp twice, one step apart": lambda ms: ms // 8 * 4,
    "stuck": lambda ms: 77,
    "zero": lambda ms: 0,
    "none": lambda ms: None,
    "not a number": lambda ms: math.nan,
    "3% fast": lambda ms: ms * 1.03,
    "15% fast": lambda ms: ms * 1.15,
    "twice as fast": lambda ms: ms * 2,
    "20 times as fast": lambda ms: ms * 20,
    "1000 times as fast": lambda ms: ms * 1000,
    "3% slow": lambda ms: ms * 0.97,
    "15% slow": lambda ms: ms * 0.85,
    "half as fast": lambda ms: ms / 2,
    "1000 times as slow": lambda ms: ms / 1000,
    "jumps ahead": lambda ms: ms + ms // 500 * 120,
    "jumps back": lambda ms: ms - ms // 500 * 120,
    "small jumps": lambda ms: ms + ms // 100 * 25,
    "backward": lambda ms: -ms,
    "random": lambda ms: random.Random(ms).uniform(0, 1e6),
    "whole ms": lambda ms: math.floor(ms * 1.0001 + 0.9),
    "a fixed step of 5 ms": lambda ms: ms // 4 * 5,
}


def at_once(ms):
    return ms + 1 + math.sin(ms)


def in_bursts(ms):
    return ms // 24 * 24 + 24 + ms % 24 / 100


def with_stalls(stall_ms):
    """The computer stops once in three seconds, and then reads what has queued."""

    def arrival(ms):
        waited_ms = ms % 3000 - 1000
        return ms - waited_ms + stall_ms + waited_ms / 2000 if 0 <= waited_ms < stall_ms else ms

    return arrival


def stamps(true_times, pad_clock=lambda ms: ms, arrival=at_once, wrap_ms=None):
    clock = PadClock(0, wrap_ms)
    found = []
    for ms in true_times:
        pad_ms = pad_clock(ms)
        if wrap_ms and pad_ms is not None:
            pad_ms %= wrap_ms
        found.append(clock.stamp(pad_ms, 5e6 + arrival(ms)))
    return found


@cache
def play():
    return list(readings(swaying, 10, tremor=1))


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("starts_ms", [0, 4300])
@pytest.mark.parametrize(("wrap_ms", "arrival"), [(WRAP_MS, at_once), (None, in_bursts)], ids=["cable", "network"])
def test_within_two_seconds_of_any_fault_time_and_tilt_are_right(fault, starts_ms, wrap_ms, arrival):
    def pad_clock(ms):
        if ms < starts_ms:
            return ms
        faulty_ms = FAULTS[fault](ms - starts_ms)
        return None if faulty_ms is None else starts_ms + faulty_ms

    motion = play()[: (starts_ms + 5000) // 4]
    times = stamps([reading.t_ms for reading in motion], pad_clock, arrival, wrap_ms)
    start, settled = starts_ms // 4, (starts_ms + 2000) // 4
    assert times[settled] - times[start] == pytest.approx(2000, rel=0.1)
    for index in range(settled, len(times) - 250, 125):
        assert times[index + 250] - times[index] == pytest.approx(1000, rel=0.1)
    tilts = TiltFilter()
    errors = [
        degrees_between(tilts.update(Sample(t_ms, reading.accel, reading.gyro)).up, reading.up)
        for t_ms, reading in zip(times, motion, strict=True)
    ]
    assert max(errors[settled:]) < 3


@either_kind
@pytest.mark.parametrize(
    "arrival",
    [at_once, in_bursts, lambda ms: ms // 100 * 100, with_stalls(200), with_stalls(1500), lambda ms: max(ms, 250)],
    ids=["at once", "bursts", "long bursts", "stalls", "long stalls", "a queue at the start"],
)
def test_a_good_clock_is_believed_however_its_reports_arrive(wrap_ms, arrival):
    times = [ms + ms % 3 for ms in range(0, 10_000, 4)]  # uneven, so that no steady rate could stand in for them
    assert stamps(times, arrival=arrival, wrap_ms=wrap_ms) == pytest.approx(times)


@either_kind
@pytest.mark.parametrize("lost_ms", [100, 400, 2000])
def test_a_good_clock_is_believed_across_lost_reports_however_often_it_wraps(wrap_ms, lost_ms):
    times = [*range(0, 1000, 4), *range(1000 + lost_ms, 4000, 4)]
    assert stamps(times, arrival=in_bursts, wrap_ms=wrap_ms) == pytest.approx(times)


@pytest.mark.parametrize("speed", [0.995, 1.005])
def test_the_drift_of_a_good_clock_is_neither_a_fault_nor_made_up_for_later(speed):
    times = range(0, 101_000, 20)
    found = stamps(times, lambda ms: min(ms, 100_000) * speed)
    assert found[5000] == pytest.approx(100_000 * speed)
    assert all(17 < b - a < 23 for a, b in pairwise(found))


def test_a_clock_that_recovers_is_believed_again():
    times = [ms + ms % 3 for ms in range(0, 5000, 4)]
    found = stamps(times, lambda ms: max(ms, 1000), in_bursts)
    assert [b - a for a, b in pairwise(found[-300:])] == pytest.approx([b - a for a, b in pairwise(times[-300:])])


@pytest.mark.parametrize("arrival", [in_bursts, with_stalls(200)], ids=["bursts", "stalls"])
def test_without_a_clock_the_reports_of_a_burst_are_spread_out(arrival):
    found = stamps(range(0, 3000, 4), lambda ms: 0, arrival)
    assert all(3 < b - a < 5 for a, b in pairwise(found[200:]))


def test_without_a_clock_a_pad_that_reports_only_on_a_change_keeps_up_with_the_computer():
    times = [*range(0, 1000, 4), 3000, 3500, 9000]
    assert stamps(times, lambda ms: 0)[-3:] == pytest.approx(times[-3:], abs=5)


@given(st.sampled_from([None, WRAP_MS]), st.lists(st.tuples(st.none() | st.floats(), st.floats(0, 1000)), max_size=40))
def test_fuzz_stamps_start_where_asked_and_never_go_back(wrap_ms, reports):
    clock, host_ms, last_ms = PadClock(70, wrap_ms), 0, 70
    for pad_ms, gap_ms in reports:
        host_ms += gap_ms
        t_ms = clock.stamp(pad_ms, host_ms)
        assert last_ms <= t_ms < math.inf
        last_ms = t_ms
