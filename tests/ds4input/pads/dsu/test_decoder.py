"""Streams of synthetic packets, with made-up times of arrival."""

import math
import struct
from itertools import accumulate, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4input import TiltFilter
from ds4input.pads.dsu.backend import SILENCE_S
from ds4input.pads.dsu.decoder import Decoder
from tests.support.dsu_server import changed, data_packet, wire_motion

PERIOD_MS = 10


def numbered(counter, **fields):
    """A packet whose sample can be told by `number_of`."""
    own = {"counter": counter, "t_us": counter * 10_000, "touches": [(1, 0, counter % 2**16, 0)]}
    return data_packet(**own | fields)


def number_of(sample):
    return sample.touches[0].x


def samples_of(datagrams, period_ms=PERIOD_MS):
    decoder = Decoder(0)
    samples = [decoder.decode(datagram, index * period_ms) for index, datagram in enumerate(datagrams)]
    return [sample for sample in samples if sample]


def kept(counters, period_ms=PERIOD_MS):
    return [number_of(sample) for sample in samples_of(map(numbered, counters), period_ms)]


def flipped(packet, bit):
    return (int.from_bytes(packet, "little") ^ 1 << bit).to_bytes(len(packet), "little")


AHEAD = numbered(5000)  # if it were believed, the good packets after it would seem late
any_bad_packet = st.one_of(
    st.binary(max_size=120),
    st.binary(max_size=120).map(lambda rest: b"DSUS" + rest),
    st.integers(0, 99).map(lambda size: AHEAD[:size]),
    st.integers(0, 799).map(lambda bit: flipped(AHEAD, bit)),
    st.just(changed(AHEAD, 0, b"DSUC")),
    st.integers(1, 255).map(lambda slot: numbered(5000, slot=slot)),
    st.integers(0, 100).map(numbered),  # late, or a copy of the first
    st.builds(
        lambda at, value: changed(AHEAD, at, struct.pack("<f", value)),
        st.sampled_from(range(76, 100, 4)),
        st.sampled_from([math.nan, math.inf, -math.inf]),
    ),
)


@given(st.lists(st.lists(any_bad_packet, max_size=5), min_size=1, max_size=20))
def test_fuzz_bad_packets_among_good_ones_change_nothing(bad_after_each):
    clean, dirty = Decoder(0), Decoder(0)
    for counter, bad_packets in enumerate(bad_after_each, 100):
        arrival_ms = counter * PERIOD_MS
        sample = clean.decode(numbered(counter), arrival_ms)
        assert sample and dirty.decode(numbered(counter), arrival_ms) == sample
        assert [dirty.decode(packet, arrival_ms + 1) for packet in bad_packets] == [None] * len(bad_packets)


@given(st.lists(st.tuples(st.integers(32, 92), st.binary(min_size=8, max_size=8)), max_size=30))
def test_fuzz_any_content_with_a_right_checksum_gives_a_finite_tilt_and_rising_time(changes):
    samples = samples_of(changed(numbered(counter), at, new) for counter, (at, new) in enumerate(changes))
    tilt_filter = TiltFilter()
    for sample in samples:
        tilt = tilt_filter.update(sample)
        assert all(map(math.isfinite, (sample.t_ms, tilt.roll, tilt.pitch, *sample.accel, *sample.gyro)))
    assert all(before.t_ms <= after.t_ms for before, after in pairwise(samples))


@given(st.permutations(range(20)))
def test_fuzz_shuffled_packets_come_out_in_order(counters):
    assert kept(counters) == sorted(set(accumulate(counters, max)))


def test_only_damaged_packets_are_counted_as_corrupt():
    decoder = Decoder(0)
    for datagram in (numbered(5), numbered(4), b"foreign", numbered(6, slot=1), AHEAD[:50], flipped(AHEAD, 700)):
        decoder.decode(datagram, 0)
    assert decoder.corrupt == 2


def test_a_counter_that_wraps_loses_nothing():
    assert kept([2**32 - 2, 2**32 - 1, 2**32 + 1, 2**32 - 1, 2**32 + 2]) == [65534, 65535, 1, 2]


@pytest.mark.parametrize("period_ms", [1, 4, 50, 100])
@pytest.mark.parametrize("last", [60_000, 2**16 - 1, 2**31 - 1], ids=["restart", "16-bit counter", "wild counter"])
def test_a_counter_that_starts_again_is_followed_before_the_pad_counts_as_silent(last, period_ms):
    first, resumed, *rest = kept([last, *range(400)], period_ms)
    assert first == last % 2**16
    assert resumed * period_ms < SILENCE_S * 1000 / 2
    assert rest == list(range(resumed + 1, 400))


