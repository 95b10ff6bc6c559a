"""The rumble of a marble on wood: a loop of noise, which is played faster and louder as the marble speeds up."""

import math
from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import count
from operator import itemgetter, mul

from ds4maze.sound.request import ROLL_LASTS_S
from ds4maze.sound.synthesis import RATE_HZ, Samples, filtered_noise, sample_count, with_peak

SLOWEST_HZ = 170
FASTEST_HZ = 480
PEAK = 0.24  # at full speed and full volume

# The loop is stored at a far lower pitch than it is played at, so that it needs no interpolation.
_STORED_HZ = 100
_LOOP_SAMPLES = 96_000
_OVERLAP_SAMPLES = 2_000  # its end fades into its start
_DAMPING = 0.45
_SWELLS = 14  # in each loop: the loudness rises and falls this often, as if the marble were not quite round
_SWELL_DEPTH = 0.25
_FOLLOW_MS = 40  # the sound takes about this long to follow a change of speed
_SLOWEST_HEARD = 0.01
_STRIDE_STEPS = 16  # to a stored sample. The pitch of noise need be no more exact


class Roll:
    """Gives the roll's samples, block by block."""

    def __init__(self) -> None:
        self._loop = _make_loop()
        self._position = 0
        self._speed = 0.0
        self._wanted_speed = 0.0
        self._samples_left = 0  # until it stops by itself

    @property
    def is_silent(self) -> bool:
        return not self._speed and not self._wanted_speed

    def set_speed(self, speed: float) -> None:
        self._wanted_speed = speed
        self._samples_left = sample_count(ROLL_LASTS_S * 1000)

    def take(self, length: int) -> Iterator[float]:
        first_gain = _loudness(self._speed)
        self._follow_speed(length)
        gains = count(first_gain, (_loudness(self._speed) - first_gain) / length)
        stride = SLOWEST_HZ * (FASTEST_HZ / SLOWEST_HZ) ** self._speed / _STORED_HZ
        stride = round(stride * _STRIDE_STEPS) / _STRIDE_STEPS
        start, end = self._position, self._position + math.ceil(stride * length)
        self._position = end % _LOOP_SAMPLES
        stretch = self._loop[start:end]
        while len(stretch) < end - start:
            stretch += self._loop[: end - start - len(stretch)]
        return map(mul, _picker(stride, length)(stretch), gains)

    def _follow_speed(self, length: int) -> None:
        self._samples_left -= length
        if self._samples_left <= 0:
            self._wanted_speed = 0.0
        share = 1 - math.exp(-length / sample_count(_FOLLOW_MS))
        self._speed += (self._wanted_speed - self._speed) * share
        if not self._wanted_speed and self._speed < _SLOWEST_HEARD:
            self._speed = 0.0


@lru_cache(maxsize=64)
def _picker(stride: float, length: int) -> Callable[[Samples], Iterable[float]]:
    """A function that picks this many samples, a stride apart. One more follows them, so that it gives a tuple."""
    pick = itemgetter(*(math.floor(index * stride) for index in range(length)), 0)
    return lambda stretch: pick(stretch)[:length]


def _loudness(speed: float) -> float:
    """It rises steeply at first, so that a slow marble is heard too."""
    return math.pow(speed, 0.7)


def _make_loop() -> Samples:
    noise = filtered_noise([math.tau * _STORED_HZ / RATE_HZ] * (_LOOP_SAMPLES + _OVERLAP_SAMPLES), _DAMPING)
    for index in range(_OVERLAP_SAMPLES):
        angle = math.pi / 2 * index / _OVERLAP_SAMPLES
        noise[index] = noise[index] * math.sin(angle) + noise[_LOOP_SAMPLES + index] * math.cos(angle)
    turn = math.tau * _SWELLS / _LOOP_SAMPLES
    swells = (1 + _SWELL_DEPTH * math.sin(turn * index) for index in range(_LOOP_SAMPLES))
    return with_peak(array("f", map(mul, noise, swells)), PEAK)
