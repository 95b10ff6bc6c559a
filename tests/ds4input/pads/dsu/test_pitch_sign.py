import csv

import pytest

from ds4input.pads.dsu.pitch_sign import PitchSign


def real_readings(path):
    """Each row's time, accelerometer and gyro. The file's +z is a pad's +y."""
    with path.open(encoding="utf-8") as lines:
        rows = [list(map(float, row[:7])) for row in list(csv.reader(lines))[1:]]
    return [(t_ms, (ax, az, -ay), (gx, gz, -gy)) for t_ms, ax, ay, az, gx, gy, gz in rows]


@pytest.mark.parametrize("gain", [1, 0.87])
def test_real_motion_with_the_right_sign_is_never_changed(data, gain):
    paths = list((data / "imu").glob("*.csv"))
    assert len(paths) == 4
    for path in paths:
        sign = PitchSign()
        for t_ms, accel, true_gyro in real_readings(path):
            gyro = tuple(rate * gain for rate in true_gyro)
            assert sign.corrected(t_ms, accel, gyro) == gyro


def test_real_turning_shows_a_wrong_sign_for_good(data):
    (path,) = (data / "imu").glob("*slow_rotation*.csv")
    sign = PitchSign()
    turned_deg = 0  # about x, before the sign is right
    for t_ms, accel, (x, y, z) in real_readings(path):
        if sign.corrected(t_ms, accel, (-x, y, z)) != (x, y, z):
            turned_deg += abs(x) / 95
    assert 10 < turned_deg < 120


def test_a_still_pad_whose_gyro_has_an_offset_keeps_its_sign():
    sign = PitchSign()
    assert {sign.corrected(t_ms, (0, 1, 0), (25, 0, 0)) for t_ms in range(0, 5000, 10)} == {(25, 0, 0)}
