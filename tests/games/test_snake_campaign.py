"""Snake's stages are fair. With DS4MAZE_TRIES set, the model hand plays each that many times, and the figures print."""

import os
from functools import cache

import pytest

from ds4maze import games
from ds4maze.engine.actions import DIRECTIONS
from ds4maze.engine.campaign import Medal
from ds4maze.engine.grid import WALL
from ds4maze.engine.pace import Pace
from ds4maze.engine.run import Run
from ds4maze.errors import BadInput
from ds4maze.games.snake.campaign import CAMPAIGN
from ds4maze.games.snake.view import SnakeView
from ds4maze.graphics.geometry import Size
from tests.support.hand import ModelHand
from tests.support.hand_play import HandPlay
from tests.support.playing import autopiloted, match, start
from tests.support.snake_hand import play_stage

TRIES = int(os.environ.get("DS4MAZE_TRIES", "0"))

each_stage = pytest.mark.parametrize("stage", CAMPAIGN.stages, ids=lambda stage: stage.id)


@cache
def by_autopilot(number):
    return autopiloted("snake", stage=number)


def by_hand(stage, seed, wants_stars):
    """The medal that the model hand earns, if any."""
    play = HandPlay(ModelHand(seed)).count_down().start(match("snake", stage=stage.number))
    play_stage(play, seed, wants_stars)
    return CAMPAIGN.medal_for(stage, play.game.score()) if play.game.outcome == "won" else None


def clear_run(snake, at, way):
    """The cells from one to the first wall in a direction, up to 20."""
    for count in range(20):
        at = snake.ahead(at, way)
        if snake.grid[at] == WALL:
            return count
    return 20


@each_stage
def test_the_autopilot_earns_gold_with_a_margin(stage):
    snake = by_autopilot(stage.number)
    assert snake.outcome == "won" and len(snake.body) == snake.setup.goal
    assert stage.gold <= 0.8 * snake.score()


@each_stage
def test_apples_alone_or_with_one_star_are_bronze(stage):
    snake = by_autopilot(stage.number)
    apples = snake.score() - snake.star_points
    assert CAMPAIGN.medal_for(stage, apples + 48) is Medal.BRONZE


@each_stage
def test_the_model_hand_earns_gold_by_tilt(stage):
    assert any(by_hand(stage, seed, wants_stars=True) is Medal.GOLD for seed in (1, 2))


@pytest.mark.skipif(not TRIES, reason="set DS4MAZE_TRIES")
@each_stage
def test_the_model_hand_finishes_most_of_its_tries(stage, capsys):
    safe, greedy = ([by_hand(stage, seed, wants_stars) for seed in range(TRIES)] for wants_stars in (False, True))
    finished = TRIES - safe.count(None)
    with capsys.disabled():
        print(f" {stage.id}: finished {finished}, and going for stars won {greedy.count(Medal.GOLD)} golds, of {TRIES}")
    assert finished >= 0.75 * TRIES and Medal.GOLD not in safe


@each_stage
def test_it_fits_the_usual_window_with_its_rim(stage):
    cols, rows = start("snake", stage=stage.number).grid.size
    assert 2 * cols + 2 <= 80 and rows + 2 <= 22


@each_stage
def test_the_start_and_every_portal_face_a_clear_run(stage):
    snake = start("snake", stage=stage.number)
    assert len(snake.body) == 3 and clear_run(snake, snake.body[0], snake.heading) >= 12
    assert all(clear_run(snake, portal, way) >= 3 for portal in snake.field.twins for way in DIRECTIONS)


def foods_of(snake, script):
    run, foods = Run(snake, script), []
    while not snake.outcome:
        if snake.food not in foods[-1:]:
            foods.append(snake.food)
        run.advance(snake.next_timer_ms)
    return foods


def test_the_food_is_the_same_whatever_the_seed_and_the_way_taken():
    greedy, plain = (match("snake", seed, stage=4) for seed in (1, 2))
    assert greedy.board_id == plain.board_id and not greedy.is_seeded
    snakes = greedy.start(), plain._replace(setup=plain.setup._replace(bonus=None)).start()
    first, second = (foods_of(snake, games.load("snake").autopilot(snake)) for snake in snakes)
    assert snakes[0].moves_made > snakes[1].moves_made
    assert len(first) == 11 and sum(one != other for one, other in zip(first, second, strict=True)) <= 1


def test_stages_grow_and_lead_on_at_the_same_pace():
    matches = [match("snake", stage=stage.number) for stage in CAMPAIGN.stages]
    goals = [each.setup.goal for each in matches]
    assert goals == sorted(goals)
    assert [each.stage for each in matches] == list(CAMPAIGN.stages)
    assert [each.next_options and each.next_options.stage for each in matches] == [*range(2, 11), None]
    assert match("snake", stage=1, pace=Pace.SLOW).next_options.pace is Pace.SLOW


def test_the_status_and_the_verdict_name_the_length():
    assert SnakeView(start("snake", stage=1)).status() == "length 3 of 10  score 0"
    assert SnakeView(by_autopilot(1)).verdict().detail == "Length 10, with 3 of 3 stars."


def test_only_the_first_stage_of_a_world_has_a_tip():
    assert [number for number in range(1, 11) if SnakeView(start("snake", stage=number)).tip()] == [1, 4, 8]
    assert not SnakeView(start("snake")).tip()


def test_stages_are_not_among_the_levels():
    assert list(games.load("snake").bundled_levels()) == ["garden", "pillars", "rooms"]


@pytest.mark.parametrize(("flag", "value"), [("size", Size(9, 9)), ("level", "rooms"), ("wrap", True)])
def test_a_stage_takes_no_other_field(flag, value):
    with pytest.raises(BadInput, match=f"leave out --{flag}"):
        match("snake", stage=1, **{flag: value})
