"""Turns notes and bursts of noise into samples, which are numbers from -1 to 1."""

import hashlib
import math
from array import array
from collections.abc import Iterable, Sequence
from itertools import repeat
from operator import mul
from typing import NamedTuple, TypeAlias

Samples: TypeAlias = "array[float]"  # of 32-bit floats

RATE_HZ = 24_000
_DECAY = 4.0  # by its end a sound has died away to e to the minus this, and the rest is faded out
_NOISE_DAMPING = 0.7  # of its filter; lower is nearer to a whistle


class Partial(NamedTuple):
    """One sine wave of a note."""

    ratio: float  # to the note's frequency
    level: float


class Note(NamedTuple):
    """A struck or plucked note. Without partials it is noise, up to about its frequency."""

    partials: Sequence[Partial]
    hz: float
    length_ms: int
    start_ms: int = 0
    level: float = 1.0
    glide: float = 1.0  # its last frequency over its first
    attack_ms: int = 3


def render(notes: Iterable[Note], peak: float, pitch: float = 1.0) -> Samples:
    """The notes together, with the loudest sample at `peak` and every frequency multiplied by `pitch`."""
    mix: list[float] = []
    for note in notes:
        start = sample_count(note.start_ms)
        samples = _render_note(note._replace(hz=note.hz * pitch))
        mix += [0.0] * (start + len(samples) - len(mix))
        for index, sample in enumerate(samples, start):
            mix[index] += sample
    return with_peak(mix, peak)


def sample_count(duration_ms: float) -> int:
    return round(duration_ms * RATE_HZ / 1000)


def with_peak(samples: Sequence[float], peak: float) -> Samples:
    gain = peak / max(map(abs, samples))
    return array("f", map(mul, samples, repeat(gain)))


def filtered_noise(turns: Sequence[float], damping: float = _NOISE_DAMPING) -> Samples:
    """Noise through a resonant low-pass filter, whose frequency at each sample is in `turns`, in radians a sample."""
    white_noise = array("b", hashlib.shake_128(b"ds4maze").digest(len(turns)))  # quick, and the same in every run
    level = slope = 0.0
    samples = array("f")
    for turn, white in zip(turns, white_noise, strict=True):
        level += turn * slope
        slope += turn * (white + 0.5 - level - damping * slope)  # signed bytes average -0.5
        samples.append(level)
    return with_peak(samples, 1.0)


def _render_note(note: Note) -> list[float]:
    count = sample_count(note.length_ms)
    first_turn = math.tau * note.hz / RATE_HZ
    turns = [first_turn * note.glide ** (index / count) for index in range(count)]
    wave = _tone(note.partials, turns) if note.partials else filtered_noise(turns)
    envelope = _envelope(count, sample_count(note.attack_ms))
    return [note.level * sample * gain for sample, gain in zip(wave, envelope, strict=True)]


def _tone(partials: Sequence[Partial], turns: Sequence[float]) -> list[float]:
    """Higher partials die away sooner, as they do in anything that is struck."""
    samples = [0.0] * len(turns)
    for ratio, level in partials:
        fading = math.exp((1 - ratio) / len(turns))
        phase = 0.0
        for index, turn in enumerate(turns):
            samples[index] += level * math.sin(phase)
            phase += turn * ratio
            level *= fading
    return samples


def _envelope(count: int, attack_count: int) -> list[float]:
    """It starts and ends at nothing, since a sudden edge is heard as a click."""
    floor = math.exp(-_DECAY)
    gains = [math.exp(-_DECAY * index / (count - 1)) - floor for index in range(count)]
    for index in range(attack_count):
        gains[index] *= math.sin(math.pi / 2 * index / attack_count) ** 2
    return gains
