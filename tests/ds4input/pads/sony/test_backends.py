"""The two backends, each over a synthetic HID library. pydualsense itself is the real one."""

import ctypes
import sys
import threading
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from ds4input.pads import Device, load_backend
from ds4input.pads.backend import Feedback, Link
from ds4input.pads.sony import dualsense, features, via_hidapi
from tests.ds4input.pads.sony.reports import calibration_report, checksummed, firmware_report, input_report

FEEDBACK = Feedback(weak=0x11, strong=0xEE, light=(0xA1, 0xB2, 0xC3))


def hidapi_backend(monkeypatch, listing, handle=None):
    """`listing` has each device's path, product ID and bus type."""
    infos = [{"path": path, "product_id": product, "bus_type": bus} for path, product, bus in listing]
    library = SimpleNamespace(enumerate=lambda vendor, product: infos, device=lambda: handle, __file__="hid.so")
    monkeypatch.setitem(sys.modules, "hidraw", library)
    return load_backend("hidapi")


@pytest.fixture
def pydualsense_backend(monkeypatch):
    """Loads pydualsense afresh over one device, and forgets it afterwards so that no other test gets this copy."""

    def forget():
        for name in list(sys.modules):
            if name.partition(".")[0] == "pydualsense":
                del sys.modules[name]

    def load(*handles):
        """Each opening gives the next handle, and fails if there is none."""
        unopened = list(handles)

        class HidDevice:
            def __new__(cls, path):
                if not unopened:
                    raise OSError("Could not open connection to device.")
                return unopened.pop(0)

        info = SimpleNamespace(path=b"pad", product_id=0x0CE6, serial_number=None)
        library = SimpleNamespace(enumerate=lambda vendor_id: [info], Device=HidDevice)
        monkeypatch.setitem(sys.modules, "hidapi", library)
        return load_backend("pydualsense")

    forget()
    yield load
    forget()


def test_hidapi_lists_each_known_pad_once_with_cables_first(monkeypatch):
    listing = [(b"a", 0x05C4, 2), (b"b", 0x0CE6, 1), (b"b", 0x0CE6, 1), (b"c", 0x0268, 1)]
    assert hidapi_backend(monkeypatch, listing).devices() == [
        Device("DualSense", Link.USB, b"b", "", 0x054C, 0x0CE6),
        Device("DualShock 4 v1", Link.BLUETOOTH, b"a", "", 0x054C, 0x05C4),
    ]


def test_hidapi_sets_up_a_dualsenses_light_once_before_the_first_colour(monkeypatch):
    written = []
    handle = SimpleNamespace(open_path=lambda path: None, get_feature_report=lambda *_: [], write=written.append)
    backend = hidapi_backend(monkeypatch, [(b"pad", 0x0CE6, 1)], handle)
    pad = backend.open(backend.devices()[0])
    for feedback in (Feedback(weak=1), FEEDBACK, FEEDBACK):
        pad.send(feedback)
    light_setup_and_red = [(report[42], report[45]) for report in written]
    assert light_setup_and_red == [(0, 0), (2, 0), (0, 0xA1), (0, 0xA1)]


# pydualsense uses the two-byte Bluetooth header, which puts each field one byte later than on USB.
@pytest.mark.parametrize(("link", "motors_at", "colour_at"), [(Link.USB, 3, 45), (Link.BLUETOOTH, 4, 46)])
def test_pydualsense_reads_motion_and_drives_each_motor_and_the_light(pydualsense_backend, link, motors_at, colour_at):
    written = []
    calibration = calibration_report(0x05, accel_limits=(6000, -6000) * 3)
    fields = {"gyro": (160, 0, -320), "accel": (-3000, 6000, 0), "triggers": (3, 250), "fingers": (5, 1, 32, 0) * 2}
    handle = SimpleNamespace(
        read=lambda size, timeout_ms: input_report(dualsense, link, **fields),
        get_feature_report=lambda report_id, size: calibration[1 : 1 + size],
        write=written.append,
        close=lambda: None,
    )
    backend = pydualsense_backend(handle)
    with closing(backend.open(backend.devices()[0], start_ms=70)) as pad:
        sample = pad.read()
        pad.send(FEEDBACK)
    assert (sample.t_ms, sample.accel, sample.gyro) == (70, (-0.5, 1, 0), (10, 0, -20))
    assert (sample.triggers, sample.touches[0]) == ((3, 250), (5, 1, 2))
    _light_setup, report = written
    assert report[motors_at : motors_at + 2] == b"\x11\xee"
    assert report[colour_at : colour_at + 3] == b"\xa1\xb2\xc3"


