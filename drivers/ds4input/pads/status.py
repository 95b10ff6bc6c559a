"""Whether a pad is sending samples, and what to tell the user when none is."""

from typing import NamedTuple

HOW_TO_CONNECT = "plug in a cable, or hold Share + PS until the light flashes and pair it"
NO_PAD = f"no pad found: {HOW_TO_CONNECT}"


class PadStatus(NamedTuple):
    """The result of a search for a pad. Both fields are empty if no pad is present at all."""

    name: str = ""  # of the pad that is sending samples, with its link: "DualSense (USB)"
    problem: str = ""  # why a pad that is present cannot be used


def explain(problem: str) -> str:
    """Turn the `problem` of a status that has no pad into a message with a remedy."""
    if problem:
        return f"{problem}: run `ds4maze doctor`"
    return NO_PAD
