"""What each HID library must offer, so that the rest of this package need not know which is in use."""

from typing import Protocol

from ds4input.pads.backend import Feedback, Link
from ds4input.pads.sony.report import RumbleMode


class Transport(Protocol):
    """Moves reports to and from one pad, through some HID library. Its methods raise OSError once the pad has gone.

    `read`, `feature` and `write` may each be called on a thread of its own, and at the same time.
    """

    def read(self, timeout_ms: int) -> bytes:
        """Return the next input report, or no bytes if none came in time."""

    def feature(self, report_id: int, size: int) -> bytes:
        """Ask the pad for a feature report. The size and the answer both include the ID. This can take seconds."""

    def encode(self, feedback: Feedback, link: Link, rumble_mode: RumbleMode) -> bytes:
        """Build the output report that sets the motors and the light."""

    def write(self, report: bytes) -> None:
        """Send an output report."""

    def close(self) -> None:
        """Release the pad. No other call may be in progress."""
