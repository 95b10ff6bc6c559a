"""Finds out whether there is a terminal and what it can do, and opens it with blessed."""

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from ds4input.shared import system
from ds4maze.errors import Failure
from ds4maze.graphics.geometry import Size

if TYPE_CHECKING:
    from blessed import Terminal

USUAL_SIZE = Size(80, 24)  # also taken for a terminal that does not know its own


class TerminalFacts(NamedTuple):
    """What `doctor` reports of the terminal."""

    type: str | None
    size: Size
    colours: int
    unicode: bool
    key_releases: bool


def open_terminal() -> "Terminal":
    """A blessed Terminal whose keyboard works even when a log is piped in. Raises Failure where there is none."""
    if not os.isatty(1):
        remedy = "run this in one, or add --headless (for monitor, --json)"
        raise Failure(f"standard output is not a terminal: {remedy}{system.CONSOLE_ADVICE}")
    if os.environ.get("TERM") in ("dumb", "unknown"):
        raise Failure(f"TERM={os.environ['TERM']} cannot move the cursor: use another terminal, or add --headless")
    if not system.stdin_is_console():
        try:
            os.dup2(system.open_console(), 0)
        except OSError:
            raise Failure(system.NO_CONSOLE) from None
    os.environ.pop("NO_COLOR", None)  # blessed would stop moving the cursor too
    os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.15")  # or a terminal that never answers costs 10 s
    # Imported late, since it is most of our start-up time, and it reads the environment as it loads.
    from blessed import Terminal

    while True:
        with suppress(UnicodeDecodeError):  # it has read, and dropped, a bad byte that was typed ahead
            return Terminal()


def window_size() -> Size | None:
    """The size of the window, without opening the terminal. None if standard output is not one."""
    if not os.isatty(1):
        return None
    cols, rows = os.get_terminal_size(1)
    return Size(cols or USUAL_SIZE.cols, rows or USUAL_SIZE.rows)


def lacks_unicode() -> bool:
    """Whether only ASCII can be shown. Python quietly turns the C locale into UTF-8, so the environment is asked."""
    names = ("LC_ALL", "LANG") if sys.flags.utf8_mode else ("LC_ALL", "LC_CTYPE", "LANG")
    locale = next(filter(None, map(os.environ.get, names)), "")
    return locale in ("C", "POSIX") or "utf" not in (sys.stdout.encoding or "").lower()


def examine_terminal() -> TerminalFacts:
    """Raises Failure if the games could not use it."""
    term = open_terminal()
    return TerminalFacts(
        type=term.kind,
        size=Size(term.width, term.height),
        colours=term.number_of_colors,
        unicode=not lacks_unicode(),
        key_releases=term.get_kitty_keyboard_state() is not None,
    )
