"""What a pad's samples show about it: whether its sensor works, whether it streams, and when someone last used it."""

from math import dist, exp, inf
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ds4input.sample import Sample, Vector

# A real accelerometer is so noisy that it hardly ever reads the same twice running. A virtual pad sends a constant.
LIVE_CHANGES = 3  # more than one, because a calibration that comes late changes even a constant once
FROZEN_SAMPLES = 30
STREAMING_REPEATS = 5  # a pad that sends its unchanged controls so many times in a row sends them all the time

# What counts as using a pad, besides pressing a button. Noise, stick drift and a knock on the desk are all less.
USED_STICK = 48  # out of 127
USED_TILT_G = 0.17  # about 10 degrees
SMOOTH_MS = 150


class Activity:
    """Follows the samples of one connection. Pass each to `update`, in order."""

    def __init__(self) -> None:
        self.newest: Sample | None = None
        self.used_at_s = -inf  # when someone last pressed a button, pushed a stick or tilted the pad
        self._motion_samples = 0
        self._accel_changes = 0
        self._repeats = 0
        self._has_repeated = False
        self._last_accel: Vector | None = None
        self._smooth_accel: Vector = (0, 0, 0)
        # The tilt and the sticks as they were at first, or when they last counted as used.
        self._resting_accel: Vector = (0, 0, 0)
        self._resting_sticks: tuple[int, ...] = ()

    @property
    def has_sent_samples(self) -> bool:
        return self.newest is not None

    @property
    def live(self) -> bool:
        """Whether its motion comes from a real sensor."""
        return self._accel_changes >= LIVE_CHANGES

    @property
    def frozen(self) -> bool:
        """Whether it sends motion that never changes, as the virtual pads of DS4Windows and BetterJoy do."""
        return self._motion_samples >= FROZEN_SAMPLES and not self.live

    @property
    def sensor_is_known(self) -> bool:
        """Whether enough has come to tell a live sensor from a frozen one."""
        return self.live or self.frozen

    @property
    def streams(self) -> bool:
        """Whether it sends all the time. Some pads send only when a control changes, so their silence means nothing."""
        return self.live or self._has_repeated

    @property
    def used(self) -> bool:
        """Whether anyone has used it at all."""
        return self.used_at_s > -inf

    def update(self, sample: "Sample", now_s: float) -> None:
        """Take the next sample into account. `now_s` is when it came."""
        previous = self.newest
        self.newest = sample
        if previous is None:
            self._resting_sticks = sample.sticks
            previous = sample  # so a button that is held from the start, perhaps by a book, is not a press
        else:
            self._count_repeats(previous, sample)
        pressed = not sample.buttons <= previous.buttons
        pushed = self._follow_sticks(sample.sticks)
        tilted = sample.has_motion and self._follow_accel(sample.accel, sample.t_ms - previous.t_ms)
        if pressed or pushed or tilted:
            self.used_at_s = now_s

    def _count_repeats(self, previous: "Sample", sample: "Sample") -> None:
        if self._has_repeated:
            return
        self._repeats = self._repeats + 1 if _controls(sample) == _controls(previous) else 0
        self._has_repeated = self._repeats >= STREAMING_REPEATS

    def _follow_sticks(self, sticks: tuple[int, ...]) -> bool:
        """Return whether a stick has moved far from where it last rested."""
        if dist(sticks, self._resting_sticks) < USED_STICK:
            return False
        self._resting_sticks = sticks
        return True

    def _follow_accel(self, accel: "Vector", dt_ms: float) -> bool:
        """Count the sensor's changes, and return whether the pad has tilted far from where it last rested."""
        self._motion_samples += 1
        if self._last_accel is None:
            self._smooth_accel = self._resting_accel = accel
        elif accel != self._last_accel:
            self._accel_changes += 1
        self._last_accel = accel

        share = 1 - exp(-max(dt_ms, 0) / SMOOTH_MS)
        x, y, z = self._smooth_accel
        self._smooth_accel = (x + (accel[0] - x) * share, y + (accel[1] - y) * share, z + (accel[2] - z) * share)
        if dist(self._smooth_accel, self._resting_accel) < USED_TILT_G:
            return False
        self._resting_accel = self._smooth_accel
        return True


def _controls(sample: "Sample") -> object:
    return sample.buttons, sample.sticks, sample.triggers, sample.touches
