from itertools import product

import pytest

from ds4maze import games
from ds4maze.engine.campaign import Medal
from ds4maze.engine.definition import SetupRequest
from ds4maze.play import menu_boards
from ds4maze.play.options import PlayOptions
from ds4maze.storage import folders, progress
from ds4maze.terminal.colours import COLOURS
from tests.support.menus import earn, play_live
from tests.support.playing import match

REQUEST = SetupRequest(7)
each_game = pytest.mark.parametrize("definition", list(map(games.load, games.GAMES)), ids=games.GAMES)


def test_the_menu_opens_on_the_game_last_played_unless_a_seed_names_a_board():
    assert menu_boards.first_game(PlayOptions()) == "maze"
    play_live(match("slider"), until_ms=10)
    play_live(match("snake"), until_ms=10)
    (folders.recent_runs() / "9-empty.jsonl").touch()
    assert menu_boards.first_game(PlayOptions()) == "snake"
    assert menu_boards.first_game(PlayOptions(seed=3)) == menu_boards.first_game(PlayOptions(daily=True)) == "maze"


@each_game
def test_a_press_plays_the_next_stage_and_the_preview_only_one_that_has_gold(definition):
    offer = menu_boards.campaign_offer(definition, REQUEST)
    assert offer.match.stage.number == 1
    assert offer.showing.match.is_seeded and offer.showing.match.seed != REQUEST.seed
    earn(definition.name, Medal.GOLD, Medal.SILVER)
    offer = menu_boards.campaign_offer(definition, REQUEST)
    assert (offer.match.stage.number, offer.showing.match.stage.number) == (3, 1)


@each_game
def test_the_map_plays_a_stage_with_gold_pictures_an_open_one_and_hides_a_locked_one(definition):
    earn(definition.name, Medal.GOLD, Medal.SILVER)
    showings = [menu_boards.stage_showing(definition, each, REQUEST) for each in progress.load(definition).stages[:4]]
    assert [showing and showing.plays for showing in showings] == [True, False, False, None]


@each_game
def test_every_world_has_a_colour_that_can_be_drawn(definition):
    assert {world.colour for world in definition.campaign.worlds} <= set(COLOURS)


@each_game
def test_any_option_can_be_changed_after_any_other_and_gives_a_board(definition):
    for first, second in product(menu_boards.menu_options(definition), repeat=2):
        values = menu_boards.with_value(definition, {}, first, 1, REQUEST)
        values = menu_boards.with_value(definition, values, second, 1, REQUEST)
        assert first is second or values[second.name] == second.choices[1]
        offer = menu_boards.free_offer(definition, values, REQUEST)
        assert offer.match.seed == REQUEST.seed != offer.showing.match.seed


def test_endless_puts_back_the_options_that_it_contradicts():
    maze = games.load("maze")
    options = {option.name: option for option in maze.options}
    values = menu_boards.with_value(maze, {"difficulty": 40}, options["endless"], 1, REQUEST)
    assert values == {"endless": True}
    assert "difficulty" in menu_boards.free_offer(maze, values, REQUEST).unused
    assert menu_boards.with_value(maze, values, options["difficulty"], 1, REQUEST) == {"difficulty": 30}


def test_the_preview_of_a_daily_board_is_of_no_other_days():
    assert abs(menu_boards.with_other_seed(SetupRequest(20260130)).seed - 20260130) > 10**8


@each_game
def test_the_map_is_walked_stage_by_stage_and_world_by_world(definition):
    campaign = definition.campaign
    first, last = campaign.stages[0], campaign.stages[-1]
    assert menu_boards.stage_beside(campaign, first, 1).number == 2
    assert menu_boards.stage_beside(campaign, first, -1) == last
    assert menu_boards.stage_in_next_world(campaign, first, 1) == campaign.worlds[1].stages[0]
    assert campaign.world_of(menu_boards.stage_in_next_world(campaign, last, 1)) == campaign.worlds[0]
