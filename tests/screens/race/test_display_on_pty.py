"""A race's panes in the real program."""

import pytest

from tests.support.image_screen import ImageScreen

RACE = "breakout --input autopilot --countdown 0 --players"


def headers(race, seats):
    """The row of each, once all are on the screen."""
    places = [race.find(f" P{seat + 1} computer") for seat in range(seats)]
    return [place[1] for place in places] if all(places) else None


@pytest.mark.parametrize("graphics", ["text", "blocks"])
def test_the_panes_follow_the_window_and_one_that_is_too_small_says_what_it_needs(screen, graphics):
    race = screen(f"{RACE} 2 --graphics {graphics}")
    race.until(lambda: headers(race, 2) == [1, 1])
    race.resize(45, 50)
    race.until(lambda: headers(race, 2) == [1, 25])
    race.resize(70, 24)
    race.until("It needs 80x24")


def test_four_panes_in_pixels_leave_no_image_behind(screen):
    images = ImageScreen()
    race = screen(f"{RACE} 4 --graphics pixels", size=(160, 48), images=images)
    race.until(lambda: headers(race, 4) == [1, 1, 24, 24])
    race.until(lambda: all(images.covers(x, y) for x in (40, 120) for y in (12, 36)))
    race.send("q")
    assert race.finish() == 0
    assert images.is_empty
