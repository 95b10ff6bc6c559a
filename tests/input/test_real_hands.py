"""A model hand at the real input code, on the pad's clock. tests/screens/test_real_hands.py has it on screen."""

import pytest

from ds4input.pads.backend import Link
from ds4input.pads.sony import calibration, dualsense, dualshock4
from ds4input.pads.sony.decoder import Decoder
from ds4maze.engine.actions import Action
from ds4maze.engine.controls import Controls
from ds4maze.engine.definition import TiltUse
from ds4maze.engine.game import Outcome
from ds4maze.graphics.geometry import Size
from ds4maze.terminal.keys import Key, Phase
from tests.support import hand_players
from tests.support.hand import DESK, FLAT, MOVE_MS, REACTION_MS, ModelHand
from tests.support.hand_play import HandPlay
from tests.support.playing import match

each_seed = pytest.mark.parametrize("seed", [1, 2, 3])
ROOM = "\n".join(["*" * 41, *["*" + "." * 39 + "*"] * 9, "*" + "A".center(39, ".") + "*", *["*" + "." * 39 + "*"] * 9])
ROOM += "\n*E" + "*" * 39
TOLERANCE = 80
FALL_MS = 350


def playing(name, hand=None, phone=False, settings=None, **options):
    """A game that has just started, after a countdown in which the hand kept to its grip."""
    return HandPlay(hand, phone, **settings or {}).count_down().start(match(name, **options))


def in_menu(hand=None, **settings):
    play = HandPlay(hand, **settings).open_menu()
    play.run(1000)
    return play


def steepest(seen):
    return max(max(abs(controls.roll), abs(controls.pitch)) for controls in seen)


def tap_key(play, name):
    play.queue.handle_terminal_input = play.player.keyboard.handle_key
    for phase in (Phase.PRESS, Phase.RELEASE):
        play.queue.post(Key(name, phase))


# Neutral.


@each_seed
@pytest.mark.parametrize("countdown_ms", [2000, 3000])
def test_a_tilt_at_the_last_number_is_a_flying_start(seed, countdown_ms):
    play = HandPlay(ModelHand(seed))
    play.count_down(countdown_ms, at_last_number=lambda: play.hand.tilt(pitch=-18))
    play.start(match("labyrinth", text=ROOM))
    assert play.controls.pitch == pytest.approx(-180, abs=15)
    play.hand.tilt()
    play.finish()
    assert steepest(play.run(2000)) < 20
    assert play.game.marble.cell[1] > play.game.start[1]


@each_seed
@pytest.mark.parametrize("roll", [12, -25])
def test_the_roll_that_was_held_through_the_countdown_is_neutral(seed, roll):
    play = playing("labyrinth", ModelHand(seed, grip=(roll, -30)), text=ROOM)
    start = play.game.marble
    assert steepest(play.run(3000)) < 20 and play.game.marble == start


def test_a_grip_that_is_found_early_in_the_countdown_beats_the_one_before():
    play = HandPlay(ModelHand(grip=(-20, -10)))
    play.run(5000)
    play.hand.regrip(5, -40, ms=1200)
    assert steepest(play.count_down().run(1000)) < 20


@pytest.mark.parametrize(("pose", "phone"), [(DESK, False), (FLAT, True)])
def test_a_pad_that_is_picked_up_late_in_the_countdown_is_neutral_as_held(pose, phone):
    play = HandPlay(ModelHand(lying=pose), phone)
    play.count_down(at_last_number=lambda: play.hand.pick_up(ms=200))
    assert steepest(play.use_tilt(TiltUse.STEERS).run(2000)) < 40


@each_seed
def test_a_pad_that_is_picked_up_flatter_after_a_pause_has_a_new_neutral(seed):
    play = playing("maze", ModelHand(seed), difficulty=0).open_menu()
    play.hand.put_down()
    play.finish(1000)
    play.hand.pick_up(pitch=-15)
    play.finish()
    assert play.steps == []
    assert steepest(play.count_down(2000).use_tilt(TiltUse.STEERS).run(2000)) < 20


def test_a_pad_that_is_first_picked_up_in_mid_game_does_not_steer_on_the_way():
    play = playing("labyrinth", ModelHand(lying=DESK), text=ROOM)
    play.hand.pick_up()
    assert steepest(play.finish(2000)) < 20 and not play.paused
    play.hand.tilt(pitch=15)
    assert play.finish()[-1].pitch == pytest.approx(150, abs=20)


