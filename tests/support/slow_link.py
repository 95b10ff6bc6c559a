"""Takes a program's output no faster than a narrow link would."""

import time

TICKS_PER_S = 100


class SlowLink:
    """`program` is a `Terminal`, whose screen this keeps up to date."""

    def __init__(self, program, bytes_per_s):
        self.program = program
        self.carried = 0  # bytes
        self._tick_bytes = bytes_per_s // TICKS_PER_S

    def watch(self, seconds):
        deadline_s = time.monotonic() + seconds
        while time.monotonic() < deadline_s:
            self._tick()

    def until(self, wanted, timeout_s=40):
        """Wait for some text, or for a function to give something true. Returns the seconds that it took."""
        started_s = time.monotonic()
        while not (wanted in self.program.text if isinstance(wanted, str) else wanted()):
            assert time.monotonic() - started_s < timeout_s, f"never saw {wanted!r} in:\n{self.program.text}"
            self._tick()
        return time.monotonic() - started_s

    def _tick(self):
        time.sleep((1 - time.monotonic() * TICKS_PER_S % 1) / TICKS_PER_S)
        data = self.program.read(0, most=self._tick_bytes)
        self.carried += len(data)
        self.program.feed(data)
