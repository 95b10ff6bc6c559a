"""The backend that reaches a DualSense through the `pydualsense` package.

That library opens the pad and builds the output reports. Two other parts of it are bypassed. It decodes motion
wrongly, so the raw reports go to our own decoder. And its thread blocks on a silent pad, which makes `close` hang,
so that thread is given nothing to do and we read the device ourselves, with a timeout.
"""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ds4input.pads.backend import Connection, Device, Feedback, Link
from ds4input.pads.sony import dualsense
from ds4input.pads.sony.connection import SonyConnection
from ds4input.pads.sony.crc import OUTPUT, with_crc
from ds4input.pads.sony.models import DUALSENSE_EDGE, MODELS, SONY, sony_device
from ds4input.pads.sony.report import BLUETOOTH_SIZE, USB_INPUT_SIZE, RumbleMode
from ds4input.shared.errors import BackendError
from ds4input.shared.shell import pip_command
from ds4input.shared.system import WINDOWS

# pydualsense makes its output reports as long as the input reports.
_OUTPUT_SIZES = {Link.USB: USB_INPUT_SIZE, Link.BLUETOOTH: BLUETOOTH_SIZE}
_HEADER_SIZES = {Link.USB: 1, Link.BLUETOOTH: 2}


class PydualsenseBackend:
    """Finds and opens DualSenses with pydualsense. Creating one raises BackendError if that library cannot load."""

    def __init__(self) -> None:
        self._pydualsense, self._hidapi = _import_libraries()

    def devices(self) -> list[Device]:
        found = {
            sony_device(info.product_id, Link.UNKNOWN, info.path, info.serial_number)
            for info in self._hidapi.enumerate(vendor_id=SONY)
            if info.product_id in MODELS and MODELS[info.product_id].codec is dualsense
        }
        return sorted(found, key=lambda device: device.path)

    def open(self, device: Device, start_ms: float = 0) -> Connection:
        connection_types = self._pydualsense.enums.ConnectionType
        pad = self._pydualsense.pydualsense()
        is_edge = device.product_id == DUALSENSE_EDGE
        # Its own search would take whichever pad it finds last.
        pad._pydualsense__find_device = lambda: (self._hidapi.Device(path=device.path), is_edge)
        # Its own test of the link fails on the short report of a fresh Bluetooth link. `encode` sets the real link.
        pad.determineConnectionType = lambda: connection_types.USB
        # This is the whole job of its thread.
        pad.sendReport = lambda: None
        try:
            pad.init()
        except Exception as error:  # it raises bare Exceptions
            raise OSError(str(error)) from None
        try:
            feature_device = self._hidapi.Device(path=device.path)
        except OSError:  # on macOS, an old hidapi opens a pad only once
            feature_device = None
        names = {Link.USB: connection_types.USB, Link.BLUETOOTH: connection_types.BT}
        transport = PydualsenseTransport(pad, feature_device, names)
        return SonyConnection(transport, device, start_ms)


class PydualsenseTransport:
    """Moves reports through an open pydualsense object. `Transport`, in transport.py, describes its methods.

    The system's hidapi keeps one error message for each handle. In versions 0.13 and 0.14 every call frees it, so
    two calls at once can crash. Reads and writes therefore take turns. A feature request can take seconds, so it
    uses `feature_device`, a second handle, if there is one.
    """

    def __init__(self, pad: Any, feature_device: Any, connection_types: dict[Link, object]) -> None:
        self._pad = pad
        self._feature_device = feature_device
        self._connection_types = connection_types  # the library's own name for each link
        self._in_use = threading.Lock()
        self._next_in_line = threading.Lock()

    def read(self, timeout_ms: int) -> bytes:
        with self._turn():
            return bytes(self._pad.device.read(BLUETOOTH_SIZE, timeout_ms=timeout_ms) or b"")

    def feature(self, report_id: int, size: int) -> bytes:
        id_byte = bytes([report_id])  # this library leaves the ID out of both the size and the answer
        if self._feature_device is not None:
            return id_byte + bytes(self._feature_device.get_feature_report(id_byte, size - 1))
        with self._turn():
            return id_byte + bytes(self._pad.device.get_feature_report(id_byte, size - 1))

    def encode(self, feedback: Feedback, link: Link, rumble_mode: RumbleMode) -> bytes:
        pad = self._pad
        pad.conType = self._connection_types[link]
        pad.output_report_length = _OUTPUT_SIZES[link]
        if feedback.light:
            pad.light.setColorI(*feedback.light)
        report = bytes(pad.prepareReport())
        header = report[: _HEADER_SIZES[link]]
        body = bytearray(report[len(header) :])
        dualsense.set_rumble(body, feedback, rumble_mode)  # the library knows only the classic mode
        if link is Link.BLUETOOTH:
            return with_crc(OUTPUT, header + body)
        return header + body

    def write(self, report: bytes) -> None:
        with self._turn():
            self._pad.writeReport(report)

    def close(self) -> None:
        if self._feature_device is not None:
            self._feature_device.close()
        self._pad.close()

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Use the handle alone. With one lock, the reader could take it back at once each time, and starve a write."""
        with self._next_in_line:
            self._in_use.acquire()
        try:
            yield
        finally:
            self._in_use.release()


def _import_libraries() -> tuple[Any, Any]:
    """Return the modules `pydualsense` and `hidapi`. The latter is its own HID library, not the default backend's."""
    # Importing pydualsense sends all logging to standard error, so the root logger is put back afterwards.
    root_logger = logging.getLogger()
    handlers = root_logger.handlers[:]
    level = root_logger.level
    try:
        # Imported late, because it is optional. It comes first, because on Windows it tells hidapi where its DLL is.
        import pydualsense  # noqa: I001

        # Imported late, with it.
        import hidapi
    except OSError:
        fault, remedy = _explain_missing_hidapi()
        raise BackendError(fault, f"{remedy}, or leave out --backend") from None
    except ImportError:
        raise BackendError("pydualsense is not installed", f"run {pip_command('install pydualsense')}") from None
    finally:
        root_logger.handlers[:] = handlers
        root_logger.setLevel(level)
    return pydualsense, hidapi


def _explain_missing_hidapi() -> tuple[str, str]:
    """The fault and its remedy."""
    if WINDOWS:  # there, the package brings the library with it
        return "pydualsense cannot load its hidapi.dll", f"run {pip_command('install --force-reinstall pydualsense')}"
    return (
        "pydualsense needs the system's hidapi library",
        "install libhidapi-hidraw0 (Debian, Ubuntu) or hidapi (Fedora, Arch, Homebrew)",
    )
