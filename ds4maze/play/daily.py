"""Today's daily boards. The day is that of UTC, so that friends everywhere have the same ones."""

from typing import NamedTuple

from ds4maze import games
from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.match import Match
from ds4maze.engine.steering import TiltResponse
from ds4maze.play.menu_boards import seeded_match
from ds4maze.play.options import daily_seed
from ds4maze.storage import scores
from ds4maze.storage.scores import Score

DAY_S = 24 * 3600


class DailyBoard(NamedTuple):
    match: Match
    top: list[Score]  # the player's best scores on it


def daily_boards(now_s: float, tilt: TiltResponse) -> list[DailyBoard]:
    """One for each game."""
    request = SetupRequest(daily_seed(now_s), tilt)
    matches = [seeded_match(games.load(name), request) for name in games.GAMES]
    return [DailyBoard(match, scores.top(match.definition.name, match.label, match.seed)) for match in matches]


def seconds_left(now_s: float) -> float:
    """Until the next day's boards."""
    return DAY_S - now_s % DAY_S
