"""Real key events, in real kitty, xterm, and Zellij inside kitty. X repeats a key after 660 ms, 25 times a second."""

import time

import pytest

from tests.support import AVATAR, STILL_MAZE
from tests.support.maze_screen import START_COLUMN, column

every_terminal = pytest.mark.parametrize("name", ["kitty", "xterm", "zellij"])

# X's codes for the keys in the places of a US keyboard's letters.
CTRL, W, P, A, S, D, C = "37", "25", "33", "38", "39", "40", "54"


@every_terminal
def test_enter_opens_the_settings_once_and_quitting_leaves_nothing_for_the_shell(desktop, name):
    menu = desktop(name)
    menu.key("Up", "Up", "Return")
    menu.until("► Tolerance")
    assert menu.settled(lambda: "► Tolerance" in menu.text)
    menu.key("Escape")
    menu.until("► Settings")
    menu.key("q")
    assert menu.exit_status() == 0
    assert menu.line_after_typing("o", "k") == "ok"


@every_terminal
def test_a_tap_is_one_column_and_a_hold_goes_on_until_it_is_let_go(desktop, name):
    game = desktop(name, STILL_MAZE)
    game.key("Right")
    game.until(lambda: column(game) > START_COLUMN)
    assert game.settled(lambda: column(game)) == START_COLUMN + 2
    game.down("Left")
    game.until(lambda: column(game) < START_COLUMN - 10)
    game.up("Left")
    assert game.settled(lambda: column(game)) > 3  # the wall is at 1


@every_terminal
def test_holding_p_is_one_pause(desktop, name):
    game = desktop(name, STILL_MAZE)
    game.down("p")
    game.until("Paused")
    deadline = time.monotonic() + 1.5
    while time.monotonic() < deadline:
        assert AVATAR not in game.text
    game.up("p")
    assert game.settled(lambda: "Paused" in game.text)
    game.key("p")
    game.until(AVATAR)


@every_terminal
def test_backspace_undoes_one_move(desktop, name):
    game = desktop(name, "slider --countdown 0 --board 1,2,3,4,0,5,7,8,6")
    game.key("Down", "Left", "Up")
    game.until("3 moves")
    game.key("BackSpace")
    game.until("2 moves")
    assert game.settled(lambda: "2 moves" in game.text)


@every_terminal
def test_in_breakout_a_tap_nudges_the_racket_and_a_hold_carries_it(desktop, name):
    game = desktop(name, "breakout --countdown 0 --ascii")

    def racket():
        return game.until(lambda: game.find("=" * 14))[0]

    start = racket()
    game.down("Right")
    game.until(lambda: racket() > start)
    game.up("Right")
    assert game.settled(racket, 0.5) <= start + 12
    game.down("Left")
    game.until(lambda: racket() == 1)


@every_terminal
def test_in_breakout_the_racket_follows_the_mouse_without_a_button(desktop, name):
    game = desktop(name, "breakout --countdown 0 --ascii")

    def racket():
        return game.until(lambda: game.find("=" * 14))[0]

    middle = racket()
    game.point_at(150, 150)
    game.until(lambda: racket() < middle)
    left = game.settled(racket)
    game.point_at(175, 150)
    game.until(lambda: left < racket() < left + 6)


@every_terminal
@pytest.mark.parametrize("layout", ["ru,us", "fr"])
def test_wasds_places_pause_and_ctrl_c_work_under_other_layouts(desktop, name, layout):
    game = desktop(name, STILL_MAZE, layout)
    game.key(A)
    game.until(lambda: column(game) == START_COLUMN - 2)
    game.key(D, S)
    game.until(lambda: "depth 1/" in game.text and column(game) == START_COLUMN)
    game.key(P)
    game.until("[Resume]")
    game.key(W)
    game.until("[Quit]")
    game.key(f"{CTRL}+{C}")
    assert game.exit_status() == 130


@every_terminal
@pytest.mark.parametrize(("layout", "z"), [("ru,us", "52"), ("fr", W)])
def test_ctrl_z_suspends_under_other_layouts_and_fg_comes_back_paused(desktop, name, layout, z):
    shell = ["bash", "--norc", "-ic", '"$@"; echo "shell has it"; read; fg', "bash"]
    game = desktop(name, STILL_MAZE, layout, under=shell)
    game.key(f"{CTRL}+{z}")
    game.until("shell has it")
    game.key("Return")
    game.until("[Resume]")
    game.key("Right")
    game.until("[Restart]")


def test_an_xterm_that_draws_glyphs_two_columns_wide_gets_ascii(desktop):
    game = desktop("wide xterm", STILL_MAZE)
    game.until(lambda: "@@" in game.text and game.text.isascii())


@every_terminal
def test_the_usual_terminals_keep_their_glyphs(desktop, name):
    game = desktop(name, STILL_MAZE)
    assert game.settled(lambda: AVATAR in game.text)
