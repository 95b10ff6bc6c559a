"""Keeps a message from being printed on a game's screen, where it would vanish as the screen closes.

In `ds4rd | ds4maze` both programs have one terminal and one process group. While its screen is open, ds4maze locks
the byte of the terminal that has the group's number. ds4rd's messages wait for that lock. Where a terminal cannot be
locked, as on Windows, they are printed at once.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ds4input.shared.system import is_terminal

_STDOUT, _STDERR = 1, 2

if sys.platform == "win32":

    @contextmanager
    def claimed_screen() -> Iterator[None]:
        yield

    def print_after_screen(line: str) -> None:
        _print_now(line)

else:
    import errno
    import fcntl
    import signal
    import zlib

    _FIRST_MESSAGE_BYTE = 1 << 32  # above the number of any process group
    _MOST_DESCRIPTORS = 256

    @contextmanager
    def claimed_screen() -> Iterator[None]:
        """Within this, the messages of the other programs in our pipeline wait."""
        _lock(_STDOUT, fcntl.LOCK_EX | fcntl.LOCK_NB, os.getpgrp())
        try:
            yield
        finally:
            _lock(_STDOUT, fcntl.LOCK_UN, os.getpgrp())

    def print_after_screen(line: str) -> None:
        """Print on standard error. If a screen is open, a child process does the waiting, so this returns at once."""
        if not is_terminal(_STDERR) or _lock(_STDERR, fcntl.LOCK_EX | fcntl.LOCK_NB, os.getpgrp()):
            _print_now(line)
            _lock(_STDERR, fcntl.LOCK_UN, os.getpgrp())
            return
        try:
            is_child = os.fork() == 0
        except OSError:
            _print_now(line)
            return
        if is_child:
            try:
                _wait_and_print(line.encode(sys.stderr.encoding, "backslashreplace") + b"\n")
            finally:
                os._exit(0)

    def _wait_and_print(line: bytes) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is one way to close the screen
        os.closerange(0, _STDERR)  # or the pipe would stay open
        os.closerange(_STDERR + 1, _MOST_DESCRIPTORS)
        # A loop that starts ds4rd again and again leaves one child for each different message.
        if _lock(_STDERR, fcntl.LOCK_EX | fcntl.LOCK_NB, _FIRST_MESSAGE_BYTE + zlib.crc32(line)):
            _lock(_STDERR, fcntl.LOCK_EX, os.getpgrp())
            os.write(_STDERR, line)

    def _lock(descriptor: int, operation: int, byte: int) -> bool:
        """Returns false only if another process has the lock."""
        try:
            fcntl.lockf(descriptor, operation, 1, byte)
        except OSError as error:
            return error.errno not in (errno.EACCES, errno.EAGAIN)
        return True


def _print_now(line: str) -> None:
    with suppress(OSError):
        print(line, file=sys.stderr)
