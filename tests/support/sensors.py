"""A model of a pad's motion sensors, with the true up vector beside each reading. All of it is synthetic."""

import math
import random
from typing import NamedTuple

from tests.support.pads import gravity


class Reading(NamedTuple):
    t_ms: float
    accel: tuple
    gyro: tuple
    up: tuple  # the truth


def holding(roll=0, pitch=0):
    """A motion is a function from seconds to roll, pitch and heading, in degrees."""
    return lambda _: (roll, pitch, 0)


def swaying(seconds):
    """Play: 25 degrees to each side every two seconds, and less, more slowly, to and fro."""
    return 25 * math.sin(math.pi * seconds), -30 + 12 * math.sin(2 * seconds), 0


def readings(motion, seconds, hz=250, offset=(0, 0, 0), tremor=0, seed=0):
    """The sensors have a real pad's noise. A `tremor` of 1 adds that of a hand, which both turns and pushes the pad."""
    dice = random.Random(seed)

    def waves(*parts):
        """For each of three axes, a sum of sines with these sizes, each at a frequency between two limits."""
        chosen = [
            [
                (size * tremor, math.tau * dice.uniform(low, high), dice.uniform(0, math.tau))
                for size, low, high in parts
            ]
            for _ in range(3)
        ]
        return lambda at_s: [sum(size * math.sin(rate * at_s + phase) for size, rate, phase in axis) for axis in chosen]

    wobble_deg = waves((0.15, 8, 12), (0.15, 2, 4), (0.5, 0.2, 0.6))
    push_g = waves((0.03, 8, 12), (0.01, 2, 4), (0.004, 0.5, 1.5))

    def angles(at_s):
        return [angle + wobble for angle, wobble in zip(motion(at_s), wobble_deg(at_s), strict=True)]

    before = angles(-1 / hz)
    for index in range(round(seconds * hz)):
        now = angles(index / hz)
        up = gravity(now[0], now[1])
        rates = _rates(before, now, hz)
        accel = tuple(part + push + dice.gauss(0, 0.008) for part, push in zip(up, push_g(index / hz), strict=True))
        gyro = tuple(rate + wrong + dice.gauss(0, 0.2) for rate, wrong in zip(rates, offset, strict=True))
        yield Reading(index * 1000 / hz, accel, gyro, up)
        before = now


def degrees_between(a, b):
    """For unit vectors."""
    return math.degrees(2 * math.asin(min(1, math.dist(a, b) / 2)))


def _rates(before, now, hz):
    roll_dps, pitch_dps, heading_dps = ((b - a) * hz for a, b in zip(before, now, strict=True))
    roll, pitch, _ = ((a + b) / 2 for a, b in zip(before, now, strict=True))
    tilting = (-pitch_dps, roll_dps * math.sin(math.radians(pitch)), -roll_dps * math.cos(math.radians(pitch)))
    return [rate + heading_dps * part for rate, part in zip(tilting, gravity(roll, pitch), strict=True)]
