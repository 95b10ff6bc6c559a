"""A UDP socket to a DSU server. Nothing else in ds4input or ds4maze touches the network."""

import os
import socket
from typing import NamedTuple

from ds4input.shared.dsu_address import Address

CLIENT_ID = int.from_bytes(os.urandom(4), "little")  # any number will do, if it stays the same for the run

_LONGEST_DATAGRAM = 65535  # Windows raises an error for a datagram that does not fit


class Endpoint(NamedTuple):
    """One numeric address of a server, as the socket library takes it."""

    family: socket.AddressFamily
    address: tuple[object, ...]


def look_up(address: Address) -> list[Endpoint]:
    """List the numeric addresses of a server. This can take many seconds. Raises OSError for an unknown name."""
    try:
        found = socket.getaddrinfo(address.host, address.port, type=socket.SOCK_DGRAM)
    except UnicodeError as error:  # a name in another alphabet that no DNS name stands for
        raise OSError(str(error)) from None
    return list(dict.fromkeys(Endpoint(family, numbers) for family, _, _, _, numbers in found))


class Channel:
    """Sends datagrams to one server and receives its answers. The system drops those from anywhere else.

    A server tells its clients apart by their ports, so any number of channels may lead to one server.
    Making or using one raises OSError if there is no way to the server.
    """

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.refused = False  # the server's machine has said that nothing listens on the port
        self._socket = socket.socket(endpoint.family, socket.SOCK_DGRAM)
        try:
            self._socket.connect(endpoint.address)
        except OSError:
            self._socket.close()
            raise

    # A refusal is raised by whichever call comes next: as ECONNREFUSED, or on Windows as WSAECONNRESET.
    # The socket still works afterwards, and a server that is restarting will answer it again.

    def send(self, datagram: bytes) -> None:
        try:
            self._socket.send(datagram)
        except (ConnectionRefusedError, ConnectionResetError):
            self.refused = True

    def receive(self, timeout_s: float) -> bytes | None:
        """Return the next datagram, or None if none came in time. The timeout must be more than zero."""
        self._socket.settimeout(timeout_s)
        try:
            return self._socket.recv(_LONGEST_DATAGRAM)
        except (ConnectionRefusedError, ConnectionResetError):
            self.refused = True
            return None
        except TimeoutError:
            return None

    def close(self) -> None:
        self._socket.close()
