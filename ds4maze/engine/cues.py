"""Cues say what happened in a game, when and where. Rumble, sound and effects follow from them.

The rules add cues and never read them, so a cue can be added or moved without changing any recording.
"""

from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from ds4maze.graphics.geometry import Point

_KEPT = 64  # more than any game gives while one effect lasts


class Cue(Enum):
    """The kinds of thing that happen, from the slightest to the weightiest."""

    STEP = auto()  # the player moved or turned
    LAND = auto()  # a fall ended
    TICK = auto()  # a light knock
    BREAK = auto()  # something shattered
    BUMP = auto()
    BOUNCE = auto()  # a spring threw the player
    PRIZE = auto()
    SPLASH = auto()  # the player was hurt by water
    HURT = auto()
    WON = auto()
    LOST = auto()


class CueEvent(NamedTuple):
    """One thing that happened."""

    cue: Cue
    at_ms: int  # in game time
    place: Point | None = None  # in the units of the game's rules. The outcome has none
    subject: str = ""  # what it happened to, such as a tile's symbol, if the view needs to know


class CueLog:
    """A game's latest cues, oldest first. Any number of readers can follow it."""

    def __init__(self) -> None:
        self.count = 0  # of all that were ever added
        self.latest: deque[CueEvent] = deque(maxlen=_KEPT)

    def add(self, event: CueEvent) -> None:
        self.count += 1
        self.latest.append(event)

    def since(self, start_ms: float) -> list[CueEvent]:
        """Those from this game time on. A view draws its effects from them, and so needs no memory of its own."""
        if not self.latest or self.latest[-1].at_ms < start_ms:
            return []
        return [event for event in self.latest if event.at_ms >= start_ms]


class CueReader:
    """Gives each cue of a log once, from those that are added after the reader is made."""

    def __init__(self, log: CueLog) -> None:
        self._log = log
        self._taken = log.count

    def take(self) -> list[CueEvent]:
        unread = self._log.count - self._taken
        self._taken = self._log.count
        return list(self._log.latest)[-unread:] if unread else []
