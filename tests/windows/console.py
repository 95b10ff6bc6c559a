"""A real program in a real Windows console, seen through pyte. `console_host.py` does the work."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import pyte

HERE = Path(__file__).parent
TIMEOUT_S = 60

# The bits of the console's modes.
LINE_INPUT = 0x0002
ECHO_INPUT = 0x0004
SENDS_SEQUENCES = 0x0200
OBEYS_SEQUENCES = 0x0004
# cmd.exe gives a program these. The screen does not obey escape sequences until it is told to.
USUAL_MODES = [0x01F7, 0x0003]

_UNKNOWN_TO_PYTE = re.compile(r"\x1b[P\]].*?\x1b\\|\x1b\[[<>?=][\d;]*[uq]", re.DOTALL)


class Key(NamedTuple):
    """A key as the console reports it."""

    virtual_key: int
    scan_code: int
    character: int = 0


ENTER = Key(0x0D, 0x1C, 0x0D)
ESCAPE = Key(0x1B, 0x01, 0x1B)
SHIFT = Key(0x10, 0x2A)
LEFT, UP, RIGHT, DOWN = Key(0x25, 0x4B), Key(0x26, 0x48), Key(0x27, 0x4D), Key(0x28, 0x50)


def in_cmd(line):
    """The command that makes cmd.exe run a line as if it had been typed."""
    return f'cmd.exe /d /s /c "{line}"'


class Console:
    """A console of its own, whose programs get the present folder and environment, with the project on their PATH."""

    def __init__(self, folder, env):
        folder.mkdir()
        self._copy = folder / "copy.jsonl"
        self._errors = folder / "errors.txt"
        environment = {name: value for name, value in os.environ.items() if name not in ("TERM", "WT_SESSION")}
        environment["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        environment["PYTHONPATH"] = os.pathsep.join([str(HERE / "spy"), os.environ["PYTHONPATH"]])
        environment["CONSOLE_COPY"] = str(self._copy)
        self._host = subprocess.Popen(
            [sys.executable, HERE / "console_host.py"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=environment | env,
            creationflags=subprocess.CREATE_NO_WINDOW,
        )
        self._ask("set_modes", *USUAL_MODES)
        self.modes_before = self.modes

    def close(self):
        self._host.communicate(timeout=TIMEOUT_S)

    def start(self, *commands):
        """Start a command, or several with live pipes between them, on a clear screen."""
        self._copy.write_text("")
        self._errors.write_text("")
        self._writes = []
        self._screen = pyte.Screen(*self._ask("size"))
        self._screen.set_mode(pyte.modes.LNM)  # Python writes a line feed as CR LF
        self._stream = pyte.Stream(self._screen)
        self._ask("start", commands, str(self._errors))
        return self

    def press(self, *keys):
        """Each is a `Key`, or text to type."""
        for key in keys:
            self._ask("press", [key] if isinstance(key, Key) else [Key(0, 0, ord(char)) for char in key])

    def interrupt(self):
        self._ask("interrupt")

    @property
    def modes(self):
        """The keyboard's and the screen's."""
        return self._ask("modes")

    @property
    def statuses(self):
        return self._ask("statuses")

    @property
    def has_ended(self):
        return None not in self.statuses

    @property
    def writes(self):
        """Each piece of text that Python has written to the screen, with the screen's mode at the time."""
        whole_lines = self._copy.read_text().split("\n")[:-1]
        for text, mode in map(json.loads, whole_lines[len(self._writes) :]):
            self._writes.append((text, mode))
            self._stream.feed(_UNKNOWN_TO_PYTE.sub("", text))
        return self._writes

    @property
    def raw(self):
        return "".join(text for text, _ in self.writes)

    @property
    def text(self):
        return "\n".join(self._screen.display) if self.writes else ""

    @property
    def errors(self):
        return self._errors.read_text(encoding="utf-8", errors="replace")

    def find(self, text):
        """Its column and row, or None."""
        return next(((line.index(text), y) for y, line in enumerate(self.text.splitlines()) if text in line), None)

    def until(self, wanted):
        """Wait for some text, or for a function to give something true."""
        deadline_s = time.monotonic() + TIMEOUT_S
        while not (found := wanted in self.text if isinstance(wanted, str) else wanted()):
            assert time.monotonic() < deadline_s, f"never saw {wanted!r} in:\n{self.text}\n{self.errors}"
            time.sleep(0.03)
        return found

    def finish(self):
        """The exit status of the last command."""
        self.until(lambda: self.has_ended)
        return self.statuses[-1]

    def _ask(self, *request):
        self._host.stdin.write(json.dumps(request) + "\n")
        self._host.stdin.flush()
        return json.loads(self._host.stdout.readline())
