"""What the podium says of each racer, and of the race."""

from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.match import Match
from ds4maze.engine.scoring import TIME
from ds4maze.play.race.entrants import SeatStyle
from ds4maze.play.race.ranking import is_for_points, places
from ds4maze.play.race.seating import has_dropped_out
from ds4maze.screens.race.lanes import Lane
from ds4maze.widgets.box import Line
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
    has_dropped_out: bool  # their pad is missing now


def placings(match: Match, lanes: Sequence[Lane], wins: Sequence[int]) -> list[Placing]:
    """The best first."""
    games = [lane.game for lane in lanes]
    place_of = places(games, match.scoring)
    found = []
    for place, lane, count in zip(place_of, lanes, wins, strict=True):
        result, detail = _result(match, lane.game, games)
        found.append(Placing(place, lane.style, _face_of(lane), lane.name, result, detail, count, _lacks_pad(lane)))
    return sorted(found, key=lambda placing: placing.place)


def winners(all_placings: Sequence[Placing]) -> list[Placing]:
    """Nobody has won if all share first place."""
    first = [placing for placing in all_placings if placing.place == 1]
    return first if len(first) < len(all_placings) else []


def headline(all_placings: Sequence[Placing]) -> str:
    first = winners(all_placings)
    if not first:
        return "A draw!"
    return f"{_names_of(first)} {'wins' if len(first) == 1 else 'win'}!"


def note_on(all_placings: Sequence[Placing]) -> Line:
    """What the steps alone would leave unexplained, if anything."""
    missing = [placing for placing in all_placings if placing.has_dropped_out]
    if missing:
        return Line(f"{_names_of(missing)} dropped out, so a rematch begins in the lobby.", "bold orange")
    first = winners(all_placings)
    if not first:
        return Line("Nobody was beaten, so nobody gets a win.", "grey")
    if len(first) > 1:
        return Line(f"{_names_of(first)} tied ahead of the rest, so each gets a win.", "grey")
    return Line()


def _names_of(some: Sequence[Placing]) -> str:
    *others, last = sorted(placing.style.name for placing in some)
    return f"{', '.join(others)} and {last}" if others else last


def _lacks_pad(lane: Lane) -> bool:
    return lane.player is not None and has_dropped_out(lane.player)


def _face_of(lane: Lane) -> Face:
    if lane.game.outcome is Outcome.QUIT or _lacks_pad(lane):
        return Face.ASLEEP
    return Face.PERSON if lane.player else Face.COMPUTER


def _result(match: Match, game: Game, games: Sequence[Game]) -> tuple[str, str]:
    """What a racer achieved, and how their game ended."""
    scoring, score = match.scoring, game.score()
    at = format_time(game.now_ms)
    if game.outcome is Outcome.QUIT:
        return "left the race", f"at {at}"
    ending = f"out at {at}" if game.outcome is Outcome.LOST else ""
    if is_for_points(scoring):
        return format_score(score or 0, scoring.unit), f"done at {at}" if game.outcome is Outcome.WON else ending
    finishes_ms = [each.now_ms for each in games if each.outcome is Outcome.WON]
    if game.outcome is not Outcome.WON:
        if finishes_ms and not ending:
            ending = "did not finish"
        return f"{int(100 * game.share_done())}% of the way", ending
    time = format_score(game.now_ms, TIME.unit)
    if scoring != TIME and score is not None:
        return time, format_score(score, scoring.unit)
    first_ms = min(finishes_ms)
    return time, f"+{format_score(game.now_ms - first_ms, TIME.unit)}" if game.now_ms > first_ms else ""
