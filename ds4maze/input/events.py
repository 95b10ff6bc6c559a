"""An event is one thing that a screen can react to. Every screen waits for events, one at a time."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from ds4maze.engine.actions import Action
from ds4maze.graphics.geometry import Point


class Change(Enum):
    """Something that happened without a press."""

    NONE = auto()  # the time is up, or something needs only a new frame, such as a tilt or a resize
    FRAME = auto()  # the time is not up, but the picture is moving and its next frame is due
    INTERRUPTED = auto()  # the window lost the focus, or the program was stopped with Ctrl-Z
    PAD_LOST = auto()
    PAD_FOUND = auto()
    PAD_PUT_DOWN = auto()
    SHAKEN = auto()  # a pad or a phone has been shaken, which joins a race
    PAD_SPARE = auto()  # while the player's pad is away, another that could take over or be it has come or gone


class Event(NamedTuple):
    """An action that a player has pressed, or a change that concerns the screen."""

    kind: Action | Change
    player: int | None = None  # the number of the player whom it is from; None where it concerns everyone
    at: Point | None = None  # of a click
    repeat: bool = False  # a held key, or a tap that glides, sent it again


NO_EVENT = Event(Change.NONE)
FRAME_EVENT = Event(Change.FRAME)
UNEVENTFUL = (Change.NONE, Change.FRAME)  # these call for nothing but a new frame

# Sleeps until an event, for at most so many seconds, or with None for as long as it takes.
Wait = Callable[[float | None], Event]
