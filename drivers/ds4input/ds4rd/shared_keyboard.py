"""Read keys from a terminal that another program is using at the same time.

In `ds4rd --keyboard | ./lab`, ds4rd reads the keys while the student's program draws, often with ncurses.
`shared_keyboard` has one version for Windows and one for POSIX. Each is a context manager that gives a function,
which returns the keys typed since its last call and never waits. Entering raises OSError if there is no terminal.
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ds4input.shared.system import drop_output, open_console

if sys.platform == "win32":
    from ds4input.shared.windows_console import read_typed

    @contextmanager
    def shared_keyboard() -> Iterator[Callable[[], str]]:
        """Read keys from the Windows console. That works in any of its modes, so they are left to the other program."""
        console = open_console()
        try:
            yield lambda: read_typed(console)
        finally:
            os.close(console)

else:
    import select
    import termios
    import time

    _LOCAL_MODES = 3  # their index in the list that tcgetattr returns
    _LINE_MODE = termios.ICANON | termios.ECHO  # keys are shown as they are typed, and are held back until Enter
    _KEY_MODE = 0
    _READ_SIZE = 1024
    _OTHER_PROGRAM_EXIT_S = 0.1

    @contextmanager
    def shared_keyboard() -> Iterator[Callable[[], str]]:
        """Read keys from the controlling terminal, and leave it fit for the shell afterwards.

        Saving the terminal's modes and restoring them would not work, because an ncurses program does that too,
        and may do so before or after us. Instead, line mode is turned off before every read, and is turned on at
        the end once the other program has had time to exit.
        """
        console = open_console()
        os.set_blocking(console, False)
        try:
            yield lambda: _read_keys(console)
        finally:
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

    def _set_mode(console: int, mode: int) -> None:
        """Set or clear the two flags of line mode, and leave the terminal's other settings as they are."""
        with suppress(termios.error):
            settings = termios.tcgetattr(console)
            local_modes = settings[_LOCAL_MODES]
            if local_modes & _LINE_MODE != mode:
                settings[_LOCAL_MODES] = (local_modes & ~_LINE_MODE) | mode
                termios.tcsetattr(console, termios.TCSANOW, settings)
