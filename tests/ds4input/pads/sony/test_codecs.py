"""Where each field of a report is, on synthetic reports, so that these tests need no captures."""

import pytest

from ds4input.pads.backend import Feedback, Link
from ds4input.pads.sony import dualsense, dualshock4
from tests.ds4input.pads.sony.reports import checksummed, input_report

either_codec = pytest.mark.parametrize("codec", [dualshock4, dualsense], ids=["dualshock4", "dualsense"])
either_link = pytest.mark.parametrize("link", [Link.USB, Link.BLUETOOTH], ids=["usb", "bluetooth"])

FEEDBACK = Feedback(weak=0x11, strong=0xEE, light=(0xA1, 0xB2, 0xC3))


def decode(codec, link, **fields):
    return codec.decode(input_report(codec, link, **fields), link)


def output_report(link, usb_size, fields):
    """Zeros, but for the hexadecimal bytes given at each offset. A Bluetooth report has 78 bytes, with its checksum."""
    report = bytearray(usb_size if link is Link.USB else 74)
    for offset, text in fields.items():
        values = bytes.fromhex(text)
        report[offset : offset + len(values)] = values
    return bytes(report) if link is Link.USB else checksummed(0xA2, report)


@either_codec
@either_link
def test_motion_is_signed_and_the_gyro_comes_first(codec, link):
    report = decode(codec, link, gyro=(-1, -300, -32768), accel=(-4, -8192, -600))
    assert list(report.motion) == [-1, -300, -32768, -4, -8192, -600]


@either_codec
@either_link
def test_sticks_and_fingers(codec, link):
    report = decode(codec, link, sticks=(1, 2, 254, 255), fingers=(0x05, 11, 12, 13, 0x86, 21, 22, 23))
    assert list(report.sticks) == [1, 2, 254, 255]
    assert list(report.touch) == [11, 12, 13, 21, 22, 23]


@either_link
@pytest.mark.parametrize(("codec", "ticks"), [(dualshock4, 0xFEDC), (dualsense, 0xFEDCBA98)])
def test_the_clock_is_unsigned(codec, link, ticks):
    assert decode(codec, link, clock=ticks).ticks == ticks


@either_codec
@either_link
def test_each_button_has_its_bit(codec, link):
    def held(*buttons):
        return decode(codec, link, buttons=buttons).buttons

    for bit, name in enumerate(["square", "cross", "circle", "triangle"], 4):
        assert held(8 | 1 << bit, 0, 0) == {name}
    for bit, name in enumerate(["l1", "r1", "l2", "r2", "share", "options", "l3", "r3"]):
        assert held(8, 1 << bit, 0) == {name}
    for bit, name in enumerate(["ps", "touchpad"]):
        assert held(8, 0, 1 << bit) == {name}
    for hat, names in enumerate(["up", "up right", "right", "right down", "down", "down left", "left", "left up", ""]):
        assert held(hat, 0, 0) == set(names.split())


def test_the_top_bits_are_buttons_on_a_dualsense_and_a_counter_on_a_dualshock():
    for bit, name in {2: "mute", 4: "fn_left", 5: "fn_right", 6: "paddle_left", 7: "paddle_right"}.items():
        assert decode(dualsense, Link.USB, buttons=(8, 0, 1 << bit)).buttons == {name}
    assert decode(dualshock4, Link.USB, buttons=(8, 0, 0xFC)).buttons == set()


@either_link
@pytest.mark.parametrize(
    ("codec", "byte", "percent", "charging"),
    [
        (dualshock4, 0x07, 75, False),
        (dualshock4, 0x13, 35, True),
        (dualshock4, 0x1B, 100, False),
        (dualshock4, 0x1E, None, False),
        (dualsense, 0x07, 75, False),
        (dualsense, 0x13, 35, True),
        (dualsense, 0x20, 100, False),
        (dualsense, 0xA5, None, False),
    ],
)
def test_the_battery(codec, link, byte, percent, charging):
    report = decode(codec, link, battery=byte)
    assert (report.battery, report.charging) == (percent, charging)


@either_codec
@pytest.mark.parametrize("padded_to", [10, 78, 547])
def test_the_short_bluetooth_report_has_sticks_and_buttons_but_no_motion(codec, padded_to):
    report = codec.decode(bytes.fromhex("01 01020304 28 01 fd 07f0").ljust(padded_to, b"\0"), Link.BLUETOOTH)
    assert list(report.sticks) == [1, 2, 3, 4]
    assert report.buttons == {"cross", "l1", "ps"}
    assert list(report.triggers) == [0x07, 0xF0]
    assert not any(report.motion)


@pytest.mark.parametrize(
    ("codec", "link", "usb_size", "fields"),
    [
        (dualshock4, Link.USB, 32, {0: "05 03", 4: "11 ee", 6: "a1 b2 c3"}),
        (dualshock4, Link.BLUETOOTH, None, {0: "11 c4 00 03", 6: "11 ee", 8: "a1 b2 c3"}),
        (dualsense, Link.USB, 48, {0: "02 03 04", 3: "11 ee", 45: "a1 b2 c3"}),
        (dualsense, Link.BLUETOOTH, None, {0: "31 00 10 03 04", 5: "11 ee", 47: "a1 b2 c3"}),
    ],
)
def test_output_has_the_weak_motor_then_the_strong_one_and_the_colour(codec, link, usb_size, fields):
    assert codec.encode(FEEDBACK, link) == output_report(link, usb_size, fields)


def test_output_without_a_colour_leaves_the_light_alone():
    rumble = Feedback(weak=0x11, strong=0xEE)
    assert dualshock4.encode(rumble, Link.USB) == output_report(Link.USB, 32, {0: "05 01", 4: "11 ee"})
    assert dualsense.encode(rumble, Link.USB) == output_report(Link.USB, 48, {0: "02 03", 3: "11 ee"})


@pytest.mark.parametrize(
    ("link", "fields"),
    [(Link.USB, {0: "02", 39: "02", 42: "02"}), (Link.BLUETOOTH, {0: "31 00 10", 41: "02", 44: "02"})],
)
def test_a_dualsense_is_told_to_end_its_light_animation(link, fields):
    assert dualsense.light_setup_reports(link) == [output_report(link, 48, fields)]
