from ds4maze.engine.controls import Controls
from ds4maze.engine.steering import TiltResponse
from ds4maze.input.menu_tilt import LIFT_S, NEW_GRIP_S, MenuTilt

LEVEL, RIGHT, FORWARD, BACK = Controls(), Controls(roll=200), Controls(pitch=200), Controls(pitch=-200)


def opened(controls=LEVEL):
    return MenuTilt(TiltResponse(), controls, now_s=0)


def steps(menu, now_s, *tilts, on_desk=False):
    return [menu.update(controls, on_desk, now_s) for controls in tilts]


def test_each_tilt_is_one_step():
    assert steps(opened(), 0, RIGHT, RIGHT, LEVEL, FORWARD, LEVEL, BACK) == ["right", None, None, "up", None, "down"]


def test_a_menu_that_opens_under_a_tilted_pad_waits_until_it_has_been_level():
    assert steps(opened(RIGHT), 0, RIGHT, LEVEL, RIGHT) == [None, None, "right"]


def test_picking_the_pad_up_is_no_step_and_sets_the_neutral():
    menu = opened()
    steps(menu, 0, LEVEL, on_desk=True)
    assert steps(menu, 10, BACK) == [None]
    assert steps(menu, 10 + LIFT_S / 2, BACK) == [None]
    assert steps(menu, 11 + LIFT_S, BACK, Controls(pitch=-400)) == [None, "down"]


def test_a_step_on_the_way_down_to_the_desk_is_taken_back_once():
    menu = opened()
    assert steps(menu, 1, FORWARD) == ["up"]
    assert steps(menu, 2, LEVEL, LEVEL, on_desk=True) == ["down", None]


def test_a_step_stands_once_the_pad_has_been_level_again():
    menu = opened()
    steps(menu, 1, FORWARD, LEVEL, LEVEL)
    assert steps(menu, 2, LEVEL, on_desk=True) == [None]


def test_a_pitch_that_is_held_for_long_becomes_the_neutral():
    for held_s, step in ((NEW_GRIP_S / 2, None), (NEW_GRIP_S * 2, "down")):
        menu = opened()
        assert steps(menu, 0, BACK) == ["down"]
        assert steps(menu, held_s, BACK, Controls(pitch=-400)) == [None, step]
