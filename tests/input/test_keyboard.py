from pathlib import Path

import pytest

from tests.support import AVATAR, DOWN, KITTY, LEFT, RIGHT, STILL_MAZE


def test_with_no_pad_it_starts_says_how_to_connect_one_and_each_tap_is_a_step(screen):
    game = screen(STILL_MAZE)
    game.until("Share + PS")
    game.send(LEFT + "ah4" + RIGHT)
    game.until(lambda: game.find(AVATAR) == (33, 2))
    game.watch(0.6)
    assert game.find(AVATAR) == (33, 2)


def test_with_releases_a_held_key_repeats_until_it_is_let_go(screen):
    game = screen(STILL_MAZE, answers=KITTY)
    game.until(lambda: b"\x1b[>3u" in game.raw)
    game.send(RIGHT + "\x1b[1;1:3C")
    game.watch(0.6)
    assert game.find(AVATAR) == (41, 2)
    game.send(LEFT)
    game.until(lambda: game.find(AVATAR)[0] < 35)
    game.send("\x1b[1;1:3D")
    game.watch(0.3)
    stopped = game.find(AVATAR)
    game.watch(0.5)
    assert game.find(AVATAR) == stopped != (1, 2)


def test_without_releases_a_direction_lasts_until_a_stop(screen):
    game = screen("breakout --countdown 0 --ascii")
    racket = "=" * 14
    game.until(racket)
    game.send(LEFT)
    game.until(lambda: game.find(racket)[0] == 1)
    game.send(RIGHT + DOWN)
    game.watch(0.5)
    assert game.find(racket)[0] < 10


@pytest.mark.parametrize(("answers", "keys"), [({}, "n"), (KITTY, RIGHT + DOWN)])
def test_the_labyrinth_has_diagonals(screen, answers, keys):
    Path("level").write_text("A...\n....\n....\n...E")
    game = screen("labyrinth --countdown 0 --level level", answers=answers)
    game.until("Share + PS")
    game.watch(0.2)
    game.send(keys)
    game.until("You win")


def test_a_rebound_key_loses_its_old_job(home, screen):
    (home / "settings.toml").write_text("[keys]\nleft = 'q'\nquit = 'x'")
    game = screen("maze 0 --countdown 0 --fall-ms 60000")
    game.until("x quit")
    game.send("q")
    game.until(lambda: game.find("••") == (37, 2))
