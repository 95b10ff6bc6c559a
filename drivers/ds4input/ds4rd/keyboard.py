"""Make samples from typed keys, so that `ds4rd --keyboard` can stand in for a pad.

A terminal does not say when a key is released, and some students' programs look at the tilt only twice a second.
So a tilt lasts until another is typed, while a button or a stick is let go after a fixed time.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from ds4input.ds4rd import keys
from ds4input.ds4rd.motions import STILL, Motion, Shake, drop_phases
from ds4input.ds4rd.poses import FACE_DOWN, FULL_TILT_DEG, LEVEL, TILTS, Pose
from ds4input.ds4rd.script_text import STICK_AXES
from ds4input.ds4rd.shared_keyboard import Keyboard
from ds4input.ds4rd.simulated_pad import SimulatedPad
from ds4input.sample import Sample

TAP_MS = 80  # programs that debounce for 100 ms would count a longer press twice
PUSH_MS = 250  # the talker lab wants a stick pushed for this long
SHAKE_MS = 1000

_KEY = re.compile(r"(?<=\x1b)\[[\d;]*.|.")  # the rest of a sequence that began with ESC, or else one character
_UNFINISHED = re.compile(r"\x1b(?:O|\[[\d;]*)?\Z")


def keyboard_samples(keyboard: Keyboard, pad: SimulatedPad) -> Iterator[Sample]:
    """Yield a sample for each interval, until the user quits."""
    hand = _Hand(pad)
    fingers = _Fingers(pad.interval_ms)
    unfinished = ""
    for t_ms in count(0, pad.interval_ms):
        typed, unfinished = _split_keys(unfinished + keyboard.read_keys())
        for key in typed:
            if key == keys.QUIT:
                return
            if key == keys.LIST:
                keyboard.list_keys()
            hand.handle_key(key)
            if key in keys.TILT_CHANGES_DEG:
                keyboard.show_tilt(hand.tilt_deg)
            fingers.handle_key(key, t_ms)
        yield replace(hand.sample(t_ms), buttons=fingers.buttons(t_ms), sticks=fingers.sticks(t_ms))


def _split_keys(text: str) -> tuple[list[str], str]:
    """Return the whole keys, and the start of a sequence whose end is still to come. Alone, that end is a letter."""
    unfinished = _UNFINISHED.search(text)
    end = unfinished.start() if unfinished else len(text)
    # When an ncurses program turns on keypad mode, the arrows begin with ESC O instead of ESC [.
    return _KEY.findall(text[:end].replace("\x1bO", "\x1b[")), text[end:]


class _Hand:
    """Moves the pad as the keys ask. A drop or a shake runs its course, and then the newest pose is taken."""

    def __init__(self, pad: SimulatedPad) -> None:
        self._pad = pad
        self._direction: str | None = None  # of the tilt, if there is one
        self.tilt_deg = FULL_TILT_DEG
        self._pose = LEVEL
        self._motion = STILL
        self._has_changed = False
        self._phases: list[tuple[Motion, int]] = []  # those of a drop or a shake that have not begun, with their ms
        self._phase_end_ms: float | None = None

    def handle_key(self, key: str) -> None:
        if key in keys.TILTS:
            self._tilt(keys.TILTS[key])
        elif key in keys.TILT_CHANGES_DEG:
            self.tilt_deg = min(FULL_TILT_DEG, max(keys.TILT_STEP_DEG, self.tilt_deg + keys.TILT_CHANGES_DEG[key]))
            if self._direction is not None:
                self._tilt(self._direction)
        elif key == keys.LEVEL:
            self._take(LEVEL)
        elif key == keys.FACE_DOWN:
            self._take(FACE_DOWN)
        elif key in keys.ROCKS:
            self._take(LEVEL, keys.ROCKS[key])
        elif key in keys.DROPS_M:
            self._begin(drop_phases(keys.DROPS_M[key], self._pad.realistic, self._pad.interval_ms))
        elif key == keys.SHAKE:
            self._begin([(Shake(), SHAKE_MS)])

    def sample(self, t_ms: float) -> Sample:
        if self._phase_end_ms is not None and t_ms >= self._phase_end_ms:
            self._phase_end_ms = None
            self._has_changed = True
        if self._phase_end_ms is None and self._phases:
            motion, duration_ms = self._phases.pop(0)
            self._pad.move(t_ms, self._pad.goal, motion)
            self._phase_end_ms = t_ms + duration_ms
        elif self._phase_end_ms is None and self._has_changed:
            self._pad.move(t_ms, self._pose, self._motion)
            self._has_changed = False
        return self._pad.sample(t_ms)

    def _tilt(self, direction: str) -> None:
        self._take(LEVEL.plus(TILTS[direction], self.tilt_deg))
        self._direction = direction

    def _take(self, pose: Pose, motion: Motion = STILL) -> None:
        if (pose, motion) != (self._pose, self._motion):  # a key that repeats must not restart the rocking
            self._has_changed = True
        self._direction = None
        self._pose = pose
        self._motion = motion

    def _begin(self, phases: list[tuple[Motion, int]]) -> None:
        if self._phase_end_ms is None and not self._phases:
            self._phases = phases


class _Fingers:
    """Presses the buttons and pushes the sticks as the keys ask. Times are stamps, which are what programs see."""

    def __init__(self, interval_ms: int) -> None:
        self._push_ms = PUSH_MS + interval_ms  # so that its first and last lines are at least PUSH_MS apart
        self._held: set[str] = set()
        self._release_times_ms: dict[str, float] = {}  # of buttons and of sticks' axes
        self._stick_values = dict.fromkeys(STICK_AXES, 0)

    def handle_key(self, key: str, t_ms: float) -> None:
        if key in keys.BUTTONS:
            self._held.discard(keys.BUTTONS[key])
            self._release_times_ms[keys.BUTTONS[key]] = t_ms + TAP_MS
        elif key in keys.HELD_BUTTONS:
            self._held ^= {keys.HELD_BUTTONS[key]}
        elif key in keys.STICKS:
            axis, value = keys.STICKS[key]
            self._stick_values[axis] = value
            self._release_times_ms[axis] = t_ms + self._push_ms
        elif key == keys.LEVEL:
            self._held.clear()

    def buttons(self, t_ms: float) -> frozenset[str]:
        tapped = [button for button in keys.BUTTONS.values() if self._is_down(button, t_ms)]
        return frozenset(self._held.union(tapped))

    def sticks(self, t_ms: float) -> tuple[int, ...]:
        return tuple(self._stick_values[axis] if self._is_down(axis, t_ms) else 0 for axis in STICK_AXES)

    def _is_down(self, name: str, t_ms: float) -> bool:
        return t_ms < self._release_times_ms.get(name, 0)
