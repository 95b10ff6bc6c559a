"""Turns a pad's samples into poses: how it is tilted, and which actions its buttons and stick are giving.

This runs on the thread that reads the pad, some hundreds of times a second, and passes on only what has changed.
`PoseTracker` is for logs, which must steer as they always have. `hand_poses.py` has the tracker for a pad.
"""

from enum import Enum, auto
from typing import NamedTuple

from ds4input import Sample, Tilt, TiltFilter
from ds4maze.engine.actions import Action
from ds4maze.graphics.geometry import Point

BUTTONS = {
    "up": Action.UP,
    "down": Action.DOWN,
    "left": Action.LEFT,
    "right": Action.RIGHT,
    "cross": Action.ACT,
    "circle": Action.BACK,
    "triangle": Action.HINT,
    "square": Action.UNDO,
    "l1": Action.UNDO,
    "r1": Action.REDO,
    "r2": Action.DIVE,
    "options": Action.PAUSE,
    "share": Action.HELP,
    "touchpad": Action.RECENTRE,
}

SMALLEST_CHANGE_DEG = 0.3  # a smaller one is not worth waking the game for
SETTLING_MS = 300  # every pose of this first stretch is passed on, since the neutral pitch is their mean

# How a pad leans when it lies on a desk.
DESK_LEAST_PITCH_DEG = 6
DESK_MOST_PITCH_DEG = 16
DESK_MOST_ROLL_DEG = 5
LIFTED_DEG = 1.5

# In a log, the left stick is a second d-pad. A direction starts and ends at these pushes, out of 127.
STICK_START = 64
STICK_END = 44

_NO_ACTIONS: frozenset[Action] = frozenset()


class Angles(NamedTuple):
    """A roll and a pitch, in degrees."""

    roll: float = 0
    pitch: float = 0

    @property
    def size(self) -> float:
        """That of the larger, since each axis has a tolerance of its own."""
        return max(abs(self.roll), abs(self.pitch))


def angles_from(origin: Angles, angles: Angles) -> Angles:
    """How far the angles are from an origin. Pitch goes all the way round, so it is counted the short way."""
    return Angles(angles.roll - origin.roll, (angles.pitch - origin.pitch + 180) % 360 - 180)


class Rest(Enum):
    """How sure it is that a pad has been put down."""

    HELD = auto()  # it could not lie at this angle
    POSSIBLE = auto()  # it could, but it is moving
    CALM = auto()  # it has just stopped moving
    LYING = auto()


class Pose(NamedTuple):
    """The pad at one moment. The angles are in degrees from level."""

    t_ms: float = 0  # since the first sample with motion
    roll: float = 0
    pitch: float = 0
    on_desk: bool = False  # it lies at an angle at which nobody holds it
    actions: frozenset[Action] = _NO_ACTIONS
    # A log's poses leave these as they are.
    stick: Point = (0, 0)  # the push, as in `Controls`
    rest: Rest = Rest.HELD


def leans_as_on_desk(tilt: Tilt) -> bool:
    return DESK_LEAST_PITCH_DEG < tilt.pitch < DESK_MOST_PITCH_DEG and abs(tilt.roll) < DESK_MOST_ROLL_DEG


class PoseTracker:
    """Filters every sample of one log, and says when the pose has changed enough to matter."""

    def __init__(self) -> None:
        self._filter = TiltFilter()
        self._start_ms: float | None = None
        self._last = Pose()
        self._desk_pitch: float | None = None  # at which it last lay still on the desk

    def update(self, sample: Sample) -> Pose | None:
        """The new pose, or None if the last one still holds."""
        tilt, last = self._filter.update(sample), self._last
        if self._start_ms is None and sample.has_motion:
            self._start_ms = sample.t_ms
        on_desk = self._is_on_desk(tilt)
        actions = self._actions(sample)
        if (
            (last.t_ms < SETTLING_MS and sample.has_motion)
            or abs(tilt.roll - last.roll) >= SMALLEST_CHANGE_DEG
            or abs(tilt.pitch - last.pitch) >= SMALLEST_CHANGE_DEG
            or on_desk != last.on_desk
            or actions != last.actions
        ):
            t_ms = 0 if self._start_ms is None else sample.t_ms - self._start_ms
            self._last = Pose(t_ms, tilt.roll, tilt.pitch, on_desk, actions)
            return self._last
        return None

    def _is_on_desk(self, tilt: Tilt) -> bool:
        """Once the pad has lain still on the desk, a knock on the desk does not count as picking it up."""
        if not leans_as_on_desk(tilt):
            self._desk_pitch = None
        elif tilt.still:
            self._desk_pitch = tilt.pitch
        return self._desk_pitch is not None and abs(tilt.pitch - self._desk_pitch) < LIFTED_DEG

    def _actions(self, sample: Sample) -> frozenset[Action]:
        x, y = sample.sticks[:2]
        if not sample.buttons and abs(x) < STICK_END and abs(y) < STICK_END:
            return _NO_ACTIONS
        actions = {BUTTONS[button] for button in sample.buttons if button in BUTTONS}
        for way, push in ((Action.LEFT, -x), (Action.RIGHT, x), (Action.UP, -y), (Action.DOWN, y)):
            if push >= (STICK_END if way in self._last.actions else STICK_START):
                actions.add(way)
        return frozenset(actions)
