"""The computer as a rival."""

from ds4maze.engine.game import Game
from ds4maze.engine.match import Match
from ds4maze.engine.script import Script
from ds4maze.play.race.entrants import Strength


def computer(match: Match, game: Game, strength: Strength, seat: int) -> Script:
    """Plays a game of the match. The same board, strength and seat always give the same run."""
    return match.definition.autopilot(game)
