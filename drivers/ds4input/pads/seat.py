"""Decide which of several pads plays for one player. This module does no I/O, and is told the time.

1. At first the seat goes to the first pad in the backend's order whose sensor is live, or else to one that sends.
2. When that pad goes, the seat is kept for it, on either link. Another pad takes the seat only by being used.
3. A seated pad that nobody has used yet gives way to one that is used. It may only be there to charge.
4. A pad that lost the seat can for a while take it back by being used, unless the new one is being played.
5. A frozen pad never keeps a live one from the seat.

A seat with a number is for that one pad, and no other ever takes it.
"""

from collections.abc import Sequence
from math import inf

from ds4input.pads.activity import Activity
from ds4input.pads.backend import Device
from ds4input.pads.identity import plain_address

IN_USE_S = 0.5  # a pad that was used this recently is asking for the seat
IDLE_S = 2  # a seated pad that was used this recently is being played
CLAIM_S = 60  # how long a pad that lost the seat can take it back


class Candidate:
    """A pad that is open, or about to be. A pad that is opened again is a new candidate."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.activity = Activity()
        self.had_time = False  # it has been open long enough to show what it sends

    @property
    def is_known(self) -> bool:
        """Whether there is no more to learn by waiting."""
        return self.had_time or self.activity.sensor_is_known


class Seat:
    """One player's place. `number` chooses among the backend's pads, counting from 1."""

    def __init__(self, number: int | None = None) -> None:
        self.pad: Candidate | None = None  # the one that plays now
        self._number = number
        self._owner: Candidate | None = None  # the one that plays, or that played last
        self._owner_was_live = False  # these two are from its earlier connections
        self._owner_was_used = False
        self._former: Device | None = None  # the owner before that
        self._claim_ends_s = -inf
        self._bystanders: set[bytes] = set()  # the paths of pads that were there beside the owner, and so are not it
        self._listing_is_old = False

    @property
    def is_kept(self) -> bool:
        """Whether it is empty, and waits for a pad that has gone."""
        return self.pad is None and self._owner is not None

    def is_settled(self, now_s: float) -> bool:
        """Whether nothing can change until its pad goes, so that there is no need to look for others."""
        return self.pad is not None and self.pad.activity.live and not self._is_contested(now_s)

    def note_listing(self, devices: Sequence[Device], now_s: float) -> list[Device]:
        """Take in the pads that are present, and return those that should be open, because they could play."""
        paths = {device.path for device in devices}
        if self._owner is not None and (self.pad is not None or self._listing_is_old):
            self._bystanders = paths - {self._owner.device.path}
        else:
            self._bystanders &= paths  # a path that has been given up may be the owner's when it comes back
        self._listing_is_old = False

        if self._number is not None and self._owner is None:
            return list(devices[self._number - 1 : self._number])
        return [device for device in devices if self.wants(device, now_s)]

    def wants(self, device: Device, now_s: float) -> bool:
        """Whether this pad plays, or could come to."""
        if self._owner is None:
            return True
        if self.pad is None:
            return self._number is None or self._may_be_owner(device, self._owner.device)
        if device == self.pad.device:
            return True
        if not self._is_contested(now_s) or _have_same_serial(device, self.pad.device):
            return False
        return not self._owner_is_playing() or self._may_be_former(device, now_s)

    def update(self, candidates: Sequence[Candidate], now_s: float) -> None:
        """Set `pad`, given the pads that are open now, in the backend's order."""
        if self.pad is not None and self.pad not in candidates:
            self.pad = None
        if self._owner is None:
            chosen = _best_of(candidates)
        elif self.pad is None:
            chosen = self._choose_for_empty_seat(candidates, self._owner.device, now_s)
        elif self._is_contested(now_s):
            chosen = self._choose_challenger(candidates, self.pad, now_s)
        else:
            self._listing_is_old = True  # nobody looks for pads meanwhile
            return
        if chosen is not None:
            self._give_to(chosen, now_s)

    def _choose_for_empty_seat(self, candidates: Sequence[Candidate], owner: Device, now_s: float) -> Candidate | None:
        returned = _best_of([pad for pad in candidates if self._may_be_owner(pad.device, owner)])
        if returned is not None or self._number is not None:
            return returned
        live = [pad for pad in candidates if pad.activity.live]
        if live and self._owner_is_frozen():
            return live[0]
        for pad in candidates:
            if _is_in_use(pad, now_s) and not (live and pad.activity.frozen):
                return pad
        return None

    def _choose_challenger(self, candidates: Sequence[Candidate], seated: Candidate, now_s: float) -> Candidate | None:
        for pad in candidates:
            if pad is not seated and self.wants(pad.device, now_s) and self._beats(pad, seated, now_s):
                return pad
        return None

    def _beats(self, challenger: Candidate, seated: Candidate, now_s: float) -> bool:
        if self._owner_is_frozen() and challenger.activity.live:
            return True
        if not _is_in_use(challenger, now_s) or not challenger.is_known:
            return False
        if challenger.activity.frozen and self._owner_is_live():  # it may only be copying the real pad's buttons
            return False
        if not self._owner_is_used():
            return True
        return self._may_be_former(challenger.device, now_s) and now_s - seated.activity.used_at_s >= IDLE_S

    def _give_to(self, pad: Candidate, now_s: float) -> None:
        owner = self._owner
        is_surely_owner = owner is not None and _have_same_serial(pad.device, owner.device)
        if owner is not None and not is_surely_owner:
            has_returned = self.pad is None and self._may_be_owner(pad.device, owner.device)
            if not has_returned:
                self._former = owner.device
                self._claim_ends_s = now_s + CLAIM_S
        self._owner_was_live = is_surely_owner and self._owner_is_live()
        self._owner_was_used = is_surely_owner and self._owner_is_used()
        self.pad = self._owner = pad

    def _is_contested(self, now_s: float) -> bool:
        """Whether another pad could take the seat from the one that is in it."""
        return self._number is None and (not self._owner_is_playing() or now_s < self._claim_ends_s)

    def _owner_is_playing(self) -> bool:
        return self._owner_is_used() and not self._owner_is_frozen()

    def _owner_is_used(self) -> bool:
        return self._owner_was_used or (self._owner is not None and self._owner.activity.used)

    def _owner_is_live(self) -> bool:
        return self._owner_was_live or (self._owner is not None and self._owner.activity.live)

    def _owner_is_frozen(self) -> bool:
        return not self._owner_was_live and self._owner is not None and self._owner.activity.frozen

    def _may_be_owner(self, device: Device, owner: Device) -> bool:
        if _have_same_serial(device, owner):
            return True
        return _may_be_same(device, owner) and device.path not in self._bystanders

    def _may_be_former(self, device: Device, now_s: float) -> bool:
        return self._former is not None and now_s < self._claim_ends_s and _may_be_same(device, self._former)


def _best_of(candidates: Sequence[Candidate]) -> Candidate | None:
    """Return the first pad with a live sensor, or else the best that sends. None if it is too soon to tell."""
    hopeful = [pad for pad in candidates if pad.activity.has_sent_samples or not pad.had_time]
    if len(hopeful) == 1 and hopeful[0].activity.has_sent_samples:  # a lone pad need prove nothing
        return hopeful[0]
    for pad in hopeful:
        if pad.activity.live:
            return pad
        if not pad.is_known:
            return None
    return min(hopeful, key=lambda pad: pad.activity.frozen, default=None)


def _is_in_use(pad: Candidate, now_s: float) -> bool:
    return now_s - pad.activity.used_at_s <= IN_USE_S


def _have_same_serial(first: Device, second: Device) -> bool:
    return first.serial != "" and plain_address(first.serial) == plain_address(second.serial)


def _may_be_same(first: Device, second: Device) -> bool:
    """Whether nothing tells these apart. On Windows and macOS a pad on a cable has no serial, so this is a guess."""
    if first.serial and second.serial:
        return _have_same_serial(first, second)
    return first.name == second.name
