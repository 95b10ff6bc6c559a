from contextlib import closing
from pathlib import Path

import pytest

from ds4maze import notices
from ds4maze.errors import BadInput
from ds4maze.storage.record_target import RecordTarget


def write_next(target):
    with closing(target.next_writer()) as writer:
        writer.write("new")
    return writer.path.name


def test_no_name_gives_no_file():
    assert RecordTarget(None, False, []).next_writer() is None


def test_later_games_get_the_free_numbers_and_a_warning():
    notices.take_warnings()
    Path("run-3.jsonl").write_bytes(b"old")
    target = RecordTarget("run.jsonl", True, [None])
    assert (write_next(target), notices.take_warnings()) == ("run.jsonl", [])
    assert [write_next(target), write_next(target)] == ["run-2.jsonl", "run-4.jsonl"]
    assert "holds the first game" in notices.take_warnings()[0]
    assert Path("run-3.jsonl").read_bytes() == b"old"


def test_a_file_is_overwritten_only_with_force_and_only_once_a_game_starts():
    Path("run").write_bytes(b"old")
    with pytest.raises(BadInput, match="--force"):
        RecordTarget("run", False, [])
    target = RecordTarget("run", True, ["missing"])
    assert Path("run").read_bytes() == b"old"
    write_next(target)
    assert Path("run").read_bytes() == b"new"


def test_a_file_that_is_being_played_is_refused_under_any_name():
    Path("run").touch()
    with pytest.raises(BadInput, match="being played"):
        RecordTarget("run", True, [None, "home/../run"])


@pytest.mark.parametrize("name", ["home", "missing/run"])
def test_a_folder_or_a_file_in_a_missing_folder_is_refused(name):
    with pytest.raises(BadInput, match="a folder that exists"):
        RecordTarget(name, True, [])


def write_next_race(target, seats):
    writers = target.next_race_writers(seats)
    for writer in writers:
        writer.write("new")
        writer.close()
    return [writer.path.name for writer in writers]


@pytest.mark.parametrize("force", [False, True])
def test_a_game_for_one_after_a_race_is_recorded_beside_a_file_that_was_never_checked(force):
    Path("run").write_bytes(b"old")
    target = RecordTarget("run", force, ["run"], seats=2)
    assert write_next_race(target, 2) == ["run-p1", "run-p2"]
    notices.take_warnings()
    assert write_next(target) == "run-2"
    assert notices.take_warnings() == ["run exists, so the game is in run-2"]
    assert (Path("run").read_bytes(), Path("run-2").read_bytes()) == (b"old", b"new")


def test_a_game_for_one_after_a_race_takes_the_name_if_it_is_free():
    target = RecordTarget("run", False, [], seats=2)
    write_next_race(target, 2)
    assert [write_next(target), write_next(target)] == ["run", "run-2"]


@pytest.mark.parametrize("checked_seats", [None, 3])
def test_a_first_race_that_cannot_have_its_name_says_where_it_is(checked_seats):
    Path("run-p1").write_bytes(b"old")
    target = RecordTarget("run", True, [], checked_seats)
    notices.take_warnings()
    assert write_next_race(target, 2) == ["run-2-p1", "run-2-p2"]
    assert notices.take_warnings() == ["run-p1 exists, so the race is in run-2-p1 and the files beside it"]
    assert Path("run-p1").read_bytes() == b"old"


def test_later_races_get_the_free_numbers_and_a_warning():
    target = RecordTarget("run", False, [], seats=2)
    notices.take_warnings()
    assert (write_next_race(target, 2), notices.take_warnings()) == (["run-p1", "run-p2"], [])
    assert write_next_race(target, 3) == ["run-2-p1", "run-2-p2", "run-2-p3"]
    assert "the later races are numbered" in notices.take_warnings()[0]
