"""The decoder, on synthetic reports."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4input.pads.backend import Link
from ds4input.pads.sony import calibration, dualsense, dualshock4
from ds4input.pads.sony.crc import with_crc
from ds4input.pads.sony.decoder import Decoder
from tests.ds4input.pads.sony.reports import input_report
from tests.support.pads import bluetooth_report, usb_report


def test_the_clock_wraps_and_yields_to_the_host_when_stuck_or_long_unheard():
    decoder = Decoder(dualshock4, Link.USB)
    arrivals = [(340, 0), (356, 1), (356, 5), (360, 905)]
    stamps = [decoder.decode(usb_report(t_ms=pad_ms), host_ms).t_ms for pad_ms, host_ms in arrivals]
    assert stamps == pytest.approx([0, 16, 20, 920])


def test_corrupt_reports_are_dropped_and_counted():
    decoder, good = Decoder(dualshock4, Link.BLUETOOTH), bluetooth_report()
    assert decoder.decode(good.ljust(547, b"\0"), 0).accel == (0, 1, 0)
    assert not any(decoder.decode(bad, 0) for bad in [good[:22] + b"\x55" + good[23:]] * 20 + [good[:40]])
    assert decoder.corrupt == 21


@pytest.mark.parametrize(("ending", "dropped"), [(bytes(4), 0), (b"junk", 8)])
def test_a_clone_that_computes_no_checksum_plays_and_is_not_called_corrupt(ending, dropped):
    decoder = Decoder(dualshock4, Link.BLUETOOTH)
    samples = [decoder.decode(bluetooth_report()[:74] + ending, 0) for _ in range(12)]
    assert (samples.count(None), samples[-1].accel, decoder.corrupt) == (dropped, (0, 1, 0), 0)


def test_damage_before_the_first_good_checksum_is_dropped_and_counted_too():
    decoder, good = Decoder(dualshock4, Link.BLUETOOTH), bluetooth_report()
    damaged, blank = good[:22] + b"\x55" + good[23:], good[:74] + bytes(4)
    reports = [damaged, damaged, good, good, blank]
    assert [decoder.decode(report, 0) is not None for report in reports] == [False, False, True, True, False]
    assert decoder.corrupt == 3


def test_short_reports_do_not_make_a_good_pad_pass_for_a_clone():
    decoder, good = Decoder(dualshock4, Link.BLUETOOTH), bluetooth_report()
    assert not any(decoder.decode(report, 0) for report in [good[:40]] * 10 + [good[:22] + b"\x55" + good[23:]])


@pytest.mark.parametrize("codec", [dualshock4, dualsense])
@pytest.mark.parametrize("link", [Link.USB, Link.BLUETOOTH])
@pytest.mark.parametrize(
    ("fingers", "touches"),
    [
        ("05 7f f7 3a  7f 01 20 00", [(5, 1919, 943), (127, 1, 2)]),
        ("85 7f f7 3a  00 01 20 00", [(0, 1, 2)]),
        ("85 7f f7 3a  86 01 20 00", []),
        ("00 00 00 00  00 00 00 00", []),
    ],
    ids=["two", "the second alone", "lifted", "no touchpad"],
)
def test_triggers_and_the_fingers_that_are_down(codec, link, fingers, touches):
    report = input_report(codec, link, triggers=(3, 250), fingers=tuple(bytes.fromhex(fingers)))
    sample = Decoder(codec, link).decode(report, 0)
    assert sample.triggers == (3, 250)
    assert [(touch.id, touch.x, touch.y) for touch in sample.touches] == touches


def test_a_dualshocks_finger_stays_down_through_reports_without_a_scan_of_the_touchpad():
    decoder = Decoder(dualshock4, Link.USB)
    down, lifted = (5, 1, 32, 0, 0x80, 0, 0, 0), (0x80, 0, 0, 0) * 2
    scans = [(1, down), (0, lifted), (1, lifted)]
    reports = [input_report(dualshock4, Link.USB, touch_scans=count, fingers=fingers) for count, fingers in scans]
    assert [decoder.decode(report, 0).touches for report in reports] == [((5, 1, 2),), ((5, 1, 2),), ()]


def test_an_empty_dongle_and_microphone_audio_give_nothing():
    empty = bytearray(usb_report())
    empty[31] = 4
    assert Decoder(dualshock4, Link.USB).decode(bytes(empty), 0) is None
    assert Decoder(dualsense, Link.BLUETOOTH).decode(with_crc(b"\xa1", b"\x31\x02" + b"\x07" * 76), 0) is None


@pytest.mark.parametrize(("codec", "ticks_in_4_ms", "wrap"), [(dualshock4, 750, 2**16), (dualsense, 12_000, 2**32)])
def test_samples_are_stamped_by_the_pads_own_clock(codec, ticks_in_4_ms, wrap):
    decoder = Decoder(codec, Link.USB, start_ms=100)
    ticks = [(wrap - 10 + step * ticks_in_4_ms) % wrap for step in range(3)]
    stamps = [decoder.decode(input_report(codec, Link.USB, clock=tick), host_ms=0).t_ms for tick in ticks]
    assert stamps == pytest.approx([100, 104, 108])


@pytest.mark.parametrize("codec", [dualshock4, dualsense])
@pytest.mark.parametrize("link", [Link.USB, Link.BLUETOOTH])
def test_a_sample_is_in_g_and_degrees_a_second_and_shows_the_link(codec, link):
    decoder = Decoder(codec, Link.UNKNOWN)
    report = input_report(codec, link, sticks=(0, 255, 128, 130), gyro=(164, -328, 0), accel=(-4096, 8192, 2048))
    sample = decoder.decode(report, 0)
    assert sample.accel == (-0.5, 1, 0.25)
    assert sample.gyro == pytest.approx((10, -20, 0))
    assert sample.sticks == (-128, 127, 0, 2)
    assert decoder.link is link


@given(
    st.sampled_from([dualshock4, dualsense]),
    st.sampled_from(Link),
    st.lists(
        st.tuples(st.sampled_from(b"\x01\x11\x12\x19\x31\x02"), st.binary(max_size=90), st.booleans()), max_size=12
    ),
)
def test_fuzz_any_bytes_decode_or_are_dropped(codec, link, reports):
    decoder = Decoder(codec, link)
    for host_ms, (report_id, body, seal) in enumerate(reports):
        decoder.calibration = calibration.parse(body) or decoder.calibration
        report, before_ms = bytes([report_id]) + body, decoder.t_ms
        sample = decoder.decode(with_crc(b"\xa1", report.ljust(78, b"\1")[:78]) if seal else report, host_ms)
        assert not sample or (sample.t_ms >= before_ms and max(map(abs, sample.accel)) < 9)
