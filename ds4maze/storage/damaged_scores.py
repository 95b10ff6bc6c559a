"""Tells whether the scores file is damaged, and rescues the rows that can still be read from one that is."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from ds4maze import notices
from ds4maze.storage import migrations
from ds4maze.storage.tables import COLUMNS, NewRow

_DAMAGE = ("SQLITE_ERROR", "SQLITE_CORRUPT", "SQLITE_NOTADB")  # how the names of such errors begin
_SHORTEST_ROW_BYTES = 32

_sound_files: dict[Path, tuple[int, ...]] = {}  # the mark that each had when it was last found sound


class Damaged(Exception):
    """The file fails SQLite's own check, or has been cut."""


def check(database: sqlite3.Connection, path: Path) -> None:
    """Raises Damaged, or SQLite's error if the file cannot be checked now. An unchanged file is checked only once."""
    try:
        database.execute("SELECT count(*) FROM sqlite_master").fetchall()  # which takes the lock for reading
        status = path.stat()
        mark = status.st_ino, status.st_size, status.st_mtime_ns
        if _sound_files.get(path) == mark:
            return
        (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
        (page_bytes,) = database.execute("PRAGMA page_size").fetchone()
    except UnicodeDecodeError:  # SQLite's message quotes the damaged bytes
        raise Damaged from None
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorname", "").startswith(_DAMAGE):
            raise Damaged from None
        raise
    if verdict != "ok" or status.st_size % page_bytes:
        raise Damaged
    _sound_files[path] = mark


def set_aside(path: Path) -> list[NewRow]:
    """Rename a damaged file, and return its sound rows. Raises OSError if it cannot be renamed."""
    aside = path.with_name(f"{path.name}.damaged-{time.time_ns()}")
    path.rename(aside)
    rows = _sound_rows(aside)
    rescued = sum(row.table == "scores" for row in rows)
    notices.warn(f"the scores were damaged, and have been set aside as {aside}. Scores rescued from it: {rescued}")
    return _with_finishes(rows)


def open_unlocked(path: Path) -> sqlite3.Connection:
    """A connection that takes no notice of locks, and cannot write."""
    return sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)


def _sound_rows(path: Path) -> list[NewRow]:
    """Each row is asked for by its number, since a scan would stop at the first bad page."""
    rows = []
    numbers = range(1, path.stat().st_size // _SHORTEST_ROW_BYTES)
    with suppress(sqlite3.Error, UnicodeDecodeError), closing(open_unlocked(path)) as database:
        database.execute("PRAGMA writable_schema = ON")  # or else SQLite refuses all of a file that was cut
        for table, columns in COLUMNS.items():
            statement = f"SELECT {', '.join(columns)} FROM {table} WHERE rowid = ?"
            for number in numbers:
                with suppress(sqlite3.Error):
                    rows += [NewRow(table, values) for values in database.execute(statement, (number,))]
    return [row for row in rows if row.is_sound and not _was_cut(row)]


def _with_finishes(rows: list[NewRow]) -> list[NewRow]:
    """A file of the first release has no finishes, and another may have lost them all. The scores prove some."""
    if any(row.table == "finishes" for row in rows):
        return rows
    finishes = []
    for game, label, score, *_, played in (row.values for row in rows):
        assert isinstance(score, int), "the rows are sound"
        finishes += migrations.finishes_proved_by(str(game), str(label), score, str(played))
    return rows + finishes


def _was_cut(row: NewRow) -> bool:
    """SQLite reads zeros beyond the end of a file."""
    return any(isinstance(value, str) and "\0" in value for value in row.values)
