"""Read keys from a terminal that another program is using at the same time.

In `ds4rd --keyboard | ./lab`, ds4rd reads the keys while the student's program draws, often with ncurses.
`shared_keyboard` has one version for Windows and one for POSIX. Each is a context manager that gives a `Keyboard`.
Entering raises OSError if there is no terminal.
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from ds4input.ds4rd.keys import KEY_LIST
from ds4input.shared.system import drop_output, open_console


class Keyboard(NamedTuple):
    """What `ds4rd --keyboard` asks of the terminal."""

    read_keys: Callable[[], str]  # returns the keys typed since its last call, and never waits
    list_keys: Callable[[], None]  # shows the user what the keys do


def _print_key_list() -> None:
    """List the keys where the cursor cannot be moved."""
    print("", *KEY_LIST, sep="\n", file=sys.stderr)


if sys.platform == "win32":
    from ds4input.shared.windows_console import read_typed

    @contextmanager
    def shared_keyboard() -> Iterator[Keyboard]:
        """Read keys from the Windows console. That works in any of its modes, so they are left to the other program."""
        console = open_console()
        try:
            yield Keyboard(lambda: read_typed(console), _print_key_list)
        finally:
            os.close(console)

else:
    import select
    import termios
    import time

    from ds4input.ds4rd.key_list import KeyList, Window

    # Their indexes in the list that tcgetattr returns.
    _OUTPUT_MODES = 1
    _LOCAL_MODES = 3

    _PRINTS_LINES = termios.OPOST | termios.ONLCR  # a line feed also returns to the margin. ncurses turns that off
    _LINE_MODE = termios.ICANON | termios.ECHO  # keys are shown as they are typed, and are held back until Enter
    _KEY_MODE = 0
    _READ_SIZE = 1024
    _OTHER_PROGRAM_EXIT_S = 0.1

    @contextmanager
    def shared_keyboard() -> Iterator[Keyboard]:
        """Read keys from the controlling terminal, and leave it fit for the shell afterwards.

        Saving the terminal's modes and restoring them would not work, because an ncurses program does that too,
        and may do so before or after us. Instead, line mode is turned off before every read, and is turned on at
        the end once the other program has had time to exit.
        """
        console = open_console()
        os.set_blocking(console, False)
        key_list = KeyList()
        try:
            yield Keyboard(lambda: _read_keys(console), lambda: _list_keys(console, key_list))
        finally:
            _write(console, key_list.close())
            drop_output()  # so that the other program sees the end of its input now
            time.sleep(_OTHER_PROGRAM_EXIT_S)
            _set_mode(console, _LINE_MODE)
            os.close(console)

    def _read_keys(console: int) -> str:
        _set_mode(console, _KEY_MODE)
        readable, _, _ = select.select([console], [], [], 0)
        if readable:
            with suppress(BlockingIOError):  # the other program may have taken the key
                return os.read(console, _READ_SIZE).decode("latin-1")
        return ""

    def _list_keys(console: int, key_list: KeyList) -> None:
        columns, rows = os.get_terminal_size(console)
        if os.environ.get("TERM", "dumb") == "dumb" or min(columns, rows) < 2:
            _print_key_list()
            return
        prints_lines = termios.tcgetattr(console)[_OUTPUT_MODES] & _PRINTS_LINES == _PRINTS_LINES
        _write(console, key_list.advance(Window(columns, rows, is_full_screen=not prints_lines)))

    def _write(console: int, text: str) -> None:
        """Write in one piece, so that the other program's output cannot come in the middle."""
        with suppress(OSError):  # the terminal may have been closed
            os.set_blocking(console, True)
            os.write(console, text.encode())
            os.set_blocking(console, False)

    def _set_mode(console: int, mode: int) -> None:
        """Set or clear the two flags of line mode, and leave the terminal's other settings as they are."""
        with suppress(termios.error):
            settings = termios.tcgetattr(console)
            local_modes = settings[_LOCAL_MODES]
            if local_modes & _LINE_MODE != mode:
                settings[_LOCAL_MODES] = (local_modes & ~_LINE_MODE) | mode
                termios.tcsetattr(console, termios.TCSANOW, settings)
