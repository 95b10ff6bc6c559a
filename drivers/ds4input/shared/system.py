"""Hide the differences between Windows and POSIX: signals, threads, the console, and standard input and output.

The rest of ds4input and ds4maze calls these functions and need not ask which system it runs on.
The exceptions are the modules that read the keyboard, `shell.py`, and remedies that differ between systems.
"""

import errno
import io
import os
import re
import signal
import stat
import struct
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    from ds4input.shared import windows_console
else:
    import fcntl
    import termios

WINDOWS = sys.platform == "win32"
LINUX = sys.platform == "linux"

# On Windows, Ctrl-C does not interrupt a wait for a lock, and no signal tells that the window was resized.
# So a program there has to wake several times a second to check for both.
LONGEST_WAIT_S = 0.25 if WINDOWS else 3600.0
TELLS_OF_RESIZE = not WINDOWS

CONSOLE_ADVICE = ". Cygwin and Git Bash may give Python no console: use Windows Terminal" if WINDOWS else ""
NO_CONSOLE = "there is no terminal to read keys from" + CONSOLE_ADVICE

_STDIN, _STDOUT, _STDERR = 0, 1, 2
_BY_LINE = 1  # as the `buffering` of a file
_FATAL_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_SIGNAL_STATUS_BASE = 128  # shells report a program that a signal ended with this plus the signal's number
_PROCESS_LIST_TIMEOUT_S = 5
_NO_ROOM_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_WINDOW_SIZE = struct.Struct("4H")  # rows, columns, and the pixels across and down


def on_signal(name: str, handler: Callable[[], object] | None) -> None:
    """Call `handler` whenever the named signal comes, if this system has it. None restores the default."""
    number = getattr(signal, name, None)
    if number is None:
        return
    if handler is None:
        signal.signal(number, signal.SIG_DFL)
    else:
        signal.signal(number, lambda *_: handler())


def exit_on_signals() -> None:
    """Make a fatal signal raise SystemExit, so that the terminal is restored and the pad's motors are stopped."""

    def raise_exit(number: int, _frame: object) -> None:
        for name in _FATAL_SIGNALS:
            on_signal(name, lambda: None)  # a second signal must not cut the cleaning up short
        raise SystemExit(_SIGNAL_STATUS_BASE + number)

    for name in _FATAL_SIGNALS:
        if number := getattr(signal, name, None):
            signal.signal(number, raise_exit)


def start_thread(target: Callable[[], None]) -> threading.Thread:
    """Start a daemon thread that gets no signals, because hidapi takes an interrupted read for an unplugged pad."""
    thread = threading.Thread(target=target, daemon=True)
    if sys.platform == "win32":
        thread.start()
    else:
        # A thread inherits the mask of the one that starts it.
        # SIGTTIN is let through, so that a background job that reads the terminal is still stopped.
        old_mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals() - {signal.SIGTTIN})
        try:
            thread.start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, old_mask)
    return thread


def suspend_job() -> None:
    """Ask every program of this shell job to stop, as Ctrl-Z does. Some terminals pass Ctrl-Z on as a mere key."""
    if sys.platform != "win32":
        os.killpg(0, signal.SIGTSTP)


def suspend_self() -> None:
    """Stop this process, and return when the shell resumes it with `fg`."""
    if sys.platform != "win32":
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)


def open_console() -> int:
    """Open a descriptor for the keyboard, even if standard input is a pipe. Raises OSError if there is none."""
    return os.open("CONIN$" if WINDOWS else "/dev/tty", os.O_RDWR)


def is_running(program: str) -> bool:
    """Whether some process has this name, which is given in lower case. False if the system will not say."""
    import subprocess  # Imported late, because it is slow to load and only `ds4maze doctor` comes here.

    command = ["tasklist", "/fo", "csv", "/nh"] if WINDOWS else ["ps", "-A", "-o", "comm="]
    try:
        listing = subprocess.run(command, capture_output=True, timeout=_PROCESS_LIST_TIMEOUT_S, check=False).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    # Linux lists `steam`, macOS lists `/path/to/steam_osx`, and Windows lists `"steam.exe"`.
    pattern = rf'(?:^|[/"]){program}(?:\.exe|_osx)?(?:$|")'
    return bool(re.search(pattern, listing.decode("latin-1").lower(), re.MULTILINE))


def has_hidhide() -> bool:
    """Whether HidHide is installed. It is a Windows driver that hides pads from programs."""
    return WINDOWS and Path(os.environ.get("SYSTEMROOT", ""), "System32", "drivers", "HidHide.sys").exists()


def is_terminal(descriptor: int) -> bool:
    """Whether this is a terminal. Use this and not `isatty`, which on Windows takes the null device for one."""
    if sys.platform == "win32":
        return windows_console.is_console(descriptor)
    return os.isatty(descriptor)


