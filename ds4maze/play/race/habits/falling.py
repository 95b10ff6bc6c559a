"""The maze: it dives only some of the time, and where it can stand safely it stops to look and steps at its leisure."""

from typing import NamedTuple

from ds4maze.engine.controls import Controls
from ds4maze.engine.cues import Cue
from ds4maze.engine.game import Game
from ds4maze.engine.script import Script
from ds4maze.graphics.geometry import Point
from ds4maze.play.race.entrants import Strength
from ds4maze.play.race.habits.rival import Rival, Span

_FIRST_DIVE_MS = (300, 700)
_SPELL_MS = (400, 1100)  # of diving, or of not diving
_DOUBT_MS = (400, 800)  # are added to some looks
_SAFE_MS = 2000  # it lingers only where it could stand for this much longer,
_SAFE_RIDE_MS = 700  # or ride a belt for this much


class Manner(NamedTuple):
    """How one strength plays."""

    dive_percent: int  # of the spells
    look_ms: Span  # before the first step in a row
    doubt_percent: int  # of the looks
    step_ms: Span  # from each step to the next
    is_greedy: bool = False  # it goes out of its way for gems, which count for nothing in a race


MANNERS = {
    Strength.EASY: Manner(0, (300, 900), 30, (180, 300), is_greedy=True),
    Strength.FAIR: Manner(68, (120, 350), 15, (140, 200)),
    Strength.HARD: Manner(88, (40, 200), 8, (120, 150)),
}


def play(rival: Rival) -> Script:
    game, manner = rival.game, MANNERS[rival.strength]
    dives, spell_ends_ms = False, rival.after(_FIRST_DIVE_MS)
    stepped_row, stepped_ms = None, 0
    for step in rival.match.definition.autopilot(game) if manner.is_greedy else rival.autopilot():
        if not isinstance(step, Controls):
            yield step
        elif step.presses:
            position = _position(game)
            is_first_in_row = position[1] != stepped_row
            if is_first_in_row:
                wait_ms = _look_ms(rival, manner)
            else:
                wait_ms = stepped_ms + rival.draw(manner.step_ms) - game.now_ms
            if wait_ms > 0 and _can_linger(rival, wait_ms, may_ride=is_first_in_row):
                yield Controls()
                yield game.now_ms + wait_ms
            stepped_row, stepped_ms = position[1], game.now_ms
            if _position(game) == position:  # or else a belt has moved it, and the autopilot will think again
                yield step
        else:
            if game.now_ms >= spell_ends_ms:
                dives, spell_ends_ms = rival.dice.chance(manner.dive_percent), rival.after(_SPELL_MS)
            yield step if dives else Controls()


def _look_ms(rival: Rival, manner: Manner) -> int:
    doubt_ms = rival.draw(_DOUBT_MS) if rival.dice.chance(manner.doubt_percent) else 0
    return rival.draw(manner.look_ms) + doubt_ms


def _position(game: Game) -> Point:
    progress = game.progress()
    assert progress, "the maze has ghosts"
    return progress.position


def _can_linger(rival: Rival, wait_ms: int, may_ride: bool) -> bool:
    """Not in the air, on a spring or cracked stone, near the end of a belt, or with the crusher close."""
    x, y = _position(rival.game)
    later = rival.if_idle_for(wait_ms + _SAFE_RIDE_MS)
    later_x, later_y = _position(later)
    if later_y != y or any(event.cue is Cue.BOUNCE for event in later.cues.latest):
        return False
    if later_x != x and not may_ride:
        return False
    later.advance(rival.game.now_ms + wait_ms + _SAFE_MS)
    return not later.outcome
