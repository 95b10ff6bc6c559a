"""The countdown before a race, in which each player settles on their own way of holding their pad."""

import time
from collections.abc import Callable, Sequence
from math import ceil

from ds4maze.engine.cues import Cue
from ds4maze.input.events import Change, Event
from ds4maze.input.player import Player
from ds4maze.widgets.console import Console

_LONGEST_WAIT_S = 1.1  # a longer one means that the machine stalled, and the rest of it does not count


def count_down(
    console: Console,
    players: Sequence[Player],
    seconds: float,
    show: Callable[[float], None],
    interrupts: Callable[[Event], bool],
) -> Event | None:
    """Returns the event that interrupted it, if one did. No press skips it, since that would be a head start.

    `show` is given the seconds that are left.
    """
    for player in players:
        player.pad.grip.begin_countdown()
    left_s = seconds
    ticked = 0  # the number that was last heard
    while left_s > 0:
        started_s = time.monotonic()
        show(left_s)
        if ceil(left_s) != ticked:
            ticked = ceil(left_s)
            console.speaker.play([Cue.TICK])
        event = console.wait(left_s % 1 or 1)
        if not console.is_painting:
            left_s -= min(time.monotonic() - started_s, _LONGEST_WAIT_S)
        if interrupts(event):
            return event
        if event.kind is not Change.FRAME:
            _take_neutral(players, with_roll=True)  # already, so that the gauges show what will steer
    _take_neutral(players, with_roll=seconds > 0)
    return None


def _take_neutral(players: Sequence[Player], with_roll: bool) -> None:
    for player in players:
        player.pad.grip.take_neutral(with_roll)
