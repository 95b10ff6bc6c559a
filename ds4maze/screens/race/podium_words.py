"""What the podium says of each racer, and of the race."""

from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.match import Match
from ds4maze.engine.scoring import TIME
from ds4maze.play.race.entrants import SeatStyle
from ds4maze.play.race.ranking import is_for_points, places
from ds4maze.screens.race.lanes import Lane
from ds4maze.widgets.racer_art import Face
from ds4maze.widgets.wording import format_score, format_time


class Placing(NamedTuple):
    """How one racer did."""

    place: int
    style: SeatStyle
    face: Face
    name: str
    result: str
    detail: str  # which a small window leaves out
    wins: int


def placings(match: Match, lanes: Sequence[Lane], wins: Sequence[int]) -> list[Placing]:
    """The best first."""
    place_of = places([lane.game for lane in lanes], match.scoring)
    first_ms = min((lane.game.now_ms for lane in lanes if lane.game.outcome is Outcome.WON), default=0)
    found = []
    for place, lane, count in zip(place_of, lanes, wins, strict=True):
        result, detail = _result(match, lane.game, first_ms)
        found.append(Placing(place, lane.style, _face_of(lane), lane.name, result, detail, count))
    return sorted(found, key=lambda placing: placing.place)


def winners(all_placings: Sequence[Placing]) -> list[Placing]:
    """Nobody has won if all share first place."""
    first = [placing for placing in all_placings if placing.place == 1]
    return first if len(first) < len(all_placings) else []


def headline(all_placings: Sequence[Placing]) -> str:
    names = [placing.style.name for placing in winners(all_placings)]
    if not names:
        return "A draw!"
    if len(names) == 1:
        return f"{names[0]} wins!"
    return f"{', '.join(names[:-1])} and {names[-1]} win!"


def _face_of(lane: Lane) -> Face:
    if lane.game.outcome is Outcome.QUIT:
        return Face.ASLEEP
    return Face.PERSON if lane.player else Face.COMPUTER


def _result(match: Match, game: Game, first_ms: int) -> tuple[str, str]:
    scoring, score = match.scoring, game.score()
    at = format_time(game.now_ms)
    if game.outcome is Outcome.QUIT:
        return "left the race", f"at {at}"
    ending = f"out at {at}" if game.outcome is Outcome.LOST else "time ran out"
    if is_for_points(scoring):
        return format_score(score or 0, scoring.unit), f"done at {at}" if game.outcome is Outcome.WON else ending
    if game.outcome is not Outcome.WON:
        return f"{int(100 * game.share_done())}% of the way", ending
    time = format_score(game.now_ms, TIME.unit)
    if scoring != TIME and score is not None:
        return time, format_score(score, scoring.unit)
    return time, f"+{format_score(game.now_ms - first_ms, TIME.unit)}" if game.now_ms > first_ms else ""
