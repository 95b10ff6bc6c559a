"""Trouble in the data folder, as a player meets it: in the real program, on a terminal."""

import json
import os
import shutil
import sqlite3
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

import pytest

from ds4maze.commands import scores as list_scores
from ds4maze.storage import folders, kept_runs, scores
from ds4maze.storage.recording_files import load_recording
from tests.support import ENTER, RIGHT, ROOT
from tests.support.menus import keys_to_open
from tests.support.playing import match

DROP = "A\n.\n.\n"
PLAY = "maze --countdown 0 --input keyboard --no-animation --level"


@pytest.fixture
def win(screen):
    """Wins a maze that needs no key. Returns the result screen's text, and what is printed after it."""

    def play(name="drop.txt"):
        Path(name).write_text(DROP, encoding="utf-8")
        game = screen(PLAY, name)
        game.until("Again")
        result = game.text
        game.send("q")
        assert game.finish() == 0
        return result, game.raw.decode(errors="replace")

    return play


def test_a_locked_file_claims_no_best_and_loses_no_score(win, cli):
    win()
    with closing(sqlite3.connect(folders.scores_file(), isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        result, printed = win()
    assert "new best" not in result.lower() and "cannot be read now" in result
    assert "new scores wait in" in printed
    assert json.loads(cli("scores", "--json").stdout)[0]["plays"] == 2


@pytest.mark.parametrize(
    "spoil", [lambda text: "", lambda text: text.replace('"won"', '"lost"')], ids=["empty", "drift"]
)
def test_a_best_that_does_not_replay_is_replaced_and_warns_once(win, spoil):
    win()
    (best,) = folders.best_runs().iterdir()
    spoilt = spoil(best.read_text(encoding="utf-8"))
    best.write_text(spoilt, encoding="utf-8")
    assert "set aside" in win()[1]
    assert "warning" not in win()[1]
    assert load_recording(best).result.outcome == "won"
    assert [path.read_text(encoding="utf-8") for path in folders.best_runs().glob("*damaged*")] == [spoilt]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_names_that_are_not_utf_8_keep_their_score_and_recording(win, cli, headless, home, monkeypatch):
    monkeypatch.setenv("DS4MAZE_HOME", str(home / os.fsdecode(b"donn\xe9es")))
    name = os.fsdecode(b"caf\xe9.txt")
    assert "a new best" in win(name)[0]
    result, printed = win(name)
    assert "Best " in result and "warning" not in printed
    (best,) = json.loads(cli("scores", "--json").stdout)
    assert best["options"].startswith("level caf?") and best["plays"] == 2
    assert headless("replay", best["recording"])["score"] == headless("replay", "--last")["score"] == best["score"]


def test_restarts_in_a_second_window_spare_a_live_recording(screen, headless):
    line = "slider --countdown 0 --input keyboard --no-animation --seed"
    first = screen(line, "1")
    first.until(kept_runs.all_recent)
    second = screen(line, "2")
    seen = {kept_runs.all_recent()[-1].path}
    for _ in range(kept_runs.RECENT_KEPT + 1):
        second.until(lambda: {run.path for run in kept_runs.all_recent()} - seen)
        seen.update(run.path for run in kept_runs.all_recent())
        second.send("r")
    for window in (second, first):
        window.send("q")
        assert window.finish() == 0
    assert headless("replay", "--last")["seed"] == 1


def test_a_scores_file_cut_short_recovers(win, cli):
    shutil.copyfile(ROOT / "tests" / "release_1" / "home" / "scores.sqlite", folders.scores_file())
    os.truncate(folders.scores_file(), 4500)
    assert "set aside" in cli("scores").stderr
    assert "a new best" in win()[0]
    assert cli("scores").stderr == ""


def test_scores_that_cannot_be_read_are_not_said_to_be_none(cli):
    folders.scores_file().mkdir()
    done = cli("scores")
    assert done.stdout == "" and "cannot all be read" in done.stderr


def test_listing_the_scores_looks_through_the_kept_runs_once(monkeypatch, capsys):
    folders.best_runs().mkdir(parents=True)
    for seed in range(5):
        board = match("snake", seed)._replace(label=f"options {seed}")
        scores.add(board, seed)
        (folders.best_runs() / f"{board.board_id}-{seed}.jsonl").touch()
    looks, scandir = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: looks.append(path) or scandir(path))
    list_scores.run(Namespace(json=True))
    assert [best["recording"][-8:] for best in json.loads(capsys.readouterr().out)] == [f"-{n}.jsonl" for n in range(5)]
    assert looks.count(folders.best_runs()) == 1


def test_a_best_run_that_drifts_when_it_is_watched_is_set_aside(win, screen):
    win()
    (best,) = folders.best_runs().iterdir()
    best.write_text(best.read_text(encoding="utf-8").replace('"won"', '"lost"'), encoding="utf-8")
    menu = screen("--input keyboard --no-animation")
    menu.until("Replays")
    menu.send(keys_to_open("replays"))
    menu.until("Your last games")
    menu.send(RIGHT)
    menu.until("Your best run on each board")
    menu.send(ENTER)
    menu.until("drifts")
    assert not best.exists() and len(list(folders.best_runs().glob("*damaged*"))) == 1
