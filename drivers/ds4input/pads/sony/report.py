"""What the reports of the DualShock 4 and the DualSense have in common, and what a codec for either must offer.

Throughout this package, offsets count the report's ID as byte 0.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, Protocol

from ds4input.pads.backend import Feedback, Link
from ds4input.sample import Touch

# The input report with this ID is the full one on USB. On a fresh Bluetooth link it is a short one, without motion.
BASIC_INPUT_ID = 0x01
USB_INPUT_SIZE = 64
SHORT_INPUT_SIZE = 10
BLUETOOTH_SIZE = 78  # of the usual input report, and of the output report

LOW_NIBBLE = 0x0F
_ADDRESS_SIZE = 6

# The three button bytes, read as one number. Its low nibble is the d-pad's direction, or 8 or more for none.
_DPAD = ("up", "up right", "right", "down right", "down", "down left", "left", "up left")
_FIRST_BUTTON_BIT = 4
_BUTTONS = (
    *("square", "cross", "circle", "triangle"),
    *("l1", "r1", "l2", "r2", "share", "options", "l3", "r3"),
    *("ps", "touchpad", "mute", None, "fn_left", "fn_right", "paddle_left", "paddle_right"),
)
DUALSHOCK_BUTTON_MASK = 0x3FFFF  # in the DualShock 4's layout the top six bits are a counter, not buttons

_SHORT_STICKS = slice(1, 5)
_SHORT_BUTTONS = slice(5, 8)
_SHORT_TRIGGERS = slice(8, 10)

# A finger is four bytes. The first is its ID, and the others are 12 bits of x and then 12 of y.
_FINGER_SIZE = 4
_LIFTED = 0x80  # in the first byte
_COORDINATE_RANGE = 1 << 12
NO_FINGERS = bytes([_LIFTED, 0, 0, 0]) * 2


class RumbleMode(Enum):
    """How a pad is asked to rumble. A DualSense has no motors, and has two ways of imitating them."""

    CLASSIC = auto()  # every pad takes this
    CLASSIC_HALVED = auto()  # the same for a DualSense with early firmware, which overdoes it
    IMPROVED = auto()  # for later firmware, and the Edge


class Report(NamedTuple):
    """The fields of one input report, still in the pad's own units."""

    link: Link  # the link that a report of this form belongs to
    sticks: bytes  # left x, y, right x, y, with the centre at 128
    buttons: frozenset[str]
    triggers: bytes  # L2 and R2
    ticks: int | None = None  # the pad's clock
    motion: Sequence[int] = (0,) * 6  # gyro x, y, z, then accelerometer x, y, z
    battery: int | None = None  # percent
    charging: bool = False
    fingers: bytes = NO_FINGERS
    has_touch_scan: bool = True  # a DualShock 4 does not scan its touchpad for every report

    @property
    def touch(self) -> bytes:
        """The coordinates of both fingers, as `Sample.touch` has them."""
        return self.fingers[1:_FINGER_SIZE] + self.fingers[_FINGER_SIZE + 1 :]


class Codec(Protocol):
    """Reads and writes the reports of one family of pads, with no I/O.

    The modules `dualshock4` and `dualsense` are the two codecs.
    """

    TICK_MS: float  # the length of one tick of the pad's clock
    TICK_WRAP: int  # the count at which that clock goes back to zero
    LIGHT_ANIMATION_MS: int  # for how long a pad that is switched on over Bluetooth may ignore colours
    CLONES_RUMBLE_ONLY_WITH_LIGHT: bool  # some ignore a report that sets the motors and not the light

    @property
    def CRC_REPORT_SIZES(self) -> Mapping[int, int]:
        """The size of each input report that ends in a checksum, by its ID. Windows adds padding after it."""

    @property
    def ADDRESS_REPORTS(self) -> Sequence[tuple[int, int]]:
        """The ID and the size of each feature report that may give the pad's Bluetooth address over a cable."""

    def calibration_reports(self, link: Link) -> list[tuple[int, int]]:
        """List the ID and the size of each feature report that may hold the calibration, best first."""

    def decode(self, data: bytes, link: Link) -> Report | None:
        """Read the fields of an input report. Return None if it does not hold the pad's state."""

    def encode(self, feedback: Feedback, link: Link, rumble_mode: RumbleMode = RumbleMode.CLASSIC) -> bytes:
        """Build the output report that sets the motors and the light."""

    def light_setup_reports(self, link: Link) -> list[bytes]:
        """List the output reports that must be sent once, before the first colour."""

    def light_reset_reports(self, link: Link) -> list[bytes]:
        """List the output reports that take the light back when its start-up animation is over."""


@lru_cache(maxsize=256)
def button_names(bits: int) -> frozenset[str]:
    """Name the buttons that are held, given the three button bytes as a little-endian number."""
    names = []
    direction = bits & LOW_NIBBLE
    if direction < len(_DPAD):
        names += _DPAD[direction].split()
    for bit, name in enumerate(_BUTTONS, _FIRST_BUTTON_BIT):
        if name is not None and bits & (1 << bit):
            names.append(name)
    return frozenset(names)


@lru_cache(maxsize=1)
def fingers_down(fingers: bytes) -> tuple[Touch, ...]:
    """List the fingers that are on the touchpad, given the eight bytes of both."""
    touches = []
    for finger in (fingers[:_FINGER_SIZE], fingers[_FINGER_SIZE:]):
        is_blank = not any(finger)  # as a pad without a touchpad leaves it
        if not is_blank and not finger[0] & _LIFTED:
            y, x = divmod(int.from_bytes(finger[1:], "little"), _COORDINATE_RANGE)
            touches.append(Touch(finger[0], x, y))
    return tuple(touches)


def decode_short_report(data: bytes) -> Report | None:
    """Read the report of sticks, buttons and triggers alone that both families send on a fresh Bluetooth link."""
    if len(data) < SHORT_INPUT_SIZE:
        return None
    bits = int.from_bytes(data[_SHORT_BUTTONS], "little") & DUALSHOCK_BUTTON_MASK
    return Report(Link.BLUETOOTH, data[_SHORT_STICKS], button_names(bits), data[_SHORT_TRIGGERS], has_touch_scan=False)


def address_in(feature_report: bytes) -> str:
    """Read one of the `ADDRESS_REPORTS`, which start with the address, last byte first. Return "" if it has none."""
    address = feature_report[1 : 1 + _ADDRESS_SIZE]
    is_filler = len(set(address)) <= 1
    return "" if len(address) < _ADDRESS_SIZE or is_filler else address[::-1].hex(":")


def battery_percent(level: int) -> int:
    """The pads report their charge in steps of ten percent. Return the middle of the step."""
    return min(10 * level + 5, 100)
