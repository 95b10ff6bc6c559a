"""Words that several of a race's screens use."""

from ds4maze.engine.match import Match
from ds4maze.play.race.ranking import is_for_points

PLACES = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th"}


def how_to_win(match: Match) -> str:
    return "The highest score in the time wins." if is_for_points(match.scoring) else "The first to finish wins."
