"""A model hand holds a virtual pad, and the real program runs on a pty. Waits go by the screen or the pad's clock."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import AVATAR, DS4RD, ENTER, STILL_MAZE
from tests.support.dsu_server import DsuServer, Phone
from tests.support.hand import DESK, ModelHand
from tests.support.maze_screen import START_COLUMN, column

SLOW_MAZE = "maze 0 --fall-ms 60000 --record tape"
TOLERANCE = 80


@pytest.fixture
def held(pads):
    """Plugs in a pad, and returns the hand that holds it."""

    def hold(**options):
        hand, pad = ModelHand(**options), pads()
        pad.stream = hand.reports()
        pad.plug()
        return hand

    return hold


def watch_hand(program, hand, ms=0):
    hand.wait(ms, meanwhile=lambda: program.watch(0.02))


def until_gone(program, text):
    program.until(lambda: text not in program.text)


def until_playing(game):
    game.until("Get ready")
    game.until(lambda: "Get ready" not in game.text and "Paused" not in game.text)


def gauge_is_level(program):
    return len(re.findall(r"\[·*●·*\]", program.lines[-1])) == 2


def recorded_controls(game):
    game.send("q")
    assert game.finish() == 0
    entries = map(json.loads, Path("tape").read_text(encoding="utf-8").splitlines())
    return [entry["controls"] for entry in entries if "controls" in entry]


def steepest(given):
    return max(abs(controls.get(axis, 0)) for controls in given for axis in ("roll", "pitch"))


def test_the_pad_may_be_held_as_you_like_and_a_late_tilt_is_a_flying_start(screen, held):
    hand = held(grip=(12, -30))
    game = screen("labyrinth --input pad --record tape")
    game.until("Hold the pad as you like")
    game.until(lambda: gauge_is_level(game))
    game.until("Get ready: 1")
    hand.tilt(pitch=-18)
    until_gone(game, "Get ready")
    game.until(lambda: not gauge_is_level(game))
    hand.tilt()
    game.until(lambda: gauge_is_level(game))
    watch_hand(game, hand, 300)
    given = recorded_controls(game)
    assert min(controls.get("pitch", 0) for controls in given) == pytest.approx(-180, abs=25)
    assert steepest(given[-1:]) < 30


def test_putting_the_pad_down_pauses_and_resuming_counts_down_to_a_new_neutral(screen, held):
    hand = held()
    game = screen(SLOW_MAZE + " --input pad")
    until_playing(game)
    hand.put_down()
    game.until("The pad has been put down")
    assert "press Enter or Cross" in game.text and AVATAR not in game.text
    hand.pick_up(roll=10, pitch=-15)
    watch_hand(game, hand)
    hand.press("cross")
    game.until("Get ready: 2")
    until_playing(game)
    watch_hand(game, hand, 500)
    assert "depth 0/" in game.text and steepest(recorded_controls(game)) <= TOLERANCE


@pytest.mark.parametrize(("leave", "seen", "come_back"), [("p", "[Resume]", "p"), ("?", "Help: maze", "?")])
def test_every_standstill_ends_in_a_short_countdown_with_a_pad(screen, held, leave, seen, come_back):
    held()
    game = screen("maze 0 --fall-ms 60000 --countdown 60 --input pad")
    game.until("Get ready")
    game.send(ENTER)
    until_gone(game, "Get ready")
    game.send(leave)
    game.until(seen)
    game.send(come_back)
    game.until(lambda: re.search(r"Get ready: [12] ", game.text))


def test_a_pad_that_only_lies_beside_the_keyboard_brings_no_pause_and_no_countdown(screen, held):
    held(lying=DESK)
    game = screen("maze 0 --fall-ms 60000 --countdown 60 --input pad")
    game.until("Pick the pad up")
    game.send(ENTER)
    until_gone(game, "Get ready")
    game.send("p")
    game.until("[Resume]")
    sent_before = len(game.raw)
    game.send("p")
    game.until(AVATAR)
    until_gone(game, "Get ready")  # the keyboard's own moment, which has no number
    assert b"ready:" not in game.raw[sent_before:] and b"Pick" not in game.raw[sent_before:]


def test_in_the_menu_only_a_flick_moves_the_selection(screen, held):
    hand = held(lying=DESK)
    menu = screen("--input pad")
    menu.until("75%")
    watch_hand(menu, hand, 800)
    hand.pick_up()
    watch_hand(menu, hand, 1000)
    hand.regrip(0, -42, ms=2000)
    watch_hand(menu, hand, 300)
    menu.until(lambda: gauge_is_level(menu))
    assert "► Maze" in menu.text
    hand.flick(pitch=-18, too_far=10)
    hand.put_down(then=True)
    watch_hand(menu, hand, 800)
    menu.until("► Snake")


def test_the_stick_is_recorded_and_shown_and_recentring_clears_its_drift(screen, held, headless):
    hand = held()
    game = screen("breakout --countdown 0 --input pad --record tape")
    game.until(lambda: gauge_is_level(game))
    hand.push_stick(70)
    game.until(lambda: re.search(r"\]─+●─+►", game.lines[-1]))
    watch_hand(game, hand, 300)
    hand.press("touchpad")
    game.until(lambda: gauge_is_level(game))
    assert {tuple(controls.get("stick", ())) for controls in recorded_controls(game)} == {(), (40, 0)}
    assert headless("replay", "tape")["outcome"] == "quit"


def test_with_tilt_steering_off_the_words_say_so_and_the_d_pad_steers(screen, held, home):
    (home / "settings.toml").write_text("tilt_steering = false", encoding="utf-8")
    hand = held()
    game = screen(SLOW_MAZE + " --countdown 60 --input pad")
    game.until("Steer with the d-pad or the stick")
    game.until("Tilt is off")
    game.send("?")
    game.until("turned off in Settings")
    assert "tilt, d-pad" not in game.text
    game.send("?")
    game.until("Get ready")
    game.send(ENTER)
    until_gone(game, "Get ready")
    hand.tilt(roll=30)
    watch_hand(game, hand, 300)
    hand.press("left")
    game.until(lambda: column(game) == START_COLUMN - 2)
    assert steepest(recorded_controls(game)) == 0


def test_a_piped_log_steers_by_roll_from_level_whatever_the_countdown_and_the_setting(piped, home):
    (home / "settings.toml").write_text("tilt_steering = false", encoding="utf-8")
    game = piped(f"{DS4RD} -t -g --script right:120s", "0 --countdown 60 --fall-ms 60000")
    game.until("Hold the pad with its grips level")
    game.send(ENTER)
    game.until(lambda: column(game) > START_COLUMN)


def test_a_phone_with_no_buttons_is_played_with_the_keyboard_beside_it(screen):
    phone = Phone(pitch=-30)
    with closing(DsuServer({0: phone})) as server:
        game = screen(f"--countdown 60 --dsu {server.address}")
        game.until(lambda: "Enter plays" in game.text and gauge_is_level(game))
        game.send(ENTER)
        game.until("Enter starts now, c recentres")
        game.send(ENTER)
        until_gone(game, "Get ready")
        game.resize(90, 24)
        game.until("c recentre  p pause  ? help  q quit")
        game.send("p")
        game.until("Enter chooses")
        game.send(ENTER)
        game.until("Get ready")


def test_a_phone_is_recentred_by_key_and_pauses_when_it_is_laid_flat_or_falls_silent(screen):
    phone = Phone(roll=20, pitch=-30)
    with closing(DsuServer({0: phone})) as server:
        game = screen(f"{STILL_MAZE} --dsu {server.address}")
        game.until(lambda: column(game) > START_COLUMN)
        game.send("c")
        game.until(lambda: gauge_is_level(game))
        phone.roll = phone.pitch = 0
        game.until("Pick it up, and press Enter.")
        game.send(ENTER)
        game.until(AVATAR)
        server.silent = True
        game.until("gone silent")


def test_a_phone_that_rolls_as_a_hand_reaches_for_enter_does_not_choose_restart(screen):
    phone = Phone(pitch=-30)
    with closing(DsuServer({0: phone})) as server:
        game = screen(f"{STILL_MAZE} --dsu {server.address}")
        game.until(lambda: gauge_is_level(game))
        game.send("p")
        game.until("[Resume]")
        game.until(lambda: phone.counter > 150)
        phone.roll, a_second_later = 20, phone.counter + 100
        game.until(lambda: phone.counter > a_second_later)
        assert "[Resume]" in game.text

        server.silent = True
        game.until("try doctor --dsu")


def test_the_footer_says_when_tilt_has_given_way(screen, held):
    hand = held()
    game = screen(STILL_MAZE)
    game.until(lambda: gauge_is_level(game))
    assert "tilt idle" not in game.text
    hand.press("left")
    game.until(lambda: re.search(r"tilt idle +p pause", game.text))
    watch_hand(game, hand, 1500)
    hand.tilt(roll=20)
    until_gone(game, "tilt idle")
