import pytest

from ds4input import Sample
from ds4input.pads.backend import Link
from ds4input.pads.sony import calibration, dualshock4
from ds4input.pads.sony.decoder import Decoder
from ds4maze.engine.actions import Action
from ds4maze.engine.controls import Controls
from ds4maze.input.grip import Grip
from ds4maze.input.poses import SETTLING_MS, Pose, PoseTracker
from ds4maze.storage.settings import Settings
from tests.support.pads import gravity


def test_pitch_is_from_the_neutral_pose_and_a_pad_on_the_desk_gives_none():
    poses, grip, clock = PoseTracker(), Grip(Settings()), iter(range(0, 99_999, 4))

    def hold(roll, pitch):
        for _ in range(300):
            if pose := poses.update(Sample(next(clock), gravity(roll, pitch))):
                grip.handle_pose(pose)
        return grip.controls[:2]

    assert [hold(0, -40), hold(15, -20), hold(0, 11), hold(20, -30)] == [(0, 0), (150, 200), (0, 0), (200, 100)]
    grip.take_neutral(with_roll=True)  # which a log's grip does not take
    assert grip.controls[:2] == (200, 0)
    grip.recentre()
    assert grip.controls[:2] == (0, 0)
    grip.forget_pad()
    assert grip.controls[:2] == (0, 0)
    grip.apply(Settings(invert_roll=True))
    assert hold(0, -30)[0] == 200


def test_a_real_pad_lying_still_never_steps(captured_stream):
    _, report, stream = captured_stream("ds4_bt_linux_a")
    decoder, poses, grip = Decoder(dualshock4, Link.BLUETOOTH), PoseTracker(), Grip(Settings())
    decoder.calibration = calibration.parse(report)
    still = []
    for seconds, data in stream:
        if pose := poses.update(decoder.decode(data, seconds * 1000)):
            grip.handle_pose(pose)
        if 7 < seconds < 16:
            still.append(grip.controls)
    assert max(abs(controls.roll) for controls in still) < 40
    assert {controls.pitch for controls in still} == {0}  # though the desk is knocked


@pytest.mark.parametrize(
    ("invert_roll", "invert_pitch", "roll", "pitch"),
    [(False, False, 150, 200), (True, False, -150, 200), (False, True, 150, -200), (True, True, -150, -200)],
)
def test_inversion_turns_its_own_axis_about_the_neutral_and_leaves_buttons_alone(
    invert_roll, invert_pitch, roll, pitch
):
    grip = Grip(Settings(invert_roll=invert_roll, invert_pitch=invert_pitch))
    grip.handle_pose(Pose(SETTLING_MS, 5, -40))
    grip.recentre()
    held = frozenset({Action.LEFT, Action.UP})
    grip.handle_pose(Pose(SETTLING_MS, 20, -20, actions=held))
    assert grip.controls == Controls(roll, pitch, held)


def test_the_neutral_pitch_is_the_mean_of_the_first_poses_even_upside_down():
    grip = Grip(Settings())
    for pose in (Pose(0, pitch=170), Pose(4, pitch=-170), Pose(SETTLING_MS, pitch=-160)):
        grip.handle_pose(pose)
    assert grip.controls.pitch == 200


def test_an_action_is_pressed_once_and_only_directions_and_diving_are_held():
    grip = Grip(Settings())
    pose = Pose(actions=frozenset({Action.ACT, Action.DIVE}))
    assert [grip.handle_pose(pose), grip.handle_pose(pose)] == [[Action.ACT, Action.DIVE], []]
    assert grip.controls.held == {Action.DIVE}
