import subprocess
import sys

import pytest

from ds4maze import games
from ds4maze.engine.campaign import Medal
from ds4maze.engine.match import next_seed
from ds4maze.graphics.brush import Medium, paint
from ds4maze.play.menu_boards import menu_options
from ds4maze.play.options import PlayOptions
from ds4maze.renderers.blocks import BlocksRenderer
from ds4maze.screens.menu import ITEMS
from ds4maze.storage import scores
from ds4maze.widgets.menu_art import paint_item
from ds4maze.widgets.wording import format_score
from tests.support import AVATAR, DOWN, ENTER, ESC, LEFT, RIGHT, ROOT, UP
from tests.support.menus import PRESS_GAP_S, FakeMenu, earn, play_live
from tests.support.playing import match
from tests.support.scenes import DARK, LIGHT

SIZES = [(40, 12), (60, 18), (66, 12), (80, 24), (120, 36), (160, 48), (200, 55)]
FIRST_FRAME = """
import sys
from unittest.mock import Mock
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.sources.source import Source
from ds4maze.play.options import PlayOptions
from ds4maze.renderers.renderer import Graphics
from ds4maze.renderers.stand_in import StandInRenderer
from ds4maze.screens.flow import Flow
from ds4maze.storage.settings import Settings
from ds4maze.terminal.session import Session
from ds4maze.widgets import console

def show(canvas):
    print(*canvas.lines(), *sys.modules)
    sys.exit()

session = Mock(renderer=StandInRenderer(Graphics.BLOCKS), size=(80, 24), show=show, new_canvas=lambda: Canvas(80, 24))
console.Session = lambda *_: session
Flow(console.Console(Settings(), False), Source(), Mock(), PlayOptions(), Mock()).run(None, None)
"""


def test_one_press_goes_on_with_the_last_game_at_the_stage_whose_name_and_targets_show(monkeypatch):
    earn("labyrinth", Medal.GOLD, Medal.BRONZE)
    play_live(match("labyrinth"), until_ms=10)
    menu = FakeMenu(monkeypatch, "x")
    stage = menu.run().stage
    assert stage == games.load("labyrinth").campaign.stage(3)
    for words in (f"3. {stage.title}", f"Silver {format_score(stage.silver, 'ms')}", "4/60 stars"):
        assert words in menu.text
    assert menu.times_of("► Labyrinth") == menu.frame_times


def test_the_first_frame_has_the_last_game_selected_and_has_loaded_nothing_slow():
    earn("slider", Medal.GOLD)
    play_live(match("slider"), until_ms=10)
    seen = subprocess.check_output([sys.executable, "-X", "utf8", "-c", FIRST_FRAME], cwd=ROOT, encoding="utf-8")
    assert "► Slider" in seen
    slow = ("sqlite3", "PIL", "ds4maze.games.", "ds4maze.screens.race", "ds4maze.play.race")
    assert [name for name in seen.split() if name.startswith(slow)] == []


def test_a_named_seed_is_played_in_one_press_and_a_stage_does_not_use_it_up(monkeypatch):
    play_live(match("snake"), until_ms=10)
    menu = FakeMenu(monkeypatch, "lxoxx", PlayOptions(seed=5))
    stage = menu.run()
    first = menu.run(stage)
    second = menu.run(first)
    assert stage.stage.number == 1
    assert (first.board_id, second.seed, second.stage) == (match("maze", seed=5).board_id, next_seed(5), None)


def test_a_new_medal_and_the_next_stage_show_on_coming_back(monkeypatch):
    menu = FakeMenu(monkeypatch, "dxx")
    first = menu.run()
    earn("snake", Medal.SILVER)
    assert menu.run(first).stage.number == 2
    assert "2/30 stars" in menu.text


