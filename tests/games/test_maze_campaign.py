"""The maze's stages are fair. Set DS4MAZE_TRIES to give the model player more tries at each."""

import functools
import os
import zlib

import pytest

from ds4maze.engine.campaign import Medal
from ds4maze.engine.run import Run
from ds4maze.engine.view import Moment
from ds4maze.games.maze.campaign import CAMPAIGN
from ds4maze.games.maze.level_check import gem_out_of_reach
from ds4maze.games.maze.routes import Mover, Place, finish, search
from ds4maze.games.maze.tile_autopilot import MOST_AIR_STEPS, TilePilot
from ds4maze.games.maze.tile_rules import Loss, TileMaze
from ds4maze.games.maze.tile_view import TEETH, view_of
from ds4maze.games.maze.tiles import GEM, SPIKES
from tests.support.maze_hand import MazeHand
from tests.support.maze_player import MazePlayer
from tests.support.playing import HOUR_MS, autopiloted, match, start
from tests.support.sight import Sight

TRIES = int(os.environ.get("DS4MAZE_TRIES", "4"))
WORLD_TRIES = [max(TRIES, tries) for tries in (20, 8, 8, 12)]  # at each stage, by the player who only wants to finish
HAND_TRIES = max(1, TRIES // 4)
every_stage = pytest.mark.parametrize("stage", CAMPAIGN.stages, ids=lambda stage: stage.id)


def medal(stage, game):
    return CAMPAIGN.medal_for(stage, game.score()) if game.outcome == "won" else None


def piloted(stage, **style):
    game = start("maze", stage=stage.number)
    Run(game, TilePilot(game, **style).play(), HOUR_MS).advance(HOUR_MS)
    return game


@functools.cache
def model_games(stage, keen, tries=TRIES):
    return [MazePlayer(match("maze", stage=stage.number), seed, keen).play() for seed in range(tries)]


def test_there_are_four_worlds_of_five_and_a_win_leads_to_the_next_stage():
    assert [len(world.stages) for world in CAMPAIGN.worlds] == [5] * 4
    matches = [match("maze", stage=stage.number) for stage in CAMPAIGN.stages]
    assert [each.stage for each in matches] == list(CAMPAIGN.stages)
    assert [each.next_options and each.next_options.stage for each in matches] == [*range(2, 21), None]
    assert matches[0].setup == match("maze", seed=2, stage=1).setup


@every_stage
def test_the_autopilot_earns_gold_with_every_gem_and_time_to_spare(stage):
    game = autopiloted("maze", stage=stage.number)
    assert (medal(stage, game), game.gems) == (Medal.GOLD, game.gems_in_all)
    assert game.score() * 1.4 < stage.gold


@every_stage
def test_gold_needs_both_gems_and_diving(stage):
    assert medal(stage, piloted(stage, dives=False)) is Medal.SILVER
    assert medal(stage, piloted(stage, takes_gems=False)) in (Medal.BRONZE, Medal.SILVER)


@every_stage
def test_the_safe_way_needs_only_one_step_for_each_row_of_a_fall_and_misses_most_gems(stage):
    game = start("maze", stage=stage.number)
    bottom = game.grid.size.rows - 1
    route = finish(search(Mover(game.grid, game.setup, 1), Place(game.x, game.y), bottom))
    assert route[-1].y == bottom
    assert 2 * len({place[:2] for place in route if game.grid[place[:2]] == GEM}) < game.gems_in_all


@pytest.mark.parametrize(("world", "least_share"), [(0, 0.95), (1, 0.75), (2, 0.6), (3, 0.5)])
def test_the_model_player_finishes_most_tries_and_never_earns_gold_by_that_alone(world, least_share):
    for stage in CAMPAIGN.worlds[world].stages:
        medals = [medal(stage, game) for game in model_games(stage, keen=False, tries=WORLD_TRIES[world])]
        assert Medal.GOLD not in medals, stage.id
        assert 1 - medals.count(None) / len(medals) >= least_share, stage.id


@every_stage
def test_a_model_player_who_dives_and_goes_for_gems_earns_silver_or_better(stage):
    assert {medal(stage, game) for game in model_games(stage, keen=True)} & {Medal.SILVER, Medal.GOLD}


@pytest.mark.parametrize("stage", CAMPAIGN.worlds[0].stages, ids=lambda stage: stage.id)
def test_the_model_hand_finishes_the_first_world_by_tilt_from_the_screen_alone(stage):
    games = [MazeHand(match("maze", stage=stage.number), seed).play() for seed in range(HAND_TRIES)]
    assert [game.outcome for game in games] == ["won"] * HAND_TRIES


@every_stage
def test_the_check_of_a_players_level_would_accept_the_stage(stage):
    game = start("maze", stage=stage.number)
    assert gem_out_of_reach(game.grid, (game.x, game.y)) is None


def moves_in_reach(game, bottom):
    """For each place that a player can get to, those that one move leads to."""
    mover = Mover(game.grid, game.setup, MOST_AIR_STEPS)
    moves, waiting = {}, [Place(game.x, game.y)]
    while waiting:
        place = waiting.pop()
        if place not in moves:
            moves[place] = [near for near, _ in mover.moves(place)] if place.y < bottom else []
            waiting += moves[place]
    return moves


def spread(firsts, links):
    found, waiting = set(), list(firsts)
    while waiting:
        place = waiting.pop()
        if place not in found:
            found.add(place)
            waiting += links.get(place, ())
    return found


def unseen_dooms(game, bottom):
    """The places where one move ends all hope, though a row earlier the window did not show all that it leads to."""
    moves, back = moves_in_reach(game, bottom), {}
    for place, onward in moves.items():
        for near in onward:
            back.setdefault(near, []).append(place)
    hopeful = spread([place for place in moves if place.y == bottom], back)
    scene = view_of(game).scene(Moment(0))
    sight = Sight(scene.board)
    seen_from = functools.cache(lambda y: sight.look(scene._replace(focus=(0, y + 0.5))))
    unseen = []
    for place in hopeful:
        doomed = spread([near for near in moves[place] if near not in hopeful], moves)
        seen = seen_from(place.y - 1)
        if any(seen.tile(each.x, each.y + 1) is None for each in doomed):
            unseen.append(place)
    return sorted(unseen)


@every_stage
def test_every_choice_that_dooms_the_player_can_be_judged_from_the_smallest_window(stage):
    game = start("maze", stage=stage.number)
    assert unseen_dooms(game, game.grid.size.rows - 1) == []


@pytest.mark.parametrize("seed", range(2))
def test_so_can_every_such_choice_in_the_endless_maze(seed):
    assert unseen_dooms(start("maze", seed, endless=True), 400) == []


@pytest.mark.parametrize("end", ["*", SPIKES])
def test_that_check_finds_a_dead_end_that_is_too_deep_to_see(end):
    text = "\n".join(["..A..", "....$", *[".***."] * 20, f"{end}***.", "****.", "....."])
    assert unseen_dooms(start("maze", text=text), 24)


@pytest.mark.parametrize("number", [10, *range(15, 21)])
def test_the_crusher_is_in_sight_for_two_seconds_before_it_reaches_a_player_who_stands_still(number):
    setup = match("maze", stage=number).setup
    rows = ("V".ljust(25), *[" " * 25] * 20, "A".center(25), " " + "*" * 24, *[" " * 25] * 20)
    game = TileMaze(setup._replace(rows=rows))
    view = view_of(game)
    sight = Sight(view.scene(Moment(0)).board)
    seen_ms = 0
    while not game.outcome:
        seen_ms += 100 * any(sprite.look is TEETH for sprite in sight.look(view.scene(Moment(0))).sprites)
        game.advance(game.now_ms + 100)
    assert game.loss is Loss.CRUSHED
    assert seen_ms >= 2000


def test_the_boards_stay_as_they_were_released():
    """Players' scores and ghosts are kept for these."""
    matches = [*(match("maze", stage=stage.number) for stage in CAMPAIGN.stages), match("maze", endless=True)]
    assert zlib.crc32(" ".join(each.board_id for each in matches).encode()) == 0xE800885D
