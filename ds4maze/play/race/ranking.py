"""Who is ahead, in a race or among recordings of one board. This holds during play, and at the end."""

from collections.abc import Sequence

from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.match import Match
from ds4maze.engine.schema import JsonObject
from ds4maze.engine.scoring import Better, Scoring


def is_for_points(scoring: Scoring) -> bool:
    """Any other race is to the finish, whatever its score counts."""
    return scoring.better is Better.HIGHER


def places(games: Sequence[Game], scoring: Scoring) -> list[int]:
    """Each game's place, from 1. Those that tie share the better one."""
    merits = [_merit(game, scoring) for game in games]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def ranking(games: Sequence[Game], scoring: Scoring) -> list[int]:
    """The seats, counted from 1, with the best first. Those that tie are in their own order."""
    place_of = dict(enumerate(places(games, scoring), 1))
    return sorted(place_of, key=place_of.__getitem__)


def race_result(matches: Sequence[Match], games: Sequence[Game]) -> JsonObject:
    """What `--headless` prints for several games of one board."""
    return {
        "players": [match.result(game) for match, game in zip(matches, games, strict=True)],
        "ranking": ranking(games, matches[0].scoring),
    }


def _merit(game: Game, scoring: Scoring) -> tuple[float, ...]:
    """The greater is the better. Whoever has left keeps what they had done, but loses a tie."""
    stayed = game.outcome is not Outcome.QUIT
    has_finished = game.outcome is Outcome.WON
    speed = -game.now_ms if has_finished else 0
    if is_for_points(scoring):
        return game.score() or 0, has_finished, speed, stayed
    return has_finished, speed, 1 if has_finished else game.share_done(), stayed
