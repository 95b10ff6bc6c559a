"""Limits how long one frame paints, so that a slow picture is spread over several and keys are read between them."""

import time
from collections.abc import Callable
from typing import TypeVar

from ds4maze.task import Task

ResultT = TypeVar("ResultT")


class OutOfTime(Exception):
    """This frame has painted for as long as it may. What it has done is kept for the next."""


class TimeLimit:
    """The time counts from a frame's first piece of work, so that every frame gets something done."""

    def __init__(self) -> None:
        self.seconds: float | None = None  # None for no limit
        self._started_s: float | None = None

    def restart(self) -> None:
        """Call this between frames."""
        self._started_s = None

    def check(self) -> None:
        """Call this before each short piece of work. Raises OutOfTime."""
        if self.seconds is not None and self._spent_s() > self.seconds:
            raise OutOfTime

    def result_of(self, task: Task[ResultT]) -> ResultT:
        """Wait for a long piece of work. If this raises OutOfTime, the task goes on."""
        if self.seconds is None or task.is_done():
            return task.result()
        if not task.is_done(max(0, self.seconds - self._spent_s())):
            raise OutOfTime
        return task.result()

    def _spent_s(self) -> float:
        now_s = time.perf_counter()
        if self._started_s is None:
            self._started_s = now_s
        return now_s - self._started_s


class OneAtATime:
    """Starts tasks in turn, so that those which nobody waits for any more, as after a resize, cannot pile up."""

    def __init__(self, limit: TimeLimit) -> None:
        self._limit = limit
        self._latest: Task[object] | None = None

    def start(self, work: Callable[[], object]) -> Task[object]:
        """Raises OutOfTime, and then has not started it."""
        self._limit.check()
        if self._latest:
            self.wait_for(self._latest)
        self._latest = Task(work)
        return self._latest

    def wait_for(self, task: Task[object]) -> None:
        """Raises OutOfTime."""
        self._limit.result_of(task)
