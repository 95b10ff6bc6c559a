"""Rumble and the light bar. Writes can block for a second, so they have a thread of their own."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from ds4input.pads.connection import Connection
from ds4input.pads.report import Colour, Feedback
from ds4input.system import start_thread

RESTING_LIGHT = (0, 0, 64)  # what Linux and macOS set


class Output:
    """What the pad should be doing. It outlives connections, so a replugged pad gets its colour back."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._light: Colour | None = None
        self._motors = (0, 0)
        self._rumble_until = 0.0
        self._sent = Feedback()

    def light(self, colour: Colour) -> None:
        with self._changed:
            self._light = colour
            self._changed.notify_all()

    def rumble(self, weak: int, strong: int, duration_ms: int) -> None:
        with self._changed:
            self._motors, self._rumble_until = (weak, strong), time.monotonic() + duration_ms / 1000
            self._changed.notify_all()

    def hush(self) -> None:
        """Stop the motors, and wait a moment for that to reach the pad."""
        self.rumble(0, 0, 0)
        with self._changed:
            self._changed.wait_for(lambda: not (self._sent.weak or self._sent.strong), timeout=0.3)

    @contextmanager
    def driving(self, connection: Connection) -> Iterator[None]:
        closing = threading.Event()
        thread = start_thread(lambda: self._write(connection, closing))
        try:
            yield
        finally:
            with self._changed:
                closing.set()
                self._changed.notify_all()
            thread.join()

    def _write(self, connection: Connection, closing: threading.Event) -> None:
        while wanted := self._next(closing):
            connection.send(wanted)
            with self._changed:
                self._sent = wanted
                self._changed.notify_all()
        if self._sent != Feedback():
            connection.send(Feedback(light=self._sent.light and RESTING_LIGHT))
            self._sent = Feedback()

    def _next(self, closing: threading.Event) -> Feedback | None:
        """Wait until the pad should do something else than it was last told."""
        with self._changed:
            while not closing.is_set():
                left_s = self._rumble_until - time.monotonic()
                weak, strong = self._motors if left_s > 0 else (0, 0)
                if (wanted := Feedback(weak, strong, self._light)) != self._sent:
                    return wanted
                self._changed.wait(left_s if left_s > 0 else None)
        return None