@pytest.mark.parametrize("size", SIZES[:4])
@pytest.mark.parametrize("game", games.GAMES)
def test_every_item_option_and_key_is_in_sight_in_text_in_any_window(monkeypatch, size, game):
    menu = FakeMenu(monkeypatch, "d" * ITEMS.index(game) + "r", size=size)
    menu.run()
    options = [option.name for option in menu_options(games.load(game))]
    for words in (*map(str.capitalize, ITEMS), *options, "No best yet", "Enter plays", "change", "games"):
        assert words in menu.text
    stage = games.load(game).campaign.stage(1)
    assert all(menu.times_of(words) for words in (stage.title, "Silver", "Gold", "← stages", "→ free play"))


@pytest.mark.parametrize("size", SIZES)
def test_the_items_grow_into_lettering_and_the_panel_comes_to_rest(monkeypatch, size):
    menu = FakeMenu(monkeypatch, "uu", renderer=BlocksRenderer(DARK, true_colour=True), size=size)
    menu.run()
    lettered = {sprite.art.details[:1] for _, scene in menu.scenes for sprite in scene.sprites if sprite.art}
    assert (("labyrinth",) in lettered) == (size[0] >= 120) == ("Labyrinth" not in menu.text)
    assert (("settings",) in lettered) == (size[0] == 200)
    assert 2 * PRESS_GAP_S < menu.frame_times[-1] < 3 * PRESS_GAP_S


@pytest.mark.parametrize("size", [(170, 54), (186, 54), (200, 55)])
def test_no_lettered_item_is_cut_off_in_half_blocks(monkeypatch, size):
    menu = FakeMenu(monkeypatch, renderer=BlocksRenderer(DARK, true_colour=True), size=size)
    menu.run()
    items = {
        each.art for _, scene in menu.scenes for each in scene.sprites if each.art and each.art.paint is paint_item
    }
    assert len(items) >= len(games.GAMES)
    for art in items:
        image = paint(art._replace(details=(art.details[0], False)), Medium(2, 2, DARK, coarse=True)).image
        assert image.getbbox()[2] < image.width, art.details


def test_left_and_right_cross_the_columns_of_the_other_items(monkeypatch):
    menu = FakeMenu(monkeypatch, "ulllurrl")
    menu.run()
    visited = [menu.times_of(f"► {item}")[0] for item in ("Quit", "Settings", "Scores", "Daily", "Levels")]
    assert visited == sorted(visited) and "► Settings" in menu.text


def test_the_option_in_focus_is_explained(monkeypatch):
    menu = FakeMenu(monkeypatch, "rd")
    menu.run()
    assert "If on: the course's version" in menu.text
    assert menu.times_of("chance in percent") and "chance in percent" not in menu.text


def test_nothing_touches_the_footer_and_the_logo_and_the_bar_have_no_seams(monkeypatch):
    menu = FakeMenu(monkeypatch, renderer=BlocksRenderer(LIGHT, true_colour=False), palette=LIGHT)
    menu.run()
    lines = menu.text.split("\n")
    assert lines[-2] == "" and "Quit" in lines[-3] and "← stages" in lines[-3]
    assert "▄" in lines[1] + lines[2] and not any("▀" in line[:34] for line in lines)


def test_free_play_shows_its_best(screen):
    scores.add(match("maze"), 12340)
    menu = screen()
    menu.until("free play")
    menu.send(RIGHT)
    menu.until("Best 12.34 s")


def test_the_menu_previews_sets_options_and_takes_the_player_back(screen):
    menu = screen("--countdown 0")
    menu.until(AVATAR)
    first = menu.find(AVATAR)
    menu.until(lambda: menu.find(AVATAR) not in (first, None))
    menu.send(DOWN * 2 + RIGHT + LEFT)
    menu.until("◄ 3x3 ►")
    menu.send(ENTER)
    menu.until("0 moves")
    menu.until(" 8 ")
    assert " 9 " not in menu.text
    menu.send(ESC)
    menu.until("[Menu]")
    menu.send(ENTER)
    menu.until("◄ 3x3 ►")
    menu.send(UP * 3 + RIGHT + ENTER)
    menu.until("depth 0/71")


def test_the_menu_opens_at_the_game_that_was_named(screen):
    game = screen("snake --countdown 600")
    game.until("Get ready")
    game.send(ESC)
    game.until("[Menu]")
    game.send(ENTER)
    game.until("► Snake")
