"""Every score that counts, in SQLite. Trouble with the store costs a warning and never the game."""

import json
import os
import sqlite3
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from ds4input.shared.text import printable
from ds4maze.app import folders, notices, recordings
from ds4maze.app.match import show_score
from ds4maze.engine.match import Match

VERSION = 1
_SCHEMA = """
CREATE TABLE IF NOT EXISTS scores (
    game TEXT NOT NULL, options TEXT NOT NULL, score INTEGER NOT NULL, unit TEXT NOT NULL, better TEXT NOT NULL,
    seed INTEGER NOT NULL, board TEXT NOT NULL, played TEXT NOT NULL
)"""
# SQLite takes the other columns from the row that holds the minimum.
_BESTS = """
SELECT game, options, score, unit, better, seed, board, played, count(*),
       min(CASE better WHEN 'lower' THEN score ELSE -score END)
FROM scores GROUP BY game, options ORDER BY game, options"""


class Best(NamedTuple):
    game: str
    options: str
    score: int
    unit: str
    better: str
    seed: int
    board: str
    played: str
    plays: int


def bests() -> list[Best]:
    if not os.path.exists(folders.scores_file()):  # noqa: PTH110 (Path.exists raises where it may not look)
        return []
    return [Best(*row[:-1]) for row in _in_store(lambda store: store.execute(_BESTS).fetchall())]


def best_of(match: Match) -> int | None:
    return next(
        (best.score for best in bests() if (best.game, best.options) == (match.definition.name, match.label)), None
    )


def add(match: Match, score: int) -> None:
    kind = match.definition
    played = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    row = (kind.name, match.label, score, kind.unit, kind.better, match.seed, match.board_id, played)
    _in_store(lambda store: store.execute("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row).fetchall())


def command(args: Namespace) -> None:
    """`ds4maze scores`."""
    found = bests()
    if args.json:
        rows = [best._asdict() for best in found]
        for row in rows:
            row["recording"] = next(map(str, recordings.ranked(row.pop("board"), row["better"])), None)
        print(json.dumps(rows))
    elif not found:
        print("No scores yet. Finish a game to set one.")
    else:
        table = [("Game", "Options", "Best", "Played", "Seed", "Date")]
        table += [
            (b.game, b.options, show_score(b.score, b.unit), str(b.plays), str(b.seed), b.played[:10]) for b in found
        ]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        for line in table:
            print(printable("  ".join(map(str.ljust, line, widths)).rstrip()))


def _in_store(work: Callable[[sqlite3.Connection], list[tuple]], retry: bool = True) -> list[tuple]:  # type: ignore[type-arg]
    path = folders.scores_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=5)) as store, store:
            (version,) = store.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                notices.warn(f"{path} is from a newer ds4maze, and is left alone: upgrade to keep scores")
                return []
            if version < VERSION:
                store.execute(_SCHEMA)
                store.execute(f"PRAGMA user_version = {VERSION}")
            return work(store)
    except (sqlite3.Error, OSError) as error:
        damaged = getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE
        if damaged and retry and _set_aside(path):
            return _in_store(work, retry=False)
        notices.warn(f"the scores in {path} cannot be used: {error}")
        return []


_DAMAGE = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _set_aside(path: Path) -> bool:
    aside = path.with_name(f"{path.name}.damaged-{time.time_ns()}")
    try:
        path.rename(aside)
    except OSError:
        return False
    notices.warn(f"the scores were damaged, and have been set aside as {aside}")
    return True
