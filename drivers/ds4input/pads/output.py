"""Drive a pad's rumble motors and its light.

A write to a pad can block for a second. So the program only says what it wants, and a thread does the writing.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from ds4input.pads.backend import Colour, Connection, Feedback
from ds4input.shared.system import LONGEST_WAIT_S, start_thread

RESTING_LIGHT = (0, 0, 64)  # the dim blue that Linux and macOS give a pad, which we put back when we are done
STOP_TIMEOUT_S = 0.3


class Output:
    """Remembers what the motors and the light should be doing, and sends each change to the pad that is connected.

    It outlives any one connection, so a pad that is plugged in again gets its colour back. With `is_for_one_pad`,
    all its connections lead to the same pad, so one that ends must not reset the light that another has set.
    """

    def __init__(self, is_for_one_pad: bool = False) -> None:
        self._is_for_one_pad = is_for_one_pad
        self._changed = threading.Condition()  # guards the fields below
        self._light: Colour | None = None
        self._motors = (0, 0)
        self._rumble_until_s = 0.0
        self._senders = 0
        self._sent: dict[Connection, Feedback] = {}  # two, for a moment, while one pad takes over from another

    def light(self, colour: Colour) -> None:
        """Set the colour of the light."""
        with self._changed:
            self._light = colour
            self._changed.notify_all()

    def rumble(self, weak: int, strong: int, duration_ms: float) -> None:
        """Run the two motors for a time, each at a strength from 0 to 255. This replaces any earlier rumble."""
        with self._changed:
            self._motors = (weak, strong)
            self._rumble_until_s = time.monotonic() + duration_ms / 1000
            self._changed.notify_all()

    def stop_rumble(self) -> None:
        """Stop the motors, and wait a moment for that to reach the pad."""
        self.rumble(0, 0, 0)
        with self._changed:
            self._changed.wait_for(self._motors_are_still, timeout=STOP_TIMEOUT_S)

    @contextmanager
    def sending_to(self, connection: Connection) -> Iterator[None]:
        """Send changes to this connection during the `with`. At its end, stop the motors and reset the light."""
        closing = threading.Event()
        with self._changed:
            self._senders += 1
        thread = start_thread(lambda: self._send_changes(connection, closing))
        try:
            yield
        finally:
            with self._changed:
                self._senders -= 1
                closing.set()
                self._changed.notify_all()
            thread.join()

    def _motors_are_still(self) -> bool:
        return all(sent.weak == sent.strong == 0 for sent in self._sent.values())

    def _send_changes(self, connection: Connection, closing: threading.Event) -> None:
        sent = Feedback()
        while (wanted := self._wait_for_change(sent, closing)) is not None:
            connection.send(wanted)
            sent = wanted
            with self._changed:
                self._sent[connection] = sent
                self._changed.notify_all()
        if sent != Feedback():
            is_taken_over = self._is_for_one_pad and self._senders > 0
            light = None if sent.light is None or is_taken_over else RESTING_LIGHT
            connection.send(Feedback(light=light))
        with self._changed:
            self._sent.pop(connection, None)
            self._changed.notify_all()

    def _wait_for_change(self, sent: Feedback, closing: threading.Event) -> Feedback | None:
        """Wait until the pad should do something other than it was last told. Return that, or None on closing."""
        with self._changed:
            while not closing.is_set():
                remaining_s = self._rumble_until_s - time.monotonic()
                rumbling = remaining_s > 0
                weak, strong = self._motors if rumbling else (0, 0)
                wanted = Feedback(weak, strong, self._light)
                if wanted != sent:
                    return wanted
                self._changed.wait(min(remaining_s, LONGEST_WAIT_S) if rumbling else None)
        return None
