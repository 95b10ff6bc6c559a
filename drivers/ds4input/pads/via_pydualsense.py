"""The second transport for a DualSense: pydualsense makes the connection and the output reports.

Its motion fields are wrong, so its raw reports go to our decoder. Its own thread blocks on a silent pad and
then hangs `close`, so that thread is given nothing to do and our reader reads the device, with a timeout.
"""

import logging
from typing import Any

from ds4input.errors import InputError
from ds4input.pads import dualsense
from ds4input.pads.report import Feedback, Link
from ds4input.pads.transport import MODELS, SONY, Device

_EDGE = 0x0DF2
_REPORT_SIZES = {Link.USB: 64, Link.BLUETOOTH: 78}


class PydualsenseBackend:
    def __init__(self) -> None:
        root = logging.getLogger()
        handlers, level = root.handlers[:], root.level
        try:
            import pydualsense  # first: on Windows it tells hidapi where its DLL is

            self._library = pydualsense
            import hidapi

            self._hidapi = hidapi
        except OSError:
            raise InputError(
                "pydualsense needs the system's hidapi library: install libhidapi-hidraw0 (Debian, Ubuntu) "
                "or hidapi (Fedora, Arch, Homebrew), or leave out --backend"
            ) from None
        except ImportError:
            raise InputError("pydualsense is not installed: run `pip install pydualsense`") from None
        finally:  # its import sends all logging to standard error
            root.handlers[:] = handlers
            root.setLevel(level)

    def devices(self) -> list[Device]:
        found = {
            Device(info.path, info.product_id, Link.UNKNOWN, info.serial_number or "")
            for info in self._hidapi.enumerate(vendor_id=SONY)
            if info.product_id in MODELS and MODELS[info.product_id].codec is dualsense
        }
        return sorted(found, key=lambda device: device.path)

    def open(self, device: Device) -> "PydualsenseTransport":
        links = self._library.enums.ConnectionType
        pad = self._library.pydualsense()
        # Left alone, it takes whichever pad it finds last, and fails on a fresh Bluetooth link's short report.
        pad._pydualsense__find_device = lambda: (
            self._hidapi.Device(path=device.path),
            device.product == _EDGE,
        )
        pad.determineConnectionType = lambda: links.USB
        pad.sendReport = lambda: None
        try:
            pad.init()
        except Exception as error:  # it raises bare Exceptions
            raise OSError(str(error)) from None
        return PydualsenseTransport(pad, {Link.USB: links.USB, Link.BLUETOOTH: links.BT})


class PydualsenseTransport:
    def __init__(self, pad: Any, links: dict[Link, object]) -> None:
        self._pad = pad
        self._links = links

    def read(self, timeout_ms: int) -> bytes:
        return bytes(self._pad.device.read(max(_REPORT_SIZES.values()), timeout_ms=timeout_ms) or b"")

    def feature(self, report_id: int, size: int) -> bytes:
        name = bytes([report_id])  # its sizes and results leave the ID out
        return name + bytes(self._pad.device.get_feature_report(name, size - 1))

    def send(self, feedback: Feedback, link: Link) -> None:
        pad = self._pad
        pad.conType, pad.output_report_length = self._links[link], _REPORT_SIZES[link]
        pad.setRightMotor(feedback.weak)
        pad.setLeftMotor(feedback.strong)
        if feedback.light:
            pad.light.setColorI(*feedback.light)
        pad.writeReport(pad.prepareReport())

    def close(self) -> None:
        self._pad.close()