def test_a_phone_that_lay_flat_from_the_start_is_picked_up_without_steering():
    play = playing("labyrinth", ModelHand(lying=FLAT), phone=True, text=ROOM)
    play.hand.pick_up()
    assert steepest(play.finish(3000)) < TOLERANCE

    play = HandPlay(ModelHand(lying=FLAT), phone=True).open_menu()
    play.run(3000)
    play.hand.pick_up()
    play.finish(3000)
    assert play.steps == []


def test_recentring_makes_the_present_pose_neutral():
    play = playing("labyrinth", text=ROOM)
    play.hand.tilt(15, -15)
    play.finish()
    play.hand.press("touchpad")
    play.finish()
    assert steepest(play.run(1000)) < 20


# Putting the pad down.


@each_seed
@pytest.mark.parametrize("ms", [300, 700, 2000])
@pytest.mark.parametrize(
    ("held", "pose", "phone"), [(-30, DESK, False), (-5, DESK, False), (-30, FLAT, True), (-15, FLAT, True)]
)
def test_putting_the_pad_down_pauses_and_never_dives(seed, ms, held, pose, phone):
    ms = ms * min(pose[1] - held, 30) // 30  # a shorter way takes less time
    play = playing("maze", ModelHand(seed, grip=(0, held)), phone, difficulty=0)
    play.hand.put_down(ms, pose)
    seen = play.finish(600)
    assert play.paused and steepest(seen) <= TOLERANCE
    assert play.game.y == play.game.now_ms // FALL_MS


def test_putting_the_pad_down_slides_no_tile():
    play = playing("slider", board=(1, 2, 3, 4, 0, 5, 7, 8, 6))
    play.hand.put_down()
    play.finish(600)
    assert play.paused and play.game.moves == 0


def test_a_pad_that_is_laid_face_down_pauses():
    play = playing("maze", difficulty=0)
    play.hand.put_down(pose=(0, -178))
    play.finish(600)
    assert play.paused


@each_seed
@pytest.mark.parametrize(
    ("held", "dive", "phone"), [(-30, 20, False), (-30, 41, False), (-5, 16, False), (-20, 20, True)]
)
def test_a_deliberate_dive_dives_and_does_not_pause_even_at_the_angle_of_a_desk(seed, held, dive, phone):
    play = playing("maze", ModelHand(seed, grip=(0, held), steadiness=3), phone, difficulty=0)
    play.hand.tilt(pitch=dive)
    play.finish(700 if dive < 25 else 800)
    assert play.game.diving
    assert min(controls.pitch for controls in play.run(2500)) > TOLERANCE and not play.paused


@pytest.mark.parametrize(("grip", "phone"), [((0, -30), False), (DESK, False), (FLAT, True)])
def test_a_player_who_holds_the_pad_as_still_as_a_desk_is_not_paused(grip, phone):
    play = playing("labyrinth", ModelHand(grip=grip, steadiness=1000), phone, text=ROOM)
    play.hand.stay(3000)
    play.hand.tilt(roll=20, then=True)
    assert play.finish(3000)[-1].roll == pytest.approx(200, abs=20)
    play.hand.tilt()
    play.finish(4000)
    assert not play.paused


def test_an_ordinary_dive_starts_soon_after_the_wrist_has_stopped():
    play = playing("maze", difficulty=0)
    play.hand.tilt(pitch=20)
    play.run(REACTION_MS + MOVE_MS + 150)
    assert play.game.diving


class Capture:
    """Real samples in place of a hand's."""

    def __init__(self, captured_stream, name):
        _, report, stream = captured_stream(name)
        decoder = Decoder(dualsense if "dualsense" in name else dualshock4, Link.BLUETOOTH)
        decoder.calibration = calibration.parse(report)
        self.samples = [sample for seconds, data in stream if (sample := decoder.decode(data, seconds * 1000))]
        self.t_ms = 0
        self._unread = iter(self.samples)

    def next_sample(self):
        sample = next(self._unread)
        self.t_ms = sample.t_ms
        return sample


