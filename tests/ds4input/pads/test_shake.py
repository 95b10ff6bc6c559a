"""All motion here is synthetic, but for the excerpts and the captures that DS4MAZE_DATA has."""

import math
import random

import pytest

from ds4input import Sample
from ds4input.pads.backend import Link
from ds4input.pads.shake import ShakeDetector
from ds4input.pads.sony import dualsense, dualshock4
from ds4input.pads.sony.decoder import Decoder
from tests.support.motion import load_excerpt
from tests.support.pads import gravity

HELD = gravity(pitch=-30)
RANGE_G = 4
AXES = {"sideways": (1, 0, 0), "up and down": HELD, "to and fro": (0, 0.5, 0.866), "askew": (0.577, 0.577, 0.577)}


def shakes_in(samples):
    """The time of each."""
    detector = ShakeDetector()
    return [sample.t_ms for sample in samples if detector.update(sample)]


def sensed(force, seconds=4, hz=250):
    """`force` gives what the accelerometer feels at a time in seconds."""
    noise = random.Random(1)
    for n in range(round(seconds * hz)):
        accel = [min(max(part + noise.gauss(0, 0.01), -RANGE_G), RANGE_G) for part in force(n / hz)]
        yield Sample(1000 * n / hz, tuple(accel))


def pushed(size_g, axis=(1, 0, 0)):
    return lambda t: [up + along * size_g(t) for up, along in zip(HELD, axis, strict=True)]


def wave(size_g, hz, start_s=1, end_s=3):
    return lambda t: size_g * math.sin(math.tau * hz * (t - start_s)) if start_s <= t < end_s else 0


@pytest.mark.parametrize("report_hz", [50, 250, 1000])
@pytest.mark.parametrize("axis", AXES)
@pytest.mark.parametrize(("size_g", "hz"), [(1.5, 2.5), (1.5, 4), (2, 7), (3, 2), (6, 5)])
def test_a_shake_counts_once_within_four_swings(size_g, hz, axis, report_hz):
    (t_ms,) = shakes_in(sensed(pushed(wave(size_g, hz), AXES[axis]), hz=report_hz))
    assert 1000 < t_ms <= 1000 + 4000 / hz


def test_a_second_shake_counts_again():
    first, second = wave(2, 4, 1, 2), wave(2, 4, 3, 4)
    assert len(shakes_in(sensed(pushed(lambda t: first(t) + second(t)), seconds=5))) == 2


def rocked(degrees, hz, arm_m=0.1):
    """Rolled to and fro about a wrist that is this far from the sensor."""

    def force(t):
        size, rate = math.radians(degrees), math.tau * hz
        roll, speed = size * math.sin(rate * t), size * rate * math.cos(rate * t)
        x, y, z = gravity(math.degrees(roll), -30)
        return x - arm_m * speed**2 / 9.81, y - arm_m * rate**2 * roll / 9.81, z

    return force


def knocks(t):
    since_s = t % 0.2
    return 4 * math.exp(-since_s / 0.012) * math.cos(math.tau * 60 * since_s)


NO_SHAKES = {
    "snatched up": pushed(wave(1.5, 2.5, 1, 1.4), HELD),
    "snatched up and put down": pushed(lambda t: wave(1.5, 2.5, 1, 1.4)(t) - wave(1.5, 2.5, 1.4, 1.8)(t), HELD),
    "dropped": pushed(lambda t: -1 if 1 < t < 1.4 else knocks(t) * (1.4 <= t < 2), HELD),
    "knocks on the desk": pushed(knocks, HELD),
    "the heavy motor": pushed(wave(2, 35)),
    "the light motor": pushed(wave(1, 120), HELD),
    "a motor at nearly the rate of the reports": pushed(wave(0.8, 246), HELD),
    "carried at a run": pushed(wave(0.7, 2.8), HELD),
    "full tilt from side to side": rocked(45, 2, arm_m=0.05),
    "quick flicks": rocked(20, 4, arm_m=0.03),
    "no motion": lambda _: (0, 0, 0),
}


@pytest.mark.parametrize("name", NO_SHAKES)
def test_other_handling_is_no_shake(name):
    assert shakes_in(sensed(NO_SHAKES[name])) == []


def test_real_turning_tapping_and_vibration_are_no_shakes(data):
    paths = sorted((data / "imu").glob("*.csv"))
    assert paths
    for path in paths:
        assert shakes_in(Sample(row[0], tuple(row[1:4])) for row in load_excerpt(path)) == [], path.name


@pytest.mark.parametrize("name", ["ds4_bt_linux_a", "ds4_bt_linux_b", "ds4_bt_windows", "dualsense_bt_windows"])
def test_real_pads_that_are_handled_put_down_and_rumbled_are_not_shaken(captured_stream, name):
    *_, stream = captured_stream(name)
    decoder = Decoder(dualsense if "dualsense" in name else dualshock4, Link.BLUETOOTH)
    samples = [sample for seconds, report in stream if (sample := decoder.decode(report, seconds * 1000))]
    assert samples and shakes_in(samples) == []
