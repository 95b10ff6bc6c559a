"""Everything that differs between Windows and POSIX, for this library and for the game."""

import os
import re
import signal
import stat
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

WINDOWS = sys.platform == "win32"
LINUX = sys.platform == "linux"

# On Windows, Ctrl-C does not interrupt a wait for a lock and no signal tells of a resize: look up now and then.
LONGEST_WAIT_S = 0.25 if WINDOWS else 3600.0
TELLS_OF_RESIZE = not WINDOWS

CONSOLE_ADVICE = ". Cygwin and Git Bash may give Python no console: use Windows Terminal" if WINDOWS else ""
NO_CONSOLE = "there is no terminal to read keys from" + CONSOLE_ADVICE

_FATAL_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


def on_signal(name: str, handler: Callable[[], object] | None) -> None:
    """Handle a signal where the system has it. None puts the default back."""
    if number := getattr(signal, name, None):
        signal.signal(number, (lambda *_: handler()) if handler else signal.SIG_DFL)


def exit_on_signals() -> None:
    """Turn each fatal signal into one SystemExit, so that terminals are restored and motors stopped."""

    def leave(number: int, _frame: object) -> None:
        for name in _FATAL_SIGNALS:
            on_signal(name, lambda: None)  # a second signal must not cut the cleaning up short
        raise SystemExit(128 + number)

    for name in _FATAL_SIGNALS:
        if number := getattr(signal, name, None):
            signal.signal(number, leave)


def start_thread(target: Callable[[], None]) -> threading.Thread:
    """Start a daemon thread that gets no signals: hidapi reports an interrupted read as an unplug."""
    thread = threading.Thread(target=target, daemon=True)
    if sys.platform == "win32":
        thread.start()
    else:
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals() - {signal.SIGTTIN})
        try:
            thread.start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    return thread


def suspend_job() -> None:
    """Do what Ctrl-Z does, for terminals that send it as a key."""
    if sys.platform != "win32":
        os.killpg(0, signal.SIGTSTP)


def suspend_self() -> None:
    """Stop until `fg`."""
    if sys.platform != "win32":
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)


def open_console() -> int:
    """A descriptor for the keyboard, whatever standard input is. Raises OSError where there is none."""
    return os.open("CONIN$" if WINDOWS else "/dev/tty", os.O_RDWR)


def is_running(program: str) -> bool:
    import subprocess

    command = ["tasklist", "/fo", "csv", "/nh"] if WINDOWS else ["ps", "-A", "-o", "comm="]
    try:
        listing = subprocess.run(command, capture_output=True, timeout=5, check=False).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    return bool(re.search(rf'(?:^|[/"]){program}(?:\.exe|_osx)?(?:$|")', listing.decode("latin-1").lower(), re.M))


def has_hidhide() -> bool:
    return WINDOWS and Path(os.environ.get("SYSTEMROOT", ""), "System32", "drivers", "HidHide.sys").exists()


def stdin_is_console() -> bool:
    """On Windows the null device claims to be a terminal, so the console is always opened afresh."""
    return os.isatty(0) and not WINDOWS


def stdin_is_piped() -> bool:
    """A pipe or a file, as against a terminal or the null device."""
    try:
        return not stat.S_ISCHR(os.fstat(0).st_mode)
    except OSError:
        return False


def is_file(descriptor: int) -> bool:
    """As against a pipe, which on Windows claims to be seekable too."""
    return stat.S_ISREG(os.fstat(descriptor).st_mode)


def is_closed_pipe(error: OSError) -> bool:
    """Windows reports a write to a closed pipe as EINVAL."""
    return isinstance(error, BrokenPipeError) or (WINDOWS and error.errno == 22)


def drop_output() -> None:
    """Point standard output at nothing, so that Python does not complain of a closed pipe as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def shared_keyboard() -> Iterator[Callable[[], str]]:
        """Yields a function that returns the keys typed since its last call, arrows as ANSI sequences."""
        os.close(open_console())
        arrows = {"H": "\x1b[A", "P": "\x1b[B", "M": "\x1b[C", "K": "\x1b[D"}

        def typed() -> str:
            keys = ""
            while msvcrt.kbhit():
                key = msvcrt.getwch()
                keys += arrows.get(msvcrt.getwch(), "") if key in "\x00\xe0" else key
            return keys

        yield typed

else:
    import select
    import termios
    import time

    @contextmanager
    def shared_keyboard() -> Iterator[Callable[[], str]]:
        """Yields a function that returns the keys typed since its last call.

        An ncurses program downstream saves and restores the terminal's modes too, before or after us. So we
        restore nothing: we keep two flags clear, and set them once it has had time to finish.
        """
        console = open_console()
        cooked = termios.ICANON | termios.ECHO

        def set_flags(flags: int) -> None:
            with suppress(termios.error):
                modes = termios.tcgetattr(console)
                if modes[3] & cooked != flags:
                    modes[3] = modes[3] & ~cooked | flags
                    termios.tcsetattr(console, termios.TCSANOW, modes)

        def typed() -> str:
            set_flags(0)
            if select.select([console], [], [], 0)[0]:
                with suppress(BlockingIOError):  # the other program may have taken the key
                    return os.read(console, 1024).decode("latin-1")
            return ""

        os.set_blocking(console, False)
        try:
            yield typed
        finally:
            drop_output()  # so that it sees the end of its input now
            time.sleep(0.1)
            set_flags(cooked)
            os.close(console)
