"""Synthetic logs of a pad that is dropped, thrown or shaken. Each part is a duration in seconds and a function from
the time within it to the accelerometer's reading."""

import random
from math import acosh, exp, pi, sin, sqrt, tanh
from pathlib import Path

GRAVITY = 9.8


def steady(seconds, magnitude=1.0):
    return seconds, lambda _: (0, magnitude, 0)


def impact(peak_g=3.9):
    return steady(0.05, peak_g)


def falling(height_m):
    return steady(sqrt(2 * height_m / GRAVITY), 0)


def falling_with_drag(height_m, terminal_m_s=19):
    """By the closed form for drag that grows with the square of the speed, which the product does not use."""
    seconds = terminal_m_s / GRAVITY * acosh(exp(GRAVITY * height_m / terminal_m_s**2))
    return seconds, lambda t: (0, tanh(GRAVITY * t / terminal_m_s) ** 2, 0)


def drop(height_m):
    return steady(1), falling(height_m), impact(), steady(1)


def shaking(seconds, hertz, amplitude_g, sideways=False):
    def reading(t):
        push = amplitude_g * sin(2 * pi * hertz * t)
        return (push, 1, 0) if sideways else (0, 1 + push, 0)

    return seconds, reading


def log_text(*parts, step_ms=16, tick_ms=1):
    """As `ds4rd -t -g` prints it, with a real pad's noise. The stamps come from a clock that moves every `tick_ms`."""
    noise = random.Random(1)
    lines = []
    t_ms = start_ms = 0
    for seconds, reading in parts:
        while t_ms < start_ms + seconds * 1000:
            x, y, z = (value + noise.gauss(0, 0.004) for value in reading((t_ms - start_ms) / 1000))
            lines.append(f"{t_ms // tick_ms * tick_ms + 17:8d}, {x:10f}, {y:10f}, {z:10f}\n")
            t_ms += step_ms
        start_ms += seconds * 1000
    return "".join(lines)


def write_log(name, *parts, **options):
    Path(name).write_text(log_text(*parts, **options), encoding="utf-8")
    return name
