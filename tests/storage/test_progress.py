import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from ds4maze import games, notices
from ds4maze.engine.campaign import Medal
from ds4maze.storage import database, folders, migrations, progress, scores
from tests.support import ROOT
from tests.support.playing import match

MAZE = games.load("maze")
STAGES = MAZE.campaign.stages
SLOW_MS = 999_000


def finish(*numbers, gold=False):
    for number in numbers:
        stage = MAZE.campaign.stage(number)
        progress.add_finish(MAZE, stage, stage.gold if gold else SLOW_MS)
    return progress.load(MAZE)


def finished(game):
    """The best score of each finished stage, by its number."""
    return {entry.stage.number: entry.best for entry in progress.load(games.load(game)).stages if entry.medal}


def in_file(statement, values=()):
    with closing(sqlite3.connect(folders.scores_file())) as file, file:
        return file.execute(statement, values).fetchall()


@pytest.fixture
def old_scores(home):
    """The scores file that the first release wrote."""
    shutil.copyfile(ROOT / "tests" / "release_1" / "home" / "scores.sqlite", folders.scores_file())
    return folders.scores_file()


def add_old_score(game, options, score):
    in_file("INSERT INTO scores VALUES (?, ?, ?, 'points', 'higher', 1, 'board', '2026-01-01')", (game, options, score))


def test_a_new_player_has_only_the_first_stage_open_and_no_file_is_made():
    found = progress.load(MAZE)
    assert [entry.stage.number for entry in found.stages if entry.is_open] == [1]
    assert found.stage_to_play == STAGES[0]
    assert not folders.scores_file().exists()


def test_finishing_a_stage_opens_the_next_even_out_of_turn():
    found = finish(1, 7)
    assert [entry.stage.number for entry in found.stages if entry.is_open] == [1, 2, 7, 8]


def test_the_best_finish_sets_the_medal():
    stage = STAGES[0]
    medals = []
    for score in (SLOW_MS, stage.silver, SLOW_MS, stage.gold, stage.silver):
        progress.add_finish(MAZE, stage, score)
        medals.append(progress.load(MAZE).of(stage).medal)
    assert medals == [Medal.BRONZE, Medal.SILVER, Medal.SILVER, Medal.GOLD, Medal.GOLD]
    assert progress.load(MAZE).of(stage).best == stage.gold


def test_play_goes_on_where_the_player_left_off():
    assert finish(1, 2, 3).stage_to_play.number == 4
    assert finish(1, gold=True).stage_to_play.number == 4
    assert finish(20).stage_to_play.number == 4
    assert finish(*range(4, 21)).stage_to_play.number == 2
    assert finish(*range(1, 21), 5, gold=True).stage_to_play.number == 6


def test_progress_is_kept_by_id_and_a_stage_of_a_newer_release_is_passed_over():
    finish(2)
    database.add("finishes", ("maze", "not-made-yet", 1, ""))
    assert in_file("SELECT stage FROM finishes") == [(STAGES[1].id,), ("not-made-yet",)]
    assert finished("maze") == {2: SLOW_MS}


def test_a_stage_won_with_the_first_release_is_finished_and_reading_changes_nothing(old_scores):
    before = old_scores.read_bytes()
    assert {game: finished(game) for game in games.GAMES if finished(game)} == {"labyrinth": {1: 23700}}
    assert old_scores.read_bytes() == before


def test_the_first_write_migrates_the_file_and_keeps_every_score(old_scores):
    old_rows = in_file("SELECT * FROM scores")
    scores.add(match("snake"), 7)
    scores.add(match("snake"), 8)
    assert in_file("PRAGMA user_version") == [(2,)]
    assert in_file("SELECT * FROM scores")[:-2] == old_rows
    assert in_file("SELECT game, score, played FROM finishes") == [("labyrinth", 23700, "2026-12-25T11:20:26Z")]
    assert notices.take_warnings() == []


def test_an_old_full_clear_of_breakout_finishes_its_five_stages_in_bronze(old_scores):
    add_old_score("breakout", "from stage 1", 3500)
    found = progress.load(games.load("breakout"))
    assert [entry.medal for entry in found.stages[:6]] == [Medal.BRONZE] * 5 + [None]
    assert finished("breakout") == dict.fromkeys(range(1, 6))
    assert found.stage_to_play.number == 6


def test_old_scores_that_are_of_no_stage_finish_none(old_scores):
    for game, options in [("labyrinth", "random stage 2"), ("labyrinth", "stage 99"), ("pinball", "stage 3")]:
        add_old_score(game, options, 5000)
    assert finished("labyrinth") == {1: 23700}


def test_a_migration_that_fails_half_way_leaves_the_file_as_it_was(old_scores, monkeypatch):
    def fail(_):
        raise OSError("the disk is full")

    before = old_scores.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(migrations.games, "load", fail)
        progress.add_finish(MAZE, STAGES[0], 7)
        database.save_before_exit()
    assert "the disk is full" in notices.take_warnings()[0]
    assert old_scores.read_bytes() == before


def test_games_that_end_at_once_migrate_the_file_once(old_scores):
    code = "from ds4maze.storage import scores; from tests.support.playing import match; scores.add(match('snake'), 9)"
    writers = [subprocess.Popen([sys.executable, "-c", code], cwd=ROOT) for _ in range(4)]
    assert [writer.wait() for writer in writers] == [0] * 4
    assert len(in_file("SELECT * FROM finishes")) == 1
    assert [score.score for score in scores.top("snake", "30x20")] == [9] * 4
