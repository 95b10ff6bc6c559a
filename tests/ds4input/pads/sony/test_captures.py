"""The codecs against reports captured from real pads. These tests need DS4MAZE_DATA."""

from dataclasses import replace
from itertools import pairwise

import pytest

from ds4input import TiltFilter
from ds4input.pads.backend import Feedback, Link
from ds4input.pads.sony import calibration, dualsense, dualshock4
from ds4input.pads.sony.crc import FEATURE, OUTPUT, crc_matches
from ds4input.pads.sony.decoder import Decoder
from tests.support.sensors import degrees_between

LINKS = {"usb": Link.USB, "bt": Link.BLUETOOTH}
STREAMS = ["ds4_bt_linux_a", "ds4_bt_linux_b", "ds4_bt_windows", "dualsense_bt", "dualsense_usb"]
HATS = [
    {"up"},
    {"up", "right"},
    {"right"},
    {"down", "right"},
    {"down"},
    {"down", "left"},
    {"left"},
    {"up", "left"},
    set(),
]


def of_kind(captures, *kinds):
    found = [entry for entry in captures.values() if entry["kind"] in kinds]
    assert found
    return [(entry, dualsense if entry["device"] == "dualsense" else dualshock4, entry["expected"]) for entry in found]


def test_captured_calibrations(captures):
    for entry, _, expected in of_kind(captures, "calibration"):
        found = calibration.parse(entry["bytes"])
        assert found.bias == expected["gyro_bias"] + expected["accel_bias"]
        assert found.counts == pytest.approx(expected["gyro_counts_per_dps"] + expected["accel_counts_per_g"], abs=1e-4)
        assert crc_matches(FEATURE, entry["bytes"]) == expected.get("crc_ok", False)


def test_captured_inputs(captures):
    for entry, codec, expected in of_kind(captures, "input"):
        link = LINKS[entry["transport"]]
        report = codec.decode(entry["bytes"], link)
        assert list(report.sticks) == expected["sticks"]
        assert report.buttons == HATS[expected["hat"]] | set(expected["buttons"])
        assert (report.ticks, report.motion) == (expected["timestamp"], expected["gyro_raw"] + expected["accel_raw"])
        full = expected.get("charge_state") == 2
        assert report.battery == (100 if full else min(expected["battery_level"] * 10 + 5, 100))
        assert report.charging == (
            expected.get("charge_state") == 1 or (expected.get("cable", False) and expected["battery_level"] < 11)
        )
        fingers = [divmod(int.from_bytes(report.touch[at : at + 3], "little"), 4096) for at in (0, 3)]
        assert fingers == [(finger["y"], finger["x"]) for finger in expected["touch"]]
        sample = Decoder(codec, link).decode(entry["bytes"], 0)
        assert list(sample.triggers) == expected["triggers"]
        down = [(finger["id"], finger["x"], finger["y"]) for finger in expected["touch"] if finger["active"]]
        assert list(sample.touches) == down
        if "calibration" in entry:
            decoder = Decoder(codec, link)
            decoder.calibration = calibration.parse(captures[entry["calibration"]]["bytes"])
            sample = decoder.decode(entry["bytes"], 0)
            assert sample.accel == pytest.approx(expected["accel_g"], abs=1e-4)
            assert sample.gyro == pytest.approx(expected["gyro_dps"], abs=1e-3)


@pytest.mark.parametrize("padded_to", [0, 78, 547])
def test_captured_short_reports_have_no_motion_however_windows_pads_them(captures, padded_to):
    for entry, codec, expected in of_kind(captures, "input_reduced"):
        sample = Decoder(codec, Link.BLUETOOTH).decode(entry["bytes"].ljust(padded_to, b"\0"), 0)
        assert not sample.has_motion and not sample.buttons
        assert [value + 128 for value in sample.sticks] == expected["sticks"]
        assert (list(sample.triggers), sample.touches) == (expected["triggers"], ())


def test_a_captured_trigger_is_pulled_whenever_its_button_is_held(captured_stream):
    _, _, reports = captured_stream("ds4_bt_linux_a")
    decoder = Decoder(dualshock4, Link.BLUETOOTH)
    samples = [decoder.decode(report, seconds * 1000) for seconds, report in reports]
    for index, button in enumerate(["l2", "r2"]):
        pulls = {sample.triggers[index] for sample in samples if button in sample.buttons}
        assert min(pulls) > 0 and max(pulls) == 255 and len(pulls) > 5


@pytest.mark.parametrize("name", STREAMS)
def test_each_captured_report_keeps_the_pads_own_timing_at_its_real_time_of_arrival(captured_stream, name):
    _, _, reports = captured_stream(name)
    codec = dualshock4 if "ds4" in name else dualsense
    decoder = Decoder(codec, Link.USB if "usb" in name else Link.BLUETOOTH)
    clocks = [(decoder.decode(report, seconds * 1000).t_ms, decoder.pad_ms) for seconds, report in reports]
    steps = [(b[0] - a[0], (b[1] - a[1]) % (codec.TICK_WRAP * codec.TICK_MS)) for a, b in pairwise(clocks)]
    overruled = [round(theirs) for ours, theirs in steps if abs(ours - theirs) > 1e-6]
    assert overruled == ([528] if name == "dualsense_usb" else [])  # that one starts with a stale stamp


def test_our_outputs_agree_with_captured_ones(captures):
    for entry, codec, expected in of_kind(captures, "output"):
        feedback = Feedback(expected["motor_right"], expected["motor_left"], tuple(expected["rgb"]))
        ours, theirs = codec.encode(feedback, LINKS[entry["transport"]]), entry["bytes"]
        assert len(ours) == len(theirs)
        assert crc_matches(OUTPUT, ours) == crc_matches(OUTPUT, theirs) == expected.get("crc_ok", False)
        if codec is dualshock4:
            assert (ours[:3], ours[6:11]) == (theirs[:3], theirs[6:11])
        else:  # the captures use the other Bluetooth header
            ours, theirs = ours[3 if ours[0] == 0x31 else 1 :], theirs[expected["payload_offset"] :]
            assert (ours[2:4], ours[44:47]) == (theirs[2:4], theirs[44:47])


@pytest.mark.parametrize("name", STREAMS[:4])
def test_an_offset_added_to_a_captured_gyro_is_learnt_within_four_seconds(captured_stream, name):
    _, _, reports = captured_stream(name)
    decoder = Decoder(dualshock4 if "ds4" in name else dualsense, Link.BLUETOOTH)
    sound, faulty = TiltFilter(), TiltFilter()
    for seconds, report in reports[:6000]:
        sample = decoder.decode(report, seconds * 1000)
        x, y, z = sample.gyro
        ups = sound.update(sample).up, faulty.update(replace(sample, gyro=(x + 14, y - 14, z + 14))).up
        assert sample.t_ms < 4000 or degrees_between(*ups) < 3
