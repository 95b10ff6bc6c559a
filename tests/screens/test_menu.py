from ds4maze.storage import scores
from tests.support import AVATAR, DOWN, ENTER, ESC, LEFT, RIGHT, UP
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
