"""The grip of a pad in someone's hands, which sag, overshoot, reach for the d-pad and put the pad down.

It passes on only the tilt that the player means. Games and the gauge both get that, so they always agree.
All times here are the pad's own.
"""

from collections.abc import Iterable
from enum import Enum, auto
from math import inf

from ds4maze.engine.actions import DIRECTIONS, Action
from ds4maze.engine.controls import Controls
from ds4maze.engine.definition import TiltUse
from ds4maze.engine.steering import LEAN_END_PERCENT
from ds4maze.input.grip import Grip
from ds4maze.input.landing import Landing
from ds4maze.input.poses import SETTLING_MS, Angles, Pose, Rest, angles_from
from ds4maze.input.resting import FACE_DOWN_DEG
from ds4maze.input.slouch import Slouch
from ds4maze.input.steady import SteadyHolds
from ds4maze.input.stick import CENTRED
from ds4maze.input.swing_back import SwingBack
from ds4maze.storage.settings import Settings

BEFORE_COUNTDOWN_MS = 500  # the hold that becomes neutral is judged from this long before the countdown
LIFT_MS = 1200  # for this long after it leaves the desk, the pad is being picked up

# Tilt takes over from the d-pad, the stick or the keys once they have been idle this long, and only if it goes this far
# past the tolerance.
TAKE_OVER_MS = 1000
TAKE_OVER_DEG = 5

# In menus, and in games of flicks.
NEW_GRIP_MS = 1500  # a tilt that is held for this long is a new way of holding the pad
OLD_GRIP_MS = 3000  # for this long afterwards, going back to the old way is no tilt
CAUGHT_UP_DEG = 1  # the slouch is near enough to the pose for the gauge to show level

_LEVEL = Angles()
_SIDEWAYS = frozenset((Action.LEFT, Action.RIGHT))
_STEPPING = (TiltUse.FLICKS, TiltUse.MENU)


class _Place(Enum):
    """Where the pad is."""

    IN_HAND = auto()
    LYING = auto()
    BEING_LIFTED = auto()


