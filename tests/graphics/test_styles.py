import pytest

from ds4maze.graphics.styles import has_background, parse_style


@pytest.mark.parametrize(
    ("style", "bold", "foreground", "background"),
    [
        ("", False, "", ""),
        ("bold", True, "", ""),
        ("yellow", False, "yellow", ""),
        ("bold cyan", True, "cyan", ""),
        ("on shade", False, "", "shade"),
        ("bold on red", True, "", "red"),
        ("bold ink on red", True, "ink", "red"),
        ("maroon on stone", False, "maroon", "stone"),
    ],
)
def test_a_style_is_split_into_its_weight_and_its_two_colours(style, bold, foreground, background):
    assert parse_style(style) == (bold, foreground, background, False)
    assert has_background(style) == bool(background)


def test_the_word_fill_marks_a_shape_and_is_no_colour():
    assert parse_style("yellow fill on moss") == (False, "yellow", "moss", True)


def test_a_colour_that_ends_in_on_is_no_background():
    assert parse_style("maroon bold") == (True, "maroon", "", False)
    assert not has_background("maroon bold")
