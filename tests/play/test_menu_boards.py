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
def test_a_press_plays_the_next_stage_and_the_preview_shows_that_one(definition):
    earn(definition.name, Medal.GOLD, Medal.SILVER)
    offer = menu_boards.campaign_offer(definition, REQUEST)
    assert offer.match.stage.number == offer.showing.match.stage.number == 3


@each_game
def test_the_autopilot_spoils_nothing_and_a_locked_stage_is_a_dim_picture(definition):
    def showing(number):
        return menu_boards.stage_showing(definition, progress.load(definition).stages[number - 1], REQUEST)

    assert showing(1).plays == (definition.name != "slider") and not showing(1).is_dim
    assert showing(2).is_dim and not showing(2).plays
    first_world = len(definition.campaign.worlds[0].stages)
    earn(definition.name, *[Medal.BRONZE] * first_world, Medal.GOLD, Medal.SILVER)
    assert showing(1).plays and showing(first_world + 1).plays
    assert showing(first_world + 2).plays == (definition.name in ("snake", "breakout"))


def test_a_level_keeps_its_checksum_only_beside_a_namesake():
    campaign, labels = games.load("maze").campaign, ["level a #0001", "level a #0002", "level b #0003, lab"]
    names = [menu_boards.board_name(campaign, label, menu_boards.labels_by_name(labels)) for label in labels]
    assert names == ["level a #0001", "level a #0002", "level b, lab"]


@each_game
def test_the_seed_makes_a_random_board_but_no_stage_or_level(definition):
    campaign = definition.campaign
    free_label = menu_boards.seeded_match(definition, REQUEST).label
    assert menu_boards.seed_makes_board(campaign, free_label) == (definition.name != "breakout")  # it plays the stages
    for label in (campaign.label_of(campaign.stage(2)), "level a #0001"):
        assert not menu_boards.seed_makes_board(campaign, label)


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
