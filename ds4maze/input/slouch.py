"""How far a player's hands have wandered from neutral while they were not steering by tilt."""

from ds4maze.input.poses import Angles

FOLLOW_DPS = 6  # a slouch is slower than this, and a tilt that is meant is far quicker


class Slouch:
    """`angles` is the pose that counts as level for now. All angles here are from neutral."""

    def __init__(self) -> None:
        self.angles = Angles()
        self._before: Angles | None = None  # the pose that counted as level before a jump
        self._jumped_to = self.angles

    def follow(self, pose: Angles, passed_ms: float) -> None:
        """Move slowly toward a pose that has been held for this long."""
        most = FOLLOW_DPS * passed_ms / 1000
        roll, pitch = self.angles
        roll = _between(pose.roll, roll - most, roll + most)
        pitch = _between(pose.pitch, pitch - most, pitch + most)
        self.angles = Angles(roll, pitch)

    def jump(self, pose: Angles) -> None:
        """Count this pose as level at once. The player may yet go back to the one before."""
        if self._before is None:
            self._before = self.angles
        self.angles = self._jumped_to = pose

    def follow_back(self, pose: Angles) -> None:
        """Keep up with hands that are going back to where they were before a jump, so that this is no tilt."""
        if self._before is not None:
            self.angles = _angles_between(pose, self.angles, self._before)
            self._jumped_to = _angles_between(pose, self._jumped_to, self._before)

    def give_back_half(self, most: float) -> None:
        """Undo half of what has been followed since the last jump, but no more than `most` degrees on each axis.

        That movement may have been a sag or a gentle tilt. From halfway, both of its ends are near enough to level.
        """
        roll, pitch = self.angles
        roll = _between((roll + self._jumped_to.roll) / 2, roll - most, roll + most)
        pitch = _between((pitch + self._jumped_to.pitch) / 2, pitch - most, pitch + most)
        self.angles = Angles(roll, pitch)

    def forget_jump(self) -> None:
        self._before = None


def _angles_between(pose: Angles, one_end: Angles, other_end: Angles) -> Angles:
    roll = _between(pose.roll, one_end.roll, other_end.roll)
    pitch = _between(pose.pitch, one_end.pitch, other_end.pitch)
    return Angles(roll, pitch)


def _between(value: float, one_end: float, other_end: float) -> float:
    """The nearest number to `value` that lies between the two ends."""
    return sorted((value, one_end, other_end))[1]
