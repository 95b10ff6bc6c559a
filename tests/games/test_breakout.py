import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4maze.engine.controls import Controls, tap
from ds4maze.games.breakout.blocks import WIDTH
from ds4maze.games.breakout.rules import MIDDLE, RACKET_Y, UNIT
from tests.support.playing import any_play, autopiloted, moments, start


def racket_after(game, controls):
    game.apply(controls)
    game.advance(game.now_ms + 20)
    return game.racket


def test_the_racket_follows_the_tilt_with_no_dead_zone():
    game = start("breakout")
    assert racket_after(game, Controls(roll=-900)) == game.reach
    assert racket_after(game, Controls(roll=0)) == MIDDLE
    assert racket_after(game, Controls(roll=20)) > MIDDLE
    assert racket_after(game, Controls(roll=250)) == WIDTH * UNIT - game.reach


def test_keys_keep_the_racket_until_the_pad_is_really_tilted():
    game = start("breakout")
    keyed = racket_after(game, Controls(held=frozenset(["left"])))
    assert keyed < MIDDLE
    assert racket_after(game, Controls(roll=15)) == keyed
    assert racket_after(game, Controls(roll=120)) > MIDDLE


def test_where_the_ball_meets_the_racket_sets_its_angle():
    def bounce(dots):
        game = start("breakout")
        game.apply(tap("act"))
        game.x, game.y, game.vx, game.vy = MIDDLE + dots * UNIT, RACKET_Y - 10, 0, 100
        game.advance(20)
        assert game.vy < 0
        return game.vx

    assert bounce(-6) < bounce(-2) < 0 < bounce(2) < bounce(6)


def test_three_lost_balls_end_the_game():
    game = start("breakout")
    game.apply(Controls(roll=900))
    game.advance(600_000)
    assert (game.outcome, game.balls) == ("lost", 0)


def test_blocks_move_only_in_the_third_and_fourth_stages():
    def moves(stage):
        game = start("breakout", stage=stage)
        before = [block.x for block in game.blocks.all]
        game.advance(500)
        return before != [block.x for block in game.blocks.all]

    assert [stage for stage in range(1, 6) if moves(stage)] == [3, 4]


def test_a_block_takes_as_many_hits_as_its_number():
    assert [autopiloted("breakout", text=text).points for text in "13"] == [260, 280]


@pytest.mark.parametrize("stage", range(1, 6))
def test_the_autopilot_clears_every_stage(stage):
    game = autopiloted("breakout", stage=stage)
    assert (game.outcome, game.stage) == ("won", 5)


def test_a_ball_that_is_always_returned_from_one_spot_does_not_loop():
    game = start("breakout", text="1............")
    while not game.outcome and game.now_ms < 3_600_000:
        racket_after(game, Controls(roll=(game.x - MIDDLE) * 250 // (MIDDLE - game.reach)))
    assert game.outcome == "won"


@given(st.integers(1, 5), any_play)
def test_the_ball_is_never_inside_anything_and_never_skips_a_dot(stage, play):
    game = start("breakout", stage=stage)
    game.apply(tap("act"))
    for _ in moments(game, play):
        assert 0 <= game.x < WIDTH * UNIT and game.y >= 0 and max(abs(game.vx), abs(game.vy)) < UNIT
        assert game.blocks.at(game.x // UNIT, game.y // UNIT) is None
