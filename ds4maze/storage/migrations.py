"""The tables of the scores file, as the steps that bring a file of any earlier version up to date.

A released step is never changed. A new version is one more step.
"""

from collections.abc import Callable
from sqlite3 import Connection

from ds4maze import games
from ds4maze.storage.tables import NewRow, sound_rows_of


def _add_scores(database: Connection) -> None:
    """A row for each game that has counted."""
    database.execute("""
        CREATE TABLE IF NOT EXISTS scores (
            game TEXT NOT NULL, options TEXT NOT NULL, score INTEGER NOT NULL, unit TEXT NOT NULL,
            better TEXT NOT NULL, seed INTEGER NOT NULL, board TEXT NOT NULL, played TEXT NOT NULL
        )""")


def _add_finishes(database: Connection) -> None:
    """A row for each time that a stage was finished, starting with those that the first release's scores prove."""
    database.execute("""
        CREATE TABLE IF NOT EXISTS finishes (
            game TEXT NOT NULL, stage TEXT NOT NULL, score INTEGER, played TEXT NOT NULL
        )""")
    old_scores = f"SELECT game, options, score, played FROM {sound_rows_of('scores')} ORDER BY rowid"
    for game, label, score, played in database.execute(old_scores).fetchall():
        for row in finishes_proved_by(game, label, score, played):
            database.execute(row.statement, row.values)


def finishes_proved_by(game: str, label: str, score: int, played: str) -> list[NewRow]:
    """The stages that a score of the first release shows to have been finished."""
    if game not in games.GAMES:
        return []
    campaign = games.load(game).campaign
    finished = campaign.finished_in_first_release(label, score)
    return [NewRow("finishes", (game, campaign.stage(number).id, finished[number], played)) for number in finished]


_STEPS = (("scores", _add_scores), ("finishes", _add_finishes))  # each with the table that it is about
VERSION = len(_STEPS)


def version_of(database: Connection) -> int:
    """An empty file is at 0."""
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def is_up_to_date(database: Connection) -> bool:
    return not _missing_steps(database)


def migrate(database: Connection) -> None:
    """Take the steps that are missing, within the caller's transaction."""
    for step in _missing_steps(database):
        step(database)
        database.execute(f"PRAGMA user_version = {VERSION}")


def _missing_steps(database: Connection) -> list[Callable[[Connection], None]]:
    """Those after the file's version, and any whose table someone has dropped."""
    version = version_of(database)
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    return [step for number, (table, step) in enumerate(_STEPS, 1) if number > version or table not in tables]
