import os
import time
from itertools import count

import pytest

from ds4maze import notices
from ds4maze.errors import BadInput
from ds4maze.storage import folders, kept_races, kept_runs
from tests.support.playing import match
from tests.support.runs import open_maze, record


@pytest.fixture(autouse=True)
def recordings_folder_and_no_warnings(home):
    folders.recent_runs().mkdir(parents=True)
    notices.take_warnings()


def keep(played, score, name):
    """Offer a run under a score, and return its file's bytes."""
    _, writer = record(played, name, until_ms=len(name))
    kept_runs.keep_if_best(played, score, writer)
    return writer.path.read_bytes()


def kept():
    return {path.name: path.read_bytes() for path in folders.best_runs().glob("*")}


def test_only_the_newest_runs_are_kept_and_the_last_is_found(monkeypatch):
    monkeypatch.setattr(time, "time_ns", count(10**18).__next__)
    paths = []
    for _ in range(kept_runs.RECENT_KEPT + 3):
        writer = kept_runs.new_recent()
        writer.close()
        paths.append(writer.path)
    assert sorted(folders.recent_runs().iterdir()) == paths[3:]
    assert kept_runs.all_recent()[0].path == paths[-1]


def test_there_is_no_last_run_before_the_first():
    with pytest.raises(BadInput, match="no game has been played"):
        kept_races.last_played()


@pytest.mark.parametrize(("game", "best"), [("maze", 9), ("snake", 100)])
def test_only_the_best_score_of_a_board_is_kept(game, best):
    played = match(game)
    runs = {score: keep(played, score, f"run-{score}") for score in (20, 9, 100, 30)}
    assert kept() == {f"{played.board_id}-random-{best}.jsonl": runs[best]}


def test_of_equal_scores_the_first_stays():
    first = keep(open_maze(), 500, "first")
    assert keep(open_maze(), 500, "the second") != first
    assert list(kept().values()) == [first]


def test_each_board_has_its_own_best():
    boards = [match("maze", seed) for seed in (1, 2)]
    for score, board in enumerate(boards):
        keep(board, score, f"run-{score}")
    assert [kept_runs.load_best(board).match.seed for board in boards] == [1, 2]


def test_a_run_with_lines_missing_is_not_kept():
    _, writer = record(open_maze())
    writer.complete = False
    kept_runs.keep_if_best(open_maze(), 500, writer)
    assert kept() == {}


def test_a_file_with_no_score_in_its_name_is_left_alone():
    folders.best_runs().mkdir()
    copy = folders.best_runs() / f"{open_maze().board_id}-copy.jsonl"
    copy.touch()
    keep(open_maze(), 500, "run")
    assert copy.exists() and kept_runs.load_best(open_maze()).path != copy


def test_a_damaged_best_costs_a_warning():
    keep(open_maze(), 500, "run")
    (path,) = folders.best_runs().iterdir()
    path.write_bytes(b"damaged\n")
    assert kept_runs.load_best(open_maze()) is None
    assert "not raced" in notices.take_warnings()[0]


def test_a_best_that_cannot_be_written_costs_a_warning():
    folders.best_runs().touch()
    keep(open_maze(), 500, "run")
    assert "not kept" in notices.take_warnings()[0]


SPOILS = {
    "emptied": lambda text: b"",
    "zeroed": lambda text: bytes(len(text)),
    "cut": lambda text: text[:-20],
    "another board": lambda text: text.replace(b'"fall_ms":100', b'"fall_ms":101'),
}


@pytest.mark.parametrize("spoil", SPOILS.values(), ids=SPOILS)
@pytest.mark.parametrize("is_raced", [True, False])
@pytest.mark.parametrize("next_score", [500, 600])
def test_a_spoilt_best_is_set_aside_and_the_next_run_takes_its_place(spoil, is_raced, next_score):
    spoilt = spoil(keep(open_maze(), 500, "run"))
    kept_runs.path_of(open_maze().board_id, 500).write_bytes(spoilt)
    if is_raced:
        assert kept_runs.load_best(open_maze()) is None
    later = keep(open_maze(), next_score, "a later run")
    assert "set aside" in notices.take_warnings()[-1]
    assert kept_runs.load_best(open_maze()).path.read_bytes() == later
    assert sorted(kept().values()) == sorted([spoilt, later]) and notices.take_warnings() == []


def test_only_a_best_run_is_ever_set_aside():
    _, writer = record(open_maze())
    kept_runs.set_aside(writer.path)
    assert writer.path.exists() and notices.take_warnings() == []


def test_random_boards_are_bounded_but_for_the_listed_and_those_of_the_first_release(monkeypatch):
    monkeypatch.setattr(kept_runs, "RANDOM_KEPT", 2)
    boards = [match("maze", seed) for seed in range(7)]
    old, beaten_old, listed, *others = boards
    folders.best_runs().mkdir()
    for board in (old, beaten_old):
        record(board, folders.best_runs() / f"{board.board_id}-900.jsonl")
    fixed = match("maze", stage=1)
    for age, board in enumerate([fixed, beaten_old, listed, *others]):
        keep(board, 500, f"run-{age}")
        os.utime(kept_runs.path_of(board.board_id, 500), (age, age))
    kept_runs.remove_old_random(lambda: None)
    assert len(kept()) == 8
    kept_runs.remove_old_random(lambda: {listed.board_id})
    assert set(kept_runs.names_by_board()) == {each.board_id for each in (fixed, old, beaten_old, listed, *others[2:])}
