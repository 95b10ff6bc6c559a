"""A grip is how a player holds the pad. It knows which pose they count as neutral, and turns poses into `Controls`.

People hold a pad tipped well back, and each differently. So pitch counts from their own neutral, while roll counts
from level until they recentre. That is all that `Grip` does, and logs depend on it staying so. A pad has a `HandGrip`.
"""

from bisect import bisect
from cmath import phase, rect
from collections.abc import Iterable
from math import degrees, radians

from ds4maze.engine.actions import DIRECTIONS, Action
from ds4maze.engine.controls import NO_CONTROLS, Controls
from ds4maze.engine.definition import TiltUse
from ds4maze.engine.steering import LEAN_END_PERCENT
from ds4maze.input.poses import SETTLING_MS, Angles, Pose, angles_from
from ds4maze.storage.settings import Settings

_HOLDABLE = frozenset((*DIRECTIONS, Action.DIVE))
_ROUNDING_DEG = 0.05  # controls are rounded to tenths of a degree
_NO_POSE = Pose()


class Grip:
    """Turns poses into controls, counted from neutral. The neutral pitch starts as the mean of the first poses.

    With `level_on_desk`, a pad that lies on the desk gives no pitch, so that the player can use the keyboard instead.
    """

    def __init__(self, settings: Settings, level_on_desk: bool = True) -> None:
        self.pose = _NO_POSE
        self.use: TiltUse | None = None  # by the screen that is showing. With None, tilt only moves the gauge
        self.times_put_down = 0  # that call for a pause
        self._settings = settings
        self._level_on_desk = level_on_desk
        self._neutral_roll = 0.0
        self._neutral_pitch = 0.0
        self._first_pitches = 0j  # their sum as unit vectors, since angles wrap around

    def apply(self, settings: Settings) -> None:
        self._settings = settings

    def forget_pad(self) -> None:
        """Start afresh for a pad that has gone or come. A recentred roll still holds."""
        self.pose = _NO_POSE
        self._neutral_pitch = 0.0
        self._first_pitches = 0j

    def handle_pose(self, pose: Pose) -> list[Action]:
        """Take a new pose, and return the actions that have just been pressed."""
        before, self.pose = self.pose, pose
        if pose.t_ms < SETTLING_MS:
            self._first_pitches += rect(1, radians(pose.pitch))
            self._neutral_pitch = degrees(phase(self._first_pitches))
        return sorted(pose.actions - before.actions)

    @property
    def takes_any_pose(self) -> bool:
        """Whether a countdown makes the roll neutral too."""
        return False

    @property
    def steers_by_tilt(self) -> bool:
        return True

    @property
    def is_lying(self) -> bool:
        """Whether the pad has been put down, and so does not steer."""
        return self.pose.on_desk

    @property
    def has_given_way(self) -> bool:
        """Whether a game gets no tilt because the d-pad, the stick or the keys were used."""
        return False

    @property
    def is_waiting(self) -> bool:
        """Whether the controls may change with time alone, so that it needs poses even from a pad that keeps still."""
        return False

    def is_urgent(self, pose: Pose) -> bool:
        """Whether it needs this pose at once, even if its `zones` have not changed."""
        return False

    def give_way_to_keys(self, ways: Iterable[str]) -> None:
        """Hear that keys are steering in these directions."""

    def begin_countdown(self) -> None:
        """Hear that the player is being asked to settle on a way of holding the pad."""

    def take_neutral(self, with_roll: bool) -> None:
        """Take neutral from how the pad is held in the countdown. Here that is only the present pitch."""
        self._neutral_pitch = self.pose.pitch

    def recentre(self) -> None:
        """Count the present roll and pitch as neutral."""
        self._neutral_roll = self.pose.roll
        self._neutral_pitch = self.pose.pitch

    @property
    def controls(self) -> Controls:
        return self._controls_for(self._angles(self.pose))

    def zones(self, pose: Pose) -> list[int]:
        """Numbers the band that the roll lies in, and the pitch: past the tolerance, near it, or well inside it.

        A game reacts at once only when an angle moves to another band.
        """
        start = self._settings.tolerance + _ROUNDING_DEG
        end = self._settings.tolerance * LEAN_END_PERCENT / 100 + _ROUNDING_DEG
        return [bisect((-start, -end, end, start), angle) for angle in self._angles(pose)]

    def _controls_for(self, angles: Angles) -> Controls:
        if self.pose is _NO_POSE:
            return NO_CONTROLS
        roll, pitch = angles
        if self._settings.invert_roll:
            roll = -roll
        if self._settings.invert_pitch:
            pitch = -pitch
        return Controls(round(roll * 10), round(pitch * 10), self.pose.actions & _HOLDABLE, stick=self.pose.stick)

    def _angles(self, pose: Pose) -> Angles:
        """Roll and pitch in degrees from neutral."""
        if pose.on_desk and self._level_on_desk:
            return Angles(pose.roll, 0)
        angles = angles_from(Angles(self._neutral_roll, self._neutral_pitch), Angles(pose.roll, pose.pitch))
        return Angles(angles.roll, 0) if pose.t_ms < SETTLING_MS else angles