@pytest.mark.parametrize(
    ("name", "put_down_s"),
    [("ds4_bt_linux_a", [5.3]), ("dualsense_bt_windows", [12.4]), ("ds4_bt_linux_b", []), ("ds4_bt_windows", [])],
)
def test_real_hands_pause_within_a_second_of_putting_the_pad_down_and_at_no_other_time(
    captured_stream, name, put_down_s
):
    """The times are those at which the captured tilt reaches a desk's and stays there for over a second."""
    play = HandPlay(Capture(captured_stream, name)).use_tilt(TiltUse.DIVES)
    paused_s = []
    while play.hand.t_ms < play.hand.samples[-1].t_ms - 500:
        play.events.clear()
        play.run(50)
        if play.paused:
            paused_s.append(play.hand.t_ms / 1000)
    assert paused_s == pytest.approx([seconds + 0.5 for seconds in put_down_s], abs=0.5)


def test_a_forward_tilt_steers_the_marble_at_once():
    play = playing("labyrinth", text=ROOM)
    play.hand.tilt(pitch=20, ms=1000)
    play.run(250 + 550)
    assert play.controls.pitch > TOLERANCE


# Flicks.


@each_seed
@pytest.mark.parametrize("size", [12, 20, 35])
def test_four_flicks_that_swing_back_too_far_are_four_moves(seed, size):
    play = playing("slider", ModelHand(seed), board=(1, 2, 3, 4, 0, 5, 7, 8, 6))
    for roll, pitch in ((size, 0), (0, size), (-size, 0), (0, -size)):
        play.hand.flick(roll, pitch, too_far=10)
        play.finish()
    assert (play.game.moves, play.game.tiles) == (4, [1, 2, 3, 7, 0, 5, 8, 4, 6])


@pytest.mark.parametrize(
    ("back", "pause_ms", "held_ms"), [(20, 0, 0), (11, 500, 0), (11, 0, 900)], ids=["as far", "after a pause", "held"]
)
def test_a_tilt_the_other_way_that_is_meant_is_a_move(back, pause_ms, held_ms):
    play = in_menu()
    play.hand.tilt(20)
    if pause_ms:
        play.hand.tilt(then=True)
        play.hand.stay(pause_ms)
    play.hand.tilt(-back - 1, then=True)
    play.hand.stay(held_ms)
    play.hand.tilt(then=True)
    play.finish()
    assert play.steps == ["right", "left"]


@each_seed
def test_slouching_over_the_slider_moves_no_tile_and_flicks_still_do(seed):
    play = playing("slider", ModelHand(seed), board=(1, 2, 3, 4, 0, 5, 7, 8, 6))
    play.hand.regrip(0, -42, ms=5000)
    play.finish(1000)
    assert play.game.moves == 0
    play.hand.tilt(roll=20)
    play.finish()
    assert play.game.moves == 1


def test_a_very_quick_flick_forward_is_a_move_even_if_the_main_thread_is_late():
    play = playing("slider", board=(1, 2, 3, 4, 0, 5, 7, 8, 6))
    play.run(100)
    play.hand.tilt(pitch=13, ms=60)
    play.hand.tilt(ms=60, then=True)
    while play.hand.is_busy:
        play.player.pad.on_sample(play.hand.next_sample())
    play.run(100)
    assert play.game.moves == 1


# Menus.


@each_seed
@pytest.mark.parametrize("ms", [1500, 8000])
@pytest.mark.parametrize(("roll", "pitch"), [(0, 12), (0, -12), (12, 0), (-9, -9)])
def test_slouching_in_a_menu_does_nothing_and_the_gauge_stays_level(seed, ms, roll, pitch):
    play = in_menu(ModelHand(seed))
    play.hand.regrip(roll, pitch - 30, ms)
    assert steepest(play.finish(1000)) < TOLERANCE and steepest([play.controls]) < 20
    assert play.steps == []
    play.hand.flick(pitch=-15, too_far=10)
    play.finish()
    assert play.steps == ["down"]


def test_a_tilt_that_is_held_in_a_menu_is_one_step_and_then_level_on_the_gauge_too():
    play = in_menu()
    play.hand.regrip(0, -50)
    play.finish(2000)
    assert steepest([play.controls]) < 20
    play.hand.flick(pitch=-15)
    play.finish()
    assert play.steps == ["down", "down"]


