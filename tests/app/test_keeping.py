"""Scores, kept recordings, ghosts and the replay viewer."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from ds4maze import notices
from ds4maze.storage import scores
from tests.support import DOWN, ENTER, LEFT, RIGHT, ROOT, UP
from tests.support.playing import match

SHORT_MAZE = "maze 0 --size 9x6 --seed 1 --countdown 0 --input keyboard"


def play(screen, keys="", line=SHORT_MAZE):
    game = screen(line)
    game.until("depth")
    game.send(keys)
    game.until("Again")
    return game


def test_a_live_game_is_scored_and_kept_and_its_best_is_raced(screen, cli, headless):
    assert "1.75 s: a new best!" in play(screen).text
    assert headless("replay", "--last")["score"] == 1750
    game = screen(SHORT_MAZE)
    game.until("depth")
    game.send(LEFT + DOWN * 2)
    game.until("s ahead")
    assert "░░" in game.text
    game.until("a new best!")
    assert "Best " in play(screen).text
    (best,) = json.loads(cli("scores", "--json").stdout)
    assert (best["game"], best["options"], best["plays"]) == ("maze", "difficulty 0, 9x6", 3)
    assert headless("replay", best["recording"])["score"] == best["score"] < 1750
    assert "difficulty 0, 9x6" in cli("scores").stdout


def test_the_menu_shows_the_best(screen):
    scores.add(match("maze"), 12340)
    screen().until("Best 12.34 s")


def test_the_autopilot_sets_no_score_and_later_games_get_files_of_their_own(screen, home):
    game = play(screen, line="maze --size 9x6 --countdown 0 --input autopilot --speed 9 --record tape.jsonl")
    game.send(ENTER)
    game.until(lambda: Path("tape-2.jsonl").exists())
    assert not list(home.iterdir())


def test_a_ghost_file_brings_its_board(screen, cli, headless):
    stored = ROOT / "tests" / "recordings" / "labyrinth.jsonl"
    screen("labyrinth --countdown 0 --ghost", stored).until("s behind")
    assert (
        headless("labyrinth", "--ghost", stored, "--input", "autopilot")["board"] == headless("replay", stored)["board"]
    )
    assert "not of maze" in cli("maze", "--ghost", stored, status=2).stderr


def test_a_game_killed_outright_replays_up_to_the_cut(screen, cli):
    game = screen("maze 0 --countdown 0")
    game.until("depth 4/")
    game.process.kill()
    done = cli("replay", "--last", "--headless")
    assert json.loads(done.stdout)["state"]["y"] >= 2 and "cut short" in done.stderr


def test_the_viewer_pauses_steps_seeks_and_changes_speed(screen, headless):
    headless("maze", 0, "--input", "autopilot", "--record", "tape")
    viewer = screen("replay tape --speed 0.01")
    viewer.until("0:00.0 / 0:24")
    for keys, seen in (
        (" ", "paused"),
        (".", "depth 1/"),
        (RIGHT * 2, "0:10.3"),
        (LEFT, "depth 15/"),
        (UP * 12 + " ", "won, 24.85 s"),
    ):
        viewer.send(keys)
        viewer.until(seen)


def test_games_that_finish_at_once_all_keep_their_score():
    imports = "from ds4maze.storage import scores; from tests.support.playing import match"
    code = imports + "\nfor n in range(15): scores.add(match('slider'), 50 + n)"
    writers = [subprocess.Popen([sys.executable, "-c", code], cwd=ROOT) for _ in range(4)]
    assert [writer.wait() for writer in writers] == [0] * 4
    assert [(best.score, best.plays) for best in scores.bests()] == [(50, 60)]


def test_a_damaged_store_is_set_aside_and_a_newer_one_left_alone(home):
    (home / "scores.sqlite").write_bytes(b"not a database, but someone's bytes" * 9)
    for score in (3, 9, 4):
        scores.add(match("snake"), score)
    assert scores.bests()[0].score == 9
    assert next(home.glob("*damaged*")).read_bytes().startswith(b"not a database")
    with closing(sqlite3.connect(home / "scores.sqlite")) as store:
        store.execute("PRAGMA user_version = 2")
    before = (home / "scores.sqlite").read_bytes()
    scores.add(match("snake"), 20)
    assert (home / "scores.sqlite").read_bytes() == before and "newer ds4maze" in notices.take_warnings()[-1]


def test_a_disk_that_takes_nothing_costs_a_warning_and_not_the_game(screen, home):
    home.rmdir()
    home.touch()
    game = play(screen, DOWN * 5, SHORT_MAZE + " --record /dev/full --force" * Path("/dev/full").exists())
    game.send("q")
    assert game.finish() == 0 and game.raw.rpartition(b"?1049l")[2].count(b"warning") >= 2
