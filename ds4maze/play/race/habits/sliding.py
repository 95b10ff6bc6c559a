"""The slider: it looks, and then makes a few moves in a burst. Sometimes it tries a wrong way, and takes that back."""

from typing import NamedTuple

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE, Action
from ds4maze.engine.controls import Controls, tap
from ds4maze.engine.script import NotReady, Script
from ds4maze.play.race.entrants import Strength
from ds4maze.play.race.habits.rival import Rival, Span
from ds4maze.play.race.rehearsal import SLICE_EVERY_MS, SLICE_US

THOUGHT_US = 25
_THOUGHTS_TO_A_WAIT = SLICE_US // THOUGHT_US - 4  # a little under a slice, so that the race never catches up


class Manner(NamedTuple):
    """How one strength plays."""

    move_ms: Span
    burst_moves: Span
    look_ms: Span  # before each burst
    wrong_percent: int  # of the looks end in a wrong way
    wrong_moves: Span


MANNERS = {
    Strength.EASY: Manner((550, 1000), (1, 4), (2000, 5500), 70, (2, 7)),
    Strength.FAIR: Manner((300, 480), (2, 6), (700, 1900), 35, (1, 4)),
    Strength.HARD: Manner((230, 330), (4, 8), (500, 1000), 0, (0, 0)),
}


def play(rival: Rival) -> Script:
    manner = MANNERS[rival.strength]
    thoughts = moves_left = 0
    for step in rival.autopilot():
        if isinstance(step, NotReady):  # the board waits, so the search can take game time
            thoughts += 1
            yield step
            if thoughts % _THOUGHTS_TO_A_WAIT == 0:
                yield rival.game.now_ms + SLICE_EVERY_MS
        elif isinstance(step, Controls):
            if not moves_left:
                yield rival.after(manner.look_ms)
                if rival.dice.chance(manner.wrong_percent):
                    yield from _go_wrong_and_back(rival, manner)
                moves_left = rival.draw(manner.burst_moves)
            moves_left -= 1
            yield rival.after(manner.move_ms)
            yield step


def _go_wrong_and_back(rival: Rival, manner: Manner) -> Script:
    """A press against the frame slides nothing, and nor does one that moves a cursor."""
    game = rival.game
    slides, last_way = 0, None
    for _ in range(rival.draw(manner.wrong_moves)):
        way = rival.dice.pick([way for way in DIRECTIONS if OPPOSITE[way] != last_way])
        before = game.state()
        yield rival.after(manner.move_ms)
        yield tap(way)
        if game.state() != before:
            slides, last_way = slides + 1, way
    yield rival.after(manner.look_ms)
    for _ in range(slides):
        yield rival.after(manner.move_ms)
        yield tap(Action.UNDO)
