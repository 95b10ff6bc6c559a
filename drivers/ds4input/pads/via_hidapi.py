"""The default transport: PyPI's `hidapi`."""

import importlib.util
from contextlib import suppress
from typing import Any

from ds4input.errors import InputError
from ds4input.pads.report import Codec, Feedback, Link
from ds4input.pads.transport import MODELS, SONY, Device

_BUS_TYPES = {1: Link.USB, 2: Link.BLUETOOTH}
_LONGEST_REPORT = 547


class HidapiBackend:
    def __init__(self) -> None:
        self._hid = _import_hidapi()

    def devices(self) -> list[Device]:
        found = {
            info["path"]: Device(
                info["path"],
                info["product_id"],
                _BUS_TYPES.get(info.get("bus_type"), Link.UNKNOWN),
                info.get("serial_number") or "",
            )
            for info in self._hid.enumerate(SONY, 0)
            if info["product_id"] in MODELS
        }
        # A pad can be on both links at once. The cable is the quicker.
        return sorted(found.values(), key=lambda device: (device.link is Link.BLUETOOTH, device.path))

    def open(self, device: Device) -> "HidapiTransport":
        handle = self._hid.device()
        try:
            handle.open_path(device.path)
        except OSError as error:
            reason = str(error)  # only ever "open failed"
            with suppress(OSError, ValueError, AttributeError):
                reason = handle.error() or reason
            raise OSError(reason) from None
        return HidapiTransport(handle, device.model.codec)


class HidapiTransport:
    def __init__(self, handle: Any, codec: Codec) -> None:
        self._handle = handle
        self._codec = codec
        self._lit = False

    def read(self, timeout_ms: int) -> bytes:
        return bytes(self._handle.read(_LONGEST_REPORT, timeout_ms))

    def feature(self, report_id: int, size: int) -> bytes:
        return bytes(self._handle.get_feature_report(report_id, size))

    def send(self, feedback: Feedback, link: Link) -> None:
        if feedback.light and not self._lit:
            self._lit = True
            for report in self._codec.claim_light(link):
                self._handle.write(report)
        self._handle.write(self._codec.encode(feedback, link))

    def close(self) -> None:
        self._handle.close()


def _import_hidapi() -> Any:
    """On Linux the wheel's `hid` is libusb, which cannot see Bluetooth, so `hidraw` comes first."""
    for name in ("hidraw", "hid"):
        with suppress(ImportError, OSError):
            if hasattr(module := importlib.import_module(name), "device"):
                return module
    if importlib.util.find_spec("hid"):  # another project's, which may not even import
        raise InputError("the wrong `hid` package hides hidapi: run `pip uninstall hid` and `pip install hidapi`")
    raise InputError("hidapi is not installed: run `pip install hidapi`")
