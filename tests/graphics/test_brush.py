import pytest

from ds4maze.graphics.brush import Medium, paint
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Glow, Polygon, Stroke, circle
from tests.support.scenes import DARK

RED, BLUE = 0xFF0000, 0x0000FF


def painted(draw, pixels, coarse=False):
    return paint(Art(draw), Medium(pixels, pixels, DARK, coarse))


def cover(image):
    """The share of an image that is painted."""
    return sum(image.getchannel("A").tobytes()) / 255 / image.width / image.height


@pytest.mark.parametrize("pixels", [10, 200])
@pytest.mark.parametrize(
    ("shape", "area"),
    [
        (Box(0.1, 0.2, 0.5, 0.4), 0.2),
        (Box(-1, -1, 1.5, 1.5), 0.25),
        (Box(2, 2, 1, 1), 0),
        (circle(0.5, 0.5, 0.5), 0.785),
        (Polygon([(0, 0), (1, 0), (0, 1)]), 0.5),
        (Stroke([(0.2, 0.5), (0.8, 0.5)], 0.2), 0.151),
    ],
)
def test_a_shape_covers_its_area_at_any_size(shape, area, pixels):
    assert cover(painted(lambda brush: brush.fill(shape, RED), pixels).image) == pytest.approx(area, abs=0.03)


def test_edges_are_smooth_and_keep_their_colour():
    image = painted(lambda brush: brush.fill(circle(0.5, 0.5, 0.5), RED), 10).image
    edge = [colour for _, colour in image.getcolors() if 40 < colour[3] < 215]
    assert edge and all(red > 245 for red, *_ in edge)


@pytest.mark.parametrize(
    ("shading", "red_at", "blue_at"),
    [
        (Fade((RED, BLUE)), (50, 0), (50, 99)),
        (Fade((RED, BLUE), sideways=True), (0, 50), (99, 50)),
        (Glow((RED, BLUE), 0.3, 0.3, 0.2), (30, 30), (50, 30)),
    ],
)
def test_a_shading_runs_from_its_first_colour_to_its_last(shading, red_at, blue_at):
    image = painted(lambda brush: brush.fill(Box(0, 0, 1, 1), shading), 100).image
    assert image.getpixel(red_at)[0] > 235 and image.getpixel(blue_at)[2] > 235


def test_erasing_trimming_and_thinning_make_paint_clear_again():
    def draw(brush):
        brush.fill(Box(0, 0, 1, 1), RED)
        brush.erase(Box(0, 0, 0.5, 1))
        brush.trim(Box(0, 0, 1, 0.5))
        brush.thin(0.5)

    assert cover(painted(draw, 20).image) == pytest.approx(0.125, abs=0.005)


def test_a_stamp_may_be_a_part_of_larger_art():
    large = Art(lambda brush: brush.fill(Box(1, 1, 0.5, 1), RED), (), 2, 2)
    assert painted(lambda brush: brush.stamp(large, -1, -1), 20).image.getbbox() == (0, 0, 10, 20)


@pytest.mark.parametrize(("pixels", "coarse", "height"), [(12, True, 5), (26, True, 10), (200, False, 100)])
def test_writing_grows_with_its_tile(pixels, coarse, height):
    picture = painted(lambda brush: brush.write("15", (0.5, 0.5), 0.5, RED), pixels, coarse)
    _, top, _, bottom = picture.image.getbbox()
    assert bottom - top == pytest.approx(height, rel=0.15) and not picture.glyphs


def test_writing_that_is_too_small_for_pixels_is_left_to_the_terminal():
    picture = painted(lambda brush: brush.write("15", (0.5, 0.5), 0.5, RED), 6, coarse=True)
    assert picture.glyphs == [(3, 3, "15", RED)] and not picture.image.getbbox()
