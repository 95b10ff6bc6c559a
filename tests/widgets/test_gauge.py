import pytest

from ds4maze.engine.controls import Controls
from ds4maze.graphics.canvas import Canvas
from ds4maze.storage.settings import Settings
from ds4maze.widgets.gauge import WIDTH, draw_gauge

TILTS = [Settings(*values).tilt for values in ((8, 1), (1, 0.25), (45, 4), (20, 0.5))]


def dials(controls, tilt=TILTS[0]):
    """The text of the roll's dial and of the pitch's."""
    canvas = Canvas(80, 1)
    draw_gauge(canvas, 0, 0, controls, tilt)
    return canvas.lines()[0].split()


def test_a_level_pad_has_both_needles_in_the_middle():
    assert dials(Controls()) == ["◄────────[···●···]────────►", "▼───[·●·]───▲"]
    assert len("  ".join(dials(Controls()))) == WIDTH


@pytest.mark.parametrize("tilt", TILTS, ids=str)
def test_a_needle_is_between_the_brackets_exactly_while_the_tilt_is_within_the_tolerance(tilt):
    for angle in range(-tilt.full, tilt.full + 1):
        for dial in dials(Controls(angle, angle), tilt):
            is_between = dial.index("[") < dial.index("●") < dial.index("]")
            assert is_between == (abs(angle) <= tilt.tolerance), (angle, dial)


@pytest.mark.parametrize("tilt", TILTS, ids=str)
def test_each_needle_stops_at_its_own_end_at_full_tilt(tilt):
    for angle in (tilt.full, 1800):
        roll, pitch = dials(Controls(angle, -angle), tilt)
        assert roll.endswith("●►") and pitch.startswith("▼●")
