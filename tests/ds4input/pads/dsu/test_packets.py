"""The bytes of the protocol. The answers are synthetic, and built by the tests' own server."""

import math
import struct

import pytest

from ds4input.pads.dsu import packets
from tests.support.dsu_server import BITS, PRESSURES, changed, data_packet, slot_packet, with_crc

CLIENT = 0x12345678
# Worked out from the protocol's description, apart from this code.
SLOTS_0_TO_3 = bytes.fromhex("44535543e9030c003db24d2878563412010010000400000000010203")
ALL_DATA = bytes.fromhex("44535543e9030c003837647178563412020010000000000000000000")


def decoded(**fields):
    return packets.decode(data_packet(**fields))


def test_requests_match_the_worked_examples():
    assert packets.slots_request(CLIENT) == SLOTS_0_TO_3
    assert packets.request(CLIENT, 0x100002, bytes(8)) == ALL_DATA
    assert packets.data_request(CLIENT, 3) == changed(ALL_DATA, 20, b"\x01\x03")


def test_a_rumble_request_is_a_data_request_with_a_motor_and_a_strength():
    request = packets.rumble_request(CLIENT, 2, 1, 200)
    assert request == with_crc(request)
    assert request[6:8] + request[16:] == bytes.fromhex("0e00 02001100 0102 000000000000 01c8")


def test_the_answer_about_a_slot():
    assert packets.decode(slot_packet(2, True, b"abcdef")) == (2, True, b"abcdef")
    assert not packets.decode(slot_packet(2, False)).connected
    assert not packets.decode(changed(slot_packet(2, True), 21, b"\x01")).connected  # only reserved


@pytest.mark.parametrize(
    ("sent", "ours"),
    [((0, -1, 0), (0, 1, 0)), ((0.5, -0.866, 0), (-0.5, 0.866, 0)), ((0, -0.866, -0.5), (0, 0.866, 0.5))],
    ids=["flat", "right grip down", "far edge down"],
)
def test_the_accelerometers_axes(sent, ours):
    assert decoded(accel=sent).accel == pytest.approx(ours)


def test_the_gyro_has_axes_of_its_own():
    assert decoded(gyro=(10, 20, 30)).gyro == (10, -20, -30)


def test_no_zero_is_negative():
    data = decoded(accel=(0, 0, 0))
    assert "-" not in str(data.accel + data.gyro)


@pytest.mark.parametrize("name", " ".join(BITS.values()).split())
def test_a_button_is_read_from_its_bit_alone(name):
    assert decoded(buttons={name}).buttons == {name}


@pytest.mark.parametrize("name", " ".join(PRESSURES.values()).split())
def test_a_button_is_read_from_its_pressure_alone(name):
    assert decoded(pressures={name: 255}).buttons == {name}


def test_the_128_that_wiimotedsu_sends_for_ps_is_no_press():
    assert packets.decode(changed(data_packet(), 38, b"\x80\x80")).buttons == set()


def test_triggers_are_analogue_unless_they_are_only_switches():
    resting = decoded(pressures={"l2": 3, "r2": 200})
    assert (resting.triggers, resting.buttons) == ((3, 200), {"r2"})
    assert decoded(buttons={"l2"}).triggers == (255, 0)


def test_sticks_have_down_positive():
    assert decoded(sticks=(0, 255, 255, 0)).sticks == (-128, -128, 127, 127)


def test_only_fingers_that_are_down_are_listed():
    assert decoded(touches=[(0, 1, 10, 20), (1, 7, 1900, 900)]).touches == ((7, 1900, 900),)


@pytest.mark.parametrize(
    ("code", "percent", "charging"),
    [(0, None, False), (1, 5, False), (5, 100, False), (0xEE, None, True), (0xEF, 100, False), (77, None, False)],
)
def test_the_battery(code, percent, charging):
    data = decoded(battery=code)
    assert (data.battery, data.charging) == (percent, charging)


def test_bytes_beyond_the_claimed_length_are_cut_off():
    assert packets.decode(data_packet() + b"padding") == decoded()


def test_a_longer_packet_with_more_fields_is_read():
    assert packets.decode(changed(data_packet() + bytes(4), 6, b"\x58\x00")) == decoded()


@pytest.mark.parametrize(
    "datagram",
    [
        b"",
        b"HTTP/1.1 400 Bad Request",
        ALL_DATA,
        changed(data_packet(), 4, b"\xea\x03"),
        changed(data_packet(), 16, b"\x00\x00\x10\x00"),
        data_packet(slot=4),
        changed(data_packet(), 21, b"\x00"),
        changed(data_packet(), 31, b"\x00"),
    ],
    ids=["empty", "foreign", "an echo", "version", "kind", "slot", "disconnected", "inactive"],
)
def test_what_is_not_for_us_is_passed_over(datagram):
    assert packets.decode(datagram) is None


@pytest.mark.parametrize("size", [4, 19, 20, 31, 99])
def test_a_short_packet_is_corrupt_even_if_it_claims_no_more(size):
    short = data_packet()[:size]
    honest = changed(short, 6, struct.pack("<H", max(size - 16, 0)))
    for datagram in (short, honest):
        with pytest.raises(packets.CorruptPacket):
            packets.decode(datagram)


@pytest.mark.parametrize("value", [math.nan, math.inf, -math.inf, 3e38])
@pytest.mark.parametrize("at", range(76, 100, 4))
def test_a_reading_that_no_sensor_gives_is_corrupt(at, value):
    with pytest.raises(packets.CorruptPacket):
        packets.decode(changed(data_packet(), at, struct.pack("<f", value)))