@pytest.mark.parametrize(("link", "body_at"), [(Link.USB, 1), (Link.BLUETOOTH, 2)])
def test_pydualsense_rumbles_in_the_improved_mode_on_later_firmware(pydualsense_backend, link, body_at):
    written = []
    answers = {b"\x05": calibration_report(0x05), b"\x20": firmware_report(0x0300)}
    handle = SimpleNamespace(
        read=lambda size, timeout_ms: input_report(dualsense, link),
        get_feature_report=lambda report_id, size: answers[report_id][1:],
        write=written.append,
    )
    backend = pydualsense_backend(handle)
    pad = backend.open(backend.devices()[0])
    pad.read()
    pad.send(Feedback(strong=200))
    (report,) = written
    assert (report[body_at] & 0x03, report[body_at + 38] & 0x04, report[body_at + 3]) == (0x02, 0x04, 200)
    assert link is Link.USB or report == checksummed(0xA2, report[:74])


def test_pydualsense_never_has_two_calls_at_once_on_one_handle(pydualsense_backend, monkeypatch):
    monkeypatch.setattr(features, "PROMPT_S", 0.01)
    calls = []
    reading, read_may_end, request_may_end, closed = (threading.Event() for _ in range(4))

    def read(size, timeout_ms):
        if calls:  # the first read only shows the link
            reading.set()
            assert read_may_end.wait(20)
        calls.append("read")
        return input_report(dualsense, Link.USB)

    def get_feature_report(report_id, size):
        assert request_may_end.wait(20)
        return b""

    main = SimpleNamespace(read=read, write=lambda report: calls.append("write"), close=closed.set)
    second = SimpleNamespace(get_feature_report=get_feature_report, close=lambda: calls.append("close second"))
    backend = pydualsense_backend(main, second)
    pad = backend.open(backend.devices()[0])
    pad.read()
    reader = threading.Thread(target=pad.read)
    writer = threading.Thread(target=pad.send, args=[Feedback(weak=1)])
    reader.start()
    assert reading.wait(20)
    writer.start()
    writer.join(0.2)  # time enough to write, if it did not wait its turn
    read_may_end.set()
    reader.join()
    writer.join()
    pad.close()
    request_may_end.set()
    assert closed.wait(20)
    assert calls == ["read", "read", "write", "close second"]


def test_on_macos_hidapi_is_started_and_then_told_to_share_pads(monkeypatch):
    calls = []
    library = SimpleNamespace(hid_init=lambda: calls.append("init"), hid_darwin_set_open_exclusive=calls.append)
    monkeypatch.setattr(via_hidapi, "_MACOS", True)
    monkeypatch.setattr(ctypes, "CDLL", {"hid.so": library}.get)
    hidapi_backend(monkeypatch, [])
    assert calls == ["init", 0]
    del library.hid_darwin_set_open_exclusive  # an older build
    assert hidapi_backend(monkeypatch, []).devices() == []


def test_pydualsense_without_its_system_library_names_the_package(cli, monkeypatch):
    Path("hidapi.py").write_text("raise OSError('Could not find any hidapi library')")
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()))
    package = "--force-reinstall pydualsense" if sys.platform == "win32" else "libhidapi-hidraw0"
    assert package in cli("monitor", "--json", "--backend", "pydualsense", status=1).stderr
