"""The Sony pads that we can read, by their USB product IDs. The udev rules file lists the same IDs."""

from typing import NamedTuple

from ds4input.pads.backend import Device, Link
from ds4input.pads.sony import dualsense, dualshock4
from ds4input.pads.sony.report import Codec, RumbleMode

SONY = 0x054C  # the USB vendor ID
DUALSHOCK_V1 = 0x05C4  # clones most often claim this ID
DUALSENSE = 0x0CE6
DUALSENSE_EDGE = 0x0DF2


class Model(NamedTuple):
    """One model of pad: the name that the user sees, and the codec for its reports."""

    name: str
    codec: Codec
    rumble_mode: RumbleMode = RumbleMode.CLASSIC  # as long as its firmware is not known


MODELS = {
    DUALSHOCK_V1: Model("DualShock 4 v1", dualshock4),
    0x09CC: Model("DualShock 4 v2", dualshock4),
    0x0BA0: Model("DualShock 4 dongle", dualshock4),
    DUALSENSE: Model("DualSense", dualsense),
    DUALSENSE_EDGE: Model("DualSense Edge", dualsense, RumbleMode.IMPROVED),
}


def sony_device(product_id: int, link: Link, path: bytes, serial: str | None) -> Device:
    """Describe a pad that a library has found. Its product ID must be one of `MODELS`."""
    may_be_virtual = product_id == DUALSHOCK_V1 and link is not Link.BLUETOOTH
    return Device(MODELS[product_id].name, link, path, serial or "", SONY, product_id, may_be_virtual=may_be_virtual)
