"""A line on standard error that says how far a long job has come. It shows only in a terminal."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ds4input.shared import system

FIRST_SHOWN_S = 0.5
UPDATED_EVERY_S = 0.1


class ProgressLine:
    """The progress through a number of files."""

    def __init__(self, files: int) -> None:
        self._files = files
        self._done = 0
        self._due_s = time.monotonic() + FIRST_SHOWN_S
        self._shown = ""

    def update(self, text: str) -> None:
        """Say how far the present file has been read."""
        if time.monotonic() > self._due_s and system.is_terminal(2):
            self._due_s = time.monotonic() + UPDATED_EVERY_S
            self._show(f"file {self._done + 1} of {self._files}: {text}")

    def finish_file(self) -> None:
        """Clear the line, so that the file's own result can be printed."""
        self._done += 1
        self._clear()

    @contextmanager
    def waiting(self, text: str) -> Iterator[None]:
        """Say what is going on during one long step that cannot report its own progress."""
        if system.is_terminal(2):
            self._show(text)
        try:
            yield
        finally:
            self._clear()

    def _clear(self) -> None:
        if self._shown:
            self._show("")

    def _show(self, text: str) -> None:
        _print_over(self._shown, text)
        self._shown = text


@contextmanager
def counting_seconds(what: str) -> Iterator[None]:
    """If the block turns out to be slow, say what it does and for how long it has been at it."""
    if not system.is_terminal(2):
        yield
        return
    is_done = threading.Event()
    counter = system.start_thread(lambda: _count_seconds(what, is_done))
    try:
        yield
    finally:
        is_done.set()
        counter.join()


def _count_seconds(what: str, is_done: threading.Event) -> None:
    started_s = time.monotonic()
    shown = ""
    with suppress(OSError):
        while not is_done.wait(UPDATED_EVERY_S if shown else FIRST_SHOWN_S):
            shown = f"{what}: {int(time.monotonic() - started_s)} s. Ctrl-C quits"
            _print_over("", shown)
        if shown:
            _print_over(shown, "")


def _print_over(old: str, text: str) -> None:
    print(f"\r{text.ljust(len(old))}\r", end="", file=sys.stderr, flush=True)
