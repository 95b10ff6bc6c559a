import pytest

from ds4input import Sample
from ds4maze.input.poses import SETTLING_MS, STICK_END, STICK_START, PoseTracker
from tests.support.players import sample


def held_still(roll=0, pitch=0):
    """A tracker that has had two seconds of one tilt, and the poses that it passed on."""
    tracker = PoseTracker()
    poses = [tracker.update(sample(t_ms, roll, pitch)) for t_ms in range(0, 2000, 4)]
    return tracker, [pose for pose in poses if pose]


def test_every_pose_is_passed_on_while_settling_and_then_none_that_is_unchanged():
    _, poses = held_still(20, -30)
    assert [pose.t_ms for pose in poses] == list(range(0, SETTLING_MS + 1, 4))
    assert (poses[-1].roll, poses[-1].pitch) == pytest.approx((20, -30))


def test_time_counts_from_the_first_sample_with_motion():
    tracker = PoseTracker()
    assert tracker.update(Sample(0, (0, 0, 0))) is None
    assert [tracker.update(sample(t_ms)).t_ms for t_ms in (900, 904)] == [0, 4]


@pytest.mark.parametrize(("roll", "pitch", "on_desk"), [(0, 11, True), (0, 0, False), (0, 20, False), (9, 11, False)])
def test_only_a_still_pad_at_the_desks_angle_is_on_the_desk(roll, pitch, on_desk):
    _, poses = held_still(roll, pitch)
    assert poses[-1].on_desk is on_desk


@pytest.mark.parametrize(
    ("buttons", "actions"),
    [
        ("up left", "up left"),
        ("down right", "down right"),
        ("cross", "act"),
        ("circle", "back"),
        ("triangle", "hint"),
        ("square", "undo"),
        ("l1", "undo"),
        ("r1", "redo"),
        ("r2 ps l3", "dive"),
        ("options", "pause"),
        ("share", "help"),
        ("touchpad", "recentre"),
    ],
)
def test_buttons_give_their_actions_until_they_are_released(buttons, actions):
    tracker, _ = held_still()
    assert tracker.update(sample(2000, buttons=buttons.split())).actions == set(actions.split())
    assert tracker.update(sample(2004)).actions == set()


@pytest.mark.parametrize(("way", "dx", "dy"), [("left", -1, 0), ("right", 1, 0), ("up", 0, -1), ("down", 0, 1)])
def test_a_direction_of_the_stick_starts_farther_out_than_it_ends(way, dx, dy):
    tracker = PoseTracker()
    pushes = [STICK_START - 1, STICK_START, STICK_END, STICK_END - 1, STICK_END]
    poses = [tracker.update(sample(t_ms, sticks=(dx * push, dy * push, 0, 0))) for t_ms, push in enumerate(pushes)]
    assert [pose.actions for pose in poses] == [set(), {way}, {way}, set(), set()]


def test_the_right_stick_does_nothing():
    assert PoseTracker().update(sample(0, sticks=(0, 0, 127, 127))).actions == set()
