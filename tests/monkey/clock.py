"""Made-up time for a whole program. Whatever its threads would do happens while its main thread sleeps."""

import heapq
from collections import deque
from itertools import count
from queue import Empty
from types import SimpleNamespace

from ds4maze.play.clock import Clock
from ds4maze.play.seekable import SeekablePlayback

START_S = 512.0
EPOCH_S = 1_800_000_000
WORK_PER_READING_S = 0.00005  # a search is taken to work this long between two looks at the clock
SHORTEST_SLEEP_S = 0.0005
MOST_IDLE_SPINS = 500


class MadeUpClock:
    """Each sleep ends `late_s` late, as on a busy machine. That also makes for fewer frames, and so a cheaper test."""

    def __init__(self, late_s):
        self.now_s = START_S
        self.messages = deque()  # on the event queue
        self._late_s = late_s
        self._timers = []
        self._order = count()
        self._spins = 0
        self._readings = 0

    def install(self, monkeypatch):
        monkeypatch.setattr("time.monotonic", lambda: self.now_s)
        monkeypatch.setattr("time.time", lambda: EPOCH_S + self.now_s)
        monkeypatch.setattr("time.perf_counter", self._read_while_working)
        monkeypatch.setattr("time.sleep", self.sleep)
        monkeypatch.setattr(Clock.__init__, "__defaults__", (1, lambda: self.now_s))
        monkeypatch.setattr(SeekablePlayback.__init__, "__defaults__", (self._read_while_working,))
        queue = SimpleNamespace(put=self.messages.append, get=self._next_message, empty=lambda: not self.messages)
        monkeypatch.setattr("ds4maze.input.event_queue.SimpleQueue", lambda: queue)

    def call_in(self, delay_s, function):
        heapq.heappush(self._timers, (self.now_s + delay_s, next(self._order), function))

    def sleep(self, seconds, wakes=lambda: False):
        until_s = self.now_s + seconds
        while self._timers and self._timers[0][0] <= until_s:
            at_s, _, function = heapq.heappop(self._timers)
            self.now_s = max(self.now_s, at_s)
            function()
            if wakes():
                return
        self.now_s = max(self.now_s, until_s)

    def _read_while_working(self):
        self._readings += 1
        self.now_s += WORK_PER_READING_S
        return self.now_s

    def _next_message(self, timeout):
        if not self.messages and timeout < SHORTEST_SLEEP_S:
            self._note_spin()
            self.sleep(SHORTEST_SLEEP_S)
        elif not self.messages:
            self._spins = 0
            self.sleep(timeout, wakes=lambda: self.messages)
            self.sleep(self._late_s)
        if not self.messages:
            raise Empty
        return self.messages.popleft()

    def _note_spin(self):
        """Not sleeping is fine while a search is at work, which shows in its many looks at the clock."""
        self._spins = 0 if self._readings >= 10 else self._spins + 1
        self._readings = 0
        assert self._spins < MOST_IDLE_SPINS, "a busy loop: the program neither sleeps nor works"


class MadeUpThread:
    """Stands in for a `Task`'s thread, and does all its work at once after a delay."""

    def __init__(self, clock, delay_s, target, args, daemon):
        self._clock = clock
        self._delay_s = delay_s
        self._work = lambda: target(*args)
        self._is_alive = True

    def start(self):
        self._clock.call_in(self._delay_s, self._run)

    def is_alive(self):
        return self._is_alive

    def join(self, timeout_s=None):
        if self._is_alive:
            self._clock.sleep(self._delay_s if timeout_s is None else timeout_s, wakes=lambda: not self._is_alive)

    def _run(self):
        self._work()
        self._is_alive = False
