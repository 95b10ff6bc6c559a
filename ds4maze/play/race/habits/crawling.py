"""Snake: now and then it misses a turn, and has to come round again. Mostly it sees a crash coming, but not always."""

from typing import NamedTuple

from ds4maze.engine.controls import Controls
from ds4maze.engine.script import Script
from ds4maze.play.race.entrants import Strength
from ds4maze.play.race.habits.rival import Rival, Span

_CAREFUL_MS = 20_000  # at the start, it always sees a crash coming
_SPARE_MOVES = 1  # that a safe lapse leaves before the crash


class Manner(NamedTuple):
    """How one strength plays."""

    miss_percent: int  # of the turns
    late_moves: Span  # by which it misses one
    careless_percent: int  # of the misses are made without a look ahead


MANNERS = {
    Strength.EASY: Manner(60, (2, 7), 22),
    Strength.FAIR: Manner(50, (2, 5), 2),
    Strength.HARD: Manner(8, (1, 2), 0),
}


def play(rival: Rival) -> Script:
    game, manner = rival.game, MANNERS[rival.strength]
    may_miss = True  # never two turns running
    for step in rival.autopilot():
        if isinstance(step, Controls):
            late_moves = _lapse(rival, manner) if may_miss else 0
            may_miss = not late_moves
            if late_moves:
                for _ in range(late_moves - 1):  # the autopilot waits for the last, and then finds another way
                    yield game.next_timer_ms or 0
                continue
        yield step


def _lapse(rival: Rival, manner: Manner) -> int:
    """The moves by which it misses the turn that is due, if it does."""
    game = rival.game
    if not rival.dice.chance(manner.miss_percent):
        return 0
    moves = rival.draw(manner.late_moves)
    if game.now_ms > _CAREFUL_MS and rival.dice.chance(manner.careless_percent):
        return moves
    later = rival.if_idle_for(0)
    for survived in range(moves + _SPARE_MOVES):
        later.advance(later.next_timer_ms or 0)
        if later.outcome:
            return max(0, survived - _SPARE_MOVES)
    return moves
