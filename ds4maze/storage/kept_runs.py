"""The recordings that are kept without being asked for: the last few live games, and the best on each board.

Every run has a file of its own, and a best run has its score in its name. So two games that end at once need no lock.
"""

import os
import re
import time
from collections.abc import Callable, Container
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ds4input import InputError
from ds4maze import games, notices
from ds4maze.engine.match import Match
from ds4maze.engine.scoring import Better
from ds4maze.errors import BadInput
from ds4maze.storage import folders, run_order
from ds4maze.storage.recording_files import Recording, open_recording
from ds4maze.storage.recording_writer import RecordingWriter
from ds4maze.storage.run_summaries import summarise
from ds4maze.storage.whole_files import write_whole

RECENT_KEPT = 10
RANDOM_KEPT = 200  # best runs of random boards, besides those that are listed in the scores
_HEAD_BYTES = 100  # a recording names its game within these
# Only a run with the mark of a random board is ever removed to make room. The first release marked none.
_RANDOM_MARK = "-random"
_BEST_NAME = re.compile(rf"(?P<board>.+?)(?P<mark>{_RANDOM_MARK})?-(?P<score>[0-9]+)\.jsonl")


class KeptRun(NamedTuple):
    path: Path
    saved_s: float  # when it was last written, as `time.time` counts


def new_recent() -> RecordingWriter:
    """The file for a live game that is starting. The oldest are removed to make room for it."""
    folder = folders.recent_runs()
    name = run_order.next_name()
    for old in run_order.surplus(folder, RECENT_KEPT - 1, lambda path: [path]):
        with suppress(OSError):
            old.unlink()
    with suppress(OSError):  # the writer will warn
        folder.mkdir(parents=True, exist_ok=True)
    return RecordingWriter(folder / f"{name}.jsonl")


def note_ended(recent: RecordingWriter) -> None:
    """A game that has just ended is the last one, whatever another window has begun meanwhile."""
    if recent.path.parent == folders.recent_runs():
        recent.path = run_order.move_to_end(recent.path)


def last_game() -> str | None:
    """The name of the game that was last played live. This loads no game, so a first frame can afford it."""
    for run in all_recent():
        with suppress(OSError), run.path.open("rb") as file:
            head = file.read(_HEAD_BYTES).decode(errors="replace")
            name = head.partition('"game":"')[2].partition('"')[0]
            if name in games.GAMES:
                return name
    return None


def all_recent() -> list[KeptRun]:
    """The last few live games, with the newest first."""
    runs = _runs_in(folders.recent_runs())
    return sorted(runs, key=lambda run: (run_order.stamp_of(run.path), run.path.name), reverse=True)


def all_best() -> list[KeptRun]:
    """The best run of every board, with the newest first."""
    return sorted(_runs_in(folders.best_runs()), key=lambda run: run.saved_s, reverse=True)


def path_of(board_id: str, score: int) -> Path | None:
    """The recording of this score on this board, if it is kept."""
    paths = (_best_path(board_id, score, is_random) for is_random in (False, True))
    return next(filter(os.path.isfile, paths), None)  # `Path.is_file` raises where it may not look


def names_by_board() -> dict[str, list[str]]:
    """The file names of all the best runs, from one look at their folder."""
    names: dict[str, list[str]] = {}
    for name in _best_names():
        if found := _BEST_NAME.fullmatch(name):
            names.setdefault(found["board"], []).append(name)
    return names


def best_first(names: list[str], better: str) -> list[Path]:
    """The paths of some of one board's runs."""
    ranked = sorted(sorted(names), key=_score_in, reverse=better == Better.HIGHER)
    return [folders.best_runs() / name for name in ranked]


def best_paths(board_id: str, better: str) -> list[Path]:
    """A board's kept runs, with the best first. There is more than one only until the next is kept."""
    names = [name for name in _best_names() if name.startswith(f"{board_id}-") and _BEST_NAME.fullmatch(name)]
    return best_first(names, better)


def load_best(match: Match) -> Recording | None:
    """The best run on this match's board. One that cannot be read costs a warning, and a damaged one is set aside."""
    for path in best_paths(match.board_id, match.scoring.better):
        try:
            recording = open_recording(path)
        except (BadInput, InputError, OSError) as error:
            notices.warn(f"your best run is not raced: {error}")
        else:
            if recording.result and recording.match.board_id == match.board_id:
                return recording
        set_aside(path)
    return None


def keep_if_best(match: Match, score: int, recent: RecordingWriter) -> None:
    """Copy a finished run among the best ones, and then remove all but the best of its board."""
    board_id, better = match.board_id, match.scoring.better
    earlier = best_paths(board_id, better)
    is_random = match.is_seeded and all(_RANDOM_MARK in path.name for path in earlier)
    for path in earlier:
        if not _has_first_and_last_line(path, board_id):
            set_aside(path)
    try:
        if recent.complete and not path_of(board_id, score):
            write_whole(_best_path(board_id, score, is_random), recent.path.read_bytes())
        for beaten in best_paths(board_id, better)[1:]:
            beaten.unlink(missing_ok=True)
    except OSError as error:
        notices.warn(f"the best run was not kept: {error.strerror}")


def remove_old_random(find_listed: Callable[[], Container[str] | None]) -> None:
    """Keep the runs of random boards within their bound, but for the boards whose ids `find_listed` gives.

    If it gives None, because it cannot tell, nothing is removed.
    """
    marked = [found for found in map(_BEST_NAME.fullmatch, _best_names()) if found and found["mark"]]
    listed = find_listed() if len(marked) > RANDOM_KEPT else None
    if listed is None:
        return
    paths = [folders.best_runs() / found.string for found in marked if found["board"] not in listed]
    with suppress(OSError):  # another window is doing the same
        for old in sorted(paths, key=_age_s)[RANDOM_KEPT:]:
            old.unlink()


def set_aside(path: Path) -> None:
    """Rename a best run that does not replay, so that the next run takes its place.

    Any other file is left alone, and so is one that cannot be opened, since nothing may be wrong with its content.
    """
    if path.parent != folders.best_runs():
        return
    aside = path.with_name(f"{path.name}.damaged-{time.time_ns()}")
    with suppress(OSError):
        path.open("rb").close()
        path.rename(aside)
        notices.warn(f"a best run that does not replay has been set aside as {aside}")


def _has_first_and_last_line(path: Path, board_id: str) -> bool:
    summary = summarise(path)
    return bool(summary.result and summary.match and summary.match.board_id == board_id)


def _age_s(path: Path) -> float:
    """A file from the future was written before the clock went back, so it is not taken for the newest."""
    return abs(time.time() - path.stat().st_mtime)


def _score_in(name: str) -> int:
    return int(name.removesuffix(".jsonl").rpartition("-")[2])


def _best_names() -> list[str]:
    try:
        return [entry.name for entry in folders.entries_in(folders.best_runs()) if entry.is_file()]
    except OSError:
        return []


def _best_path(board_id: str, score: int, is_random: bool) -> Path:
    return folders.best_runs() / f"{board_id}{_RANDOM_MARK if is_random else ''}-{score}.jsonl"


def _runs_in(folder: Path) -> list[KeptRun]:
    """None of them is opened."""
    runs = []
    for entry in folders.entries_in(folder):
        with suppress(OSError):  # another game may have just removed it
            if entry.name.endswith(".jsonl") and entry.is_file():
                runs.append(KeptRun(folder / entry.name, entry.stat().st_mtime))
    return runs
