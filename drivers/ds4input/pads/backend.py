"""What a backend must offer. A backend is one way of reaching pads, such as a library or a network protocol.

A `Backend` lists the pads that are present as `Device`s, and opens one as a `Connection`. A connection yields
finished samples and takes `Feedback`, so no code that uses it needs to know how a pad encodes either.
A backend whose pads are not attached to this computer is an `Adviser` too, since advice about cables would be wrong.
"""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

if TYPE_CHECKING:
    from ds4input.sample import Sample

Colour = tuple[int, int, int]  # red, green and blue, each from 0 to 255

SILENCE_S = 0.7  # a lost Bluetooth link may give no error, so a pad that stops sending for this long has gone


class Link(Enum):
    """How a pad is attached. The values are shown to the user."""

    UNKNOWN = "unknown link"
    USB = "USB"
    BLUETOOTH = "Bluetooth"
    NETWORK = "network"


class Device(NamedTuple):
    """A pad that a backend has found, and can be asked to open."""

    name: str  # of its model, such as "DualShock 4 v2"
    link: Link
    path: bytes  # where the backend finds it
    serial: str  # recognises the pad when it is plugged in again; empty if it has none
    vendor_id: int = 0  # the two numbers that identify its model; zero if the backend has none
    product_id: int = 0
    silence_s: float = SILENCE_S  # longer for a link that stalls
    may_be_virtual: bool = False  # programs such as DS4Windows make pads that look like this one, to copy a real one


class Feedback(NamedTuple):
    """What a pad's two rumble motors and its light should be doing."""

    weak: int = 0  # from 0 to 255
    strong: int = 0
    light: Colour | None = None  # None leaves the light as it is


class Connection(Protocol):
    """One open pad. One thread reads and closes it, and another may call `send` during a read."""

    @property
    def link(self) -> Link:
        """How the pad is attached. Once samples have come, this may be known where the device's link was not."""

    @property
    def calibrated(self) -> bool:
        """Whether the samples are corrected by the pad's own factory calibration."""

    @property
    def corrupt(self) -> int:
        """How many damaged messages from the pad have been dropped."""

    def read(self) -> "Sample | None":
        """Wait a fraction of a second for the next sample, and return None if none came.

        Raises OSError once the pad has gone. Like a file, it may raise ValueError if it has been closed.
        """

    def ask_address(self) -> str | None:
        """Return the address that the pad gives for itself, "" if it gives none, or None if it has yet to answer.

        The reading thread calls this until it has an answer. It waits for no more than a moment.
        """

    def send(self, feedback: Feedback) -> None:
        """Set the motors and the light. A failure is ignored, since a pad that takes no output can still steer."""

    def close(self) -> None:
        """Release the pad, whether or not it is still there."""


class Backend(Protocol):
    """Finds and opens pads of one kind. One thread calls its methods, while others read the pads that are open."""

    def devices(self) -> list[Device]:
        """List the pads that are present now, with the one to prefer first."""

    def open(self, device: Device, start_ms: float = 0) -> Connection:
        """Open a pad, whose first sample will be stamped `start_ms`. Raises OSError with the reason if it cannot."""


class Trouble(Enum):
    """What can be wrong with a pad that a backend has listed."""

    CANNOT_OPEN = auto()
    CANNOT_READ = auto()
    SILENT = auto()
    NO_MOTION = auto()
    FROZEN = auto()  # its accelerometer always reads the same
    CORRUPT = auto()


class Advice(NamedTuple):
    """Something that is wrong, and what the user can do about it."""

    fault: str  # a short clause with no full stop, so that it can begin a longer message
    remedy: str  # whole sentences, on one line or several


@runtime_checkable
class Adviser(Protocol):
    """What a backend adds if the usual advice, which is for pads on USB and Bluetooth, does not fit all its pads."""

    @property
    def finds_local_pads(self) -> bool:
        """Whether it lists the pads on USB and Bluetooth as well, so that the usual advice still has a place."""

    def search_advice(self) -> Advice | None:
        """Say what went wrong in the last call of `devices`, if anything did. This must not wait."""

    def pad_advice(self, device: Device, trouble: Trouble) -> Advice | None:
        """Say what a trouble means for this pad, or return None if the usual advice fits."""
