"""Read every pad at once, each for a player of its own. A `Roster` says which connections are which pad."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ds4input.pads.backend import Backend, Device
from ds4input.pads.feed import SHAKE, STALL_S, Feed, Gesture
from ds4input.pads.identity import listed_address, plain_address
from ds4input.pads.output import Output
from ds4input.pads.pad_search import PadSearch
from ds4input.pads.roster import Member, Roster
from ds4input.pads.seat import Candidate
from ds4input.pads.stamps import Stamps
from ds4input.pads.status import PadStatus, status_of
from ds4input.pads.watch import Watch

if TYPE_CHECKING:
    from ds4input.sample import Sample

WATCHFUL_S = 0.02  # how often the roster looks again at connections that do not play


class PadListener(NamedTuple):
    """Takes all that one physical pad does.

    The first two are called as a `Reader` calls them, except that the samples' clock starts anew with each status.
    """

    on_sample: Callable[["Sample"], None]
    on_status: Callable[[PadStatus], None]
    on_shake: Callable[[], None]


class PartyStatus(NamedTuple):
    """What the search has found."""

    order: tuple[int, ...]  # of the pads that are there, as the backend lists them; each is its place among the found
    trouble: PadStatus  # why some other pad cannot be used


class _Outlet:
    """Where the samples of one member go, and where its rumble and light come from."""

    def __init__(self, on_new_pad: Callable[[Output], PadListener]) -> None:
        self.output = Output(is_for_one_pad=True)
        self.listener = on_new_pad(self.output)
        self.stamps = Stamps()
        self.feed: Feed | None = None
        self.status = PadStatus()


class PartyReader(PadSearch):
    """Searches until it is closed, and calls `on_new_pad` once for each physical pad, with that pad's own output.

    A pad that changes from one link to another without a gap has no change of status. `on_search` is called when
    the first search has judged every pad, and then at each change. The callbacks run on the reader's threads, which
    start at once, but never two at a time.
    """

    def __init__(
        self,
        backend: Backend,
        on_new_pad: Callable[[Output], PadListener],
        on_search: Callable[[PartyStatus], None],
    ) -> None:
        super().__init__(backend)
        self._on_new_pad = on_new_pad
        self._on_search = on_search
        self._roster = Roster()  # the lock guards this and the fields below
        self._feeds: dict[Candidate, Feed] = {}  # of the pads that have sent samples
        self._outlets: dict[Member, _Outlet] = {}
        self._playing: dict[Candidate, _Outlet] = {}
        self._status: PartyStatus | None = None
        self._reconsidered_s = 0.0
        self._start()

    def _choose_devices(self, devices: list[Device]) -> list[Device]:
        return devices

    def _still_wants(self, device: Device, devices: list[Device]) -> bool:
        """A server can give a slot to another pad with no gap in its stream."""
        addresses = {listed_address(other) for other in (device, *devices) if other.path == device.path}
        return len(addresses - {""}) <= 1

    def _on_read(self, watch: Watch, sample: "Sample | None") -> Output | None:
        feed = self._feeds.get(watch.pad)
        if feed and feed.address is None:  # without the lock, since asking takes a moment
            address = watch.connection.ask_address()
            feed.address = None if address is None else plain_address(address)
        return super()._on_read(watch, sample)

    # On any thread, with the lock held.

    def _follow_activity(self, pad: Candidate, sample: "Sample") -> None:
        """Once a sensor is known to be live, the rest is work that only a `Seat` needs."""
        if pad.activity.live:
            pad.activity.newest = sample
        else:
            super()._follow_activity(pad, sample)

    def _take_read(self, pad: Candidate, sample: "Sample | None") -> Output | None:
        now_s = time.monotonic()
        outlet = self._playing.get(pad)
        gesture = None if sample is None else self._update_feed(pad, sample, now_s)
        if gesture or (not outlet and (sample is None or now_s - self._reconsidered_s >= WATCHFUL_S)):
            self._reconsider()  # first, so that the press of a copy is never passed on
        playing = self._playing.get(pad)
        if playing is None:
            return None
        if playing is outlet and sample is not None:
            self._pass_on(playing, sample, gesture)
        return playing.output

    def _update_feed(self, pad: Candidate, sample: "Sample", now_s: float) -> Gesture | None:
        feed = self._feeds.get(pad)
        if feed is None:
            feed = self._feeds[pad] = Feed(pad, now_s)
        if pad not in self._playing:
            feed.link = self._watches[pad].connection.link
        return feed.update(sample, now_s)

    def _reconsider(self) -> None:
        """Let the roster decide again, and tell the program of any change."""
        if self._closing.is_set():
            return
        self._reconsidered_s = time.monotonic()
        self._feeds = {pad: self._feeds[pad] for pad in self._candidates if pad in self._feeds}
        expects_more = not all(pad in self._feeds or pad.device in self._troubles for pad in self._candidates)
        self._roster.update(list(self._feeds.values()), expects_more, self._reconsidered_s)
        self._playing = {}
        for member in self._roster.members:
            if member not in self._outlets:
                self._outlets[member] = _Outlet(self._on_new_pad)
            self._follow(member, self._outlets[member])
        if not expects_more and not self._roster.is_undecided:
            self._report()

    def _follow(self, member: Member, outlet: _Outlet) -> None:
        feed, before = member.playing, outlet.feed
        outlet.feed = feed
        if feed is None:
            self._set_status(outlet, PadStatus(claim_button=member.claim_button))
            return
        self._playing[feed.pad] = outlet
        if feed is before:
            return
        if before is not None and before.frozen:  # the neutral pose that was taken from it means nothing
            self._set_status(outlet, PadStatus())
        is_new = not outlet.status.name
        # What showed it to be a pad of its own was meant for the program. What claimed a member was not.
        gesture = feed.gesture if is_new and not outlet.status.claim_button else None
        if gesture and feed.heard_s - gesture.at_s > STALL_S:
            gesture = None
        newest = feed.pad.activity.newest
        assert newest is not None  # a feed begins with a sample
        if is_new:
            outlet.stamps = Stamps()  # which leaves this feed's stamps alone, since changing each costs time
            self._set_status(outlet, status_of(feed.pad.device, feed.link))
        else:
            outlet.stamps.change_pad(newest)
        if gesture:
            self._pass_on(outlet, replace(gesture.sample, buttons=gesture.sample.buttons - gesture.what), None)
            self._pass_on(outlet, gesture.sample, gesture)
        if not gesture or gesture.sample is not newest:
            self._pass_on(outlet, newest, None)

    def _pass_on(self, outlet: _Outlet, sample: "Sample", gesture: Gesture | None) -> None:
        if self._closing.is_set():
            return
        outlet.listener.on_sample(outlet.stamps.restamp(sample))
        if gesture and gesture.what == SHAKE:
            outlet.listener.on_shake()

    def _set_status(self, outlet: _Outlet, status: PadStatus) -> None:
        if status != outlet.status:
            outlet.status = status
            outlet.listener.on_status(status)

    def _report(self) -> None:
        numbers = {feed: number for number, member in enumerate(self._roster.members) for feed in member.feeds}
        order = dict.fromkeys(numbers[feed] for feed in self._feeds.values() if feed in numbers)
        status = PartyStatus(tuple(order), self._trouble_status())
        if status != self._status:
            self._status = status
            self._on_search(status)