def test_late_packets_after_a_stall_are_not_taken_for_a_restart():
    decoder = Decoder(0)
    decoder.decode(numbered(100), 0)
    assert not any(decoder.decode(numbered(counter), 600) for counter in range(50, 100))


def test_copies_are_not_taken_for_a_restart():
    assert kept([100] + [100] * 100 + [7] * 100) == [100]


def test_a_server_that_never_advances_its_counter_is_ordered_by_its_stamps():
    samples = samples_of(changed(numbered(number), 32, bytes(4)) for number in (1, 2, 4, 3, 5))
    assert list(map(number_of, samples)) == [1, 2, 4, 5]


def test_a_stick_counts_only_once_it_has_been_near_its_centre():
    sent = [(0, 0, 0, 0), (130, 125, 0, 0), (0, 0, 0, 0)]
    samples = samples_of(numbered(counter, sticks=sticks) for counter, sticks in enumerate(sent))
    assert [sample.sticks for sample in samples] == [(0, 0, 0, 0), (2, 2, 0, 0), (-128, 127, 0, 0)]


def test_fingers_are_packed_as_a_dualshock_packs_them():
    touches = [(1, 0, 0x123, 0x456), (1, 1, 60_000, 0)]
    down, lifted = samples_of([numbered(1, touches=touches), numbered(2, touches=[])])
    assert down.touch == lifted.touch == bytes.fromhex("236145 ff0f00")


def test_a_server_with_no_accelerometer_gives_buttons_but_no_motion():
    (sample,) = samples_of([numbered(1, accel=(0, 0, 0), gyro=(5, 5, 5), buttons={"cross"})])
    assert sample.buttons == {"cross"} and not sample.has_motion


def test_the_first_stamp_is_the_one_asked_for():
    assert Decoder(0, 1234).decode(numbered(77), 5).t_ms == 1234


def swinging(t_ms):
    """The roll, the pitch and their rates, for a synthetic swing of 20 degrees each way."""
    roll_phase, pitch_phase = t_ms / 1000 * 3, t_ms / 1000 * 2
    return 20 * math.sin(roll_phase), 20 * math.sin(pitch_phase), 60 * math.cos(roll_phase), 40 * math.cos(pitch_phase)


WALL_CLOCK_US = 1_800_000_000 * 10**6
# How each server differs, from its source: the stamp of a packet by its number and time, 1 g, and its gyro's gain.
QUIRKS = {
    "none": (lambda number, t_ms: t_ms * 1000, 1, 1),
    "AndroidDSU": (lambda number, t_ms: WALL_CLOCK_US + t_ms * 1000, 0.962, 0.9),
    "BetterJoy": (lambda number, t_ms: number * 5000, 1, 0.87),
    "stamps stand still": (lambda number, t_ms: 0, 1, 1),
    "wall clock is set": (lambda number, t_ms: WALL_CLOCK_US + (t_ms - 3_600_000 * (t_ms > 3000)) * 1000, 1, 1),
}


@pytest.mark.parametrize("quirk", QUIRKS)
def test_time_and_tilt_stay_right_whatever_the_server_gets_wrong(quirk):
    stamp_us, one_g, gain = QUIRKS[quirk]
    decoder, tilt_filter = Decoder(0), TiltFilter()
    for number in range(1000):
        t_ms = number * 8
        roll, pitch, *rates = swinging(t_ms)
        accel, gyro = wire_motion(roll, pitch, *rates)
        motion = {"accel": [force * one_g for force in accel], "gyro": [rate * gain for rate in gyro]}
        if number % 10 == 9:  # lost
            continue
        sample = decoder.decode(data_packet(counter=number, t_us=stamp_us(number, t_ms), **motion), t_ms)
        tilt = tilt_filter.update(sample)
        if t_ms > 2000:
            assert sample.t_ms == pytest.approx(t_ms, rel=0.05)
            assert (tilt.roll, tilt.pitch) == pytest.approx((roll, pitch), abs=1 if gain == 1 else 4)


def test_a_gyro_whose_pitch_is_reversed_is_put_right():
    decoder = Decoder(0)
    for number in range(500):
        t_ms = number * 8
        accel, (pitch, yaw, roll) = wire_motion(*swinging(t_ms))
        packet = data_packet(counter=number, t_us=t_ms * 1000, accel=accel, gyro=(-pitch, yaw, roll))
        sample = decoder.decode(packet, t_ms)
        if t_ms > 1500:
            assert sample.gyro == pytest.approx((pitch, -yaw, -roll), abs=0.001)
