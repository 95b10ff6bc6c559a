from dataclasses import replace

import pytest

from ds4input import Sample
from ds4input.pads import Activity
from ds4input.pads.backend import Link
from ds4input.pads.sony import dualsense, dualshock4
from ds4input.pads.sony.decoder import Decoder
from tests.ds4input.pads.fakes import frozen, noisy, pressing
from tests.support.pads import gravity


def after(samples):
    activity = Activity()
    for sample in samples:
        activity.update(sample, sample.t_ms / 1000)
    return activity


def lying_still_but(start, stop, **fields):
    return [replace(sample, **fields) if start <= n < stop else sample for n, sample in enumerate(noisy(500))]


def test_a_constant_is_frozen_even_if_a_late_calibration_moves_it_once():
    assert after(frozen(99)).frozen
    assert after(noisy(1) + frozen(99)).frozen
    assert not after(noisy(99)).frozen


def test_a_pad_without_motion_is_neither_live_nor_frozen_but_may_stream():
    activity = after([Sample(4 * n, (0, 0, 0)) for n in range(99)])
    assert (activity.live, activity.frozen, activity.streams) == (False, False, True)


def test_a_pad_whose_every_report_is_a_change_does_not_stream():
    assert not after([pressing("cross"), pressing()] * 50).streams
    assert not after([Sample(n, (0, 1, 0), triggers=(n, 0)) for n in range(99)]).streams


@pytest.mark.parametrize(
    ("samples", "used"),
    [
        pytest.param(lying_still_but(9, 10, buttons=frozenset(["l2"])), True, id="a press"),
        pytest.param(lying_still_but(9, 20, sticks=(0, 0, 0, 90)), True, id="a stick"),
        pytest.param(lying_still_but(9, 200, accel=gravity(roll=15)), True, id="a tilt"),
        pytest.param(lying_still_but(0, 200, buttons=frozenset(["ps"])), False, id="held from the start"),
        pytest.param(lying_still_but(0, 500, sticks=(-128, 127, 0, 0)), False, id="a stuck stick"),
        pytest.param(lying_still_but(9, 500, sticks=(20, -15, 9, 9)), False, id="stick drift"),
        pytest.param(lying_still_but(9, 12, accel=(0.5, 2, 0)), False, id="a knock on the desk"),
        pytest.param(lying_still_but(0, 9, accel=(0, 0, 0)), False, id="motion starts late"),
    ],
)
def test_what_counts_as_using_a_pad(samples, used):
    assert after(samples).used is used


@pytest.mark.parametrize(
    ("name", "codec", "used"), [("dualsense_usb_still", dualsense, False), ("ds4_bt_linux_a", dualshock4, True)]
)
def test_real_pads_are_live_at_once_and_used_only_in_a_hand(captured_stream, name, codec, used):
    decoder = Decoder(codec, Link.UNKNOWN)
    decoded = [decoder.decode(report, seconds * 1000) for seconds, report in captured_stream(name)[2]]
    samples = [sample for sample in decoded if sample and sample.has_motion]
    assert all(after(samples[start : start + 4]).live for start in range(len(samples) - 4))
    assert after(samples).used is used
