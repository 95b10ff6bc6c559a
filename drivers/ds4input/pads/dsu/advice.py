"""What to tell the user when a DSU server, or one of its pads, does not work."""

from ds4input.pads.backend import Advice, Device, Trouble
from ds4input.pads.dsu.search import Finding, Outcome
from ds4input.shared.dsu_address import Address

HOW_TO_LEAVE_OUT = "Pads on USB and Bluetooth work meanwhile. `--dsu off` leaves the server out for one run."

_START_IT = "Start the DSU server, and compare its address and port with those that it shows."
_STAY_AWAKE = "On a phone, keep the app in front and the screen on."
_SAME_NETWORK = "Both must be on one network, with no VPN or guest Wi-Fi between them."
_FIREWALL = "Let UDP to that port through the server's firewall."
_USE_NUMBERS = "Check its spelling, or give the address in numbers, as the server shows it."

# A fault and its remedy. {server} is the server's HOST:PORT, and {reason} is the system's own words.
_FOR_SEARCH = {
    Outcome.ANSWERED: (
        "the DSU server {server} has no pad",
        "Connect a pad to the server, or turn on the app's controller.",
    ),
    Outcome.LOOKING_UP: ("the name {host} is taking long to look up", _USE_NUMBERS),
    Outcome.UNKNOWN_NAME: ("the name {host} cannot be looked up ({reason})", _USE_NUMBERS),
    Outcome.UNREACHABLE: (
        "the DSU server {server} cannot be reached ({reason})",
        f"Check the address, and that this computer may use the local network.\n{_SAME_NETWORK}",
    ),
    Outcome.REFUSED: (
        "no DSU server is running at {server}",
        f"{_START_IT}\nDS4Windows serves only its own computer, unless it is set to listen on another address.",
    ),
    Outcome.NO_ANSWER: (
        "the DSU server {server} does not answer",
        f"{_START_IT}\n{_STAY_AWAKE}\n{_SAME_NETWORK}\n{_FIREWALL}",
    ),
    Outcome.NOT_DSU: (
        "what answers at {server} does not speak DSU",
        "Check the port, and that the server is set to DSU or cemuhook.",
    ),
}

# {pad} is the pad's name.
_FOR_PAD = {
    Trouble.CANNOT_OPEN: ("{pad} cannot be reached", _SAME_NETWORK),
    Trouble.CANNOT_READ: ("{pad} cannot be reached", _SAME_NETWORK),
    Trouble.SILENT: ("{pad} sends nothing", f"Wake the pad, or restart the server.\n{_STAY_AWAKE}"),
    Trouble.NO_MOTION: (
        "{pad} sends no accelerometer readings",
        "Turn motion on in the server, and let the app use the sensors.\n"
        "A server that sends only a gyro, as WebGyroForCemuhook does, cannot give a tilt.",
    ),
    Trouble.FROZEN: (
        "{pad} always sends the same motion",
        f"Move it about while doctor listens. If that changes nothing, restart the server.\n{_STAY_AWAKE}",
    ),
    Trouble.CORRUPT: ("{pad} sends corrupt packets", "Restart or update the server, or try another."),
}


def for_search(address: Address, finding: Finding) -> Advice | None:
    """Say why a search found no pad, or return None if it found one."""
    if finding.pads:
        return None
    fault, remedy = _FOR_SEARCH[finding.outcome]
    return Advice(fault.format(server=address, host=address.host, reason=finding.reason), remedy)


def for_pad(device: Device, trouble: Trouble) -> Advice:
    """Say what a trouble means for a pad on a server."""
    fault, remedy = _FOR_PAD[trouble]
    return Advice(fault.format(pad=device.name), remedy)