def cell_pixels() -> tuple[int, int] | None:
    """The width and height of a cell of the terminal on standard output. None if it has not told the system."""
    answer = bytes(_WINDOW_SIZE.size)
    if sys.platform != "win32":
        with suppress(OSError):
            answer = fcntl.ioctl(_STDOUT, termios.TIOCGWINSZ, answer)
    rows, cols, width, height = _WINDOW_SIZE.unpack(answer)
    return (width // cols, height // rows) if 0 < cols <= width and 0 < rows <= height else None


def stdin_is_console() -> bool:
    """Whether standard input can serve as the keyboard. Never on Windows, where it may lack the right to set modes."""
    return not WINDOWS and is_terminal(_STDIN)


def stdin_is_piped() -> bool:
    """Whether standard input is a pipe or a file, rather than a terminal or the null device."""
    try:
        return not stat.S_ISCHR(os.fstat(_STDIN).st_mode)
    except OSError:
        return False


def is_file(descriptor: int) -> bool:
    """Whether this is a regular file rather than a pipe. Asking `seekable` will not do: Windows pipes say yes."""
    return stat.S_ISREG(os.fstat(descriptor).st_mode)


def mark_in_use(descriptor: int) -> None:
    """Let `is_in_use` tell any program that this file is open, until it is closed. Windows knows that by itself."""
    if sys.platform != "win32":
        with suppress(OSError):  # not every file system has locks
            fcntl.flock(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB)


def is_in_use(path: Path) -> bool:
    """Whether a program that is still running has marked this file."""
    try:
        if sys.platform == "win32":
            path.rename(path)  # which is refused while the file is open
        else:
            with path.open("rb") as file:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, PermissionError if WINDOWS else BlockingIOError)
    return False


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed because the program reading our output has gone. Windows reports that as EINVAL."""
    if WINDOWS and error.errno == errno.EINVAL:
        return error.filename is None  # it reports a name that no file may have in the same way
    return isinstance(error, BrokenPipeError)


def set_up_output() -> None:
    """Make standard output and standard error able to carry any name, and never fail on a character.

    Windows would write to a pipe or a file in a code page that lacks most alphabets, so UTF-8 is chosen there,
    unless the user has chosen an encoding.
    """
    _fill_closed_descriptors()
    _buffer_output()
    wants_utf8 = WINDOWS and not os.environ.get("PYTHONIOENCODING")
    for descriptor, stream, errors in ((_STDOUT, sys.stdout, "replace"), (_STDERR, sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8" if wants_utf8 and not is_terminal(descriptor) else stream.encoding
            stream.reconfigure(encoding=encoding, errors=errors)


def _fill_closed_descriptors() -> None:
    """Or the next file to be opened would take the place of a closed one. A write to standard output still fails."""
    for descriptor, mode in ((_STDIN, os.O_RDONLY), (_STDOUT, os.O_RDONLY), (_STDERR, os.O_WRONLY)):
        try:
            os.fstat(descriptor)
        except OSError:
            _point_at_null_device(descriptor, mode)
    if not sys.stdout:
        sys.stdout = open(_STDOUT, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
    if not sys.stderr:
        sys.stderr = open(_STDERR, "w", encoding="utf-8", closefd=False)  # noqa: SIM115


def _buffer_output() -> None:
    """Under PYTHONUNBUFFERED, Python drops the rest of a write that a signal cuts short, such as a resize's.

    A buffer goes on writing. It is flushed at every line, so output still comes at once.
    """
    stream = sys.stdout
    if isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.FileIO):
        sys.stdout = open(_STDOUT, "w", buffering=_BY_LINE, encoding=stream.encoding, closefd=False)  # noqa: SIM115


def output_fault(error: OSError) -> str | None:
    """What to say if this is a failure to write standard output. Code that writes a file catches its own."""
    if error.filename is not None:
        return None
    if error.errno == errno.EBADF:
        return "standard output is closed, so nothing can be printed"
    if error.errno in _NO_ROOM_ERRORS:
        return f"standard output cannot be written: {error.strerror}"
    return None


def finish_output() -> None:
    """Send what is left to print, and drop what cannot be sent, so that Python does not complain as it exits."""
    for descriptor, stream in ((_STDOUT, sys.stdout), (_STDERR, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            _point_at_null_device(descriptor, os.O_WRONLY)


def drop_output() -> None:
    """Point standard output at the null device. A program that reads it then sees the end of its input."""
    _point_at_null_device(_STDOUT, os.O_WRONLY)


def _point_at_null_device(descriptor: int, mode: int) -> None:
    opened = os.open(os.devnull, mode)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)
