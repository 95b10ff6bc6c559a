"""Keep one clock running through the samples of several connections, each of which has a clock of its own."""

import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ds4input.sample import Sample

CLOSE_ENOUGH_MS = 50  # a new pad's stamps are left alone if they are this near, since changing each costs time


class Stamps:
    """The clock starts at 0 with the first sample, runs on while no pad plays, and never goes back."""

    def __init__(self) -> None:
        self._newest: tuple[float, float] | None = None  # the newest sample's stamp in ms, and its arrival in s
        self._offset_ms = 0.0

    def now_ms(self) -> float:
        """Return the stamp that a sample would have if it came now."""
        newest = self._newest
        if newest is None:
            return 0
        stamp_ms, arrival_s = newest
        return stamp_ms + (time.monotonic() - arrival_s) * 1000

    def change_pad(self, first: "Sample") -> None:
        """Say that the samples from this one on are another connection's."""
        self._offset_ms = self.now_ms() - first.t_ms
        if self._newest is not None and first.t_ms >= self._newest[0] and abs(self._offset_ms) <= CLOSE_ENOUGH_MS:
            self._offset_ms = 0

    def restamp(self, sample: "Sample") -> "Sample":
        """Return the sample with its stamp on this clock."""
        if self._offset_ms != 0:
            # Imported late, because a game that has no pad must not load `dataclasses`.
            from dataclasses import replace

            sample = replace(sample, t_ms=sample.t_ms + self._offset_ms)
        self._newest = sample.t_ms, time.monotonic()
        return sample
