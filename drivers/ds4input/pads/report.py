"""What the two pad families' HID reports have in common. Offsets count the report ID as byte 0."""

import zlib
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple, Protocol

# A Bluetooth report's CRC also covers one byte that tells its direction.
INPUT, OUTPUT, FEATURE = b"\xa1", b"\xa2", b"\xa3"

_HAT = ("up", "up right", "right", "down right", "down", "down left", "left", "up left")
_BUTTON_BITS = (
    *("square", "cross", "circle", "triangle"),
    *("l1", "r1", "l2", "r2", "share", "options", "l3", "r3"),
    *("ps", "touchpad", "mute", None, "fn_left", "fn_right", "paddle_left", "paddle_right"),
)

Colour = tuple[int, int, int]


class Link(Enum):
    UNKNOWN = "unknown link"
    USB = "USB"
    BLUETOOTH = "Bluetooth"


class Report(NamedTuple):
    """An input report, in the pad's own units."""

    link: Link
    sticks: bytes
    buttons: frozenset[str]
    ticks: int = 0
    motion: Sequence[int] = (0,) * 6  # gyro x, y, z, then accelerometer x, y, z
    battery: int | None = None
    charging: bool = False
    touch: bytes = bytes(6)


class Feedback(NamedTuple):
    """What the pad should do. A light of None leaves the light bar as it is."""

    weak: int = 0
    strong: int = 0
    light: Colour | None = None


class Codec(Protocol):
    """A pad family. The `dualshock4` and `dualsense` modules are the two."""

    TICK_MS: float
    TICK_WRAP: int

    @property
    def CHECKED_SIZES(self) -> Mapping[int, int]:
        """The size of each input report that ends in a CRC, by its ID. Windows pads what follows."""

    def calibration_reports(self, link: Link) -> list[tuple[int, int]]:
        """The ID and size of each feature report that may hold the calibration, best first."""

    def decode(self, data: bytes, link: Link) -> Report | None:
        """None for a report that holds no pad state."""

    def encode(self, feedback: Feedback, link: Link) -> bytes: ...

    def claim_light(self, link: Link) -> list[bytes]:
        """What must be sent before the first colour."""


def crc_matches(direction: bytes, report: bytes) -> bool:
    return report == sealed(direction, report)


def sealed(direction: bytes, report: bytes | bytearray) -> bytes:
    """The report with its last four bytes replaced by its CRC."""
    body = bytes(report[:-4])
    return body + zlib.crc32(direction + body).to_bytes(4, "little")


@lru_cache(maxsize=256)
def buttons(bits: int) -> frozenset[str]:
    """Name the three button bytes: a hat in the low nibble, then a bit each."""
    hat = _HAT[bits & 15].split() if bits & 15 < len(_HAT) else []
    return frozenset(hat + [name for bit, name in enumerate(_BUTTON_BITS, 4) if name and bits >> bit & 1])


def reduced(data: bytes) -> Report | None:
    """The 10-byte report without motion that both families send on a fresh Bluetooth link."""
    if len(data) < 10:
        return None
    return Report(Link.BLUETOOTH, data[1:5], buttons(int.from_bytes(data[5:8], "little") & 0x3FFFF))


def battery_percent(level: int) -> int:
    return min(10 * level + 5, 100)
