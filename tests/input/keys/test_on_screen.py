"""The keyboard in the whole program, on a pty. tests/real_terminals has the same in real terminals."""

from pathlib import Path

import pytest

from tests.support import AVATAR, DOWN, KITTY, LEFT, RELEASED_LEFT, RELEASED_RIGHT, RIGHT, STILL_MAZE


def test_with_no_pad_it_starts_names_its_keys_and_each_tap_is_a_step(screen):
    game = screen(STILL_MAZE)
    game.until("Down dive")
    game.send(LEFT + "ah4" + RIGHT)
    game.until(lambda: game.find(AVATAR) == (33, 2))
    game.watch(0.6)
    assert game.find(AVATAR) == (33, 2)


def test_with_releases_a_held_key_repeats_until_it_is_let_go(screen):
    game = screen(STILL_MAZE, answers=KITTY)
    game.until(lambda: b"\x1b[>31u" in game.raw)
    game.send(RIGHT + RELEASED_RIGHT)
    game.until(lambda: game.find(AVATAR) == (41, 2))
    game.send(LEFT)
    game.until(lambda: game.find(AVATAR)[0] < 35)
    game.send(RELEASED_LEFT + DOWN)
    game.until("depth 1/")
    stopped = game.find(AVATAR)[0]
    game.watch(0.5)
    assert game.find(AVATAR)[0] == stopped > 1


@pytest.mark.parametrize("claim", [b"\x1b[?1u", b"\x1b[?3u", b"\x1b[?31u"])
def test_no_key_sticks_in_a_terminal_that_answers_for_the_protocol_and_sends_no_release(screen, claim):
    game = screen(STILL_MAZE, answers={b"\x1b[?u": claim})
    game.until(lambda: b"\x1b[>31u" in game.raw)
    game.send(RIGHT)
    game.until(lambda: game.find(AVATAR) == (41, 2))
    game.watch(0.8)
    assert game.find(AVATAR) == (41, 2)


def test_releases_are_switched_off_again_where_they_would_double_enter(screen):
    game = screen(STILL_MAZE, answers={b"\x1b[?u": b"\x1b[?3u"})
    game.until(lambda: b"\x1b[<u\x1b[>1u" in game.raw)
    game.send("q")
    assert game.finish() == 0
    assert game.raw.count(b"\x1b[<u") == 2


def test_without_releases_a_tap_nudges_the_racket(screen):
    game = screen("breakout --countdown 0 --ascii")
    racket = "=" * 14
    start, row = game.until(lambda: game.find(racket))
    game.send(LEFT)
    game.until(lambda: game.find(racket) == (start - 11, row))
    game.watch(0.4)
    assert game.find(racket) == (start - 11, row)


def test_a_glide_does_not_work_the_pause_screen(screen):
    game = screen("breakout --countdown 0")
    game.until("balls 3")
    game.send(RIGHT + "p")
    game.until("[Resume]")
    game.watch(0.8)
    assert "[Resume]" in game.text


@pytest.mark.parametrize("keys", ["n", RIGHT + DOWN])
def test_the_labyrinth_has_diagonals(screen, keys):
    Path("level").write_text("A..\n.E.\n...")
    game = screen("labyrinth --countdown 0 --level level")
    game.until("Arrows roll")
    game.send(keys)
    game.until("You win")


def test_a_rebound_key_loses_its_old_job(home, screen):
    (home / "settings.toml").write_text("[keys]\nleft = 'q'\nquit = 'x'")
    game = screen(STILL_MAZE)
    game.until("x quit")
    game.send("q")
    game.until(lambda: game.find(AVATAR) == (37, 2))


def test_russian_letters_steer_and_quit(screen):
    game = screen(STILL_MAZE)
    game.until(AVATAR)
    game.send("ф")
    game.until(lambda: game.find(AVATAR) == (37, 2))
    game.send("й")
    assert game.finish() == 0


def test_on_azerty_q_steers_and_the_hints_say_how_to_quit(screen):
    game = screen(STILL_MAZE + " --input keyboard", answers=KITTY)
    game.until("q quit")
    game.send("\x1b[113::97;;113u")
    game.until(lambda: game.find(AVATAR) == (37, 2))
    game.until("Ctrl-C quit")
    game.send("?")
    game.until("ZQSD")
