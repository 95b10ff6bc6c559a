import hashlib
import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4input import Sample, TiltFilter
from tests.support.motion import inclination_error, load_excerpt, our_estimates
from tests.support.pads import gravity
from tests.support.sensors import degrees_between, holding, readings, swaying

POSES = [(0, 0), (0, -30), (40, 60), (90, 0), (0, 90), (0, 180)]
OFFSETS = [(25, 0, 0), (0, -25, 0), (0, 0, 25), (25, 25, -25), (0, 0, 10), (-4, 2, 1), (1, 0, -1)]


def feed(tilts, start_ms, end_ms, accel, gyro=(0, 0, 0), step_ms=4, logged=False):
    shaped = accel if callable(accel) else lambda _: accel
    return [tilts.update(Sample(t, shaped(t), gyro, logged=logged)) for t in range(start_ms, end_ms, step_ms)]


def worst_error(motion, from_ms):
    tilts = TiltFilter()
    ups = [(tilts.update(Sample(one.t_ms, one.accel, one.gyro)).up, one) for one in motion]
    return max(degrees_between(up, reading.up) for up, reading in ups if reading.t_ms >= from_ms)


def ramp(seconds, start_s, end_s):
    return min(max(seconds - start_s, 0), end_s - start_s)


def errors_on_real_motion(data, skipped=0, offset=(0, 0, 0)):
    errors = []
    for path in sorted((data / "imu").glob("*.csv")):
        rows = load_excerpt(path)[skipped:]
        for row in rows:
            row[4:7] = [rate + wrong for rate, wrong in zip(row[4:7], offset, strict=True)]
        errors.append(inclination_error(rows, our_estimates(rows)))
    return errors


@pytest.mark.parametrize(
    ("skipped", "limits"),
    [(0, [0.380, 0.490, 0.384, 0.401]), (1000, [0.635, 1.458, 1.102, 0.988])],
    ids=["from rest", "starting in motion"],
)
def test_inclination_on_real_motion_is_no_worse_than_without_the_cross_check(data, skipped, limits):
    errors = errors_on_real_motion(data, skipped)
    assert all(error <= limit for error, limit in zip(errors, limits, strict=True)), errors


def test_real_motion_is_followed_as_well_with_an_offset_added_to_its_gyro(data):
    assert max(errors_on_real_motion(data, offset=(15, -10, 17))) <= 0.5


@pytest.mark.parametrize("offset", OFFSETS, ids=str)
@pytest.mark.parametrize("tremor", [0, 1], ids=["still", "trembling"])
def test_a_steady_offset_is_learnt_within_four_seconds_in_any_pose(offset, tremor):
    for seed, pose in enumerate(POSES):
        assert worst_error(readings(holding(*pose), 6, 60, offset, tremor, seed), 4000) < 3, pose


@pytest.mark.parametrize("offset", OFFSETS, ids=str)
@pytest.mark.parametrize("hz", [20, 250])
def test_a_steady_offset_is_learnt_in_play_too(offset, hz):
    assert worst_error(readings(swaying, 8, hz, offset, tremor=1), 4000) < 3


@pytest.mark.parametrize("tremor", [0, 1], ids=["still", "trembling"])
def test_an_offset_about_the_vertical_is_learnt_before_a_tilt_shows_it(tremor):
    def level_then_rolled(seconds):
        return 200 * ramp(seconds, 4, 4.2), 0, 0

    assert worst_error(readings(level_then_rolled, 7, 60, (0, 25, 0), tremor), 4000) < 3


@pytest.mark.parametrize(("before", "after"), [((0, 0, 0), (20, 0, -10)), ((20, 0, -10), (0, 0, 0))])
def test_an_offset_that_comes_or_goes_is_followed(before, after):
    first, second = (list(readings(holding(0, -30), 16, 60, offset, tremor=1)) for offset in (before, after))
    assert worst_error(first[:600] + second[600:], 14_000) < 3


