"""Breakout's campaign is fair, and old scores carry over. scripts/breakout_medals.py tries many more seeds."""

import pytest

from ds4maze.engine.campaign import Medal
from ds4maze.engine.levels import Level, bundled
from ds4maze.engine.run import Run
from ds4maze.games.breakout import boards
from ds4maze.games.breakout.arcade import start as start_setup
from ds4maze.games.breakout.autopilot import autopilot
from ds4maze.games.breakout.campaign import CAMPAIGN
from ds4maze.games.breakout.setup import BreakoutSetup
from tests.support.breakout_players import good_player_on_keys, one_stage, plain_player
from tests.support.playing import HOUR_MS, autopiloted, match, start

every_stage = pytest.mark.parametrize("stage", CAMPAIGN.stages, ids=lambda stage: stage.id)


def medal(stage, seed, player):
    scores = one_stage(stage.number, seed, player).stage_scores()
    return CAMPAIGN.medal_for(stage, scores[0]) if scores else None


def test_each_stage_has_its_level():
    assert [level.title for level in bundled(boards.__file__).values()] == [stage.title for stage in CAMPAIGN.stages]


@every_stage
def test_the_autopilot_earns_gold(stage):
    assert [medal(stage, seed, autopilot) for seed in range(3)] == [Medal.GOLD] * 3


@every_stage
def test_merely_returning_the_ball_finishes_but_earns_no_gold(stage):
    assert {medal(stage, seed, plain_player) for seed in range(3)} <= {Medal.BRONZE, Medal.SILVER}


@every_stage
def test_a_good_model_player_on_keys_earns_gold_within_twenty_tries(stage):
    assert any(medal(stage, seed, good_player_on_keys) is Medal.GOLD for seed in range(20))


def test_a_run_plays_on_to_the_last_stage_and_scores_each():
    game = autopiloted("breakout", stage=10)
    assert (game.outcome, game.stage) == ("won", 12)
    assert len(game.stage_scores()) == 3
    assert sum(game.stage_scores()) == game.score()


def test_a_stages_points_do_not_depend_on_the_stages_before_it():
    scores = []
    for first in (1, 2, 3):
        game = start("breakout", stage=first)
        run = Run(game, plain_player(game))
        while game.stage < 4 and not game.outcome:
            if game.serving:
                game.racket.x = game.ball.x = start("breakout").racket.x
            run.advance(game.now_ms + 100)
        scores.append(game.stage_scores()[-1])
    assert len(set(scores)) == 1


def test_the_new_rules_have_labels_of_their_own():
    assert match("breakout", stage=2).label != "from stage 2"
    assert match("breakout", text="111").label != Level("test.txt", "111").label


@pytest.mark.parametrize("number", range(1, 6))
def test_an_old_score_proves_a_stage_finished_from_just_the_points_that_it_gave(number):
    game = start_setup(BreakoutSetup(match("breakout", stage=number).setup.stages[:1]))
    Run(game, autopilot(game)).advance(HOUR_MS)
    assert game.outcome == "won"
    assert CAMPAIGN.finished_in_first_release(f"from stage {number}", game.points) == {number: None}
    assert CAMPAIGN.finished_in_first_release(f"from stage {number}", game.points - 10) == {}


@pytest.mark.parametrize(
    ("label", "score", "stages"),
    [("from stage 1", 3500, [1, 2, 3, 4, 5]), ("from stage 2", 1500, [2, 3]), ("level few #1234", 9000, [])],
)
def test_an_old_run_through_several_stages_finishes_each(label, score, stages):
    assert CAMPAIGN.finished_in_first_release(label, score) == dict.fromkeys(stages)
