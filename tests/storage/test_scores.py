import sqlite3
import subprocess
import sys
from contextlib import closing

from ds4maze import notices
from ds4maze.storage import database, scores
from tests.support import ROOT
from tests.support.playing import match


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
        store.execute("PRAGMA user_version = 99")
    before = (home / "scores.sqlite").read_bytes()
    scores.add(match("snake"), 20)
    database.save_before_exit()
    assert (home / "scores.sqlite").read_bytes() == before and "newer ds4maze" in notices.take_warnings()[-1]
