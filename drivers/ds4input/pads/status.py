"""Whether a pad is sending samples, and what to tell the user when none is."""

from typing import NamedTuple

from ds4input.pads.backend import Device, Link

HOW_TO_CONNECT = "plug in a cable, or hold Share + PS until the light flashes and pair it"
NO_PAD = f"no pad found: {HOW_TO_CONNECT}"


class PadStatus(NamedTuple):
    """The result of a search for a pad. All fields are empty if no pad is present at all."""

    name: str = ""  # of the pad that is sending samples, with its link: "DualSense (USB)"
    problem: str = ""  # why a pad that is present cannot be used
    remedy: str = ""  # for that problem, if the backend has its own
    spare: str = ""  # while the player's pad is away, the name of another that will take over if it is used
    over_network: bool = False  # the pad that is sending samples comes from a server, and may be a phone
    claim_button: str = ""  # while the pad is away and one just like it is there: the button that says it is this one


def status_of(device: Device, link: Link) -> PadStatus:
    """The status of a pad that is sending samples."""
    return PadStatus(name=f"{device.name} ({link.value})", over_network=link is Link.NETWORK)


def explain(problem: str, remedy: str = "") -> str:
    """Turn the `problem` and the `remedy` of a status that has no pad into a message of one line."""
    if not problem:
        return NO_PAD
    if remedy:
        return f"{problem}. {' '.join(remedy.splitlines())}"
    return f"{problem}: run `ds4maze doctor`"
