"""A program that owns a hidden Windows console, and works it for a test as a person would.

Each line on its standard input is a JSON list: the name of a method of `Host`, and its arguments. It answers each
with a line of JSON. It shares no code with the product, so that a mistake there cannot cancel itself out.
"""

import ctypes
import json
import msvcrt
import os
import signal
import struct
import subprocess
import sys

KEY_RECORD = struct.Struct("<HxxiHHHHI")  # the event's type, is down, repeats, virtual key, scan code, character, Ctrl
SCREEN_FACTS = struct.Struct("<10x4h4x")  # CONSOLE_SCREEN_BUFFER_INFO, of which only the window's edges are wanted
KEY_EVENT = 1
CTRL_C_EVENT = 0

kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)


def call(function, descriptor, *arguments):
    if not function(ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), *arguments):
        raise ctypes.WinError(ctypes.get_last_error())


class Host:
    def __init__(self):
        self._keyboard = os.open("CONIN$", os.O_RDWR)
        self._screen = os.open("CONOUT$", os.O_RDWR)
        self._processes = []
        kernel32.SetConsoleCtrlHandler(None, False)  # our parent may have passed on an order to ignore Ctrl-C
        signal.signal(signal.SIGINT, lambda *_: None)

    def start(self, commands, errors):
        """Start each command, with a live pipe from one to the next. Their standard error goes to a file."""
        self._processes = []
        stdin = self._keyboard
        with open(errors, "ab") as stderr:  # noqa: PTH123
            for command in commands:
                next_stdin, stdout = (None, self._screen) if command is commands[-1] else os.pipe()
                self._processes.append(subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=stderr))
                for pipe_end in {stdin, stdout} - {self._keyboard, self._screen}:
                    os.close(pipe_end)
                stdin = next_stdin

    def statuses(self):
        return [process.poll() for process in self._processes]

    def press(self, keys):
        """Press and release each key, which is a virtual-key code, a scan code and a character's code."""
        records = b"".join(KEY_RECORD.pack(KEY_EVENT, is_down, 1, *key, 0) for key in keys for is_down in (1, 0))
        call(kernel32.WriteConsoleInputW, self._keyboard, records, 2 * len(keys), ctypes.byref(ctypes.c_ulong()))

    def interrupt(self):
        kernel32.GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0)

    def modes(self):
        """The keyboard's and the screen's."""
        modes = [ctypes.c_ulong(), ctypes.c_ulong()]
        for descriptor, mode in zip((self._keyboard, self._screen), modes, strict=True):
            call(kernel32.GetConsoleMode, descriptor, ctypes.byref(mode))
        return [mode.value for mode in modes]

    def set_modes(self, keyboard_mode, screen_mode):
        call(kernel32.SetConsoleMode, self._keyboard, keyboard_mode)
        call(kernel32.SetConsoleMode, self._screen, screen_mode)

    def size(self):
        """The window's columns and rows."""
        facts = ctypes.create_string_buffer(SCREEN_FACTS.size)
        call(kernel32.GetConsoleScreenBufferInfo, self._screen, facts)
        left, top, right, bottom = SCREEN_FACTS.unpack(facts)
        return [right - left + 1, bottom - top + 1]

    def end_all(self):
        """End every other process of this console, which includes those that cmd.exe and launchers have started."""
        ids = (ctypes.c_ulong * 64)()
        count = kernel32.GetConsoleProcessList(ids, len(ids))
        for process_id in set(ids[:count]) - {os.getpid(), os.getppid()}:
            try:
                os.kill(process_id, signal.SIGTERM)
            except OSError:  # it has just ended by itself
                continue


if __name__ == "__main__":
    host = Host()
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(getattr(host, name)(*arguments)), flush=True)
    host.end_all()
