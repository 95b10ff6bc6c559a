"""The backend for a DSU server's pads, and one that adds them to the pads of this computer.

`Backend` and `Adviser`, in pads/backend.py, describe the public names of both.
"""

from ds4input.pads.backend import Advice, Backend, Connection, Device, Link, Trouble
from ds4input.pads.dsu import advice
from ds4input.pads.dsu.channel import Channel, Endpoint
from ds4input.pads.dsu.connection import DsuConnection
from ds4input.pads.dsu.packets import SlotInfo
from ds4input.pads.dsu.search import Finding, Outcome, Search
from ds4input.shared.dsu_address import Address

SILENCE_S = 1.0  # Wi-Fi stalls for longer than Bluetooth does

# How long a listing waits for its search. One that takes longer goes on, and the next listing has its result.
FIRST_WAIT_S = 7.0  # a program may give up after one listing, and a name such as phone.local can take 5 s
BRIEF_WAIT_S = 0.5


class DsuBackend:
    """Finds and opens the pads of one server. Nothing is looked up or sent until the first listing."""

    finds_local_pads = False

    def __init__(self, address: Address) -> None:
        self._address = address
        self._search: Search | None = None  # whose result has not been taken yet
        self._finding: Finding | None = None  # of the last listing
        self._places: dict[bytes, tuple[Endpoint, int]] = {}  # where each path was last found, and its slot

    def devices(self, hurried: bool = False) -> list[Device]:
        finding = self._finding = self._search_a_while(hurried)
        if finding.endpoint is None:
            return []
        devices = []
        for pad in finding.pads:
            device = self._device(pad, finding.pads)
            self._places[device.path] = (finding.endpoint, pad.slot)
            devices.append(device)
        return devices

    def open(self, device: Device, start_ms: float = 0) -> Connection:
        endpoint, slot = self._places[device.path]
        return DsuConnection(Channel(endpoint), slot, start_ms)

    def search_advice(self) -> Advice | None:
        return advice.for_search(self._address, self._finding) if self._finding else None

    def pad_advice(self, device: Device, trouble: Trouble) -> Advice | None:
        return advice.for_pad(device, trouble)

    def _search_a_while(self, hurried: bool) -> Finding:
        last = self._finding
        if self._search is None:
            self._search = Search(self._address, last.endpoint if last else None)
        search = self._search
        if search.wait(BRIEF_WAIT_S if last or hurried else FIRST_WAIT_S):
            self._search = None
            return search.finding
        if last and last.outcome is not Outcome.ANSWERED:
            return last  # so that the message on the screen does not change to and fro
        return search.finding

    def _device(self, pad: SlotInfo, pads: tuple[SlotInfo, ...]) -> Device:
        """A pad may come back in another slot, so it is known by its MAC address if it has one of its own."""
        number = pad.slot + 1
        path = f"{self._address}/{number}"
        macs = [other.mac for other in pads]
        has_own_mac = any(pad.mac) and macs.count(pad.mac) == 1
        serial = pad.mac.hex(":") if has_own_mac else path
        return Device(f"DSU slot {number}", Link.NETWORK, path.encode(), serial, silence_s=SILENCE_S)


class DsuAndLocalBackend:
    """A server's pads, and then another backend's. Those of this computer work whether the server is on or off.

    The server's come first, because a server runs only if someone has started it, while a pad may be charging.
    """

    finds_local_pads = True

    def __init__(self, server: DsuBackend, local: Backend) -> None:
        self._server = server
        self._local = local

    def devices(self) -> list[Device]:
        try:
            local_devices = self._local.devices()
        except OSError:
            local_devices = []
        return self._server.devices(hurried=bool(local_devices)) + local_devices

    def open(self, device: Device, start_ms: float = 0) -> Connection:
        backend = self._server if device.link is Link.NETWORK else self._local
        return backend.open(device, start_ms)

    def search_advice(self) -> Advice | None:
        found = self._server.search_advice()
        return found._replace(remedy=f"{found.remedy}\n{advice.HOW_TO_LEAVE_OUT}") if found else None

    def pad_advice(self, device: Device, trouble: Trouble) -> Advice | None:
        return self._server.pad_advice(device, trouble) if device.link is Link.NETWORK else None
