"""Recent games and races, with empty files, a clock that goes back, and a second window."""

import os
import time
from pathlib import Path

import pytest

from ds4maze.errors import BadInput
from ds4maze.storage import folders, kept_races, kept_runs
from tests.support.runs import open_maze, record


def finish(writers):
    """Fill the files with a whole game."""
    text = record(open_maze(), f"game-{len(list(Path().iterdir()))}")[1].path.read_text(encoding="utf-8")
    for writer in writers:
        writer.write(text)
        writer.close()
    return [writer.path for writer in writers]


def start_game():
    return [kept_runs.new_recent()]


def start_race():
    return kept_races.new_race(["WASD", "arrows"])


def leave_empty(writers):
    for writer in writers:
        writer.close()
        os.utime(writer.path, (0, 0))
        os.utime(writer.path.parent, (0, 0))


both_kinds = pytest.mark.parametrize(
    ("start", "most"), [(start_game, kept_runs.RECENT_KEPT), (start_race, kept_races.RACES_KEPT)]
)


def test_the_last_is_the_last_played_however_the_clock_goes(monkeypatch):
    for start, now_ns in zip([start_game, start_race] * 14, [2 * 10**18, 10**18, 9 * 10**8, 5] * 7, strict=True):
        monkeypatch.setattr(time, "time_ns", lambda now_ns=now_ns: now_ns)
        paths = finish(start())
        assert kept_races.last_played() == paths
    assert len(kept_runs.all_recent()) == kept_runs.RECENT_KEPT
    assert len(kept_races.all_races()) == kept_races.RACES_KEPT


@both_kinds
def test_empty_files_are_never_the_last_and_displace_only_each_other(start, most):
    played = [finish(start()) for _ in range(most - 1)]
    for _ in range(most + 1):
        leave_empty(start())
    assert kept_races.last_played() == played[-1]
    assert all(path.exists() for paths in played for path in paths)


def test_with_nothing_but_empty_files_there_is_no_last():
    leave_empty(start_game())
    with pytest.raises(BadInput, match="no game has been recorded whole"):
        kept_races.last_played()


@both_kinds
def test_a_recording_in_progress_is_spared_and_is_the_last_when_it_ends(start, most):
    live = start()
    for _ in range(most + 1):
        finish(start())
    finish(live)
    if start is start_game:
        kept_runs.note_ended(*live)
    else:
        kept_races.note_ended(live)
    assert kept_races.last_played() == [writer.path for writer in live]
    finish(start())
    assert all(writer.path.exists() for writer in live)


@both_kinds
def test_one_that_is_still_being_played_is_not_the_last(start, most):
    ended = finish(start())
    live = start()
    for writer in live:
        writer.write(ended[0].read_text(encoding="utf-8"))
    assert kept_races.last_played() == ended
    for writer in live:
        writer.close()


def test_a_file_that_the_player_put_there_is_neither_the_last_nor_removed():
    (first,) = finish(start_game())
    mine = first.rename(folders.recent_runs() / "mine.jsonl")
    played = [finish(start_game()) for _ in range(kept_runs.RECENT_KEPT + 1)]
    assert mine.exists() and kept_races.last_played() == played[-1]