class HandGrip(Grip):
    """Turns the poses of `HandPoseTracker` into controls, as suits the `use` that the screen has for tilt."""

    _gave_way_ms: float | None

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, level_on_desk=False)
        self.forget_pad()

    def forget_pad(self) -> None:
        super().forget_pad()
        self._holds = SteadyHolds()
        self._countdown_start_ms = 0.0
        self._place = _Place.IN_HAND
        self._lying_pose = self.pose  # the last in which it lay
        self._was_held = False  # at any time since it was found
        self._thumb_plays = False  # the last game was being steered by something other than tilt
        self._start_afresh()

    # What the screens ask and tell.

    @property
    def takes_any_pose(self) -> bool:
        return True

    @property
    def steers_by_tilt(self) -> bool:
        return self._settings.tilt_steering

    @property
    def is_lying(self) -> bool:
        return self._place is _Place.LYING

    @property
    def has_given_way(self) -> bool:
        return self._thumb_plays and self._gave_way_ms is not None and self.use is not TiltUse.MENU

    @property
    def controls(self) -> Controls:
        angles = self._meant if self._settings.tilt_steering else _LEVEL
        return self._controls_for(angles)

    def begin_countdown(self) -> None:
        self._countdown_start_ms = self.pose.t_ms

    def take_neutral(self, with_roll: bool) -> None:
        if steadiest := self._holds.steadiest(self._countdown_start_ms - BEFORE_COUNTDOWN_MS):
            self._neutral_pitch = steadiest.pitch
            if with_roll:
                self._neutral_roll = steadiest.roll
        self._start_afresh()
        if self._thumb_plays:
            self._gave_way_ms = -inf
        elif self._place is _Place.IN_HAND:
            self._meant = self._angles(self.pose)

    def recentre(self) -> None:
        if not self.is_lying:  # a pad on the desk is recentred for its stick
            super().recentre()
            self._holds.clear()
            self._place = _Place.IN_HAND
        self._thumb_plays = False
        self._start_afresh()

    def give_way_to_keys(self, ways: Iterable[str]) -> None:
        """A key that only dives leaves the tilt alone, since it stands in for R2 beside a phone."""
        if self.use not in (TiltUse.SIDEWAYS, TiltUse.DIVES) or not _SIDEWAYS.isdisjoint(ways):
            self._give_way()

    # What the reading thread asks.

    def is_urgent(self, pose: Pose) -> bool:
        """A quick flick forward is told by its peak, so none of its poses may be skipped."""
        if self.use not in _STEPPING or self._landing.is_meant or self._gave_way_ms is not None:
            return False
        return self._place is _Place.IN_HAND and self._angles(pose).pitch > self._settings.tolerance

    @property
    def is_waiting(self) -> bool:
        if self.is_lying or not self._settings.tilt_steering:
            return False
        angles = self._angles(self.pose)
        if self.use in _STEPPING or self._gave_way_ms is not None:
            return angles.size > CAUGHT_UP_DEG
        return self._place is _Place.BEING_LIFTED or angles != self._meant

    # Following the pad.

    def handle_pose(self, pose: Pose) -> list[Action]:
        before, angles_before = self.pose, self._angles(self.pose)
        if self._is_slouching(angles_before):
            self._slouch.follow(self._from_neutral(before), max(pose.t_ms - before.t_ms, 0))
        pressed = super().handle_pose(pose)
        if pose.rest is Rest.LYING:
            self._holds.clear()
        else:
            self._holds.add(pose)

        self._update_place(before)
        if self._thumb_steers():
            self._give_way()
        self._meant = self._meant_angles()
        return pressed

    def _start_afresh(self) -> None:
        """Forget what the hands have done since neutral was taken."""
        self._slouch = Slouch()
        self._swing_back = SwingBack()
        self._landing = Landing()
        self._gave_way_ms = None  # when something else last steered; None while tilt does
        self._level_ms = self.pose.t_ms  # when the pad was last level
        self._new_grip_ms = -inf
        self._meant = _LEVEL

    def _from_neutral(self, pose: Pose) -> Angles:
        return super()._angles(pose)

    def _angles(self, pose: Pose) -> Angles:
        return angles_from(self._slouch.angles, self._from_neutral(pose))

    def _is_slouching(self, angles: Angles) -> bool:
        if self._gave_way_ms is not None:
            return angles.size < self._settings.tolerance + TAKE_OVER_DEG
        return self.use in _STEPPING and angles.size <= self._settings.tolerance

    def _update_place(self, before: Pose) -> None:
        pose = self.pose
        if pose.rest is Rest.HELD:
            self._was_held = True
        if pose.rest is not Rest.LYING:
            if self.is_lying:
                self._place = _Place.BEING_LIFTED
                self._lying_pose = before._replace(t_ms=pose.t_ms)
            return
        if before.rest is Rest.LYING:
            return
        would_steer = self._angles(pose).size > self._settings.tolerance
        if would_steer and self._place is _Place.IN_HAND and self._settings.tilt_steering:
            self.times_put_down += 1
        # A phone that lies as flat as it was held is simply level.
        if would_steer or pose.on_desk or not self._was_held:
            self._place = _Place.LYING
            self._start_afresh()

    def _thumb_steers(self) -> bool:
        """Whether the d-pad or the stick is in use."""
        pose = self.pose
        if self.use is TiltUse.SIDEWAYS:
            return pose.stick[0] != 0 or not _SIDEWAYS.isdisjoint(pose.actions)
        return pose.stick != CENTRED or not pose.actions.isdisjoint(DIRECTIONS)

    def _give_way(self) -> None:
        """Something else is steering. However the pad is held meanwhile counts as level."""
        if self.use is None or self._place is not _Place.IN_HAND:
            return
        if self._gave_way_ms is None:
            self._slouch.forget_jump()
        self._gave_way_ms = self.pose.t_ms
        if self.use is not TiltUse.MENU:
            self._thumb_plays = True
        self._slouch.jump(self._from_neutral(self.pose))
        self._meant = _LEVEL

    def _meant_angles(self) -> Angles:
        if self.is_lying:
            return _LEVEL
        if self._place is _Place.BEING_LIFTED:
            return self._follow_lift()
        if self.use is None:
            return self._angles(self.pose)
        if self._gave_way_ms is not None and not self._takes_over(self._gave_way_ms):
            return _LEVEL
        if self.use in _STEPPING:
            self._follow_new_grip()
        angles = self._angles(self.pose)
        if self.use in _STEPPING:
            angles = self._swing_back.update(angles, self.pose.t_ms, self._settings.tolerance)
        return self._without_landing(angles)

    def _follow_lift(self) -> Angles:
        """The pitch at which the pad ends up becomes neutral. Meanwhile only roll steers, and makes no steps."""
        pose, lying = self.pose, self._lying_pose
        tipped = angles_from(Angles(lying.roll, lying.pitch), Angles(pose.roll, pose.pitch))
        if abs(lying.pitch) < FACE_DOWN_DEG and tipped.pitch > self._settings.tolerance:
            self._neutral_pitch = lying.pitch  # nobody holds a pad so far forward, so it is steering
            self._place = _Place.IN_HAND
            return self._angles(pose)
        self._neutral_pitch = pose.pitch
        if self.use in _STEPPING:
            self._slouch.angles = self._from_neutral(pose)
        if pose.t_ms - lying.t_ms >= LIFT_MS:
            self._place = _Place.IN_HAND
        return _LEVEL if self.use in _STEPPING else self._angles(pose)

    def _takes_over(self, gave_way_ms: float) -> bool:
        self._slouch.follow_back(self._from_neutral(self.pose))
        if self.pose.t_ms - gave_way_ms < TAKE_OVER_MS or self._is_slouching(self._angles(self.pose)):
            return False
        self._gave_way_ms = None
        self._level_ms = self.pose.t_ms
        if self.use is not TiltUse.MENU:
            self._thumb_plays = False
            self._slouch.give_back_half(self._settings.tolerance)
        self._slouch.forget_jump()
        return True

    def _follow_new_grip(self) -> None:
        t_ms, from_neutral = self.pose.t_ms, self._from_neutral(self.pose)
        if t_ms < SETTLING_MS:  # the pad has only just been found, and was like this already
            self._slouch.angles = from_neutral
        if t_ms - self._new_grip_ms > OLD_GRIP_MS:
            self._slouch.forget_jump()
        self._slouch.follow_back(from_neutral)
        if self._angles(self.pose).size <= self._settings.tolerance:
            self._level_ms = t_ms
        elif t_ms - self._level_ms > NEW_GRIP_MS:
            self._slouch.jump(from_neutral)
            self._level_ms = self._new_grip_ms = t_ms

    def _without_landing(self, angles: Angles) -> Angles:
        """Leave out a forward tilt that may be the way down to the desk, as far as the game can afford to wait."""
        landing, tilt = self._landing, self._settings.tilt
        landing.update(angles.pitch, self.pose, tilt)
        if self.use in (TiltUse.STEERS, TiltUse.SIDEWAYS):
            is_doubtful = landing.is_likely and self.pose.rest is Rest.CALM
        elif self.use is TiltUse.DIVES:
            is_doubtful = landing.is_likely or not landing.is_meant
        else:  # a step that has been made must not be made again
            is_doubtful = not landing.is_meant
        level_deg = self._settings.tolerance * LEAN_END_PERCENT / 100
        if not is_doubtful or angles.pitch <= level_deg:
            return angles
        if self.use in _STEPPING and angles.pitch > abs(angles.roll):  # or the smaller roll would make the step
            return Angles(0, level_deg)
        return Angles(angles.roll, level_deg)
