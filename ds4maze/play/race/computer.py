"""The computer as a rival: a game's own autopilot, with a person's habits laid over it.

It plays a copy of the game a little ahead of the race, and the seat is given the controls that it used there.
"""

import zlib
from collections.abc import Callable
from typing import NamedTuple

from ds4maze.engine.dice import Dice
from ds4maze.engine.game import Game
from ds4maze.engine.match import Match
from ds4maze.engine.script import Script
from ds4maze.play.race.entrants import Strength
from ds4maze.play.race.habits import batting, crawling, falling, rolling, sliding
from ds4maze.play.race.habits.rival import Rival
from ds4maze.play.race.rehearsal import Rehearsal


class Habits(NamedTuple):
    """How the computer plays one game."""

    play: Callable[[Rival], Script]
    thought_us: int  # about what the autopilot takes from one THINKING to the next


HABITS = {
    "maze": Habits(falling.play, 25),
    "snake": Habits(crawling.play, 150),
    "slider": Habits(sliding.play, sliding.THOUGHT_US),
    "breakout": Habits(batting.play, 300),
    "labyrinth": Habits(rolling.play, 500),
}
_NO_HABITS = Habits(Rival.autopilot, 100)  # a game that is not in the table plays as its autopilot does


def computer(match: Match, game: Game, strength: Strength, seat: int) -> Script:
    """Plays a new game of the match. The same board, seed, strength and seat always give the same run."""
    habits = HABITS.get(match.definition.name, _NO_HABITS)
    dice = Dice(zlib.crc32(f"{match.board_id} {match.seed} {strength} {seat}".encode()))
    rival = Rival(match, match.start(), strength, dice)
    return Rehearsal(rival.game, habits.play(rival), habits.thought_us).perform(game)
