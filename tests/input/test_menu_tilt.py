from ds4maze.engine.controls import Controls
from ds4maze.engine.steering import TiltResponse
from ds4maze.input.menu_tilt import MenuTilt

LEVEL, RIGHT, FORWARD, BACK = Controls(), Controls(roll=200), Controls(pitch=200), Controls(pitch=-200)


def opened(controls=LEVEL):
    return MenuTilt(TiltResponse(), controls)


def steps(menu, *tilts, is_lying=False):
    return [menu.update(controls, is_lying) for controls in tilts]


def test_each_tilt_is_one_step():
    assert steps(opened(), RIGHT, RIGHT, LEVEL, FORWARD, LEVEL, BACK) == ["right", None, None, "up", None, "down"]


def test_a_menu_that_opens_under_a_tilted_pad_waits_until_it_has_been_level():
    assert steps(opened(RIGHT), RIGHT, LEVEL, RIGHT) == [None, None, "right"]


def test_a_step_on_the_way_down_to_the_desk_is_taken_back_once():
    menu = opened()
    assert steps(menu, FORWARD, FORWARD) == ["up", None]
    assert steps(menu, LEVEL, LEVEL, is_lying=True) == ["down", None]


def test_a_step_stands_once_the_pad_has_been_level_again():
    menu = opened()
    steps(menu, FORWARD, LEVEL)
    assert steps(menu, LEVEL, is_lying=True) == [None]
