"""Calibration reports, all synthetic."""

import pytest

from ds4input.pads.sony import calibration
from tests.ds4input.pads.sony.reports import calibration_report


@pytest.mark.parametrize(
    "gyro_limits",
    [(8110, -8090, 8620, -8660, 9210, -9150), (8110, 8620, 9210, -8090, -8660, -9150)],
    ids=["interleaved", "grouped"],
)
def test_each_axis_gets_its_own_bias_and_scale_in_either_order(gyro_limits):
    report = calibration_report(
        gyro_bias=(10, -20, 30),
        gyro_limits=gyro_limits,
        speeds=(500, 580),
        accel_limits=(8100, -7900, 8000, -8400, 8700, -8100),
    )
    # So the gyro has 15, 16 and 17 counts to a degree a second.
    # The accelerometer has 8000, 8200 and 8400 to a g, about 100, -200 and 300.
    accel, gyro = calibration.parse(report).apply([160, -340, 540, 4100, 8000, -1800])
    assert gyro == pytest.approx((10, -20, 30))
    assert accel == pytest.approx((0.5, 1, -0.25))


@pytest.mark.parametrize(
    "report",
    [
        bytes(37),
        calibration_report()[:20],
        calibration_report(gyro_bias=(2000, 0, 0)),
        calibration_report(accel_limits=(100, -100) * 3),
    ],
    ids=["zeros", "short", "huge bias", "tiny scale"],
)
def test_an_absurd_calibration_is_passed_over(report):
    assert calibration.parse(report) is None
