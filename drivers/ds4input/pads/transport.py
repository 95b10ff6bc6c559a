"""What a way of reaching pads must offer, and the pads that we know."""

from typing import NamedTuple, Protocol

from ds4input.errors import InputError
from ds4input.pads import dualsense, dualshock4
from ds4input.pads.report import Codec, Feedback, Link

SONY = 0x054C
BACKENDS = ("hidapi", "pydualsense")
HOW_TO_CONNECT = "plug in a cable, or hold Share + PS until the light flashes and pair it"


class Model(NamedTuple):
    name: str
    codec: Codec


MODELS = {
    0x05C4: Model("DualShock 4 v1", dualshock4),
    0x09CC: Model("DualShock 4 v2", dualshock4),
    0x0BA0: Model("DualShock 4 dongle", dualshock4),
    0x0CE6: Model("DualSense", dualsense),
    0x0DF2: Model("DualSense Edge", dualsense),
}


class Device(NamedTuple):
    """A pad that is present."""

    path: bytes
    product: int
    link: Link
    serial: str

    @property
    def model(self) -> Model:
        return MODELS[self.product]


class Transport(Protocol):
    """An open pad. Its methods raise OSError once the pad has gone."""

    def read(self, timeout_ms: int) -> bytes:
        """One input report, or nothing in time."""

    def feature(self, report_id: int, size: int) -> bytes: ...

    def send(self, feedback: Feedback, link: Link) -> None: ...

    def close(self) -> None: ...


class Backend(Protocol):
    def devices(self) -> list[Device]: ...

    def open(self, device: Device) -> Transport:
        """Raises OSError with the reason."""


def load_backend(name: str) -> Backend:
    """Import the chosen library. Call this on the main thread: hidapi crashes on macOS otherwise."""
    if name == "hidapi":
        from ds4input.pads.via_hidapi import HidapiBackend

        return HidapiBackend()
    if name == "pydualsense":
        from ds4input.pads.via_pydualsense import PydualsenseBackend

        return PydualsenseBackend()
    raise InputError(f"there is no backend {name!r}: choose {' or '.join(BACKENDS)}")
