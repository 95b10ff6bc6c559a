"""The tables that hold scores and progress. Trouble with their file costs a warning, and never the game or a wait.

A row that the file cannot take waits for another try, and counts in every answer meanwhile.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ds4maze import notices
from ds4maze.storage import folders, waiting_rows
from ds4maze.storage.tables import NewRow, Value

Row = tuple[Any, ...]
ResultT = TypeVar("ResultT")

_doubtful_reads = 0
_behind: set[Path] = set()  # the file, while rows that this program added are waiting for it


def read(statement: str, values: Sequence[Value] = ()) -> list[Row]:
    """The rows that a query gives, as far as they can be read."""
    global _doubtful_reads
    path = folders.scores_file()
    if all(map(folders.is_absent, (path, folders.waiting_scores()))) and not waiting_rows.has_any_in_memory():
        return []
    # Imported late, since no first frame needs SQLite.
    from ds4maze.storage import scores_file

    try:
        return _mending_damage(lambda: scores_file.query(path, statement, values))
    except scores_file.Unusable as error:
        _doubtful_reads += 1
        notices.warn(f"the scores in {path} cannot all be read: {error}")
        if isinstance(error, scores_file.Locked):
            with suppress(scores_file.Unusable):
                return scores_file.query_unlocked(path, statement, values)
        return scores_file.query_waiting(statement, values)


def doubtful_reads() -> int:
    """How many answers so far may have lacked rows. Whoever must be sure asks before and after reading."""
    return _doubtful_reads


def add(table: str, values: Sequence[Value]) -> None:
    waiting_rows.add([NewRow(table, values)])
    _save()


def save_before_exit() -> None:
    """Try once more to save the rows that this program has left waiting, and warn of any that still are."""
    path = folders.scores_file()
    obstacle = _save() if path in _behind else None
    if obstacle is None:
        return
    if waiting_rows.has_any_in_memory():
        notices.warn(f"your latest scores could not be saved in {path}: {obstacle}")
    else:
        notices.warn(f"new scores wait in {folders.waiting_scores()} until {path.name} can take them: {obstacle}")


def now_in_utc() -> str:
    """The present time, as the tables hold it."""
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def _save() -> str | None:
    """Move the waiting rows into the file. Returns what prevents that, if anything does."""
    # Imported late, since no first frame needs SQLite.
    from ds4maze.storage import scores_file

    path = folders.scores_file()
    try:
        _mending_damage(lambda: scores_file.save_waiting(path))
    except scores_file.Unusable as error:
        waiting_rows.move_to_disk()
        _behind.add(path)
        return str(error)
    _behind.discard(path)
    return None


def _mending_damage(use_file: Callable[[], ResultT]) -> ResultT:
    """If the file turns out to be damaged, make a new one from what is left of it, and use that."""
    # Imported late, since no first frame needs SQLite.
    from ds4maze.storage import damaged_scores, scores_file

    with suppress(damaged_scores.Damaged):
        return use_file()
    path = folders.scores_file()
    try:
        waiting_rows.add(damaged_scores.set_aside(path))
        with suppress(scores_file.Unusable):
            scores_file.save_waiting(path)
        if not waiting_rows.move_to_disk():
            notices.warn("the rescued scores could not be saved. Make room, and give the damaged file its name back")
        return use_file()
    except (OSError, damaged_scores.Damaged):
        raise scores_file.Unusable("it is damaged, and cannot be set aside") from None
