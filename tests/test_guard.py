"""The stored recordings notice a change to the rules. `scripts/check-guard --mutate` tries many more changes."""

from pkgutil import resolve_name

import pytest

from ds4maze.errors import BadInput
from tests.support.first_release import replayed
from tests.support.stored import RECORDINGS, RESULTS, agrees


def pushing_less(toward):
    return lambda body, cell, most: toward(body, cell, most - 1)


def never_rolling_the_highest(between):
    return lambda dice, low, high: between(dice, low, max(low, high - 1))


def a_percent_likelier(chance):
    return lambda dice, percent: chance(dice, percent + 1)


def forgetting_the_last_lean(lean):
    return lambda tilt, before, angle: lean(tilt, 0, angle)


def a_millisecond_late(after):
    return lambda game, delay_ms, action: after(game, delay_ms + 1, action)


def one_more(number):
    return number + 1


def is_noticed_by(path):
    try:
        return not agrees(path, replayed(path))
    except BadInput as error:
        assert "drifts" in str(error)
        return True


@pytest.mark.parametrize(
    ("recordings", "target", "change"),
    [
        ("labyrinth", "ds4maze.games.labyrinth.patrol:toward", pushing_less),
        ("labyrinth", "ds4maze.games.labyrinth.physics:RADIUS", one_more),
        ("labyrinth", "ds4maze.engine.dice:Dice.chance", a_percent_likelier),
        ("snake", "ds4maze.engine.dice:Dice.between", never_rolling_the_highest),
        ("breakout", "ds4maze.games.breakout.racket:MIDDLE", one_more),
        ("maze-lab", "ds4maze.engine.steering:TiltResponse.lean", forgetting_the_last_lean),
        ("slider", "ds4maze.engine.steering:TiltResponse.lean", forgetting_the_last_lean),
        ("maze-lab", "ds4maze.engine.game:Game.after", a_millisecond_late),
    ],
)
def test_a_changed_rule_makes_a_stored_recording_fail(monkeypatch, recordings, target, change):
    monkeypatch.setattr(target.replace(":", "."), change(resolve_name(target)))
    assert any(is_noticed_by(RECORDINGS / name) for name in RESULTS if name.startswith(recordings))
