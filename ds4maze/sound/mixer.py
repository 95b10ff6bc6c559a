"""Adds up the effects and the roll, at the player's volume. It knows no device, and its clock is the samples taken.

Blocks are worked on with `map` and built-in operators, so that no Python code runs for each sample.
"""

from array import array
from itertools import count, cycle
from operator import add, mul

from ds4maze.engine.cues import Cue
from ds4maze.sound.effects import EFFECTS, render_effect
from ds4maze.sound.request import FULL_VOLUME, Request
from ds4maze.sound.roll import Roll
from ds4maze.sound.synthesis import Samples, sample_count

CEILING = 0.9  # no sample is louder, which leaves room for the device's resampling


class Mixer:
    """Takes requests, and gives blocks of samples. Making one synthesises every sound."""

    def __init__(self) -> None:
        self._effects = {cue: cycle(render_effect(cue)) for cue in Cue}
        self._roll = Roll()
        self._pending: list[float] = []  # the sum of what remains of every effect that has started
        self._clock = 0
        self._free_at = dict.fromkeys(Cue, 0)  # by that clock, when each cue may sound again
        self._gain = 0.0
        self._wanted_gain = 0.0

    @property
    def is_silent(self) -> bool:
        """Whether there is nothing left to play."""
        return not self._pending and self._roll.is_silent

    def handle(self, request: Request) -> None:
        self._wanted_gain = (request.volume / FULL_VOLUME) ** 2  # which the ear hears as even steps
        if self.is_silent:
            self._gain = self._wanted_gain
        if request.cue:
            self._start(request.cue)
        if request.roll_speed is not None:
            self._roll.set_speed(request.roll_speed)

    def take(self, length: int) -> Samples:
        """The next samples."""
        self._clock += length
        if self.is_silent:
            return array("f", [0.0]) * length
        block = self._pending[:length]
        del self._pending[:length]
        block += [0.0] * (length - len(block))
        if not self._roll.is_silent:
            block = list(map(add, block, self._roll.take(length)))
        return self._amplify(block)

    def _start(self, cue: Cue) -> None:
        if self._clock < self._free_at[cue]:
            return
        self._free_at[cue] = self._clock + sample_count(EFFECTS[cue].least_gap_ms)
        samples = next(self._effects[cue])
        self._pending += [0.0] * (len(samples) - len(self._pending))
        self._pending[: len(samples)] = map(add, self._pending, samples)

    def _amplify(self, block: list[float]) -> Samples:
        """The gain slides to the wanted one within the block, so as not to click. It is held down rather than clip."""
        most_gain = CEILING / max(CEILING, max(block), -min(block))
        first_gain = min(self._gain, most_gain)
        self._gain = min(self._wanted_gain, most_gain)
        gains = count(first_gain, (self._gain - first_gain) / len(block))
        return array("f", list(map(mul, block, gains)))
