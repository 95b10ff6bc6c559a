"""Copies what a Python program writes to its console into the file that $CONSOLE_COPY names.

Wine's console ignores escape sequences, so the tests read frames from this copy. Each line of it is a JSON list:
the text of one write, and the screen's mode at that moment.
"""

import ctypes
import json
import msvcrt
import os
import sys
from pathlib import Path


def screen_mode():
    """None if standard output is no console."""
    mode = ctypes.c_ulong()
    found = ctypes.windll.kernel32.GetConsoleMode(ctypes.c_void_p(msvcrt.get_osfhandle(1)), ctypes.byref(mode))
    return mode.value if found else None


def copy(text):
    with Path(os.environ["CONSOLE_COPY"]).open("a", encoding="ascii") as file:
        file.write(json.dumps([text, screen_mode()]) + "\n")


def write_text(text, write=sys.stdout.write):
    copy(text)
    return write(text)


def write_bytes(descriptor, data, write=os.write):
    if descriptor == 1:
        copy(data.decode())
    return write(descriptor, data)


if screen_mode() is not None:
    sys.stdout.write = write_text
    os.write = write_bytes
