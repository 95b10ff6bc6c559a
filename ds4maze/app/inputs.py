"""One queue for everything that can wake the program, and the player's controls as they stand."""

import gc
from argparse import Namespace
from collections import deque
from contextlib import suppress
from queue import Empty, SimpleQueue

from ds4input import InputError
from ds4input.shared import system
from ds4maze.app.hand import Pose
from ds4maze.app.pad import News, Pad
from ds4maze.app.settings import Settings
from ds4maze.engine.controls import Controls, Press
from ds4maze.terminal.keys import Key

Event = Key | Pose | News | None  # None only wakes


class Inputs:
    """Enough for a headless game. `Console` adds the terminal."""

    def __init__(self, settings: Settings) -> None:
        self._events: SimpleQueue[Event] = SimpleQueue()  # safe to fill from a signal handler
        self._presses: deque[Press] = deque()
        self.post = self._events.put
        self.pad = Pad(self.post, settings)
        self.wants_pad = False
        gc.freeze()
        gc.enable()

    @property
    def settings(self) -> Settings:
        return self.pad.hand.settings

    @property
    def controls(self) -> Controls:
        return self.pad.hand.controls

    @property
    def busy(self) -> bool:
        """More input is waiting, so a frame drawn now would be stale."""
        return bool(self._presses) or not self._events.empty()

    def find_pad(self, args: Namespace) -> None:
        """Start looking, once. `--input pad` waits for the answer, and fails if there is none."""
        if self.wants_pad:
            return
        self.wants_pad = True
        required = args.input == "pad"
        self.pad.search(args.backend, args.device, optional=not required and args.backend == "hidapi")
        while required and not self.pad.news:
            self.wait(None)
        if required and self.pad.news and not self.pad.connected:
            from ds4input.pads import explain

            raise InputError(explain(self.pad.news.problem))

    def wait(self, timeout_s: float | None) -> Press | None:
        """Sleep until one thing happens. None for the timeout, and for what is not a press, such as a tilt."""
        if not self._presses:
            longest_s = system.LONGEST_WAIT_S
            with suppress(Empty):
                event = self._events.get(timeout=longest_s if timeout_s is None else min(max(timeout_s, 0), longest_s))
                self._presses += self._digest(event)
            if self._events.empty():
                self.pad.catch_up()
        return self._presses.popleft() if self._presses else None

    def _digest(self, event: Event) -> list[Press]:
        return self.pad.digest(event) if isinstance(event, Pose | News) else []
