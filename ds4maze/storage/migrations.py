"""The tables of the scores file, as the steps that bring a file of any earlier version up to date.

A released step is never changed. A new version is one more step.
"""

from typing import TYPE_CHECKING

from ds4maze import games

if TYPE_CHECKING:
    from sqlite3 import Connection


def _add_scores(database: "Connection") -> None:
    """A row for each game that has counted."""
    database.execute("""
        CREATE TABLE IF NOT EXISTS scores (
            game TEXT NOT NULL, options TEXT NOT NULL, score INTEGER NOT NULL, unit TEXT NOT NULL,
            better TEXT NOT NULL, seed INTEGER NOT NULL, board TEXT NOT NULL, played TEXT NOT NULL
        )""")


def _add_finishes(database: "Connection") -> None:
    """A row for each time that a stage was finished, starting with those that the first release's scores prove."""
    database.execute("""
        CREATE TABLE finishes (game TEXT NOT NULL, stage TEXT NOT NULL, score INTEGER, played TEXT NOT NULL)""")
    old_scores = database.execute("SELECT game, options, score, played FROM scores ORDER BY rowid").fetchall()
    for game, label, score, played in old_scores:
        if game not in games.GAMES:
            continue
        campaign = games.load(game).campaign
        for number, stage_score in campaign.finished_in_first_release(label, score).items():
            row = game, campaign.stage(number).id, stage_score, played
            database.execute("INSERT INTO finishes VALUES (?, ?, ?, ?)", row)


_STEPS = (_add_scores, _add_finishes)
VERSION = len(_STEPS)


def version_of(database: "Connection") -> int:
    """An empty file is at 0."""
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def migrate(database: "Connection") -> None:
    """Take all the steps that are missing, or none of them."""
    if version_of(database) >= VERSION:
        return
    with database:
        database.execute("BEGIN IMMEDIATE")
        for step in _STEPS[version_of(database) :]:  # asked again, since another game may have got here first
            step(database)
        database.execute(f"PRAGMA user_version = {VERSION}")
