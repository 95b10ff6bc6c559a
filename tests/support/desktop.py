"""A real terminal on a virtual X display, with real key events.

`script` stands between the terminal and the program, and copies what the program writes, which pyte then reads.
"""

import os
import shlex
import signal
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pyte
from PIL import ImageGrab

from tests.support.terminal import UNFINISHED, UNKNOWN_TO_PYTE, environment

NEEDED = {"kitty": ["kitty"], "xterm": ["xterm"], "zellij": ["kitty", "zellij"]}
ALWAYS_NEEDED = ["Xvfb", "xdotool", "setxkbmap", "script"]
COLS, ROWS = 80, 24
TIMEOUT_S = 40

_ZELLIJ_SETTINGS = """
show_startup_tips false
show_release_notes false
pane_frames false
session_serialization false
on_force_close "quit"
"""
# Zellij drops the keys of its first moments. So the program starts only after a line that is not empty has got through.
_WAIT_FOR_KEYS = 'while IFS= read -r line && [ -z "$line" ]; do touch listening; done\n'


def _terminal_command(name, program):
    if name == "xterm":
        return ["xterm", "-geometry", f"{COLS}x{ROWS}", "-e", program]
    if name == "wide xterm":
        return ["xterm", "-cjk_width", "-geometry", f"{COLS}x{ROWS}", "-e", program]
    size = [f"initial_window_width={COLS}c", f"initial_window_height={ROWS}c", "remember_window_size=no"]
    kitty = ["kitty", "--config", "NONE", *(f"--override={option}" for option in (*size, "update_check_interval=0"))]
    if name == "kitty":
        return [*kitty, program]
    Path("zellij.kdl").write_text(_ZELLIJ_SETTINGS)
    Path("layout.kdl").write_text(f'layout {{\n    pane command="{program}"\n}}\n')
    return [*kitty, "zellij", "--config", "zellij.kdl", "--layout", "./layout.kdl"]


def _stop_session(pids):
    """`script` outlives its terminal, and so would a game that a test has not quit."""
    with suppress(OSError, ValueError):
        script, shell = map(int, pids.read_text().split())
        os.killpg(shell, signal.SIGKILL)
        os.kill(script, signal.SIGKILL)


class Desktop:
    """Runs a command in a terminal, and then goes on to read a line as a shell would. It is a context manager."""

    def __init__(self, name, command, sockets, layout="us"):
        self.screen = pyte.Screen(COLS, ROWS)
        self._stream = pyte.ByteStream(self.screen)
        self._read = 0
        self._stack = ExitStack()
        self._env = environment(LIBGL_ALWAYS_SOFTWARE="1", HOME=str(Path.cwd()), ZELLIJ_SOCKET_DIR=str(sockets))
        try:
            self._start(name, command, layout)
        except BaseException:
            self._stack.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stack.close()

    def key(self, *names):
        """Tap each key, by its X name or its key code, at a quick typist's pace."""
        for name in names:
            self._run("xdotool", "key", name)
            time.sleep(0.12)

    def point_at(self, x, y):
        """Move the mouse to a pixel of the screen."""
        self._run("xdotool", "mousemove", str(x), str(y))

    def down(self, name):
        self._run("xdotool", "keydown", name)

    def up(self, name):
        self._run("xdotool", "keyup", name)

    @property
    def text(self):
        data = Path("output").read_bytes()[self._read :]
        if unfinished := UNFINISHED.search(data):
            data = data[: unfinished.start()]
        self._read += len(data)
        self._stream.feed(UNKNOWN_TO_PYTE.sub(b"", data))
        return "\n".join(self.screen.display)

    def find(self, text):
        """Its column and row, or None."""
        return next(((line.index(text), y) for y, line in enumerate(self.text.split("\n")) if text in line), None)

    def until(self, wanted):
        """Wait for some text, or for a function to give something true."""
        deadline = time.monotonic() + TIMEOUT_S
        while not (found := wanted in self.text if isinstance(wanted, str) else wanted()):
            assert time.monotonic() < deadline, f"never saw {wanted!r} in:\n{self.text}"
            time.sleep(0.01)
        return found

    def settled(self, read, for_s=1.0):
        """What a function gives once that has stayed the same for a while."""
        value, since = read(), time.monotonic()
        while time.monotonic() - since < for_s:
            time.sleep(0.02)
            if (now := read()) != value:
                value, since = now, time.monotonic()
        return value

    def screenshot(self):
        """The window's pixels."""
        lines = self._run("xdotool", "getwindowgeometry", "--shell", self._window).split()
        place = {name: int(value) for name, value in (line.split("=") for line in lines)}
        box = place["X"], place["Y"], place["X"] + place["WIDTH"], place["Y"] + place["HEIGHT"]
        return ImageGrab.grab(box, xdisplay=self._env["DISPLAY"])

    def exit_status(self):
        return int(self.until(Path("status").read_text))

    def line_after_typing(self, *names):
        """What a shell would read, if these keys and Enter were typed once the program has ended."""
        self.key(*names, "Return")
        return self.until(Path("typed").read_text).strip()

    def _start(self, name, command, layout):
        for file in ("output", "status", "typed"):
            Path(file).touch()
        line = shlex.join(map(str, command))
        session = f"echo $PPID $$ > pids; trap : INT; {line}; echo $? > status; head -n 1 > typed"
        program = Path("program").resolve()
        wait = _WAIT_FOR_KEYS if name == "zellij" else ""
        program.write_text(f"#!/bin/sh\n{wait}SHELL=/bin/sh exec script -qfc {shlex.quote(session)} output\n")
        program.chmod(0o755)

        server = self._spawn("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x800x24")
        self._env["DISPLAY"] = f":{int(server.stdout.readline())}"
        self._run("xdotool", "key", "Shift_L")  # the first key brings its own layout, so it goes before ours
        self._run("setxkbmap", layout)
        terminal = _terminal_command(name, program)
        self._stack.callback(_stop_session, Path("pids").resolve())
        self._spawn(*terminal)
        if name == "zellij":  # its server outlives the window
            self._stack.callback(self._run, "zellij", "kill-all-sessions", "--yes", check=False)
        search = "xdotool", "search", "--sync", "--onlyvisible", "--class", terminal[0]
        # The search sometimes fails while the terminal is starting.
        self._window = self.until(lambda: self._run(*search, check=False).split())[0]
        self._run("xdotool", "windowfocus", "--sync", self._window)  # there is no window manager
        if wait:
            self.until(lambda: self.key("Return") or Path("listening").exists())
            self.key("space", "Return")

    def _run(self, *words, check=True):
        options = {"env": self._env, "timeout": TIMEOUT_S, "capture_output": True, "text": True}
        return subprocess.run(words, check=check, stdin=subprocess.DEVNULL, **options).stdout

    def _spawn(self, *words):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        process = self._stack.enter_context(subprocess.Popen(words, env=self._env, start_new_session=True, **pipes))

        def stop():
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)

        self._stack.callback(stop)
        return process
