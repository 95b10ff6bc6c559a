"""Decides which other boards a game that has ended can lead to."""

from ds4maze.engine.game import Outcome
from ds4maze.engine.match import Match
from ds4maze.engine.options import GameOptions
from ds4maze.play.scoring import ScoreResult


def onward_options(match: Match, outcome: Outcome | None, result: ScoreResult) -> GameOptions | None:
    """What a win offers next. A run that played on through several stages and was lost offers the one it ended in."""
    if outcome is Outcome.WON:
        return match.next_options
    if len(result.stages) > 1:
        return match.definition.make_options(stage=result.stages[-1].stage.number)
    return None


def new_board_options(match: Match) -> GameOptions | None:
    """The same options, where another seed would make another board of them."""
    return match.options if match.is_seeded else None
