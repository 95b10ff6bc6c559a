"""Every score that has counted."""

from typing import NamedTuple

from ds4maze.engine.match import Match
from ds4maze.storage import database
from ds4maze.storage.tables import sound_rows_of

LISTED = 10  # scores in a board's table

_RANK = "CASE better WHEN 'lower' THEN score ELSE -score END"  # the lowest is the best
_SCORES = sound_rows_of("scores")
# SQLite takes the other columns from the row that holds the minimum, which is the last column and is then dropped.
_SELECT_BESTS = f"""
SELECT game, options, score, unit, better, seed, board, played, count(*), min({_RANK})
FROM {_SCORES} GROUP BY game, options ORDER BY game, options"""
_SELECT_TOP = f"""
SELECT score, seed, board, played FROM {_SCORES} WHERE game = ? AND options = ? AND seed = coalesce(?, seed)
ORDER BY {_RANK}, rowid LIMIT {LISTED}"""
_SELECT_LISTED_BOARDS = f"""
SELECT board FROM (
    SELECT board, row_number() OVER (PARTITION BY game, options ORDER BY {_RANK}, rowid) AS place FROM {_SCORES}
) WHERE place <= {LISTED}"""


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


class Score(NamedTuple):
    """One game's score."""

    score: int
    seed: int
    board: str
    played: str


def bests() -> list[Best]:
    return [Best(*row[:-1]) for row in database.read(_SELECT_BESTS)]


def top(game: str, options: str, seed: int | None = None) -> list[Score]:
    """The best scores with these options, on one seed or on any. Of two equal ones, the earlier comes first."""
    return [Score(*row) for row in database.read(_SELECT_TOP, (game, options, seed))]


def listed_boards() -> set[str] | None:
    """The id of every board that has a score among some ten best. None if the scores cannot all be read."""
    doubts_before = database.doubtful_reads()
    boards = {board for (board,) in database.read(_SELECT_LISTED_BOARDS)}
    return boards if database.doubtful_reads() == doubts_before else None


def best_of(match: Match) -> int | None:
    listed = top(match.definition.name, match.label)
    return listed[0].score if listed else None


def add(match: Match, score: int) -> None:
    unit, better = match.scoring
    row = match.definition.name, match.label, score, unit, better, match.seed, match.board_id, database.now_in_utc()
    database.add("scores", row)
