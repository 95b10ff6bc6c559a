"""One open connection in a party, and what its presses show: whether it is a pad of its own, or a copy of another.

One pad can have several feeds: by cable, by Bluetooth, through a DSU server, and as a virtual pad. Where no address
shows that, it shows in that they all do the same thing at once.
"""

from collections.abc import Sequence
from math import dist, inf
from typing import TYPE_CHECKING, NamedTuple

from ds4input.pads.backend import Link
from ds4input.pads.identity import Identity, listed_address
from ds4input.pads.seat import Candidate
from ds4input.pads.shake import ShakeDetector

if TYPE_CHECKING:
    from ds4input.sample import Sample

SHAKE = frozenset({"shake"})

TOGETHER_S = 0.06  # a copy on this computer is no later than this
SURELY_COPIED_S = 0.15  # and by now it would have come, even on a busy one
STALL_S = 1.0  # a copy over the network can be this late

# A copy of a press comes from the same report, so its motion differs only by calibration. That of a shake may not.
SAME_POSE_G = 0.06
SAME_TURN_DPS = 6
SAME_SHAKE_G = 1.0


class Gesture(NamedTuple):
    """A press or a shake."""

    what: frozenset[str]  # the buttons that went down, or SHAKE
    at_s: float
    sample: "Sample"


class Feed:
    """Pass each sample to `update`, in order."""

    def __init__(self, pad: Candidate, now_s: float) -> None:
        self.pad = pad
        self.link = pad.device.link
        self.address = listed_address(pad.device) or None  # None until the pad has been asked for it
        self.began_s = self.heard_s = now_s
        self.gesture: Gesture | None = None  # the newest
        self.held: frozenset[str] | None = None
        self._earlier_gesture_s = -inf
        self._shared_gesture: Gesture | None = None
        self._shake_detector = ShakeDetector()

    @property
    def identity(self) -> Identity:
        return Identity(self.pad.device.name, self.link, self.address or "")

    @property
    def frozen(self) -> bool:
        return self.pad.activity.frozen

    @property
    def is_known(self) -> bool:
        """Whether there is no more to learn by waiting."""
        return self.pad.had_time or (self.pad.activity.sensor_is_known and self.address is not None)

    def update(self, sample: "Sample", now_s: float) -> Gesture | None:
        """Return the gesture that this sample makes, if any. A button that is held from the start makes none."""
        self.heard_s = now_s
        held, self.held = self.held, sample.buttons
        if self._shake_detector.update(sample):
            what = SHAKE
        elif held is not None and not sample.buttons <= held:
            what = sample.buttons - held
        else:
            return None
        if self.gesture:
            self._earlier_gesture_s = self.gesture.at_s
        self.gesture = Gesture(what, now_s, sample)
        return self.gesture

    def may_have_gone_by(self, time_s: float) -> bool:
        """Whether it has been silent since about then, so that a feed that began then may be its pad, come back."""
        return self.pad.activity.streams and self.heard_s < time_s + TOGETHER_S

    def is_copy_of(self, other: "Feed") -> bool:
        """Whether the two have just made the same gesture, in the same pose, as the first since both were there."""
        own, others = self.gesture, other.gesture
        if not own or not others or own.what != others.what or abs(own.at_s - others.at_s) > TOGETHER_S:
            return False
        if max(self._earlier_gesture_s, other._earlier_gesture_s) >= max(self.began_s, other.began_s):
            return False
        if self.frozen != other.frozen:
            return True
        return self._could_share_pad_with(other) and _have_same_motion(own, others)

    def has_acted_without(self, others: Sequence["Feed"], now_s: float) -> bool:
        """Whether its newest gesture is one that none of the others made, though each of them could have."""
        gesture = self.gesture
        if gesture is None or gesture is self._shared_gesture:
            return False
        for other in others:
            lag_s = STALL_S if Link.NETWORK in (self.link, other.link) else SURELY_COPIED_S
            if other.gesture and other.gesture.at_s >= gesture.at_s - lag_s:
                self._shared_gesture = gesture  # which it stays, even when the other has gone
                return False
        sure_s = gesture.at_s + SURELY_COPIED_S
        return now_s >= sure_s and not any(other.may_have_gone_by(sure_s) for other in others)

    def _could_share_pad_with(self, other: "Feed") -> bool:
        if self.pad.device.may_be_virtual != other.pad.device.may_be_virtual:
            return True
        if self.link is not other.link and self.identity.has_address_of(other.identity):  # it may have come late
            return True
        if (self.link is Link.NETWORK) != (other.link is Link.NETWORK):
            return not (self.address and other.address)
        return self.identity.may_be_on_other_link(other.identity)


def _have_same_motion(first: Gesture, second: Gesture) -> bool:
    apart_g = dist(first.sample.accel, second.sample.accel)
    if first.what == SHAKE:
        return apart_g <= SAME_SHAKE_G
    return apart_g <= SAME_POSE_G and dist(first.sample.gyro, second.sample.gyro) <= SAME_TURN_DPS
