"""Samples become controls, in two steps.

`Poses` runs on the thread that reads, and lets through only what is news. `Hand` runs on the game's, and knows
what the player counts as level.
"""

from bisect import bisect
from cmath import phase, rect
from math import degrees, radians
from typing import NamedTuple

from ds4input import Sample, Tilt, TiltFilter
from ds4maze.app.bindings import BUTTONS
from ds4maze.app.settings import Settings
from ds4maze.engine.controls import Controls, Press

STEP_DEG = 0.3  # a smaller change is not worth waking the game for
NEUTRAL_MS = 300  # without a countdown, the neutral pitch is the mean of this first stretch
DESK_PITCH_DEG, DESK_ROLL_DEG = (6, 16), 5  # how a pad leans on a desk
LIFTED_DEG = 1.5
STICK_ON, STICK_OFF = 64, 44
HOLDABLE = frozenset(("up", "down", "left", "right", "dive"))


class Pose(NamedTuple):
    t_ms: float = 0  # since the first motion
    roll: float = 0
    pitch: float = 0
    on_desk: bool = False
    actions: frozenset[str] = frozenset()


_NO_POSE = Pose()


class Poses:
    def __init__(self) -> None:
        self._filter = TiltFilter()
        self._start_ms: float | None = None
        self._last = Pose()
        self._rested_at: float | None = None  # the pitch

    def update(self, sample: Sample) -> Pose | None:
        tilt, last = self._filter.update(sample), self._last
        if self._start_ms is None and sample.has_motion:
            self._start_ms = sample.t_ms
        t_ms = 0 if self._start_ms is None else sample.t_ms - self._start_ms
        on_desk = self._is_on_desk(tilt)
        actions = self._actions(sample)
        if (
            (last.t_ms < NEUTRAL_MS and sample.has_motion)
            or abs(tilt.roll - last.roll) >= STEP_DEG
            or abs(tilt.pitch - last.pitch) >= STEP_DEG
            or (on_desk, actions) != (last.on_desk, last.actions)
        ):
            self._last = Pose(t_ms, tilt.roll, tilt.pitch, on_desk, actions)
            return self._last
        return None

    def _is_on_desk(self, tilt: Tilt) -> bool:
        """Once it has been still there, a knock on the desk does not count as picking it up."""
        if not (DESK_PITCH_DEG[0] < tilt.pitch < DESK_PITCH_DEG[1] and abs(tilt.roll) < DESK_ROLL_DEG):
            self._rested_at = None
        elif tilt.still:
            self._rested_at = tilt.pitch
        return self._rested_at is not None and abs(tilt.pitch - self._rested_at) < LIFTED_DEG

    def _actions(self, sample: Sample) -> frozenset[str]:
        """The left stick is a second d-pad."""
        x, y = sample.sticks[:2]
        if not sample.buttons and abs(x) < STICK_OFF > abs(y):
            return sample.buttons
        pushes = {"left": -x, "right": x, "up": -y, "down": y}
        ways = {way for way, push in pushes.items() if push >= (STICK_OFF if way in self._last.actions else STICK_ON)}
        return frozenset(ways | {BUTTONS[button] for button in sample.buttons if button in BUTTONS})


class Hand:
    def __init__(self, settings: Settings, live: bool = True) -> None:
        self.settings = settings
        self._live = live
        self.pose = _NO_POSE
        self._neutral_roll = self._neutral_pitch = 0.0
        self._early = 0j  # the sum of the first pitches as unit vectors, since angles wrap

    def renewed(self) -> "Hand":
        """For a pad that has come back: a recentred roll still holds."""
        hand = Hand(self.settings, self._live)
        hand._neutral_roll = self._neutral_roll
        return hand

    def feel(self, pose: Pose) -> list[Press]:
        before, self.pose = self.pose, pose
        if pose.t_ms < NEUTRAL_MS:
            self._early += rect(1, radians(pose.pitch))
            self._neutral_pitch = degrees(phase(self._early))
        return [Press(action) for action in sorted(pose.actions - before.actions)]

    def level(self) -> None:
        """Take the present pitch as neutral: people hold a pad well back, and each differently."""
        self._neutral_pitch = self.pose.pitch

    def recentre(self) -> None:
        self._neutral_roll, self._neutral_pitch = self.pose.roll, self.pose.pitch

    @property
    def controls(self) -> Controls:
        roll, pitch = self._angles(self.pose) if self.pose is not _NO_POSE else (0, 0)
        return Controls(
            round(roll * (-10 if self.settings.invert_roll else 10)),
            round(pitch * (-10 if self.settings.invert_pitch else 10)),
            self.pose.actions & HOLDABLE,
        )

    def zones(self, pose: Pose) -> list[int]:
        """Where each angle lies among the thresholds at which a lean starts and ends."""
        start, end = self.settings.tolerance + 0.05, self.settings.tolerance * 0.75 + 0.05
        return [bisect((-start, -end, end, start), angle) for angle in self._angles(pose)]

    def _angles(self, pose: Pose) -> tuple[float, float]:
        if pose.on_desk and self._live:  # put down, to use the keyboard
            return pose.roll, 0
        pitch = (pose.pitch - self._neutral_pitch + 180) % 360 - 180 if pose.t_ms >= NEUTRAL_MS else 0
        return pose.roll - self._neutral_roll, pitch
