"""`--players` and `replay A B`, with no screen."""

from pathlib import Path

import pytest

from ds4maze.games import GAMES
from tests.support import AUTOPILOT
from tests.support.playing import synthetic_log

SMALL_MAZE = ("maze", "--size", "9x6", *AUTOPILOT)


@pytest.mark.parametrize("game", GAMES)
def test_a_race_prints_each_result_and_the_ranking_and_its_recordings_replay_as_it(game, headless, home):
    race = headless(game, "--players", 3, "--seed", 5, "--max-ms", 20_000, *AUTOPILOT, "--record", "race.jsonl")
    assert race.keys() == {"players", "ranking"}
    assert sorted(race["ranking"]) == [1, 2, 3]
    files = [f"race-p{seat}.jsonl" for seat in (1, 2, 3)]
    assert headless("replay", *files) == race
    assert headless("replay", files[1]) == race["players"][1]
    assert list(home.iterdir()) == []


def test_friends_race_by_files_whatever_their_tilt_settings(headless):
    headless(*SMALL_MAZE, "--seed", 1, "--record", "robot", "--tolerance", 20)
    headless(*SMALL_MAZE, "--seed", 1, "--record", "short", "--max-ms", 400)
    race = headless("replay", "short", "robot")
    assert [player["outcome"] for player in race["players"]] == ["unfinished", "won"]
    assert race["ranking"] == [2, 1]


def test_recordings_of_a_fixed_board_race_whatever_their_seeds(headless):
    for seed in (1, 2):
        headless("labyrinth", "--stage", 1, "--seed", seed, *AUTOPILOT, "--record", f"run{seed}")
    assert [player["seed"] for player in headless("replay", "run1", "run2")["players"]] == [1, 2]


@pytest.mark.parametrize(
    ("other", "reason"),
    [
        (("snake", *AUTOPILOT, "--seed", 1, "--max-ms", 100), "one is maze, and the other snake"),
        ((*SMALL_MAZE, "--seed", 2), "one has the seed 1, and the other 2"),
        ((*SMALL_MAZE, "--seed", 1, 60), "difficulty 60"),
    ],
)
def test_recordings_of_different_boards_are_refused_with_the_reason(other, reason, cli, headless):
    headless(*SMALL_MAZE, "--seed", 1, "--record", "mine")
    headless(*other, "--record", "yours")
    error = cli("replay", "mine", "mine", "yours", status=2).stderr
    assert "mine and yours are not of one board" in error and reason in error


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("maze --players 1", "2 to 4"),
        ("maze --players 5", "2 to 4"),
        ("maze --players 2 --headless", "--input autopilot or --input pad"),
        ("maze --players 2 --log run.csv", "a log cannot join a race"),
        ("maze --players 2 --ghost run", "--ghost is for one player"),
        ("maze --players 2 --device 1", "--device is for one player"),
        ("replay run --players 2", "leave out --players"),
        ("replay run run.csv", "run.csv is not a recording"),
        ("replay run run run run run", "at most 4"),
        ("replay run.csv 250", "0 to 100"),
    ],
)
def test_what_makes_no_sense_in_a_race_is_refused(line, message, cli, headless):
    headless(*SMALL_MAZE, "--record", "run")
    Path("run.csv").write_text(synthetic_log((500, 0)), encoding="utf-8")
    assert message in cli(*line.split(), status=2).stderr


def test_a_race_overwrites_no_seats_file_unless_forced(cli, headless):
    Path("race-p2.jsonl").write_text("precious", encoding="utf-8")
    line = (*SMALL_MAZE, "--players", 2, "--record", "race.jsonl")
    assert "race-p2.jsonl exists" in cli(*line, "--headless", status=2).stderr
    assert not Path("race-p1.jsonl").exists()
    assert headless(*line, "--force") == headless("replay", "race-p1.jsonl", "race-p2.jsonl")


def test_recording_the_replay_of_a_race_copies_each_file(headless):
    race = headless(*SMALL_MAZE, "--players", 2, "--record", "race")
    headless("replay", "race-p1", "race-p2", "--record", "copy")
    assert headless("replay", "copy-p1", "copy-p2") == race
