"""Finds out whether there is a terminal and what it can do, and opens it with blessed."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, NamedTuple

from ds4input.shared import system
from ds4maze.errors import Failure
from ds4maze.graphics.geometry import Size

if TYPE_CHECKING:
    from blessed import Terminal

USUAL_SIZE = Size(80, 24)  # also taken for a terminal that does not know its own
_ANSWER_TIMEOUT_S = 0.15  # for a question to the terminal, which may never be answered


class TerminalFacts(NamedTuple):
    """What `doctor` reports of the terminal."""

    type: str | None
    size: Size
    colours: int
    unicode: bool
    key_releases: bool


def open_terminal() -> "Terminal":
    """A blessed Terminal whose keyboard works even when a log is piped in. Raises Failure where there is none."""
    if not system.is_terminal(1):
        remedy = "run this in one, or add --headless (for monitor, --json)"
        raise Failure(f"standard output is not a terminal: {remedy}{system.CONSOLE_ADVICE}")
    if not system.WINDOWS and os.environ.get("TERM") in ("dumb", "unknown"):
        raise Failure(f"TERM={os.environ['TERM']} cannot move the cursor: use another terminal, or add --headless")
    if not system.stdin_is_console():
        try:
            os.dup2(system.open_console(), 0)
        except OSError:
            raise Failure(system.NO_CONSOLE) from None
    os.environ.pop("NO_COLOR", None)  # blessed would stop moving the cursor too
    os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", str(_ANSWER_TIMEOUT_S))  # or silence costs 10 s
    # Imported late, since it is most of our start-up time, and it reads the environment as it loads.
    from blessed import Terminal

    return _make_terminal(Terminal)


def window_size() -> Size | None:
    """The size of the window, without opening the terminal. None if standard output is not one."""
    if not system.is_terminal(1):
        return None
    cols, rows = os.get_terminal_size(1)
    return Size(cols or USUAL_SIZE.cols, rows or USUAL_SIZE.rows)


def lacks_unicode() -> bool:
    """Whether only ASCII can be shown. Python quietly turns the C locale into UTF-8, so the environment is asked."""
    if "utf" not in (sys.stdout.encoding or "").lower():
        return True
    if system.WINDOWS:  # its console pays no heed to the locale
        return False
    names = ("LC_ALL", "LANG") if sys.flags.utf8_mode else ("LC_ALL", "LC_CTYPE", "LANG")
    locale = next(filter(None, map(os.environ.get, names)), "")
    return locale in ("C", "POSIX")


def examine_terminal() -> TerminalFacts:
    """Raises Failure if the games could not use it."""
    term = open_terminal()
    return TerminalFacts(
        type=term.kind,
        size=Size(term.width, term.height),
        colours=term.number_of_colors,
        unicode=not lacks_unicode(),
        key_releases=_reports_releases(term),
    )


if sys.platform == "win32":
    from ds4input.shared import windows_console

    _KEYBOARD, _SCREEN = 0, 1
    _OLD_CONSOLE = (
        "this console cannot show escape sequences: use Windows Terminal, "
        'or turn off "Use legacy console" in this window\'s Properties and open it again'
    )

    def key_mode(term: "Terminal") -> AbstractContextManager[None]:
        """Within this, keys come at once and unseen, and escape sequences work in both directions."""
        return _console_modes()

    @contextmanager
    def _console_modes() -> Iterator[None]:
        with ExitStack() as stack:
            try:
                stack.enter_context(windows_console.terminal_modes(_KEYBOARD, _SCREEN))
            except OSError:
                raise Failure(_OLD_CONSOLE) from None
            yield

    def _make_terminal(terminal_class: type["Terminal"]) -> "Terminal":
        """Every console that obeys escape sequences obeys the same ones, whatever TERM and WT_SESSION say.

        blessed's way of reading keys can block here. Given a stream other than `sys.stdout`, it leaves them alone.
        """
        screen = open(_SCREEN, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        with _console_modes():  # which fails on an old console, and keeps blessed from setting the modes itself
            return terminal_class(kind="ms-terminal", stream=screen)

    def _reports_releases(term: "Terminal") -> bool:
        """Ask for the state of the kitty keyboard protocol, and then for the cursor, which any console gives."""
        answers = ""
        deadline_s = time.monotonic() + _ANSWER_TIMEOUT_S
        with _console_modes():
            print("\x1b[?u\x1b[6n", end="", flush=True)
            while time.monotonic() < deadline_s and not re.search(r"\x1b\[\d+;\d+R", answers):
                windows_console.wait_for_input(_KEYBOARD, _ANSWER_TIMEOUT_S)
                answers += windows_console.read_typed(_KEYBOARD)
        return bool(re.search(r"\x1b\[\?\d*u", answers))

else:

    def key_mode(term: "Terminal") -> AbstractContextManager[None]:
        """Within this, keys come at once and unseen."""
        return term.cbreak()

    def _make_terminal(terminal_class: type["Terminal"]) -> "Terminal":
        while True:
            with suppress(UnicodeDecodeError):  # it has read, and dropped, a bad byte that was typed ahead
                return terminal_class()

    def _reports_releases(term: "Terminal") -> bool:
        return term.get_kitty_keyboard_state() is not None