def test_letting_go_of_a_tilt_that_was_held_for_long_is_no_step_back():
    play = in_menu()
    play.hand.tilt(pitch=-20)
    play.hand.stay(2000)
    play.hand.tilt(then=True)
    play.finish(1000)
    assert play.steps == ["down"]


def test_a_pad_that_is_found_askew_makes_no_step_and_works_the_menu():
    play = in_menu(ModelHand(grip=(15, -30)))
    play.hand.flick(roll=-15)
    play.finish()
    assert play.steps == ["left"]


def test_picking_the_pad_up_and_putting_it_down_make_no_step():
    play = in_menu(ModelHand(lying=DESK))
    play.hand.pick_up(roll=-12)
    play.finish(1500)
    play.hand.put_down()
    play.finish(1000)
    assert play.steps == []


# The d-pad, the stick and the keys.


@each_seed
@pytest.mark.parametrize(("sag", "ms"), [(10, 200), (10, 2000), (25, 5000)])
def test_a_pad_that_sags_does_not_turn_a_snake_that_the_d_pad_steers(seed, sag, ms):
    play = playing("snake", ModelHand(seed), wrap=True)
    play.hand.press("down")
    play.finish()
    play.hand.press("left")
    play.finish(1500)
    play.hand.tilt(pitch=sag, ms=ms)
    assert steepest(play.finish(2000)) == 0 and play.game.heading == "left"


def use_d_pad(play):
    play.hand.press("left")


def use_stick(play):
    play.hand.push_stick(-50)
    play.finish(100)
    play.hand.push_stick()


def use_key(play):
    tap_key(play, "left")


@pytest.mark.parametrize("use", [use_d_pad, use_stick, use_key])
def test_tilt_gives_way_and_takes_over_again_only_when_it_is_meant(use):
    play = playing("labyrinth", text=ROOM)
    play.hand.tilt(roll=25)
    assert play.finish()[-1].roll > TOLERANCE
    use(play)
    play.finish(1500)
    play.hand.tilt()
    assert steepest(play.finish(1000)) == 0  # going back to level is no tilt to the left
    play.hand.tilt(roll=-16)
    assert play.finish(100)[-1].roll == pytest.approx(-160, abs=30)


@pytest.mark.parametrize("then", [28, -20])
def test_a_gentle_tilt_that_was_ignored_does_not_become_level(then):
    play = playing("labyrinth", text=ROOM)
    play.hand.press("left")
    play.finish(1500)
    for roll, held_ms in ((12, 2000), (then, 300)):
        play.hand.tilt(roll=roll)
        play.finish(held_ms)
    assert abs(play.controls.roll) > TOLERANCE
    play.hand.tilt()
    play.finish()
    assert steepest(play.run(2000)) < TOLERANCE


def test_after_a_pause_a_sag_still_does_not_steer_for_the_d_pads_player():
    play = playing("snake", wrap=True)
    play.hand.press("left")
    play.finish(500)
    play.count_down(2000).use_tilt(TiltUse.STEERS)
    play.hand.tilt(pitch=10, ms=800)
    assert steepest(play.finish(500)) == 0


@pytest.mark.parametrize("drift", [(34, 0), (0, 36), (-42, 42)])
def test_a_stick_that_drifts_a_little_neither_steers_nor_silences_the_tilt(drift):
    play = playing("labyrinth", text=ROOM)
    play.hand.push_stick(*(3 * axis for axis in drift))
    play.finish()
    play.hand.push_stick(*drift)
    play.finish(1500)
    play.hand.tilt(roll=-25)
    play.finish()
    assert play.controls.stick == (0, 0) and play.controls.roll == pytest.approx(-250, abs=30)


def test_no_tilt_interferes_while_the_stick_is_held():
    play = playing("labyrinth", text=ROOM)
    play.hand.push_stick(0, 50)
    play.finish(2000)
    play.hand.tilt(-30, -30)
    assert steepest(play.finish(1500)) == 0


@pytest.mark.parametrize("name", ["maze", "breakout"])
def test_a_key_that_does_not_steer_sideways_leaves_the_roll_alone(name):
    play = playing(name)
    play.hand.tilt(roll=12)
    play.finish()
    tap_key(play, "down")
    assert min(controls.roll for controls in play.run(300)) > TOLERANCE


