import random

import pytest

from ds4input import Sample, TiltFilter
from ds4maze.input.poses import Rest
from ds4maze.input.resting import RestDetector
from tests.support.pads import gravity


def lying_from_ms(pitch, gyro_dps=0.1, accel_g=0.002, roll=0, period_ms=4, may_lie_flat=False):
    """When a pad with this much synthetic noise is first found to be lying, if it is within 2.5 s."""
    noise, tilts, detector = random.Random(1), TiltFilter(), RestDetector(may_lie_flat)
    for t_ms in range(0, 2500, period_ms):
        accel = tuple(force + noise.gauss(0, accel_g) for force in gravity(roll, pitch))
        sample = Sample(t_ms, accel, tuple(noise.gauss(0, gyro_dps) for _ in accel))
        if detector.update(sample, tilts.update(sample)) is Rest.LYING:
            return t_ms
    return None


@pytest.mark.parametrize("pad", [{}, {"gyro_dps": 0}, {"period_ms": 20}], ids=["usual", "no gyro", "50 Hz"])
def test_a_pad_on_a_quiet_desk_is_soon_lying(pad):
    assert lying_from_ms(11, **pad) < 650


def test_a_pad_on_a_desk_that_shakes_takes_longer():
    assert 1000 < lying_from_ms(11, gyro_dps=0.33) < 2000


@pytest.mark.parametrize(("roll", "pitch"), [(0, -30), (0, 0), (0, 25), (15, 11)])
def test_a_pad_cannot_lie_at_other_angles_however_still_it_is(roll, pitch):
    assert lying_from_ms(pitch, roll=roll) is None


def test_a_phone_lies_flat_but_not_in_a_calm_hand():
    assert lying_from_ms(0, may_lie_flat=True) < 650
    assert lying_from_ms(0, gyro_dps=0.33, may_lie_flat=True) is None
