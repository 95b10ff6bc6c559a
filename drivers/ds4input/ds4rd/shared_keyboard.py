"""Read keys from a terminal that another program is using at the same time.

In `ds4rd --keyboard | ./lab`, ds4rd reads the keys while the student's program draws, often with ncurses.
`shared_keyboard` has one version for Windows and one for POSIX. Each is a context manager that gives a `Keyboard`.
`groups` are the columns being printed. Entering raises OSError if there is no terminal.
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from ds4input.ds4rd.keys import GREETING, key_lines
from ds4input.shared.system import drop_output, is_file, is_terminal, open_console

_STDOUT = 1


class Keyboard(NamedTuple):
    """What `ds4rd --keyboard` asks of the terminal."""

    read_keys: Callable[[], str]  # returns the keys typed since its last call, and never waits
    list_keys: Callable[[], None]  # shows the user what the keys do
    show_tilt: Callable[[float], None]  # is told the arrows' new tilt in degrees, and shows it if there is a place


def _print_lines(*lines: str) -> None:
    """For where the cursor cannot be moved."""
    print(*lines, sep="\n", file=sys.stderr)


def _tilt_line(tilt_deg: float) -> str:
    return f"The arrows tilt by {tilt_deg:.0f} degrees."


if sys.platform == "win32":
    from ds4input.shared.windows_console import read_typed

    @contextmanager
    def shared_keyboard(groups: frozenset[str]) -> Iterator[Keyboard]:
        """Read keys from the Windows console. That works in any of its modes, so they are left to the other program."""
        console = open_console()
        lines = key_lines(groups)
        has_the_screen = is_file(_STDOUT)  # whether a program at the end of a pipe draws cannot be told here

        def show_tilt(tilt_deg: float) -> None:
            nonlocal lines
            lines = key_lines(groups, tilt_deg)
            if has_the_screen:
                _print_lines(_tilt_line(tilt_deg))

        try:
            if has_the_screen and is_terminal(sys.stderr.fileno()):
                _print_lines(GREETING)
            yield Keyboard(lambda: read_typed(console), lambda: _print_lines("", *lines), show_tilt)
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
    def shared_keyboard(groups: frozenset[str]) -> Iterator[Keyboard]:
        """Read keys from the controlling terminal, and leave it fit for the shell afterwards.

        Saving the terminal's modes and restoring them would not work, because an ncurses program does that too,
        and may do so before or after us. Instead, line mode is turned off before every read, and is turned on at
        the end once the other program has had time to exit.
        """
        console = open_console()
        os.set_blocking(console, False)
        display = _Display(console, groups)
        try:
            display.greet()
            yield Keyboard(lambda: _read_keys(console), display.list_keys, display.show_tilt)
        finally:
            display.close()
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

    class _Display:
        """Tells the user about the keys. It writes over a full-screen program only where `?` has asked for that."""

        def __init__(self, console: int, groups: frozenset[str]) -> None:
            self._console = console
            self._groups = groups
            self._lines = key_lines(groups)
            self._key_list = KeyList(self._lines)

        def greet(self) -> None:
            """Call this before the first read. A program that draws has changed the modes by now, or will clear it."""
            with suppress(termios.error):
                is_untouched = termios.tcgetattr(self._console)[_LOCAL_MODES] & _LINE_MODE == _LINE_MODE
                if is_untouched and not self._window().is_full_screen:
                    _write(self._console, f"{GREETING}\n")

        def list_keys(self) -> None:
            window = self._window()
            if os.environ.get("TERM", "dumb") == "dumb" or min(window.columns, window.rows) < 2:
                _print_lines("", *self._lines)
            else:
                _write(self._console, self._key_list.advance(window))

        def show_tilt(self, tilt_deg: float) -> None:
            window = self._window()
            self._lines = key_lines(self._groups, tilt_deg)
            _write(self._console, self._key_list.reword(self._lines, window))
            if is_file(_STDOUT) and not self._key_list.is_shown and not window.is_full_screen:
                _write(self._console, f"{_tilt_line(tilt_deg)}\n")

        def close(self) -> None:
            _write(self._console, self._key_list.close())

        def _window(self) -> Window:
            columns, rows = os.get_terminal_size(self._console)
            prints_lines = termios.tcgetattr(self._console)[_OUTPUT_MODES] & _PRINTS_LINES == _PRINTS_LINES
            return Window(columns, rows, is_full_screen=not prints_lines)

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
