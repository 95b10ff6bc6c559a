"""What the reader of a log knows beforehand, and what detection finds out."""

from collections.abc import Callable
from typing import NamedTuple

from ds4input.logs.cells import parse_numbers
from ds4input.logs.layout import Layout


class Hints(NamedTuple):
    """What the user has said about a log."""

    named_layout: Layout | None = None  # from `--columns`
    # The groups that ds4rd is to print from the log. None if the log is to steer a game, for which it needs gravity.
    wanted_flags: frozenset[str] | None = None


class LogFormat(NamedTuple):
    """All that is needed in order to read the rest of a log."""

    layout: Layout  # of the rows that `parse` gives
    fault: str  # why the log cannot be used; empty if it can
    titles: frozenset[str] = frozenset()  # the lines before the first row, which come again where logs are joined
    parse: Callable[[str], list[float]] = parse_numbers  # turns a line into a row, in a pad's units and frame
    stamp_unit_ms: int = 1
    min_decimals: int = 0  # a last line with no line end and fewer decimal places than this was cut short
    ambiguous: bool = False  # another layout fits as well
    from_phone: bool = False
    is_gyro: bool = False  # it has no gravity because it is a sound log of ds4rd's -a
    warnings: tuple[str, ...] = ()
