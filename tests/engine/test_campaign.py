import pytest

from ds4maze import games
from ds4maze.engine.campaign import Campaign, Medal, Stage, World, medal_after
from ds4maze.engine.scoring import POINTS, TIME
from tests.support.playing import match

STAGE_COUNTS = {"maze": 20, "labyrinth": 20, "breakout": 12, "snake": 10, "slider": 8}


@pytest.mark.parametrize(
    ("scoring", "silver", "gold", "scores"),
    [(TIME, 20, 10, (None, 21, 20, 11, 10, 9)), (POINTS, 10, 20, (None, 9, 10, 19, 20, 21))],
)
def test_a_score_that_meets_a_target_earns_its_medal(scoring, silver, gold, scores):
    stage = Stage(1, "only", "Only", silver, gold)
    campaign = Campaign((World("World", "green", (stage,)),), scoring)
    medals = [campaign.medal_for(stage, score) for score in scores]
    assert medals == [Medal.BRONZE, Medal.BRONZE, Medal.SILVER, Medal.SILVER, Medal.GOLD, Medal.GOLD]


def test_each_medal_leads_to_the_next():
    assert [medal_after(medal) for medal in (None, *Medal)] == [*Medal, None]


@pytest.mark.parametrize("game", games.GAMES)
def test_stages_are_numbered_in_order_and_each_has_a_name_and_an_id_of_its_own(game):
    campaign, count = games.load(game).campaign, STAGE_COUNTS[game]
    assert [stage.number for stage in campaign.stages] == list(range(1, count + 1))
    assert len({stage.id for stage in campaign.stages}) == len({stage.title for stage in campaign.stages}) == count
    assert len(campaign.worlds) > 1
    assert all(campaign.scoring.beats(stage.gold, stage.silver) for stage in campaign.stages)


@pytest.mark.parametrize("game", games.GAMES)
def test_a_stages_match_knows_its_stage_and_scores_as_the_campaign_does(game):
    campaign = games.load(game).campaign
    for stage in campaign.stages:
        made = match(game, stage=stage.number)
        assert (made.stage, made.scoring) == (stage, campaign.scoring)


@pytest.mark.parametrize("game", ["maze", "labyrinth", "snake", "slider"])
def test_a_stage_is_one_board_whatever_the_seed_and_a_win_offers_the_next(game):
    for number in range(1, STAGE_COUNTS[game]):
        made = match(game, seed=1, stage=number)
        assert made.board_id == match(game, seed=2, stage=number).board_id
        assert made.next_options.stage == number + 1


@pytest.mark.parametrize(("game", "options"), [("maze", {}), ("snake", {}), ("labyrinth", {"random": True})])
def test_free_play_is_no_stage(game, options):
    assert match(game, **options).stage is None
