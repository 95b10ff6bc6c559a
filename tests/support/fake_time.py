"""Stands in for real time, so that tests of the clock and the game loop never sleep."""

from ds4maze.input.events import NO_EVENT


class FakeTime:
    """Time that passes only when a test adds to `seconds`, or when the code under test calls `wait`."""

    def __init__(self):
        self.seconds = 512.0
        self.timeouts = []  # each one that `wait` was given

    def now_s(self):
        return self.seconds

    def wait(self, timeout_s):
        """Nothing happens, so the whole timeout passes. Like a real sleep, it ends a little late."""
        self.timeouts.append(timeout_s)
        self.seconds += max(0, timeout_s) + 1e-6
        return NO_EVENT

    def event_after(self, delay_s, event=NO_EVENT):
        """A `wait` that returns an event after a delay, whatever its timeout."""

        def wait(timeout_s):
            self.timeouts.append(timeout_s)
            self.seconds += delay_s + 1e-6
            return event

        return wait
