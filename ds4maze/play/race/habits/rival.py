"""What every habit is made from: a game to play, its autopilot, dice, and a look at what waiting would bring."""

from copy import deepcopy
from typing import NamedTuple

from ds4maze.engine.controls import Controls
from ds4maze.engine.cues import CueLog
from ds4maze.engine.dice import Dice
from ds4maze.engine.game import Game
from ds4maze.engine.match import Match
from ds4maze.engine.script import Script
from ds4maze.play.race.entrants import Strength

Span = tuple[int, int]  # the least and the most


class Rival(NamedTuple):
    """One computer in one game."""

    match: Match
    game: Game
    strength: Strength
    dice: Dice

    def autopilot(self) -> Script:
        """A new one, which starts from the game as it is now."""
        definition = self.match.definition
        return (definition.direct_autopilot or definition.autopilot)(self.game)

    def draw(self, span: Span) -> int:
        return self.dice.between(*span)

    def after(self, span: Span) -> int:
        """A game time that is so far from now."""
        return self.game.now_ms + self.draw(span)

    def if_idle_for(self, idle_ms: int) -> Game:
        """A copy of the game after the controls have been let go for so long. It has only the cues of that time."""
        game = self.game
        setup = getattr(game, "setup", None)
        copy = deepcopy(game, {id(setup): setup, id(game.cues): CueLog()})  # these two stand in for their copies
        copy.apply(Controls())
        copy.advance(game.now_ms + idle_ms)
        return copy
