import random
from math import cos, pi, sin

import pytest

from ds4input import InputError
from tests.ds4input.logs.reading import printed, read


def noisy(vector, rows, noise_g=0.005):
    dice = random.Random(rows)
    return [tuple(dice.gauss(value, noise_g) for value in vector) for _ in range(rows)]


def tumbling(rows):
    """Far from 1 g in most rows, and on average."""
    return [(2 * sin(n), 1.6 * cos(n), 0.1) for n in range(rows)]


def test_the_courses_drop_sample_plays(data):
    samples, log = read((data / "cases" / "long-drop.csv").read_bytes())
    assert (log.columns, len(samples), log.warnings) == ("t,g", 816, [])


@pytest.mark.parametrize("rest_g", [0.93, 1.0, 1.07])
@pytest.mark.parametrize(("before", "after"), [(0, 200), (100, 100), (200, 0), (5000, 100)])
def test_one_rest_anywhere_shows_gravity(before, after, rest_g):
    vectors = tumbling(before) + noisy((0, rest_g, 0), 25) + tumbling(after)
    samples, log = read(printed(vectors))
    assert (log.columns, len(samples)) == ("t,g", len(vectors))


def test_a_rest_between_two_falls_shows_gravity():
    fall = noisy((0, 0, 0), 60)
    assert read(printed(fall + noisy((0, 3.5, 0), 3) + noisy((0, 1, 0), 30) + fall))[1].columns == "t,g"


@pytest.mark.parametrize("step_ms", [2, 16])
@pytest.mark.parametrize("period_ms", [500, 1000, 3000, 6000])
@pytest.mark.parametrize("peak", [0.95, 1.05])
def test_the_gyro_of_a_rocking_pad_is_not_gravity(peak, period_ms, step_ms):
    times_ms = range(0, period_ms + period_ms // 8, step_ms)
    with pytest.raises(InputError, match="no gravity"):
        read(printed([(0, 0, peak * sin(2 * pi * t_ms / period_ms)) for t_ms in times_ms], step_ms))


def test_the_gyro_of_one_even_turn_is_not_gravity():
    with pytest.raises(InputError, match="no gravity"):
        read(printed(noisy((0, 0, 0), 60) + noisy((0, 0, 1), 45) + noisy((0, 0, 0), 60)))


def test_a_gyro_that_once_turns_evenly_casts_no_doubt_on_the_accelerometer():
    gyro = tumbling(50) + noisy((0, 0, 1), 30) + tumbling(50)
    _, log = read("".join(f"{16 * n},{x:f},{y:f},{z:f},0.1,0.99,0.0\n" for n, (x, y, z) in enumerate(gyro)))
    assert (log.columns, log.warnings) == ("t,a,g", [])


@pytest.mark.parametrize("vector", [(-0.81, -0.01, 0), (0, 0.72, 0), (0.5, 0.5, 0.4), (0, 0, 1.3)])
@pytest.mark.parametrize("noise_g", [0, 0.02])
def test_a_still_sensor_far_from_1_g_is_refused_until_its_columns_are_named(vector, noise_g):
    text = printed(noisy(vector, 300, noise_g) + tumbling(10))
    with pytest.raises(InputError, match=r"no gravity.*--columns t,g if"):
        read(text)
    assert len(read(text, "t,g")[0]) == 310


@pytest.mark.parametrize("rest_g", [0.88, 0.93, 1.12])
def test_a_coarse_sensor_at_rest_plays(rest_g):
    assert len(read(printed(noisy((0, rest_g, 0), 10)))[0]) == 10
