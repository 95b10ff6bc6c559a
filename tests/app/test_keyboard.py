from pathlib import Path

import pytest

from tests.support import DOWN, ENTER, ESC, LEFT, RIGHT, UP

STILL_MAZE = "maze 0 --countdown 0 --fall-ms 60000"
AVATAR = "••"
KITTY = {b"\x1b[?u": b"\x1b[?0u"}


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


def test_countdown_help_and_the_result_screen(screen):
    game = screen("maze 0 --size 9x4 --seed 5 --countdown 30")
    game.until("Get ready")
    game.send("?")
    game.until("Help: maze")
    game.send(ENTER + ENTER + DOWN * 3)
    game.until("You win")
    assert "[Next]" in game.text and "Again" in game.text and "Quit" in game.text
    game.send(ENTER + ENTER)
    game.until("difficulty 5, 9x4")


def test_size_fit_fills_the_window(screen):
    game = screen("maze --size fit --countdown 0 --fall-ms 60000", size=(100, 30))
    game.until("depth 0/27")
    assert game.lines[5][0] == game.lines[5][99] == "│"


def test_the_menu_previews_sets_options_and_takes_the_player_back(screen):
    menu = screen("--countdown 0")
    menu.until(AVATAR)
    first = menu.text
    menu.until(lambda: menu.text != first)
    menu.send(DOWN * 2 + RIGHT + LEFT)
    menu.until("◄ 3x3 ►")
    menu.send(ENTER)
    menu.until("moves 0")
    assert " 8 " in menu.text and " 9 " not in menu.text
    menu.send(ESC)
    menu.until("[Menu]")
    menu.send(ENTER)
    menu.until("◄ 3x3 ►")
    menu.send(UP * 3 + ENTER)
    menu.until("depth 0/71")


def test_the_slider_takes_clicks_and_hints_and_a_hinted_game_sets_no_score(screen, cli):
    game = screen("slider --countdown 0 --board", "1 2 3 4 0 5 7 8 6")
    game.until(lambda: b"?1006h" in game.raw)
    x, y = game.find(" 5 ")
    game.send(f"\x1b[<0;{x + 2};{y + 1}M")
    game.until("moves 1")
    game.send("i")
    game.until("hint: 6 up")
    game.send("i")
    game.until("(hinted)")
    game.send("r")
    game.until("moves 0")
    game.send(LEFT + UP)
    game.until("(hinted)")
    assert "No scores" in cli("scores").stdout
