"""Finds out whether there is a terminal, and opens it with blessed."""

import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING

from ds4input.shared import system
from ds4maze.errors import Failure
from ds4maze.graphics.geometry import Size
from ds4maze.terminal.put_off_imports import imports_put_off

if TYPE_CHECKING:
    from blessed import Terminal

USUAL_SIZE = Size(80, 24)  # also taken for a terminal that does not know its own
_ANSWER_TIMEOUT_S = 0.15  # for a question to the terminal, which may never be answered
_UNUSED_BY_BLESSED = ("asyncio", "unittest", "unittest.mock", "secrets")  # as we use it; they are a third of its import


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
    return _make_terminal(load_blessed())


@cache
def load_blessed() -> type["Terminal"]:
    """The class of a terminal. Loading it is most of the work of opening one."""
    os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", str(_ANSWER_TIMEOUT_S))  # or silence costs 10 s
    with imports_put_off(*_UNUSED_BY_BLESSED):
        # Imported late, since it is most of our start-up time, and it reads the environment as it loads.
        from blessed import Terminal

    class QuickTerminal(Terminal):
        def _Terminal__init__capabilities(self) -> None:
            """Skip 12 ms of work on patterns for parsing escape sequences in text, which we never ask blessed to do.

            The method is private. If blessed renames it, we lose only the time.
            """

    return QuickTerminal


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

else:

    def key_mode(term: "Terminal") -> AbstractContextManager[None]:
        """Within this, keys come at once and unseen."""
        return term.cbreak()

    def _make_terminal(terminal_class: type["Terminal"]) -> "Terminal":
        while True:
            with suppress(UnicodeDecodeError):  # it has read, and dropped, a bad byte that was typed ahead
                return terminal_class()
