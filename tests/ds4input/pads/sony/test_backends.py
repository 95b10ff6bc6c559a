"""The two backends, each over a synthetic HID library. pydualsense itself is the real one."""

import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from ds4input.pads import Device, load_backend
from ds4input.pads.backend import Feedback, Link
from ds4input.pads.sony import dualsense
from tests.ds4input.pads.sony.reports import calibration_report, input_report

FEEDBACK = Feedback(weak=0x11, strong=0xEE, light=(0xA1, 0xB2, 0xC3))


def hidapi_backend(monkeypatch, listing, handle=None):
    """`listing` has each device's path, product ID and bus type."""
    infos = [{"path": path, "product_id": product, "bus_type": bus} for path, product, bus in listing]
    library = SimpleNamespace(enumerate=lambda vendor, product: infos, device=lambda: handle)
    monkeypatch.setitem(sys.modules, "hidraw", library)
    return load_backend("hidapi")


@pytest.fixture
def pydualsense_backend(monkeypatch):
    """Loads pydualsense afresh over one device, and forgets it afterwards so that no other test gets this copy."""

    def forget():
        for name in list(sys.modules):
            if name.partition(".")[0] == "pydualsense":
                del sys.modules[name]

    def load(handle):
        class HidDevice:
            def __new__(cls, path):
                return handle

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
    handle = SimpleNamespace(
        read=lambda size, timeout_ms: input_report(dualsense, link, gyro=(160, 0, -320), accel=(-3000, 6000, 0)),
        get_feature_report=lambda report_id, size: calibration[1 : 1 + size],
        write=written.append,
        close=lambda: None,
    )
    backend = pydualsense_backend(handle)
    with closing(backend.open(backend.devices()[0], start_ms=70)) as pad:
        sample = pad.read()
        pad.send(FEEDBACK)
    assert (sample.t_ms, sample.accel, sample.gyro) == (70, (-0.5, 1, 0), (10, 0, -20))
    (report,) = written
    assert report[motors_at : motors_at + 2] == b"\x11\xee"
    assert report[colour_at : colour_at + 3] == b"\xa1\xb2\xc3"


def test_pydualsense_without_its_system_library_names_the_package(cli, monkeypatch):
    Path("hidapi.py").write_text("raise OSError('Could not find any hidapi library')")
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()))
    package = "--force-reinstall pydualsense" if sys.platform == "win32" else "libhidapi-hidraw0"
    assert package in cli("monitor", "--json", "--backend", "pydualsense", status=1).stderr
