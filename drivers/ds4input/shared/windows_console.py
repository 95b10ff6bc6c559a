"""Read the keyboard of a Windows console, and switch the console's modes. Import this only on Windows.

Keys are read as the console's own input records, because both ways that the C runtime offers can block. Reading a
descriptor as text waits after Enter for a line feed. And `getwch` gives "à" the code that also begins an arrow key.
"""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ctypes import wintypes

assert sys.platform == "win32"  # this also tells mypy to skip the rest on other systems

import msvcrt  # noqa: E402

# The bits of the keyboard's mode.
_CTRL_C_IS_SIGNAL = 0x0001  # ENABLE_PROCESSED_INPUT
_LINE_INPUT = 0x0002
_ECHO_INPUT = 0x0004
_SEND_SEQUENCES = 0x0200  # ENABLE_VIRTUAL_TERMINAL_INPUT, for arrows, clicks and changes of focus
# The bits of the screen's mode.
_OBEY_CONTROL_CHARACTERS = 0x0001  # ENABLE_PROCESSED_OUTPUT
_OBEY_SEQUENCES = 0x0004  # ENABLE_VIRTUAL_TERMINAL_PROCESSING

_KEY_EVENT = 1
_WAIT_FOR_EVER = 0xFFFFFFFF
_WAIT_FAILED = 0xFFFFFFFF
_ALT_KEY = 0x12

# A key that types no character is known by its virtual-key code. These are what other terminals send for each.
_KEY_SEQUENCES = {
    0x0C: "\x1b[E",  # the number pad's 5 without Num Lock
    0x21: "\x1b[5~",  # Page Up
    0x22: "\x1b[6~",  # Page Down
    0x23: "\x1b[F",  # End
    0x24: "\x1b[H",  # Home
    0x25: "\x1b[D",  # Left
    0x26: "\x1b[A",  # Up
    0x27: "\x1b[C",  # Right
    0x28: "\x1b[B",  # Down
}


class _InputRecord(ctypes.Structure):
    """Windows' INPUT_RECORD as it is for a key. The records of other events have the same size."""

    _fields_ = (
        ("event_type", wintypes.WORD),
        ("is_down", wintypes.BOOL),
        ("repeats", wintypes.WORD),
        ("virtual_key", wintypes.WORD),
        ("scan_code", wintypes.WORD),
        ("character", wintypes.WORD),  # one unit of UTF-16, or 0
        ("modifiers", wintypes.DWORD),
    )


_kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel32.WaitForSingleObject.restype = wintypes.DWORD


def is_console(descriptor: int) -> bool:
    """Whether this is a console. Asking `isatty` will not do: it says yes for any device, NUL included."""
    try:
        _get_mode(descriptor)
    except OSError:
        return False
    return True


@contextmanager
def terminal_modes(keyboard: int, screen: int) -> Iterator[None]:
    """Make the console act as other terminals do, and put its modes back afterwards.

    The screen obeys escape sequences. The keyboard sends them, and gives each key at once without showing it.
    Entering raises OSError if the console cannot do so.
    """
    with ExitStack() as stack:
        screen_mode = _get_mode(screen)
        stack.callback(_kernel32.SetConsoleMode, _handle(screen), screen_mode)
        _set_mode(screen, screen_mode | _OBEY_CONTROL_CHARACTERS | _OBEY_SEQUENCES)

        keyboard_mode = _get_mode(keyboard)
        stack.callback(_kernel32.SetConsoleMode, _handle(keyboard), keyboard_mode)
        without_lines = keyboard_mode & ~(_LINE_INPUT | _ECHO_INPUT)
        _set_mode(keyboard, without_lines | _CTRL_C_IS_SIGNAL | _SEND_SEQUENCES)
        yield


def wait_for_input(keyboard: int, timeout_s: float | None) -> bool:
    """Wait until the console has some event, which need not be a key. Return false if the time ran out first."""
    timeout_ms = _WAIT_FOR_EVER if timeout_s is None else round(timeout_s * 1000)
    result: int = _kernel32.WaitForSingleObject(_handle(keyboard), wintypes.DWORD(timeout_ms))
    _check(result != _WAIT_FAILED)
    return result == 0


def read_typed(keyboard: int) -> str:
    """Return what has been typed since the last call, as other terminals would send it. This never waits."""
    handle = _handle(keyboard)
    count = wintypes.DWORD()
    _check(_kernel32.GetNumberOfConsoleInputEvents(handle, ctypes.byref(count)))
    if not count.value:
        return ""
    records = (_InputRecord * count.value)()
    _check(_kernel32.ReadConsoleInputW(handle, records, len(records), ctypes.byref(count)))
    units = "".join(_text_of(record) for record in records[: count.value])
    # A character such as an emoji comes as two units, which this joins. One that has lost its partner is dropped.
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")


def _text_of(record: _InputRecord) -> str:
    if record.event_type != _KEY_EVENT:
        return ""
    text = chr(record.character) if record.character else _KEY_SEQUENCES.get(record.virtual_key, "")
    if record.is_down:
        repeats: int = max(1, record.repeats)
        return text * repeats
    if record.virtual_key == _ALT_KEY:  # a character that is typed by its number comes when Alt is released
        return text
    return ""


def _get_mode(descriptor: int) -> int:
    mode = wintypes.DWORD()
    _check(_kernel32.GetConsoleMode(_handle(descriptor), ctypes.byref(mode)))
    return mode.value


def _set_mode(descriptor: int, mode: int) -> None:
    _check(_kernel32.SetConsoleMode(_handle(descriptor), mode))


def _handle(descriptor: int) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))


def _check(succeeded: int) -> None:
    if not succeeded:
        raise ctypes.WinError(ctypes.get_last_error())
