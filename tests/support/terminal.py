"""A real program on a real pty, seen through pyte."""

import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import termios
import time
from contextlib import suppress

import pyte

# pyte prints these rather than obeying or ignoring them.
UNKNOWN_TO_PYTE = re.compile(rb"\x1b[P\]_].*?\x1b\\|\x1b\[[<>?]\d*[uq]", re.DOTALL)
UNFINISHED = re.compile(rb"\x1b(?:[P\]_][^\x1b]*\x1b?|\[[ -?]*)?\Z")
_UNSET = ("XTERM_VERSION", "NO_COLOR", "COLORTERM", "TERM_PROGRAM", "LC_ALL", "LC_CTYPE", "COLUMNS", "LINES")
_UNSET += ("DISPLAY", "XKB_DEFAULT_LAYOUT")  # or the keyboard layout of whoever runs the tests would count
_UNSET += ("TMUX", "STY")


def environment(**changes):
    kept = {name: value for name, value in os.environ.items() if name not in _UNSET}
    return kept | {"TERM": "xterm-256color", "LANG": "C.UTF-8"} | changes


def _take_the_terminal():
    fcntl.ioctl(1, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # tests that run in a script's background would pass on ignoring it


class Terminal:
    """`answers` maps each query that this terminal understands to its answer.

    Given an `ImageScreen`, it has kitty's graphics protocol, and tells the system its size in pixels.
    """

    def __init__(self, command, size=(80, 24), env=None, stdin=None, answers=None, mute=False, images=None):
        self.images = images
        answers = {**(images.answers if images else {}), **(answers or {})}
        self.answers = {} if mute else {b"\x1b[6n": b"\x1b[1;1R", **answers}
        self.screen = pyte.Screen(*size)
        self.raw = b""
        self._stream = pyte.ByteStream(self.screen)
        self._unfinished = b""
        self.master, self.slave = os.openpty()
        self.resize(*size)
        self.modes_before = termios.tcgetattr(self.master)
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [str(word) for word in command],
            stdin=self.slave if stdin is None else stdin,
            stdout=self.slave,
            stderr=self.slave,
            env=environment(**(env or {})),
            start_new_session=True,
            preexec_fn=_take_the_terminal,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(OSError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        for descriptor in (self.master, self.slave):
            with suppress(OSError, TypeError):
                os.close(descriptor)

    @property
    def lines(self):
        return self.screen.display

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def restored(self):
        def last(sequence):
            return self.raw.rfind(sequence)

        switches = [(b"?1049h", b"?1049l"), (b"?25l", b"?25h"), (b"\x1b[>31u", b"\x1b[<u")]
        switches += [(b"?%dh" % mode, b"?%dl" % mode) for mode in (1000, 1004, 1006, 2004)]
        modes = termios.tcgetattr(self.master)
        return modes == self.modes_before and all(last(on) <= last(off) for on, off in switches)

    def send(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def resize(self, cols, rows):
        self.screen.resize(rows, cols)
        width, height = self.images.cell if self.images and self.images.tells_system else (0, 0)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, cols, cols * width, rows * height))

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def read(self, timeout_s, most=65536):
        """What arrives next, unparsed but answered."""
        if not select.select([self.master], [], [], max(0, timeout_s))[0]:
            return b""
        data = self._unfinished + os.read(self.master, most)
        cut = match.start() if (match := UNFINISHED.search(data)) else len(data)
        data, self._unfinished = data[:cut], data[cut:]
        if self.answers:
            for query in re.findall(b"|".join(map(re.escape, self.answers)), data):
                self.send(self.answers[query])
        return data

    def feed(self, data):
        self.raw += data
        if self.images:
            self.images.feed(data)
        self._stream.feed(UNKNOWN_TO_PYTE.sub(b"", data))

    def watch(self, seconds):
        """Returns the bytes that came meanwhile."""
        before, deadline = len(self.raw), time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            self.feed(self.read(left))
        return self.raw[before:]

    def until(self, wanted, timeout_s=20):
        """Wait for some text, or for a function to give something true."""
        deadline = time.monotonic() + timeout_s
        while not (found := wanted in self.text if isinstance(wanted, str) else wanted()):
            assert time.monotonic() < deadline, f"never saw {wanted!r} in:\n{self.text}"
            self.feed(self.read(0.02))
            for _ in range(20):  # the rest of the frame
                if not (data := self.read(0.002)):
                    break
                self.feed(data)
        return found

    def find(self, text):
        """Its column and row, or None."""
        return next(((line.index(text), y) for y, line in enumerate(self.lines) if text in line), None)

    def finish(self):
        self.until(lambda: self.process.poll() is not None)
        self.watch(0.05)
        return self.process.returncode