def moved_by_stick(name, push, position, **options):
    play = playing(name, **options)
    play.hand.push_stick(push)
    play.finish()
    start = position(play.game)
    play.run(3000 if name == "maze" else 400)
    return position(play.game) - start


@pytest.mark.parametrize(
    ("name", "position", "options"),
    [
        ("breakout", lambda game: game.racket.x, {}),
        ("labyrinth", lambda game: game.marble.x, {"text": ROOM}),
        ("maze", lambda game: game.x, {"difficulty": 0, "size": Size(99, 30)}),
    ],
)
def test_the_stick_is_analogue_wherever_tilt_is(name, position, options):
    moved = [moved_by_stick(name, push, position, **options) for push in (50, 70, 127, -127)]
    assert 0 < moved[0] < moved[1] < moved[2] == -moved[3]


def test_the_racket_stays_where_the_stick_left_it():
    play = playing("breakout")
    play.hand.push_stick(100)
    play.finish(300)
    play.hand.push_stick()
    play.finish()
    left_at = play.game.racket.x
    play.hand.tilt(roll=-10)
    play.finish(1000)
    assert play.game.racket.x == left_at


def test_one_push_of_the_stick_is_one_move_in_the_slider():
    play = playing("slider", board=(1, 2, 3, 4, 0, 5, 7, 8, 6))
    for x, y in ((60, 10), (127, 50), (45, 0), (60, 0), (0, 0)):
        play.hand.push_stick(x, y)
        play.finish()
    assert play.game.moves == 1


@pytest.mark.parametrize("drift", [50, 70])
def test_recentring_clears_the_sticks_drift_and_gives_tilt_back(drift):
    play = playing("labyrinth", text=ROOM)
    play.hand.push_stick(drift, -drift)
    assert any(play.finish()[-1].stick)
    play.hand.press("touchpad")
    assert play.finish()[-1][2:] == Controls()[2:]
    play.hand.tilt(roll=-12)
    assert play.finish()[-1].roll < -TOLERANCE
    play.hand.push_stick(127, -128)
    assert play.finish()[-1].stick == (100, -100)


def test_a_stick_that_drifts_does_not_overrule_the_d_pad():
    play = playing("breakout")
    play.hand.push_stick(40)
    play.hand.press("left", ms=1000)
    play.run(300)
    before = play.game.racket.x
    play.run(200)
    assert play.game.racket.x < before


def test_with_tilt_steering_off_motion_does_nothing_and_the_thumbs_still_steer():
    play = playing("labyrinth", settings={"tilt_steering": False}, text=ROOM)
    play.hand.tilt(30, -30)
    play.hand.put_down(then=True)
    assert steepest(play.finish(1000)) == 0 and not play.paused
    play.hand.push_stick(127)
    play.hand.press("up")
    play.finish(200)
    assert play.controls.stick == (100, 0) and Action.UP in play.events


# Whole games.


@each_seed
def test_the_hand_wins_a_maze(seed):
    play = playing("maze", ModelHand(seed), seed=seed, size=Size(21, 24))
    hand_players.play_maze(play, ms=30_000)
    assert play.game.outcome is Outcome.WON and not play.paused


@each_seed
def test_the_hand_feeds_a_snake(seed):
    play = playing("snake", ModelHand(seed), seed=seed)
    hand_players.play_snake(play, bites=5, ms=90_000)
    assert play.game.eaten == 5 and not play.paused


@each_seed
def test_the_hand_solves_a_slider_with_one_move_for_each_flick(seed):
    play = playing("slider", ModelHand(seed), seed=seed, size=Size(3, 3))
    flicks = hand_players.play_slider(play)
    assert (play.game.score(), play.paused) == (flicks, False)


@each_seed
def test_the_hand_keeps_a_ball_in_play(seed):
    play = playing("breakout", ModelHand(seed), seed=seed)
    hand_players.play_breakout(play, ms=30_000)
    assert play.game.balls == 3 and play.game.points >= 80 and not play.paused


@pytest.mark.parametrize(("seed", "stage"), [(1, 1), (2, 2), (3, 3)])
def test_the_hand_rolls_the_marble_to_the_exit(seed, stage):
    play = playing("labyrinth", ModelHand(seed), stage=stage)
    hand_players.play_labyrinth(play, ms=90_000)
    assert play.game.outcome is Outcome.WON and not play.paused
