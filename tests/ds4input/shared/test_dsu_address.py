"""These tests only parse. They contact none of the addresses."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4input.shared.dsu_address import parse_address


@pytest.mark.parametrize(
    ("text", "host", "port"),
    [
        ("192.0.2.7", "192.0.2.7", 26760),
        ("192.0.2.7:1", "192.0.2.7", 1),
        ("localhost", "localhost", 26760),
        ("my_phone-2.example.:65535", "my_phone-2.example.", 65535),
        ("téléphone.example", "téléphone.example", 26760),
        ("::1", "::1", 26760),
        ("2001:db8::7:80", "2001:db8::7:80", 26760),
        ("[::1]", "::1", 26760),
        ("[fe80::1%en0]:5000", "fe80::1%en0", 5000),
        ("off:5000", "off", 5000),
    ],
)
def test_an_address_is_read_and_can_be_written_again(text, host, port):
    address = parse_address(text)
    assert address == (host, port) == parse_address(str(address))


@pytest.mark.parametrize("text", ["off", "OFF"])
def test_off_names_no_server(text):
    assert parse_address(text) is None


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *((text, "write HOST or HOST:PORT") for text in ("", ":5000", "my phone", "a..b", "a/b", "x" * 64, "a\n")),
        *((text, r"\[HOST\]:PORT") for text in ("[::1", "[::1]5000", "[phone]:1", "a:b:c", "fe80::1%a b")),
        *((text, "from 1 to 65535") for text in ("a:", "a:0", "a:65536", "a:-1", "a:http", "a:٣", "[::1]:")),
        *((text, "four numbers") for text in ("26760", "192.0.2", "192.0.2.256", "192.0.2.7.26760", "0x7f.1")),
        *((text, "one machine") for text in ("0.0.0.0:5000", "::", "224.0.0.1", "255.255.255.255")),
        ("udp://phone:5000", "URL"),
    ],
)
def test_wrong_text_is_refused_with_the_reason(text, reason):
    with pytest.raises(ValueError, match=f"is not a server's address: .*{reason}"):
        parse_address(text)


@given(st.text() | st.text("a1.:[]%-", max_size=12))
def test_fuzz_any_text_is_refused_or_survives_a_round_trip(text):
    address = None
    with suppress(ValueError):
        address = parse_address(text)
    if address:
        assert parse_address(str(address)) == address
