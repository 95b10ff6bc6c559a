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
