"""Read the HOST[:PORT] that names a DSU server, as a flag, a setting or an argument of `open_pad` gives it.

This only reads text. It looks up no name, and does not import `socket`.
"""

import re
from typing import NamedTuple

DEFAULT_PORT = 26760
OFF = "off"  # in place of an address, this names no server

_HIGHEST_PORT = 65535
_BROADCAST = "255.255.255.255"
_LONGEST_NAME = 253
_SHOWN_CHARACTERS = 60
_IN_BRACKETS = r"\[(?P<host>[^\]]*)\](?::(?P<port>.*))?"
_NAME = r"(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?"
# A system's resolver reads "192.168.1", "7" and "0x7f.1" as addresses that the user did not mean.
_NUMBERS_ONLY = r"(?:\d*|0x[0-9a-f]+)(?:\.(?:\d*|0x[0-9a-f]+))*"
_HOW_TO_WRITE = "write HOST or HOST:PORT, or [HOST]:PORT for an IPv6 address"


class Address(NamedTuple):
    """Where a DSU server listens."""

    host: str  # a name, or an IPv4 or IPv6 address without brackets
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(text: str) -> Address | None:
    """Return the address that the text names, or None if it is `OFF`. Raises ValueError with the reason."""
    if text.lower() == OFF:
        return None
    try:
        host, port = _split(text)
        _check_host(host)
        return Address(host, DEFAULT_PORT if port is None else _port_number(port))
    except ValueError as error:
        raise ValueError(f"{text[:_SHOWN_CHARACTERS]!r} is not a server's address: {error}") from None


def checked_address(text: str) -> str:
    """Return the text as it is, or raise ValueError if `parse_address` would."""
    parse_address(text)
    return text


def _split(text: str) -> tuple[str, str | None]:
    """Return the host, and the port if there is one."""
    if "://" in text:
        raise ValueError(f"it is a URL; {_HOW_TO_WRITE}")
    in_brackets = re.fullmatch(_IN_BRACKETS, text)
    if in_brackets and ":" in in_brackets["host"]:
        return in_brackets["host"], in_brackets["port"]
    if text.count(":") == 1:
        host, port = text.split(":")
        return host, port
    return text, None


def _check_host(host: str) -> None:
    # Imported late, since most runs name no server.
    import ipaddress

    if not host:
        raise ValueError(_HOW_TO_WRITE)
    if ":" in host or re.fullmatch(_NUMBERS_ONLY, host, re.IGNORECASE):
        try:
            address = ipaddress.ip_address(host)
        except ValueError:
            reason = _HOW_TO_WRITE if ":" in host else "an IPv4 address is four numbers from 0 to 255"
            raise ValueError(reason) from None
        # A server may show 0.0.0.0 as where it listens.
        if address.is_unspecified or address.is_multicast or host == _BROADCAST:
            raise ValueError("give the address of one machine, or localhost for this one")
        if not re.fullmatch(r"[\w:.%-]+", host, re.ASCII):  # `ipaddress` allows anything after a %
            raise ValueError(_HOW_TO_WRITE)
    elif len(host) > _LONGEST_NAME or not re.fullmatch(_NAME, host):
        raise ValueError(_HOW_TO_WRITE)


def _port_number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or not 1 <= int(text) <= _HIGHEST_PORT:
        raise ValueError(f"the port is a number from 1 to {_HIGHEST_PORT}")
    return int(text)
