import os

import pytest

from ds4maze.storage import folders, kept_runs
from ds4maze.storage.recording_files import load_recording
from ds4maze.storage.run_summaries import summarise
from tests.support.menus import play_live
from tests.support.runs import open_maze
from tests.support.stored import RECORDINGS, RESULTS


@pytest.mark.parametrize("name", RESULTS)
def test_a_summary_says_what_the_whole_file_does(name):
    summary, whole = summarise(RECORDINGS / name), load_recording(RECORDINGS / name)
    assert (summary.match, summary.result, summary.fault) == (whole.match, whole.result, "")


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "The file is empty"),
        (b'{"format":"ds4ma', "line 1 is damaged"),
        (bytes(range(7)) * 99, "the file is a binary file"),
        (b'{"format":"ds4maze","version":1,"game":"golf","seed":1,"options":"","setup":{}}', "golf"),
    ],
)
def test_a_bad_file_has_a_fault_that_leaves_out_its_path(home, content, fault):
    (home / "run").write_bytes(content)
    summary = summarise(home / "run")
    assert fault in summary.fault and str(home) not in summary.fault and not summary.match


def test_a_file_that_has_gone_has_a_fault(home):
    assert summarise(home / "gone").fault


@pytest.mark.parametrize("kept", [lambda text: text[:-20], lambda text: text.splitlines(keepends=True)[0]])
def test_a_file_that_was_cut_short_has_its_board_and_no_result(kept):
    path = play_live(open_maze())
    path.write_text(kept(path.read_text()))
    summary = summarise(path)
    assert (summary.match.label, summary.result, summary.fault) == (open_maze().label, None, "")


def test_kept_runs_are_listed_newest_first_without_drafts_or_folders():
    assert kept_runs.all_recent() == kept_runs.all_best() == []
    paths = [play_live(open_maze(fall_ms)) for fall_ms in (100, 200)]
    assert [run.path for run in kept_runs.all_recent()] == paths[::-1]
    (folders.best_runs() / "draft.new").touch()
    (folders.best_runs() / "folder.jsonl").mkdir()
    os.utime(kept_runs.path_of(open_maze(200).board_id, 1000), (0, 0))
    assert [summarise(run.path).result.score for run in kept_runs.all_best()] == [500, 1000]
