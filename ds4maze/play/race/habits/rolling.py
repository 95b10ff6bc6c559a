"""The labyrinth: it rolls at its own pace, and now and then lets the marble stop while it looks for the way."""

from collections.abc import Generator
from enum import Enum, auto
from typing import NamedTuple, Protocol, Self, cast

from ds4maze.engine.controls import Controls
from ds4maze.engine.cues import Cue
from ds4maze.engine.game import Game
from ds4maze.engine.script import NotReady, Script
from ds4maze.play.race.entrants import Strength
from ds4maze.play.race.habits.rival import Rival, Span

_FULL_PACE = 100
_MOST_THOUGHTS = 1200  # for one plan at a gentle pace. Some guards and trapdoors need the full one
_STUCK_MS = 3000  # with no headway, after which it takes the full pace too
_RETRY_MS = 400  # until it looks again for a safe place to stop
_SAFE_MS = 300  # a stop must be safe for this much longer than it lasts
_UPSETS = (Cue.HURT, Cue.SPLASH, Cue.BOUNCE, Cue.TICK)  # the last is a switch


class Manner(NamedTuple):
    """How one strength plays."""

    pace_percent: Span
    roll_ms: Span  # from one stop to the next
    stop_ms: Span
    start_ms: Span


MANNERS = {
    Strength.EASY: Manner((42, 58), (2500, 6000), (700, 1800), (900, 1600)),
    Strength.FAIR: Manner((64, 80), (5000, 11_000), (300, 700), (600, 1000)),
    Strength.HARD: Manner((80, 96), (8000, 16_000), (100, 300), (300, 600)),
}


class _Setup(Protocol):
    def _replace(self, *, key_push: int) -> Self:
        """Every NamedTuple has this."""


class _Labyrinth(Protocol):
    """All that is known here of the game, since only its own package may import it."""

    setup: _Setup


class _End(Enum):
    """Why a stretch of rolling ended."""

    STOPPED = auto()
    STUCK = auto()
    GAVE_UP = auto()


def play(rival: Rival) -> Script:
    manner = MANNERS[rival.strength]
    yield rival.after(manner.start_ms)
    end = _End.STOPPED
    while end is not _End.GAVE_UP:
        pace_percent = rival.draw(manner.pace_percent) if end is _End.STOPPED else _FULL_PACE
        end = yield from _roll(rival, manner, pace_percent)


def _set_pace(game: Game, percent: int) -> None:
    """The autopilot keeps to the pace of a held key. It holds none, so the rules go on exactly as before."""
    labyrinth = cast(_Labyrinth, game)
    labyrinth.setup = labyrinth.setup._replace(key_push=percent)


def _roll(rival: Rival, manner: Manner, pace_percent: int) -> Generator[Controls | int | NotReady, None, _End]:
    """Follow a new autopilot up to the end of the next stop."""
    game = rival.game
    _set_pace(game, pace_percent)
    is_gentle = pace_percent < _FULL_PACE
    stop_due_ms = rival.after(manner.roll_ms)
    thoughts = 0
    farthest, headway_ms = _distance(rival), game.now_ms
    for step in rival.autopilot():
        yield step
        if isinstance(step, Controls):
            thoughts = 0
            continue
        if isinstance(step, NotReady):
            thoughts += 1
        elif _distance(rival) > farthest:
            farthest, headway_ms = _distance(rival), game.now_ms
        if is_gentle and (thoughts > _MOST_THOUGHTS or game.now_ms > headway_ms + _STUCK_MS):
            return _End.STUCK
        if game.now_ms >= stop_due_ms:
            stop_ms = rival.draw(manner.stop_ms)
            if _can_stop_for(rival, stop_ms + _SAFE_MS):
                yield Controls()
                yield game.now_ms + stop_ms
                return _End.STOPPED
            stop_due_ms = game.now_ms + _RETRY_MS
    return _End.STUCK if is_gentle else _End.GAVE_UP


def _distance(rival: Rival) -> int:
    progress = rival.game.progress()
    assert progress, "the labyrinth has ghosts"
    return progress.distance


def _can_stop_for(rival: Rival, stop_ms: int) -> bool:
    return not any(event.cue in _UPSETS for event in rival.if_idle_for(stop_ms).cues.latest)
