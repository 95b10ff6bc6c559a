from itertools import product

import pytest

from ds4maze.engine import schema
from ds4maze.engine.controls import Controls
from ds4maze.engine.steering import TiltResponse
from ds4maze.storage.settings import RANGES, Settings
from tests.support.playing import match


@pytest.mark.parametrize(
    ("tolerance", "sensitivity", "expected"),
    [
        (8, 1, (80, 170)),
        (8, 2, (80, 85)),
        (8, 0.5, (80, 340)),
        (2.5, 1, (25, 225)),
        (20, 1, (200, 100)),
        (45, 4, (450, 25)),
    ],
)
def test_sensitivity_shortens_the_way_from_the_tolerance_to_full_tilt(tolerance, sensitivity, expected):
    assert Settings(tolerance, sensitivity).tilt == TiltResponse(*expected)


def test_the_usual_settings_give_the_usual_response():
    assert Settings().tilt == TiltResponse()


@pytest.mark.parametrize(("tolerance", "sensitivity"), list(product(RANGES["tolerance"], RANGES["sensitivity"])))
def test_the_most_extreme_settings_can_be_read_back_from_a_recording(tolerance, sensitivity):
    tilt = Settings(tolerance, sensitivity).tilt
    assert schema.load(TiltResponse, schema.dump(tilt), "tilt") == tilt


def steps_in_two_seconds(roll_deg, **settings):
    game = match("maze", difficulty=0).with_tilt(Settings(**settings).tilt).start()
    start_x = game.x
    game.apply(Controls(roll=roll_deg * 10))
    game.advance(2000)
    return game.x - start_x


def test_a_higher_sensitivity_moves_the_avatar_faster_at_the_same_tilt():
    low, usual, high = (steps_in_two_seconds(15, sensitivity=sensitivity) for sensitivity in (0.25, 1, 4))
    assert 0 < low < usual < high == steps_in_two_seconds(25)


def test_a_tilt_within_the_tolerance_moves_nothing_however_high_the_sensitivity():
    assert steps_in_two_seconds(15, tolerance=15, sensitivity=4) == 0
    assert steps_in_two_seconds(15, tolerance=14) > 0
