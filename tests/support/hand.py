"""A model of a hand that holds a pad: it trembles, holds the pad 30 degrees back, and reacts in 250 ms.

It is synthetic, and no person's movements were fitted. Its tremble is of the size that real captures show.
"""

import math
import random
import time
from collections import deque

from ds4input import Sample
from tests.support.pads import gravity, usb_report

PERIOD_MS = 4
REACTION_MS = 250
MOVE_MS = 200  # a quick turn of the wrist
HELD_BACK_DEG = 30
DESK = (0.5, 11)  # the roll and pitch of a DualShock 4 that lies on a desk
FLAT = (0, 0)  # those of a phone

TREMBLES = ((8, 12, 0.12), (2, 4, 0.15), (0.2, 0.5, 0.4))  # each has a lowest and a highest Hz, and its degrees
LET_GO_MS = 150  # the tremble dies away, or comes back, in this time
HAND_G = 0.01  # of noise
DESK_G = 0.002
GYRO_DPS = 0.08


class ModelHand:
    """Each method that acts does so after the reaction time, or with `then=True` once the last act has ended.

    `grip` is the roll and pitch that the hand thinks of as level. `steadiness` divides its tremble.
    """

    def __init__(self, seed=1, grip=(0, -HELD_BACK_DEG), steadiness=1, lying=None):
        self.t_ms = 0
        self.grip = grip
        self.buttons = frozenset()
        self.stick = (0, 0)
        self._random = random.Random(seed)
        self._trembles = [
            [(self._random.uniform(*hz), size / steadiness, self._random.random()) for *hz, size in TREMBLES]
            for _ in ("roll", "pitch")
        ]
        self._holding = self._touch = 0.0 if lying else 1.0
        self._move = (0, 1, lying or grip, lying or grip)  # its start and length in ms, and its two ends
        self._plans = deque()  # of (time, action), which another thread may add to
        self._due = []
        self._busy_until_ms = 0
        self._angles = self._trembling()

    # What it can be asked to do.

    def tilt(self, roll=0, pitch=0, ms=MOVE_MS, then=False):
        """Turn to these angles from its grip."""
        self._turn_to((self.grip[0] + roll, self.grip[1] + pitch), ms, then)

    def regrip(self, roll, pitch, ms=MOVE_MS, then=False):
        self.grip = (roll, pitch)
        self.tilt(ms=ms, then=then)

    def flick(self, roll=0, pitch=0, too_far=0):
        """Tilt, swing back `too_far` degrees past level, and come back to it."""
        back = -too_far / math.hypot(roll, pitch)
        self.tilt(roll, pitch, 150)
        self.tilt(roll * back, pitch * back, then=True)
        self.tilt(ms=REACTION_MS, then=True)

    def stay(self, ms):
        self._plan(lambda: None, ms, then=True)

    def put_down(self, ms=700, pose=DESK, then=False):
        self._turn_to(pose, ms, then)
        self._plan(lambda: setattr(self, "_holding", 0.0), LET_GO_MS, then=True)

    def pick_up(self, roll=0, pitch=-HELD_BACK_DEG, ms=700):
        self._plan(lambda: setattr(self, "_holding", 1.0), LET_GO_MS, then=False)
        self.regrip(roll, pitch, ms, then=True)

    def press(self, button, ms=80):
        self._plan(lambda: setattr(self, "buttons", self.buttons | {button}), ms, then=False)
        self._plan(lambda: setattr(self, "buttons", self.buttons - {button}), 2 * PERIOD_MS, then=True)

    def push_stick(self, x=0, y=0):
        self._plan(lambda: setattr(self, "stick", (x, y)), 2 * PERIOD_MS, then=False)

    @property
    def is_busy(self):
        return self.t_ms <= self._busy_until_ms

    # What its pad senses.

    def next_sample(self):
        self.t_ms += PERIOD_MS
        while self._plans:
            self._due.append(self._plans.popleft())
        for plan in [plan for plan in self._due if plan[0] <= self.t_ms]:
            self._due.remove(plan)
            plan[1]()
        step = PERIOD_MS / LET_GO_MS
        self._touch += min(max(self._holding - self._touch, -step), step)

        before, self._angles = self._angles, self._trembling()
        roll, pitch = self._angles
        roll_dps, pitch_dps = ((new - old) * 1000 / PERIOD_MS for new, old in zip(self._angles, before, strict=True))
        gyro = (-pitch_dps, roll_dps * math.sin(math.radians(pitch)), -roll_dps * math.cos(math.radians(pitch)))
        accel = self._noisy(gravity(roll, pitch), DESK_G + (HAND_G - DESK_G) * self._touch)
        return Sample(self.t_ms, accel, self._noisy(gyro, GYRO_DPS), self.buttons, (*self.stick, 0, 0))

    def reports(self):
        """A stream for a `VirtualPad`."""
        while True:
            sample = self.next_sample()
            yield sample.t_ms / 1000, usb_report(sample.t_ms, sample.accel, sample.gyro, sample.buttons, self.stick)

    def wait(self, ms=0, meanwhile=lambda: time.sleep(0.01)):
        """Wait, by the pad's own clock, until the hand has done all that it was asked and then this long.

        This is for a hand whose samples another thread takes.
        """
        until_ms, deadline = max(self.t_ms, self._busy_until_ms) + ms, time.monotonic() + 60
        while self.t_ms <= until_ms:
            assert time.monotonic() < deadline, "nothing is reading the pad"
            meanwhile()

    def _plan(self, action, ms, then):
        start_ms = max(self._busy_until_ms, self.t_ms) if then else self.t_ms + REACTION_MS
        self._busy_until_ms = start_ms + ms
        self._plans.append((start_ms, action))

    def _turn_to(self, goal, ms, then):
        self._plan(lambda: setattr(self, "_move", (self.t_ms, ms, self._aimed(), goal)), ms, then)

    def _aimed(self):
        """Where the wrist is. It starts and stops smoothly."""
        start_ms, ms, start, goal = self._move
        done = min((self.t_ms - start_ms) / ms, 1)
        share = done * done * (3 - 2 * done)
        return tuple(one + (other - one) * share for one, other in zip(start, goal, strict=True))

    def _trembling(self):
        seconds = self.t_ms / 1000
        return tuple(
            angle + self._touch * sum(size * math.sin(math.tau * (hz * seconds + phase)) for hz, size, phase in waves)
            for angle, waves in zip(self._aimed(), self._trembles, strict=True)
        )

    def _noisy(self, reading, size):
        return tuple(value + self._random.gauss(0, size) for value in reading)
