"""The SQLite file that holds scores and progress. Trouble with the file costs a warning and never the game."""

import os
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ds4maze import notices
from ds4maze.storage import folders
from ds4maze.storage.migrations import VERSION, migrate, version_of

if TYPE_CHECKING:
    from sqlite3 import Connection

LOCK_TIMEOUT_S = 5
_DAMAGE = ("SQLITE_ERROR", "SQLITE_CORRUPT", "SQLITE_NOTADB")  # how the names of such errors begin

Values = Sequence[str | int | None]
Row = tuple[Any, ...]


def read(statement: str, values: Values = ()) -> list[Row]:
    """The rows that a query gives. Reading never makes the file, and never migrates it."""
    if not os.path.exists(folders.scores_file()):  # noqa: PTH110 (Path.exists raises where it may not look)
        return []
    return _execute(statement, values, writes=False)


def write(statement: str, values: Values) -> None:
    _execute(statement, values, writes=True)


def now_in_utc() -> str:
    """The present time, as the tables hold it."""
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def _execute(statement: str, values: Values, writes: bool, may_retry: bool = True) -> list[Row]:
    """Run one statement. A damaged file is set aside, and a newer one left alone."""
    # Imported late, since no first frame needs it.
    import sqlite3

    path = folders.scores_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=LOCK_TIMEOUT_S)) as database:
            version = version_of(database)
            if version > VERSION:
                notices.warn(f"{path} is from a newer ds4maze, and is left alone: upgrade to keep scores")
                return []
            if writes or version == VERSION:
                return _migrate_and_run(database, statement, values)
            with closing(sqlite3.connect(":memory:")) as copy:
                database.backup(copy)
                return _migrate_and_run(copy, statement, values)
    except (sqlite3.Error, OSError) as error:
        is_damaged = getattr(error, "sqlite_errorname", "").startswith(_DAMAGE)
        if is_damaged and may_retry and _set_aside(path):
            return _execute(statement, values, writes, may_retry=False)
        notices.warn(f"the scores in {path} cannot be used: {error}")
        return []


def _migrate_and_run(database: "Connection", statement: str, values: Values) -> list[Row]:
    migrate(database)
    with database:
        return database.execute(statement, values).fetchall()


def _set_aside(path: Path) -> bool:
    """Rename a damaged file, and say whether that worked."""
    aside = path.with_name(f"{path.name}.damaged-{time.time_ns()}")
    try:
        path.rename(aside)
    except OSError:
        return False
    notices.warn(f"the scores were damaged, and have been set aside as {aside}")
    return True
