"""Drive a pad's rumble motors and its light.

A write to a pad can block for a second. So the program only says what it wants, and a thread does the writing.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from ds4input.pads.backend import Colour, Connection, Feedback
from ds4input.shared.system import start_thread

RESTING_LIGHT = (0, 0, 64)  # the dim blue that Linux and macOS give a pad, which we put back when we are done
STOP_TIMEOUT_S = 0.3


class Output:
    """Remembers what the motors and the light should be doing, and sends each change to the pad that is connected.

    It outlives any one connection, so a pad that is plugged in again gets its colour back.
    """

    def __init__(self) -> None:
        self._changed = threading.Condition()  # guards the fields below
        self._light: Colour | None = None
        self._motors = (0, 0)
        self._rumble_until_s = 0.0
        self._sent = Feedback()

    def light(self, colour: Colour) -> None:
        """Set the colour of the light."""
        with self._changed:
            self._light = colour
            self._changed.notify_all()

    def rumble(self, weak: int, strong: int, duration_ms: int) -> None:
        """Run the two motors for a time, each at a strength from 0 to 255. This replaces any earlier rumble."""
        with self._changed:
            self._motors = (weak, strong)
            self._rumble_until_s = time.monotonic() + duration_ms / 1000
            self._changed.notify_all()

    def stop_rumble(self) -> None:
        """Stop the motors, and wait a moment for that to reach the pad."""
        self.rumble(0, 0, 0)
        with self._changed:
            self._changed.wait_for(lambda: self._sent.weak == self._sent.strong == 0, timeout=STOP_TIMEOUT_S)

    @contextmanager
    def sending_to(self, connection: Connection) -> Iterator[None]:
        """Send changes to this connection during the `with`. At its end, stop the motors and reset the light."""
        closing = threading.Event()
        thread = start_thread(lambda: self._send_changes(connection, closing))
        try:
            yield
        finally:
            with self._changed:
                closing.set()
                self._changed.notify_all()
            thread.join()

    def _send_changes(self, connection: Connection, closing: threading.Event) -> None:
        while (wanted := self._wait_for_change(closing)) is not None:
            connection.send(wanted)
            with self._changed:
                self._sent = wanted
                self._changed.notify_all()
        if self._sent != Feedback():
            light = None if self._sent.light is None else RESTING_LIGHT
            connection.send(Feedback(light=light))
            self._sent = Feedback()

    def _wait_for_change(self, closing: threading.Event) -> Feedback | None:
        """Wait until the pad should do something other than it was last told. Return that, or None on closing."""
        with self._changed:
            while not closing.is_set():
                remaining_s = self._rumble_until_s - time.monotonic()
                rumbling = remaining_s > 0
                weak, strong = self._motors if rumbling else (0, 0)
                wanted = Feedback(weak, strong, self._light)
                if wanted != self._sent:
                    return wanted
                self._changed.wait(remaining_s if rumbling else None)
        return None
