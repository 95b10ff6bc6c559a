from hypothesis import given
from hypothesis import strategies as st

from ds4maze.engine.controls import Controls, tap
from ds4maze.engine.cues import Cue
from ds4maze.games.breakout.blocks import UNIT, WIDTH
from ds4maze.games.breakout.racket import MIDDLE, RACKET_Y
from ds4maze.play.feedback import RUMBLES
from tests.support.playing import any_play, autopiloted, moments, start


def racket_after(game, controls):
    game.apply(controls)
    game.advance(game.now_ms + 20)
    return game.racket.x


def test_the_racket_follows_the_tilt_with_no_dead_zone():
    game = start("breakout")
    assert racket_after(game, Controls(roll=-900)) == game.racket.reach
    assert racket_after(game, Controls(roll=0)) == MIDDLE
    assert racket_after(game, Controls(roll=20)) > MIDDLE
    assert racket_after(game, Controls(roll=250)) == WIDTH * UNIT - game.racket.reach


def test_keys_keep_the_racket_until_the_pad_is_really_tilted():
    game = start("breakout")
    keyed = racket_after(game, Controls(held=frozenset(["left"])))
    assert keyed < MIDDLE
    assert racket_after(game, Controls(roll=15)) == keyed
    assert racket_after(game, Controls(roll=120)) > MIDDLE


def test_the_racket_goes_to_the_pointer_and_stays_within_the_walls():
    game = start("breakout")
    assert racket_after(game, Controls(pointer=250)) == WIDTH * UNIT // 4
    assert 0 < racket_after(game, Controls(pointer=255)) - WIDTH * UNIT // 4 < UNIT
    assert racket_after(game, Controls(pointer=0)) == game.racket.reach
    assert racket_after(game, Controls(pointer=1000)) == WIDTH * UNIT - game.racket.reach


def test_whatever_was_clearly_moved_last_has_the_racket():
    game = start("breakout")
    pointed = racket_after(game, Controls(pointer=250))
    assert racket_after(game, Controls(roll=30, pointer=250)) == pointed
    keyed = racket_after(game, Controls(held=frozenset(["right"]), pointer=250))
    assert keyed > pointed
    assert racket_after(game, Controls(pointer=260)) == keyed
    assert racket_after(game, Controls(pointer=500)) == MIDDLE
    tilted = racket_after(game, Controls(roll=125, pointer=500))
    assert tilted > MIDDLE
    assert racket_after(game, Controls(roll=125, pointer=490)) == tilted
    assert racket_after(game, Controls(roll=125, stick=(-100, 0), pointer=490)) < tilted


def test_where_the_ball_meets_the_racket_sets_its_angle():
    def bounce(dots):
        game = start("breakout")
        game.apply(tap("act"))
        game.ball.x, game.ball.y, game.ball.vx, game.ball.vy = MIDDLE + dots * UNIT, RACKET_Y - 10, 0, 100
        game.advance(20)
        assert game.ball.vy < 0
        return game.ball.vx

    assert bounce(-6) < bounce(-2) < 0 < bounce(2) < bounce(6)


def test_three_lost_balls_end_the_game():
    game = start("breakout")
    game.apply(Controls(roll=900))
    game.advance(600_000)
    assert (game.outcome, game.balls) == ("lost", 0)


def test_blocks_move_only_where_a_stage_has_movers():
    def moves(stage):
        game = start("breakout", stage=stage)
        before = [block.x for block in game.blocks.all]
        game.advance(500)
        return before != [block.x for block in game.blocks.all]

    assert [stage for stage in range(1, 13) if moves(stage)] == [3, 4, 8, 11, 12]


def test_a_block_takes_as_many_hits_as_its_number():
    games = [autopiloted("breakout", text=text) for text in "13"]
    assert [game.points - game.time_bonus for game in games] == [260, 280]


def test_steel_is_heard_but_not_felt():
    game = start("breakout", text="*.1")
    game.apply(tap("act"))
    game.ball.x, game.ball.y, game.ball.vx, game.ball.vy = game.blocks.all[0].middle[0], 2 * UNIT + 10, 1, -100
    game.advance(20)
    assert [event.cue for event in game.cues.latest] == [Cue.LAND]
    assert Cue.LAND not in RUMBLES
    assert (game.points, game.ball.vy) == (0, 100)


def test_a_ball_that_is_always_returned_from_one_spot_does_not_loop():
    game = start("breakout", text="1............")
    while not game.outcome and game.now_ms < 3_600_000:
        racket_after(game, Controls(roll=(game.ball.x - MIDDLE) * 250 // (MIDDLE - game.racket.reach)))
    assert game.outcome == "won"


@given(st.integers(1, 12), any_play)
def test_the_ball_is_never_inside_anything_and_never_skips_a_dot(stage, play):
    game = start("breakout", stage=stage)
    game.apply(tap("act"))
    for _ in moments(game, play):
        for ball in game.in_play:
            assert 0 <= ball.x < WIDTH * UNIT and ball.y >= 0 and max(abs(ball.vx), abs(ball.vy)) < UNIT
            assert game.blocks.at(ball.x // UNIT, ball.y // UNIT) is None
