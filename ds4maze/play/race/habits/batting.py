"""Breakout: its hand eases toward the tilt that the autopilot wants, a little off, and now and then it freezes.

While it is not alert it moves only for a falling ball, and so lets the capsules go by.
"""

from typing import NamedTuple, cast

from ds4maze.engine.controls import Controls
from ds4maze.engine.game import Game
from ds4maze.engine.script import Script
from ds4maze.play.race.entrants import Strength
from ds4maze.play.race.habits.rival import Rival, Span

_CAREFUL_MS = 15_000  # at the start, it does not freeze, and its tilt is true
_MOOD_MS = (600, 1800)
_LOW_PERCENT = 40  # of the way down to the racket, from where a falling ball is always watched


class Manner(NamedTuple):
    """How one strength plays."""

    alert_percent: int  # of its moods
    follow_percent: Span  # of the way to the wanted tilt, in each step
    error: int  # the most by which the tilt is off, in tenths of a degree
    attention_ms: Span  # from one freeze to the next
    freeze_ms: Span


class _Mood(NamedTuple):
    is_alert: bool
    follow_percent: int
    error: int
    ends_ms: int


MANNERS = {
    Strength.EASY: Manner(0, (12, 24), 35, (500, 1800), (600, 1400)),
    Strength.FAIR: Manner(70, (25, 45), 14, (1500, 4000), (250, 600)),
    Strength.HARD: Manner(100, (35, 60), 6, (2500, 6000), (150, 400)),
}


def play(rival: Rival) -> Script:
    game, manner = rival.game, MANNERS[rival.strength]
    roll = 0.0
    mood = _new_mood(rival, manner)
    freeze_due_ms = _CAREFUL_MS + rival.draw(manner.attention_ms)
    racket_y = last_y = _ball_y(game)
    is_falling = False
    for step in rival.autopilot():
        if not isinstance(step, Controls):
            yield step
            continue
        if game.now_ms >= mood.ends_ms:
            mood = _new_mood(rival, manner)
        y = _ball_y(game)
        if y != last_y:
            is_falling, last_y = y > last_y, y
        if mood.is_alert or (is_falling and y * 100 >= racket_y * _LOW_PERCENT):
            roll += (step.roll + mood.error - roll) * mood.follow_percent / 100
        yield step._replace(roll=round(roll))
        if game.now_ms >= freeze_due_ms:
            yield rival.after(manner.freeze_ms)
            freeze_due_ms = rival.after(manner.attention_ms)


def _new_mood(rival: Rival, manner: Manner) -> _Mood:
    return _Mood(
        rival.dice.chance(manner.alert_percent),
        rival.draw(manner.follow_percent),
        rival.draw((-manner.error, manner.error)) if rival.game.now_ms > _CAREFUL_MS else 0,
        rival.after(_MOOD_MS),
    )


def _ball_y(game: Game) -> int:
    _, y = cast(list[int], game.state()["ball"])
    return y
