"""Tell which flags printed a line from its spacing, as long as no spreadsheet has saved it again.

The spacing tells every group from every other but for three pairs: -a and -g, -b and -bd, -jl and -jr.
"""

from collections.abc import Iterable
from functools import cache

from ds4input.logs.cells import parse_numbers
from ds4input.logs.groups import GROUPS

_TEMPLATES = {
    "t": "{:8.0f}",
    "a": "{:10f}, {:10f}, {:10f}",
    "g": "{:10f}, {:10f}, {:10f}",
    "T": "{:.0f},{:.0f},{:.0f} {:.0f},{:.0f},{:.0f}",
    "jl": "{:4.0f}, {:4.0f}",
    "jr": "{:4.0f}, {:4.0f}",
}


class PrintedLine:
    """One row of a log, as it was written."""

    def __init__(self, line: str) -> None:
        self._text = line.rstrip("\n")
        self._values = parse_numbers(line)

    def could_be_from(self, flags: Iterable[str]) -> bool:
        """Whether ds4rd would print exactly this, given the same values in these groups, in this order."""
        flags = list(flags)
        if sum(GROUPS[flag].width for flag in flags) != len(self._values):
            return False
        return ", ".join(map(_template, flags)).format(*self._values) == self._text


@cache
def _template(flag: str) -> str:
    buttons = GROUPS[flag].buttons
    return ",".join("{:.0f}" for _ in buttons) if buttons else _TEMPLATES[flag]
