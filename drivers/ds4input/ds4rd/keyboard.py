"""Make samples from typed keys, so that `ds4rd --keyboard` can stand in for a pad.

A terminal does not say when a key is released, and some students' programs look at the pad only twice a second.
So an arrow tilts the pad until another arrow or Space is typed, and a button stays down for a fixed time.
"""

import re
import time
from collections.abc import Callable, Iterator
from itertools import count

from ds4input.ds4rd.poses import gravity
from ds4input.sample import Sample

PRESS_S = 0.25  # how long a key holds its button down

QUIT_KEY = "q"
# An arrow key is its ANSI sequence, less the ESC that begins it.
POSE_KEYS = {"[A": "forward", "[B": "back", "[C": "right", "[D": "left", " ": "level"}
BUTTON_KEYS = {
    **{"t": "triangle", "c": "circle", "x": "cross", "s": "square", "o": "options", "h": "share"},
    **{"1": "l1", "2": "l2", "3": "l3", "8": "r1", "9": "r2", "0": "r3"},
    **{"i": "up", "j": "left", "k": "down", "l": "right"},
}

_KEY = re.compile(r"(?<=\x1b)\[[\d;]*.|.")  # the rest of a sequence that began with ESC, or else one character


def keyboard_samples(read_keys: Callable[[], str], interval_ms: int) -> Iterator[Sample]:
    """Yield a sample for each interval, until the user quits. `read_keys` returns the newly typed keys."""
    pose = "level"
    release_times_s: dict[str, float] = {}
    for t_ms in count(0, interval_ms):
        now_s = time.monotonic()
        for key in _split_keys(read_keys()):
            if key == QUIT_KEY:
                return
            if key in POSE_KEYS:
                pose = POSE_KEYS[key]
            elif key in BUTTON_KEYS:
                release_times_s[BUTTON_KEYS[key]] = now_s + PRESS_S
        buttons = frozenset(button for button, release_s in release_times_s.items() if release_s > now_s)
        yield Sample(t_ms, gravity(pose), buttons=buttons)


def _split_keys(typed: str) -> list[str]:
    # When an ncurses program turns on keypad mode, the arrows begin with ESC O instead of ESC [.
    return _KEY.findall(typed.replace("\x1bO", "\x1b["))
