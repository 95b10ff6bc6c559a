import math

import pytest

from ds4input import Sample, TiltFilter
from tests.support.motion import inclination_error, load_excerpt, our_estimates
from tests.support.pads import gravity


def feed(tilts, start_ms, end_ms, accel, gyro=(0, 0, 0), step_ms=4, logged=False):
    shaped = accel if callable(accel) else lambda _: accel
    return [tilts.update(Sample(t, shaped(t), gyro, logged=logged)) for t in range(start_ms, end_ms, step_ms)]


def test_inclination_on_real_motion(data):
    excerpts = [load_excerpt(path) for path in (data / "imu").glob("*.csv")]
    assert len(excerpts) == 4
    assert max(inclination_error(rows, our_estimates(rows)) for rows in excerpts) <= 0.6


def test_signs():
    tilt = TiltFilter().update(Sample(0, gravity(roll=20, pitch=-35)))
    assert (tilt.roll, tilt.pitch) == pytest.approx((20, -35))


def test_the_gyro_removes_lag():
    tilts = TiltFilter()
    feed(tilts, 0, 4004, gravity())
    turned = feed(tilts, 4004, 4104, lambda t: gravity(roll=(t - 4000) / 5), gyro=(0, 0, -200))
    assert turned[-1].roll == pytest.approx(20, abs=0.2)


def test_a_shake_does_not_steer():
    tilts = TiltFilter()
    feed(tilts, 0, 3000, gravity())
    shaken = feed(tilts, 3000, 8000, lambda t: (0.8 * math.cos(t * math.tau / 250), 1, 0))
    assert max(abs(tilt.roll) for tilt in shaken) < 2


def test_a_turn_that_the_gyro_missed_is_noticed_in_a_fifth_of_a_second():
    tilts = TiltFilter()
    feed(tilts, 0, 4000, gravity())
    assert feed(tilts, 4000, 4220, gravity(roll=30))[-1].roll == pytest.approx(30, abs=0.01)
    assert feed(tilts, 4600, 4604, gravity(roll=25))[-1].roll == pytest.approx(25)  # and a gap at once


def test_a_clones_gyro_bias_is_learnt_at_rest_and_in_the_hand():
    assert abs(feed(TiltFilter(), 0, 12_000, gravity(), gyro=(1, 1, 3))[-1].roll) < 0.2
    in_hand = feed(TiltFilter(), 0, 60_000, lambda t: (0, 1 + 0.1 * math.sin(t / 20), 0), gyro=(0, 0, 2))
    assert abs(in_hand[-1].roll) < 0.5


def test_a_log_is_smoothed_alike_at_any_rate_and_its_gyro_is_ignored():
    def roll_after_48_ms(step_ms):
        tilts = TiltFilter()
        feed(tilts, 0, 161, gravity(), step_ms=step_ms, logged=True)
        return feed(tilts, 160 + step_ms, 209, gravity(roll=20), (0, 0, 900), step_ms, logged=True)[-1].roll

    assert 10 < roll_after_48_ms(1) == pytest.approx(roll_after_48_ms(16))


def test_pitch_is_held_while_the_pad_is_on_its_side():
    tilts = TiltFilter()
    tilts.update(Sample(0, gravity(pitch=-20)))
    assert tilts.update(Sample(1000, gravity(roll=85, pitch=120))).pitch == pytest.approx(-20)
