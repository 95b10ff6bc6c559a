"""The default backend, which reaches all of Sony's pads through PyPI's `hidapi` package."""

import importlib.util
import sys
from contextlib import suppress
from typing import Any

from ds4input.pads.backend import Connection, Device, Feedback, Link
from ds4input.pads.sony.connection import SonyConnection
from ds4input.pads.sony.models import MODELS, SONY, sony_device
from ds4input.pads.sony.report import Codec, RumbleMode
from ds4input.shared.errors import BackendError
from ds4input.shared.shell import pip_command

_LINKS_BY_BUS_TYPE = {1: Link.USB, 2: Link.BLUETOOTH}
_MACOS = sys.platform == "darwin"
_ANY_PRODUCT = 0
_LONGEST_REPORT = 547


class HidapiBackend:
    """Finds and opens Sony's pads with hidapi. Creating one raises BackendError if that library is missing."""

    def __init__(self) -> None:
        self._hid = _import_hidapi()
        if _MACOS:
            # Imported late, because it loads ctypes, which no other system needs here.
            from ds4input.pads.sony.macos import open_pads_shared

            open_pads_shared(self._hid.__file__)

    def devices(self) -> list[Device]:
        by_path = {}  # hidapi can list one path several times
        for info in self._hid.enumerate(SONY, _ANY_PRODUCT):
            if info["product_id"] in MODELS:
                link = _LINKS_BY_BUS_TYPE.get(info.get("bus_type"), Link.UNKNOWN)
                by_path[info["path"]] = sony_device(info["product_id"], link, info["path"], info.get("serial_number"))
        # A pad can be on both links at once. The cable is the quicker, so Bluetooth goes last.
        return sorted(by_path.values(), key=lambda device: (device.link is Link.BLUETOOTH, device.path))

    def open(self, device: Device, start_ms: float = 0) -> Connection:
        handle = self._hid.device()
        try:
            handle.open_path(device.path)
        except OSError as error:
            reason = str(error)  # this is only ever "open failed", so ask the handle for a better one
            with suppress(OSError, ValueError, AttributeError):
                reason = handle.error() or reason
            raise OSError(reason) from None
        transport = HidapiTransport(handle, MODELS[device.product_id].codec)
        return SonyConnection(transport, device, start_ms)


class HidapiTransport:
    """Moves reports through an open hidapi handle. `Transport`, in transport.py, describes its methods."""

    def __init__(self, handle: Any, codec: Codec) -> None:
        self._handle = handle
        self._codec = codec

    def read(self, timeout_ms: int) -> bytes:
        return bytes(self._handle.read(_LONGEST_REPORT, timeout_ms))

    def feature(self, report_id: int, size: int) -> bytes:
        return bytes(self._handle.get_feature_report(report_id, size))

    def encode(self, feedback: Feedback, link: Link, rumble_mode: RumbleMode) -> bytes:
        return self._codec.encode(feedback, link, rumble_mode)

    def write(self, report: bytes) -> None:
        self._handle.write(report)

    def close(self) -> None:
        self._handle.close()


def _import_hidapi() -> Any:
    """Return hidapi's module. On Linux it has two, and `hidraw` is preferred because `hid` cannot see Bluetooth."""
    for name in ("hidraw", "hid"):
        try:
            module = importlib.import_module(name)  # Imported late, because logs and scripts work without it.
        except (ImportError, OSError):
            continue
        if hasattr(module, "device"):
            return module
    install = pip_command("install hidapi")
    if importlib.util.find_spec("hid"):  # another project has a package of that name, which may not even import
        raise BackendError("the wrong `hid` package hides hidapi", f"run {pip_command('uninstall hid')} and {install}")
    raise BackendError("hidapi is not installed", f"run {install}")
