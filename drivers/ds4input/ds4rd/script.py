"""Make samples from the text of `--script`, so that a program can be tested with exact and repeatable input.

A script is a list of steps with commas between them. The step `right@20+cross:1s` lowers the right grip by
20 degrees and holds the cross button, for one second. The angle and the buttons can be left out.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ds4input.ds4rd.poses import FULL_TILT_DEG, POSES, gravity
from ds4input.logs.groups import GROUPS
from ds4input.sample import Sample, Vector
from ds4input.shared.errors import BadFile

BUTTONS = [name for group in GROUPS.values() for name in group.buttons]

_STEP = re.compile(
    r"(?P<pose>[a-z]+)"
    r"(?:@(?P<degrees>\d{1,3}))?"
    r"(?P<buttons>(?:\+\w+)*)"
    r":(?P<amount>\d{1,9}(?:\.\d+)?|\.\d+)"
    r"(?P<unit>s|ms)"
)
_UNIT_MS = {"s": 1000, "ms": 1}


class Step(NamedTuple):
    """One step of a script: how the pad is held, and for how long."""

    gravity: Vector
    buttons: frozenset[str]
    duration_ms: float


def parse_script(script: str) -> list[Step]:
    """Read a script, ignoring case and spaces. Raises BadFile at the first step that is wrong."""
    return [_parse_step(text) for text in script.lower().replace(" ", "").split(",")]


def _parse_step(text: str) -> Step:
    match = _STEP.fullmatch(text)
    if match is None or float(match["amount"]) == 0:
        raise BadFile(f"--script: {text!r} is not a pose and a time, like left:3s or right@20+cross:500ms")
    pose = match["pose"]
    if pose not in POSES:
        raise BadFile(f"--script: there is no pose {pose!r}. Choose from {', '.join(POSES)}")
    buttons = frozenset(match["buttons"].split("+")[1:])
    if unknown := buttons.difference(BUTTONS):
        raise BadFile(f"--script: there is no button {min(unknown)!r}. Choose from {', '.join(BUTTONS)}")
    degrees = int(match["degrees"]) if match["degrees"] else FULL_TILT_DEG
    duration_ms = float(match["amount"]) * _UNIT_MS[match["unit"]]
    return Step(gravity(pose, degrees), buttons, duration_ms)


def script_samples(steps: list[Step], interval_ms: int) -> Iterator[Sample]:
    """Yield a sample at every interval, from 0 until the last step is over."""
    t_ms = 0
    end_ms = 0.0
    for step in steps:
        end_ms = max(end_ms + step.duration_ms, t_ms + 1)  # even the shortest step gets one sample
        while t_ms < end_ms:
            yield Sample(t_ms, step.gravity, buttons=step.buttons)
            t_ms += interval_ms
