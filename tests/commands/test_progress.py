import json

import pytest

from ds4maze import games
from ds4maze.storage import progress


def test_every_stage_is_listed_with_its_targets_and_what_was_earned(cli):
    slider = games.load("slider")
    stage = slider.campaign.stage(2)
    progress.add_finish(slider, stage, stage.silver)
    entries = json.loads(cli("progress", "--json").stdout)
    assert len(entries) == 70
    targets = {"gold": stage.gold, "silver": stage.silver}
    earned = {"game": "slider", "stage": 2, "title": stage.title, "best": stage.silver, "medal": "silver"}
    assert [entry for entry in entries if entry["medal"] or entry["best"]] == [earned | {"targets": targets}]
    lines = cli("progress").stdout.splitlines()
    (row,) = [line for line in lines if "silver" in line]
    assert row.split()[0] == "2" and row.count(f"{stage.silver} moves") == 2
    assert "Slider: 1 of 8 finished, 0 gold" in lines


def test_the_table_fits_in_80_columns_with_every_medal_earned(cli):
    for definition in map(games.load, games.GAMES):
        for stage in definition.campaign.stages:
            progress.add_finish(definition, stage, 2 * stage.silver)
    assert max(map(len, cli("progress").stdout.splitlines())) <= 80


@pytest.mark.parametrize("game", games.GAMES)
def test_a_headless_stage_says_its_medal_as_does_its_replay_and_keeps_nothing(headless, home, game):
    result = headless(game, "--stage", 2, "--seed", 1, "--input", "autopilot", "--max-ms", 200_000, "--record", "run")
    assert result["medal"] == "gold"
    assert headless("replay", "run") == result
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("line", ["maze --max-ms 100", "labyrinth --random", "snake --pace fast"])
def test_an_unfinished_stage_has_no_medal_and_nor_has_one_outside_the_campaign(headless, line):
    assert headless(*line.split(), "--stage", 1, "--seed", 1, "--input", "autopilot")["medal"] is None


@pytest.mark.parametrize("game", games.GAMES)
def test_a_stage_past_the_last_is_refused(cli, game):
    count = len(games.load(game).campaign.stages)
    assert str(count) in cli(game, "--stage", count + 1, "--input", "autopilot", "--headless", status=2).stderr
