from contextlib import suppress

import pytest

from ds4maze.engine.actions import Action
from ds4maze.input.sources.source import Source
from ds4maze.screens.menu import Menu
from ds4maze.storage import scores
from ds4maze.widgets.console import Quit
from tests.support import AVATAR, DOWN, ENTER, ESC, LEFT, RIGHT, UP
from tests.support.fake_console import FakeConsole
from tests.support.playing import match


def test_the_menu_shows_the_best(screen):
    scores.add(match("maze"), 12340)
    screen().until("Best 12.34 s")


def test_the_menu_previews_sets_options_and_takes_the_player_back(screen):
    menu = screen("--countdown 0")
    menu.until(AVATAR)
    first = menu.find(AVATAR)
    menu.until(lambda: menu.find(AVATAR) not in (first, None))
    menu.send(DOWN * 2 + RIGHT + LEFT)
    menu.until("◄ 3x3 ►")
    menu.send(ENTER)
    menu.until("moves 0")
    menu.until(" 8 ")
    assert " 9 " not in menu.text
    menu.send(ESC)
    menu.until("[Menu]")
    menu.send(ENTER)
    menu.until("◄ 3x3 ►")
    menu.send(UP * 3 + ENTER)
    menu.until("depth 0/71")


def test_the_menu_opens_at_the_game_that_was_named(screen):
    game = screen("snake --countdown 600")
    game.until("Get ready")
    game.send(ESC)
    game.until("[Menu]")
    game.send(ENTER)
    game.until("► Snake")


@pytest.mark.parametrize("size", [(40, 12), (60, 18), (80, 24), (120, 36), (200, 55)])
def test_every_item_and_option_is_in_sight_in_any_window_and_the_panel_comes_to_rest(monkeypatch, size):
    presses = [(0.1, Action.UP), (0.15, Action.UP)]
    fake = FakeConsole(monkeypatch, presses, size=size)
    with suppress(Quit):
        Menu(fake.console, Source(), seed=1).run()
    first = "\n".join(fake.frames[1][1].lines())
    assert all(word in first for word in ("► Maze", "Labyrinth", "Quit", "difficulty", "◄ off ►", "No best yet"))
    assert fake.times_of("► Settings")[0] == 0.15
    assert 0.2 < fake.frame_times[-1] < 0.5
