from ds4input import Sample
from ds4input.pads.backend import Link
from ds4input.pads.sony import calibration, dualshock4
from ds4input.pads.sony.decoder import Decoder
from ds4maze.input.grip import Grip
from ds4maze.input.poses import PoseTracker
from ds4maze.storage.settings import Settings
from tests.support.pads import gravity


def test_pitch_is_from_the_neutral_pose_and_a_pad_on_the_desk_gives_none():
    poses, hand, clock = PoseTracker(), Grip(Settings()), iter(range(0, 99_999, 4))

    def hold(roll, pitch):
        for _ in range(300):
            if pose := poses.update(Sample(next(clock), gravity(roll, pitch))):
                hand.handle_pose(pose)
        return hand.controls[:2]

    assert [hold(0, -40), hold(15, -20), hold(0, 11), hold(20, -30)] == [(0, 0), (150, 200), (0, 0), (200, 100)]
    hand.set_neutral_pitch()
    assert hand.controls[:2] == (200, 0)
    hand.recentre()
    assert hand.controls[:2] == (0, 0)
    hand.forget_pad()
    assert hand.controls[:2] == (0, 0)
    hand.apply(Settings(invert_roll=True))
    assert hold(0, -30)[0] == 200


def test_a_real_pad_lying_still_never_steps(captured_stream):
    _, report, stream = captured_stream("ds4_bt_linux_a")
    decoder, poses, hand = Decoder(dualshock4, Link.BLUETOOTH), PoseTracker(), Grip(Settings())
    decoder.calibration = calibration.parse(report)
    still = []
    for seconds, data in stream:
        if pose := poses.update(decoder.decode(data, seconds * 1000)):
            hand.handle_pose(pose)
        still += [hand.controls] * (7 < seconds < 16)
    assert max(abs(controls.roll) for controls in still) < 40
    assert {controls.pitch for controls in still} == {0}  # though the desk is knocked
