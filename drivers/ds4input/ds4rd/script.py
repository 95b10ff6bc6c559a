"""Make samples from the steps of `--script`, so that a program can be tested with repeatable input."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from ds4input.ds4rd.motions import drop_phases
from ds4input.ds4rd.script_text import Step
from ds4input.ds4rd.simulated_pad import SimulatedPad
from ds4input.sample import Sample

REST_MS = 500  # before and after a drop, where the script has no other step there


def script_samples(steps: list[Step], pad: SimulatedPad, loop: bool = False, hold: bool = False) -> Iterator[Sample]:
    """Yield a sample at every interval, from 0 until the last step is over.

    `loop` repeats the steps, and `hold` rests in the last pose for ever. The pad goes on through both, so a realistic
    one turns from the last pose to the first, and its noise neither stops nor repeats.
    """
    timed_steps = list(_with_drops_timed(steps, pad))
    if hold:
        timed_steps.append(Step(steps[-1].pose, duration_ms=inf))
    t_ms = 0
    while True:
        pass_start_ms = t_ms
        end_ms = 0.0  # from the start of this pass, so that every pass is rounded alike
        for step in timed_steps:
            end_ms = max(end_ms + step.duration_ms, t_ms - pass_start_ms + 1)  # even the shortest step gets one sample
            pad.move(t_ms, step.pose, step.motion)
            while t_ms - pass_start_ms < end_ms:
                yield replace(pad.sample(t_ms), buttons=step.buttons, sticks=step.sticks)
                t_ms += pad.interval_ms
        if not loop:
            return


def _with_drops_timed(steps: list[Step], pad: SimulatedPad) -> Iterator[Step]:
    """Replace each drop by its fall and its impact. Programs look for rest on both sides of those, so see to that."""
    for index, step in enumerate(steps):
        if step.drop_m is None:
            yield step
            continue
        rest = Step(step.pose, REST_MS)
        if index == 0 or steps[index - 1].drop_m is not None:
            yield rest
        for motion, duration_ms in drop_phases(step.drop_m, pad.realistic, pad.interval_ms):
            yield replace(step, motion=motion, duration_ms=duration_ms, drop_m=None)
        if index == len(steps) - 1:
            yield rest