def test_an_offset_is_remembered_across_a_gap_and_the_pad_can_lie_still():
    tilts = TiltFilter()
    assert feed(tilts, 0, 4000, gravity(), gyro=(10, 20, 0))[-1].still
    assert max(abs(tilt.pitch) for tilt in feed(tilts, 6000, 7000, gravity(), gyro=(10, 20, 0))) < 0.5


@pytest.mark.parametrize("dps", [0.5, 1, 3, 10])
@pytest.mark.parametrize("start_s", [-1, 3], ids=["from the start", "after a rest"])
@pytest.mark.parametrize("tremor", [0, 1], ids=["smooth", "trembling"])
def test_a_slow_tilt_is_not_taken_for_an_offset(dps, start_s, tremor):
    def tilting(seconds):
        return dps * ramp(seconds, start_s, start_s + 6), -20, 0

    assert worst_error(readings(tilting, 12, 60, tremor=tremor), 1000) < 1


@pytest.mark.parametrize(
    ("dps", "start_s", "tilt_s"), [(3, 3, 9), (20, 3, 9), (20, -1, 7)], ids=["slow", "faster", "from the start"]
)
def test_turning_on_the_spot_is_not_kept_as_an_offset(dps, start_s, tilt_s):
    def turning_then_rolled(seconds):
        return 200 * ramp(seconds, tilt_s, tilt_s + 0.2), 0, dps * ramp(seconds, start_s, start_s + 6)

    assert worst_error(readings(turning_then_rolled, 12, 60, tremor=1), 1000) < 1.5


def test_a_pad_without_a_gyro_is_given_no_offset_by_a_slow_turn():
    tilts = feed(TiltFilter(), 0, 8000, lambda t: gravity(roll=8 * ramp(t / 1000, 0, 5)))
    assert max(tilt.roll for tilt in tilts) < 40.5
    assert tilts[-1].roll == pytest.approx(40, abs=2)


def test_a_small_turn_that_the_gyro_missed_is_made_good_in_a_second():
    tilts = TiltFilter()
    feed(tilts, 0, 4000, gravity(), gyro=(0.1, 0, 0))
    after = feed(tilts, 4000, 8000, gravity(roll=7), gyro=(0.1, 0, 0))
    assert all(tilt.roll == pytest.approx(7, abs=1) for tilt in after[250:])


vectors = st.tuples(*[st.floats(width=32, allow_nan=False, allow_infinity=False)] * 3)


@given(st.lists(st.tuples(vectors, vectors), min_size=1, max_size=4))
def test_fuzz_any_finite_readings_give_finite_angles(readings):
    tilts = TiltFilter()
    for index in range(80):
        tilt = tilts.update(Sample(50 * index, *readings[index % len(readings)]))
        assert math.isfinite(tilt.roll) and math.isfinite(tilt.pitch)


def test_a_log_gives_the_same_tilts_as_ever():
    """The digest was taken from the filter before it had a cross-check."""
    dice, tilts, t_ms, found = random.Random(1), TiltFilter(), 0, []
    for index in range(3000):
        t_ms += 400 if index % 700 == 699 else int(dice.random() * 20)
        accel = gravity(roll=30 * math.sin(index / 99), pitch=dice.random()) if index % 1000 < 700 else gravity(5, 12)
        tilt = tilts.update(Sample(t_ms, accel, (10, 0, dice.random()), logged=True))
        found.append(f"{tilt.roll:.4f} {tilt.pitch:.4f} {tilt.still}")
    assert hashlib.sha256(" ".join(found).encode()).hexdigest()[:12] == "920fe38ec2ba"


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


@pytest.mark.parametrize("gain", [0.87, 1.1])
def test_a_gyro_of_the_wrong_scale_is_given_no_offset(gain):
    def swinging(seconds):
        swing_s = min(seconds, 2 * math.pi)
        return 20 * math.sin(3 * swing_s), 20 * math.sin(2 * swing_s), 0

    motion = readings(swinging, 9, 125)
    scaled = [reading._replace(gyro=[rate * gain for rate in reading.gyro]) for reading in motion]
    assert worst_error(scaled, 2000) < 4.5
