"""Slow work on a thread of its own, so that the screen still answers keys meanwhile."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from ds4input.shared.switch_interval import short_switch_interval

ResultT = TypeVar("ResultT")


class Task(Generic[ResultT]):
    """Starts at once. The program can end without waiting for it."""

    def __init__(self, work: Callable[[], ResultT]) -> None:
        self._result: ResultT
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def is_done(self, wait_s: float = 0) -> bool:
        self._thread.join(wait_s)
        return not self._thread.is_alive()

    def result(self) -> ResultT:
        """Waits for the work, and raises whatever it raised."""
        self._thread.join()
        if self._error:
            raise self._error
        return self._result

    def _run(self, work: Callable[[], ResultT]) -> None:
        try:
            with short_switch_interval():  # or each read and write of the main thread would wait 5 ms for its turn
                self._result = work()
        except Exception as error:
            self._error = error
