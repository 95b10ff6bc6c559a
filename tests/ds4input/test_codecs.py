import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4input.pads import calibration, dualsense, dualshock4
from ds4input.pads.decoder import Decoder
from ds4input.pads.report import FEATURE, OUTPUT, Feedback, Link, crc_matches, sealed
from tests.support.pads import bluetooth_report, usb_report

LINKS = {"usb": Link.USB, "bt": Link.BLUETOOTH}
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
        if "calibration" in entry:
            decoder = Decoder(codec, link)
            decoder.calibration = calibration.parse(captures[entry["calibration"]]["bytes"])
            sample = decoder.decode(entry["bytes"], 0)
            assert sample.accel == pytest.approx(expected["accel_g"], abs=1e-4)
            assert sample.gyro == pytest.approx(expected["gyro_dps"], abs=1e-3)


@pytest.mark.parametrize("padded_to", [0, 78, 547])
def test_captured_reduced_reports_have_no_motion_however_windows_pads_them(captures, padded_to):
    for entry, codec, expected in of_kind(captures, "input_reduced"):
        sample = Decoder(codec, Link.BLUETOOTH).decode(entry["bytes"].ljust(padded_to, b"\0"), 0)
        assert not sample.has_motion and not sample.buttons
        assert [value + 128 for value in sample.sticks] == expected["sticks"]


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


def test_the_clock_wraps_and_yields_to_the_host_when_stuck_or_long_unheard():
    decoder = Decoder(dualshock4, Link.USB)
    arrivals = [(340, 0), (356, 1), (356, 5), (360, 905)]
    stamps = [decoder.decode(usb_report(t_ms=pad_ms), host_ms).t_ms for pad_ms, host_ms in arrivals]
    assert stamps == pytest.approx([0, 16, 20, 920])


def test_corrupt_reports_are_dropped_and_counted():
    decoder, good = Decoder(dualshock4, Link.BLUETOOTH), bluetooth_report()
    assert decoder.decode(good.ljust(547, b"\0"), 0).accel == (0, 1, 0)
    assert not any(decoder.decode(bad, 0) for bad in [good[:22] + b"\x55" + good[23:]] * 20 + [good[:40]])
    assert decoder.corrupt == 21


def test_a_clone_that_computes_no_checksum_still_plays():
    decoder = Decoder(dualshock4, Link.BLUETOOTH)
    assert [decoder.decode(bluetooth_report()[:74] + bytes(4), 0) for _ in range(12)][-1].accel == (0, 1, 0)


def test_an_empty_dongle_and_microphone_audio_give_nothing():
    empty = bytearray(usb_report())
    empty[31] = 4
    assert Decoder(dualshock4, Link.USB).decode(bytes(empty), 0) is None
    assert Decoder(dualsense, Link.BLUETOOTH).decode(sealed(b"\xa1", b"\x31\x02" + b"\x07" * 76), 0) is None


def test_the_edges_paddles():
    report = bytearray(64)
    report[0], report[8], report[10], report[25] = 1, 8, 0xC0, 32
    assert dualsense.decode(bytes(report), Link.USB).buttons == {"paddle_left", "paddle_right"}


def test_absurd_calibrations_are_passed_over():
    def report(bias=0, span=8192):
        return struct.pack("<B17h2x", 2, bias, 0, 0, *[8850, -8850] * 3, 540, 540, *[span, -span] * 3)

    assert calibration.parse(report())
    assert not any(map(calibration.parse, [bytes(37), report()[:20], report(bias=2000), report(span=100)]))


@given(
    st.sampled_from([dualshock4, dualsense]),
    st.sampled_from(Link),
    st.lists(
        st.tuples(st.sampled_from(b"\x01\x11\x12\x19\x31\x02"), st.binary(max_size=90), st.booleans()), max_size=12
    ),
)
def test_fuzz_any_bytes_decode_or_are_dropped(codec, link, reports):
    decoder = Decoder(codec, link)
    for host_ms, (report_id, body, seal) in enumerate(reports):
        decoder.calibration = calibration.parse(body) or decoder.calibration
        report, before_ms = bytes([report_id]) + body, decoder.t_ms
        sample = decoder.decode(sealed(b"\xa1", report.ljust(78, b"\1")[:78]) if seal else report, host_ms)
        assert not sample or (sample.t_ms >= before_ms and max(map(abs, sample.accel)) < 9)
