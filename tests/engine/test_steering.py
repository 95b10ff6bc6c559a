import pytest

from ds4maze.engine.controls import Controls
from ds4maze.engine.steering import Flick, TiltResponse

TILT = TiltResponse(tolerance=80, span=200)


@pytest.mark.parametrize(("angle", "strength"), [(0, 0), (80, 0), (83, 1), (180, 50), (280, 100), (900, 100)])
def test_strength_grows_from_the_tolerance_to_full_tilt_alike_on_both_sides(angle, strength):
    assert (TILT.strength(angle), TILT.strength(-angle)) == (strength, -strength)


@pytest.mark.parametrize("side", [-1, 1])
def test_a_lean_starts_past_the_tolerance_and_ends_at_three_quarters_of_it(side):
    tilt = TiltResponse(tolerance=200)
    assert [tilt.lean(0, side * angle) for angle in (200, 201)] == [0, side]
    assert [tilt.lean(side, side * angle) for angle in (151, 150, -200, -201)] == [side, 0, 0, -side]


@pytest.mark.parametrize(
    ("roll", "pitch", "way"),
    [(80, -80, None), (81, 0, "right"), (-200, 150, "left"), (150, 200, "up"), (0, -81, "down")],
)
def test_the_compass_points_where_the_pad_tilts_most(roll, pitch, way):
    assert TILT.compass(None, Controls(roll, pitch)) == way


@pytest.mark.parametrize(
    ("roll", "pitch", "way"), [(100, 160, "right"), (100, 161, "up"), (61, 0, "right"), (60, 0, None)]
)
def test_the_compass_keeps_its_direction_until_that_is_clearly_outweighed_or_ends(roll, pitch, way):
    assert TILT.compass("right", Controls(roll, pitch)) == way


def test_a_flick_needs_a_return_to_level_on_both_axes_before_the_next():
    flick = Flick(TILT)
    tilts = [(200, 0), (70, 0), (200, 0), (0, 200), (0, 200), (60, 60), (0, 200)]
    assert [flick.update(Controls(*angles)) for angles in tilts] == ["right", None, None, None, None, None, "up"]
