"""Samples without a pad: from a script of poses, or from the keyboard."""

import re
import time
from collections.abc import Callable, Iterator
from itertools import count
from math import cos, radians, sin
from typing import NamedTuple

from ds4input.errors import BadFile
from ds4input.logs.groups import GROUPS
from ds4input.sample import Sample, Vector

# Where gravity points, as x and z, with that edge of the pad straight down.
POSES = {"level": (0, 0), "left": (1, 0), "right": (-1, 0), "forward": (0, 1), "back": (0, -1)}
BUTTONS = [name for group in GROUPS.values() for name in group.buttons]
PRESS_S = 0.25

POSE_KEYS = {"[A": "forward", "[B": "back", "[C": "right", "[D": "left", " ": "level"}
BUTTON_KEYS = {
    **{"t": "triangle", "c": "circle", "x": "cross", "s": "square", "o": "options", "h": "share"},
    **{"1": "l1", "2": "l2", "3": "l3", "8": "r1", "9": "r2", "0": "r3"},
    **{"i": "up", "j": "left", "k": "down", "l": "right"},
}

_STEP = re.compile(r"([a-z]+)(?:@(\d{1,3}))?((?:\+\w+)*):(\d{1,9}(?:\.\d+)?|\.\d+)(s|ms)")


class Step(NamedTuple):
    gravity: Vector
    buttons: frozenset[str]
    duration_ms: float


def gravity(pose: str, degrees: int = 90) -> Vector:
    x, z = POSES[pose]
    angle = radians(degrees if x or z else 0)
    return round(x * sin(angle), 6) + 0.0, round(cos(angle), 6) + 0.0, round(z * sin(angle), 6) + 0.0


def parse_script(script: str) -> list[Step]:
    steps = []
    for text in script.lower().replace(" ", "").split(","):
        if not (match := _STEP.fullmatch(text)) or not float(match[4]):
            raise BadFile(f"--script: {text!r} is not a pose and a time, like left:3s or right@20+cross:500ms")
        pose, degrees, pressed, amount, unit = match.groups()
        buttons = frozenset(pressed.split("+")[1:])
        if pose not in POSES:
            raise BadFile(f"--script: there is no pose {pose!r}. Choose from {', '.join(POSES)}")
        if unknown := buttons.difference(BUTTONS):
            raise BadFile(f"--script: there is no button {min(unknown)!r}. Choose from {', '.join(BUTTONS)}")
        steps.append(Step(gravity(pose, int(degrees or 90)), buttons, float(amount) * (1000 if unit == "s" else 1)))
    return steps


def scripted(steps: list[Step], interval_ms: int) -> Iterator[Sample]:
    t_ms, end_ms = 0, 0.0
    for step in steps:
        end_ms = max(end_ms + step.duration_ms, t_ms + 1)  # even the shortest step gets a line
        while t_ms < end_ms:
            yield Sample(t_ms, step.gravity, buttons=step.buttons)
            t_ms += interval_ms


def typed_poses(typed: Callable[[], str], interval_ms: int) -> Iterator[Sample]:
    """An arrow latches its pose, since programs look as seldom as twice a second. Ends at `q`."""
    pose = "level"
    pressed_until: dict[str, float] = {}
    for t_ms in count(0, interval_ms):
        now = time.monotonic()
        # Under ncurses' keypad mode the arrows start with ESC O instead of ESC [.
        for key in re.findall(r"(?<=\x1b)\[[\d;]*.|.", typed().replace("\x1bO", "\x1b[")):
            if key == "q":
                return
            pose = POSE_KEYS.get(key, pose)
            if key in BUTTON_KEYS:
                pressed_until[BUTTON_KEYS[key]] = now + PRESS_S
        yield Sample(t_ms, gravity(pose), buttons=frozenset(b for b, until in pressed_until.items() if until > now))
