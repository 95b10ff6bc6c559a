"""What the game asks of the sound process. Each request is one line on that process's standard input."""

import json
from typing import NamedTuple

from ds4maze.engine.cues import Cue

FULL_VOLUME = 100
ROLL_LASTS_S = 0.6  # unless it is asked for again, so that a game which Ctrl-Z has stopped falls silent


class Request(NamedTuple):
    """Every request carries the volume, so a process that has just started needs no earlier one."""

    volume: int
    cue: Cue | None = None
    roll_speed: float | None = None  # None leaves the roll as it is


def encode(request: Request) -> bytes:
    cue_name = request.cue.name if request.cue else None
    return json.dumps([request.volume, cue_name, request.roll_speed]).encode() + b"\n"


def decode(line: bytes) -> Request:
    volume, cue_name, roll_speed = json.loads(line)
    return Request(volume, Cue[cue_name] if cue_name else None, roll_speed)
