"""The recordings that are kept without being asked for: the last few live games, and the best on each board.

Every run has a file of its own, and a best run has its score in its name. So two games that end at once need no lock.
"""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ds4input import InputError
from ds4maze import games, notices
from ds4maze.engine.match import Match
from ds4maze.engine.scoring import Better
from ds4maze.errors import BadInput
from ds4maze.storage import folders
from ds4maze.storage.recording_files import Recording, open_recording
from ds4maze.storage.recording_writer import RecordingWriter

RECENT_KEPT = 10
_HEAD_BYTES = 100  # a recording names its game within these


class KeptRun(NamedTuple):
    path: Path
    saved_s: float  # when it was last written, as `time.time` counts


def new_recent() -> RecordingWriter:
    """The file for a live game that is starting. The oldest are removed to make room for it."""
    folder = folders.recent_runs()
    with suppress(OSError):  # the writer will warn
        folder.mkdir(parents=True, exist_ok=True)
        for old in _recent_paths()[: 1 - RECENT_KEPT]:
            old.unlink()
    return RecordingWriter(folder / f"{time.time_ns()}-{os.getpid()}.jsonl")


def last_path() -> Path:
    """The recording of the last live game."""
    paths = _recent_paths()
    if not paths:
        raise BadInput("no game has been played yet, so there is no last one to replay")
    return paths[-1]


def last_game() -> str | None:
    """The name of the game that was last played live. This loads no game, so a first frame can afford it."""
    with suppress(OSError):
        for run in all_recent():
            with run.path.open("rb") as file:
                head = file.read(_HEAD_BYTES).decode(errors="replace")
            name = head.partition('"game":"')[2].partition('"')[0]
            if name in games.GAMES:
                return name
    return None


def all_recent() -> list[KeptRun]:
    """The last few live games, with the newest first."""
    return sorted(_runs_in(folders.recent_runs()), key=lambda run: run.path.name, reverse=True)


def all_best() -> list[KeptRun]:
    """The best run of every board, with the newest first."""
    return sorted(_runs_in(folders.best_runs()), key=lambda run: run.saved_s, reverse=True)


def path_of(board_id: str, score: int) -> Path | None:
    """The recording of this score on this board, if it is kept."""
    path = _best_path(board_id, score)
    return path if os.path.isfile(path) else None  # noqa: PTH113 (Path.is_file raises where it may not look)


def best_paths(board_id: str, better: str) -> list[Path]:
    """A board's kept runs, with the best first. There is more than one only until the next is kept."""
    scores = {}
    for path in folders.best_runs().glob(f"{board_id}-*.jsonl"):
        with suppress(ValueError):
            scores[path] = int(path.stem.rpartition("-")[2])
    return sorted(scores, key=scores.__getitem__, reverse=better == Better.HIGHER)


def load_best(match: Match) -> Recording | None:
    """The best run on this match's board. One that cannot be read costs a warning."""
    try:
        paths = best_paths(match.board_id, match.scoring.better)
        return open_recording(paths[0]) if paths else None
    except (BadInput, InputError, OSError) as error:
        notices.warn(f"your best run is not raced: {error}")
        return None


def keep_if_best(match: Match, score: int, recent: RecordingWriter) -> None:
    """Copy a finished run among the best ones, and then remove all but the best of its board."""
    target = _best_path(match.board_id, score)
    try:
        if recent.complete and not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_name(f"{recent.path.stem}.new")
            draft.write_bytes(recent.path.read_bytes())
            draft.replace(target)
        for beaten in best_paths(match.board_id, match.scoring.better)[1:]:
            beaten.unlink(missing_ok=True)
    except OSError as error:
        notices.warn(f"the best run was not kept: {error.strerror}")


def set_aside(path: Path) -> None:
    """Rename a best run that does not replay, so that the next run takes its place. Any other file is left alone."""
    if path.parent != folders.best_runs():
        return
    aside = path.with_name(f"{path.name}.damaged-{time.time_ns()}")
    with suppress(OSError):
        path.rename(aside)
        notices.warn(f"a best run that does not replay has been set aside as {aside}")


def _recent_paths() -> list[Path]:
    """The oldest first."""
    return sorted(folders.recent_runs().glob("*.jsonl"))


def _best_path(board_id: str, score: int) -> Path:
    return folders.best_runs() / f"{board_id}-{score}.jsonl"


def _runs_in(folder: Path) -> list[KeptRun]:
    """None of them is opened. A folder that cannot be read has none."""
    runs = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):  # another game may have just removed it
                if entry.name.endswith(".jsonl") and entry.is_file():
                    runs.append(KeptRun(folder / entry.name, entry.stat().st_mtime))
    return runs
