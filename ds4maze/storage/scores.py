"""Every score that has counted, in an SQLite file. Trouble with the file costs a warning and never the game."""

import os
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from ds4maze import notices
from ds4maze.engine.match import Match
from ds4maze.storage import folders

VERSION = 1
LOCK_TIMEOUT_S = 5

_CREATE = """
CREATE TABLE IF NOT EXISTS scores (
    game TEXT NOT NULL, options TEXT NOT NULL, score INTEGER NOT NULL, unit TEXT NOT NULL, better TEXT NOT NULL,
    seed INTEGER NOT NULL, board TEXT NOT NULL, played TEXT NOT NULL
)"""
_INSERT = "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
# SQLite takes the other columns from the row that holds the minimum, which is the last column and is then dropped.
_SELECT_BESTS = """
SELECT game, options, score, unit, better, seed, board, played, count(*),
       min(CASE better WHEN 'lower' THEN score ELSE -score END)
FROM scores GROUP BY game, options ORDER BY game, options"""
_DAMAGE = ("SQLITE_ERROR", "SQLITE_CORRUPT", "SQLITE_NOTADB")  # how the names of such errors begin


class Best(NamedTuple):
    """The best score of one game with one set of options, whatever the seed."""

    game: str
    options: str
    score: int
    unit: str
    better: str
    seed: int
    board: str  # the id of the board that it was made on
    played: str  # when, in UTC
    plays: int


def bests() -> list[Best]:
    if not os.path.exists(folders.scores_file()):  # noqa: PTH110 (Path.exists raises where it may not look)
        return []
    return _execute(_SELECT_BESTS)


def best_of(match: Match) -> int | None:
    for best in bests():
        if best.game == match.definition.name and best.options == match.label:
            return best.score
    return None


def add(match: Match, score: int) -> None:
    definition = match.definition
    played = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    row = (definition.name, match.label, score, definition.unit, definition.better, match.seed, match.board_id, played)
    _execute(_INSERT, row)


def _execute(statement: str, values: tuple[str | int, ...] = (), may_retry: bool = True) -> list[Best]:
    """Run one statement, making the file if need be. A damaged file is set aside, and a newer one left alone."""
    # Imported late, since no first frame needs it.
    import sqlite3

    path = folders.scores_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=LOCK_TIMEOUT_S)) as database, database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                notices.warn(f"{path} is from a newer ds4maze, and is left alone: upgrade to keep scores")
                return []
            if version < VERSION:
                database.execute(_CREATE)
                database.execute(f"PRAGMA user_version = {VERSION}")
            return [Best(*row[:-1]) for row in database.execute(statement, values)]
    except (sqlite3.Error, OSError) as error:
        is_damaged = getattr(error, "sqlite_errorname", "").startswith(_DAMAGE)
        if is_damaged and may_retry and _set_aside(path):
            return _execute(statement, values, may_retry=False)
        notices.warn(f"the scores in {path} cannot be used: {error}")
        return []


def _set_aside(path: Path) -> bool:
    """Rename a damaged file, and say whether that worked."""
    aside = path.with_name(f"{path.name}.damaged-{time.time_ns()}")
    try:
        path.rename(aside)
    except OSError:
        return False
    notices.warn(f"the scores were damaged, and have been set aside as {aside}")
    return True
