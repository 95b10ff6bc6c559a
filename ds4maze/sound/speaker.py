"""The speaker is all that the screens know of sound. None of its methods blocks or raises."""

import os
import time
from collections.abc import Iterable

from ds4maze.engine.cues import Cue
from ds4maze.sound.process import SoundProcess
from ds4maze.sound.request import ROLL_LASTS_S, Request

_SSH_VARIABLES = ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")
_SPEED_STEPS = 40  # a smaller change of speed cannot be heard, and is not worth a request
_RENEW_ROLL_S = ROLL_LASTS_S / 3


def is_allowed() -> bool:
    """Whether this run may make any sound. Over SSH it would come out of a machine that the player is not at."""
    over_ssh = any(os.environ.get(name) for name in _SSH_VARIABLES)
    return not over_ssh and os.environ.get("DS4MAZE_SOUND") != "off"


class Speaker:
    """Plays an effect for each cue, and the rolling of the marble. Nothing is loaded until it could be heard."""

    def __init__(self, volume: int, on: bool) -> None:
        self._process = SoundProcess()
        self._allowed = is_allowed()
        self._volume = volume if on and self._allowed else 0
        self._is_warm = False
        self._roll_speed = 0.0
        self._roll_sent_s = 0.0

    def set(self, volume: int, on: bool) -> None:
        """The volume is from 0 to 100. It also applies to what is playing now."""
        volume = volume if on and self._allowed else 0
        if volume != self._volume:
            self._volume = volume
            if self._is_warm:
                self._send()

    def warm_up(self) -> None:
        """Get ready in the background. Call this after the first frame; calling it again does nothing."""
        if self._volume and not self._is_warm:
            self._send()
        self._is_warm = True

    def play(self, cues: Iterable[Cue]) -> None:
        """Start an effect. Of several cues at once, the weightiest is heard."""
        cue = max(cues, key=lambda cue: cue.value, default=None)
        if cue and self._volume:
            self._send(cue=cue)

    def roll(self, speed: float) -> None:
        """Let the marble roll at a speed from 0, which is silent, to 1. Call this for every frame while it rolls."""
        if not self._volume:
            return
        speed = round(min(speed, 1) * _SPEED_STEPS) / _SPEED_STEPS if speed > 0 else 0.0
        now_s = time.monotonic()
        needs_renewing = speed > 0 and now_s - self._roll_sent_s >= _RENEW_ROLL_S
        if speed != self._roll_speed or needs_renewing:
            self._roll_speed = speed
            self._roll_sent_s = now_s
            self._send(roll_speed=speed)

    def close(self) -> None:
        """Stop all sound for good."""
        self._allowed = False
        self._volume = 0
        self._process.close()

    def _send(self, cue: Cue | None = None, roll_speed: float | None = None) -> None:
        self._is_warm = True
        self._process.send(Request(self._volume, cue, roll_speed))
