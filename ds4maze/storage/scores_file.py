"""Reads and writes the SQLite file of scores, and raises if it cannot. `database.py` decides what trouble costs."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from ds4maze.storage import damaged_scores, folders, migrations, waiting_rows
from ds4maze.storage.tables import NewRow, Value, storable

LOCK_WAIT_S = 0.02  # keys are not answered meanwhile
_NO_WAITING_FOR_S = 1.0  # after a wait in vain, so that the waits of one screen do not add up

_locked_at_s: dict[Path, float] = {}


class Unusable(Exception):
    """The file cannot be used now. The message says why, and the file is as it was."""


class Locked(Unusable):
    """Another program holds the file."""


def query(path: Path, statement: str, values: Sequence[Value]) -> list[tuple[Value, ...]]:
    """The answer counts the rows that are waiting. This never makes the file, and never migrates it."""
    with _errors_explained(path):
        if folders.is_absent(path):
            return query_waiting(statement, values)
        with closing(_open(path)) as database:
            database.execute("BEGIN")  # so that no other window moves the waiting rows in meanwhile
            damaged_scores.check(database, path)
            return _query(database, statement, values)


def query_unlocked(path: Path, statement: str, values: Sequence[Value]) -> list[tuple[Value, ...]]:
    """As `query`, past another program's lock. The answer may be wrong, if that program is writing just now."""
    with _errors_explained(path), closing(damaged_scores.open_unlocked(path)) as database:
        return _query(database, statement, values)


def query_waiting(statement: str, values: Sequence[Value]) -> list[tuple[Value, ...]]:
    """As `query`, on the waiting rows alone."""
    with closing(sqlite3.connect(":memory:")) as empty:
        return _query(empty, statement, values)


def save_waiting(path: Path) -> None:
    """Move all the waiting rows into the file, or none of them."""
    with _errors_explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_open(path)) as database:
            database.execute("BEGIN")
            damaged_scores.check(database, path)
            database.execute("COMMIT")
            database.execute("BEGIN EXCLUSIVE")
            # The lock must outlast the commit, or another window could add the same waiting rows again.
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            _refuse_newer(database)
            waiting = waiting_rows.load()
            _add(database, waiting.rows)
            database.execute("COMMIT")
            waiting_rows.remove(waiting)


def _open(path: Path) -> sqlite3.Connection:
    was_locked = path in _locked_at_s and time.monotonic() - _locked_at_s[path] < _NO_WAITING_FOR_S
    return sqlite3.connect(path, timeout=0 if was_locked else LOCK_WAIT_S, isolation_level=None)


def _query(database: sqlite3.Connection, statement: str, values: Sequence[Value]) -> list[tuple[Value, ...]]:
    _refuse_newer(database)
    waiting = waiting_rows.load().rows
    if migrations.is_up_to_date(database) and not waiting:
        return _fetch(database, statement, values)
    with closing(sqlite3.connect(":memory:")) as copy:
        database.backup(copy)
        _add(copy, waiting)
        return _fetch(copy, statement, values)


def _fetch(database: sqlite3.Connection, statement: str, values: Sequence[Value]) -> list[tuple[Value, ...]]:
    database.text_factory = _decode
    return database.execute(statement, storable(values)).fetchall()


def _add(database: sqlite3.Connection, rows: Sequence[NewRow]) -> None:
    database.text_factory = _decode
    migrations.migrate(database)
    for row in rows:
        database.execute(row.statement, storable(row.values))


def _decode(text: bytes) -> str:
    return text.decode(errors="replace")


def _refuse_newer(database: sqlite3.Connection) -> None:
    if migrations.version_of(database) > migrations.VERSION:
        raise Unusable("it is from a newer ds4maze, and is left alone: upgrade to use it")


@contextmanager
def _errors_explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unusable(error.strerror or str(error)) from None
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
            _locked_at_s[path] = time.monotonic()
            raise Locked("another program has locked it") from None
        raise Unusable(str(error)) from None
