"""The game's side of the sound process: a thread that starts it, writes requests to it, and replaces it if it ends."""

import os
import sys
import time
from collections import deque
from contextlib import suppress
from threading import Event
from typing import IO

from ds4input.shared import system
from ds4maze.sound.request import Request, encode

_MOST_WAITING = 16  # requests; older ones are dropped, since a late sound is worse than none

# The process ends when it has no device. Starts grow ever rarer, so a machine without sound pays for very few.
FIRST_RETRY_S = 5.0
_RETRY_GROWTH = 4


class SoundProcess:
    """The first request starts it. It ends by itself when its standard input closes, however the game ends."""

    def __init__(self) -> None:
        self._waiting: deque[Request] = deque(maxlen=_MOST_WAITING)
        self._wake = Event()
        self._has_thread = False
        self._closed = False

    def send(self, request: Request) -> None:
        self._waiting.append(request)
        self._wake.set()
        if not self._has_thread:
            self._has_thread = True
            with suppress(RuntimeError):  # the system has no thread to spare
                system.start_thread(self._keep_running)

    def close(self) -> None:
        self._closed = True
        self._wake.set()

    def _keep_running(self) -> None:
        retry_s = FIRST_RETRY_S
        next_start_s = time.monotonic()
        while request := self._next_request():
            if request.volume and time.monotonic() >= next_start_s:
                next_start_s = time.monotonic() + retry_s
                retry_s *= _RETRY_GROWTH
                with suppress(OSError):  # it could not start, or it has ended
                    self._run_once(request)

    def _run_once(self, first: Request) -> None:
        # Imported late, since it is slow to load and a silent game never needs it.
        import subprocess

        # In a session or a console of its own, it gets neither Ctrl-C nor Ctrl-Z, and cannot reach our screen.
        creation_flags = 0
        if sys.platform == "win32":
            creation_flags = subprocess.CREATE_NO_WINDOW
        with subprocess.Popen(
            [sys.executable, "-P", "-m", "ds4maze.sound"],  # -P: no module is taken from the working folder
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
            creationflags=creation_flags,
        ) as process:
            assert process.stdin
            self._write_requests(first, process.stdin)

    def _write_requests(self, first: Request, pipe: IO[bytes]) -> None:
        pipe.write(encode(first))
        while request := self._next_request():
            pipe.write(encode(request))

    def _next_request(self) -> Request | None:
        """Wait for one. None means that we have been closed."""
        while not self._waiting and not self._closed:
            self._wake.wait()
            self._wake.clear()
        return None if self._closed else self._waiting.popleft()
