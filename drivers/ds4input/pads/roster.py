"""Decide which feeds are which physical pad, for as long as a party lasts. This does no I/O, and is told the time.

1. A feed with the address of a pad that is away is that pad. On another link of a pad that is there, it is a spare.
2. A feed with no address is the pad that is away and looks like it, if there is just one.
3. If it could be one of several, or one that was on another link, each of those is given a button to claim it with.
4. Beside real pads, a frozen one is taken for a copy until it does something that they do not.
5. Feeds that do the same thing at once become one pad, and a spare that acts alone becomes a pad of its own.
"""

from collections.abc import Sequence
from itertools import product
from math import inf

from ds4input.pads.backend import Link
from ds4input.pads.feed import Feed
from ds4input.pads.identity import Identity

CLAIM_BUTTONS = ("triangle", "square", "l1", "r1", "l2", "r2", "l3", "r3")  # not Cross, which people press blindly
QUIET_S = 0.2  # a spare takes over from a feed that has been silent for so long


class Member:
    """One physical pad, whether or not it is still there."""

    def __init__(self) -> None:
        self.feeds: list[Feed] = []  # the one that plays, and then the spares
        self.identities: list[Identity] = []  # that it has had
        self.claim_button = ""
        self.claim_offered_s = inf
        self.first_used_s = inf

    @property
    def playing(self) -> Feed | None:
        return self.feeds[0] if self.feeds else None

    def put_best_feed_first(self) -> None:
        """The one that plays goes on, unless it has fallen silent or a spare has motion or a light where it has not."""
        quiet_since_s = max((feed.heard_s for feed in self.feeds), default=0) - QUIET_S
        self.feeds.sort(key=lambda feed: (feed.frozen, feed.may_have_gone_by(quiet_since_s), feed.link is Link.NETWORK))


class Roster:
    """Call `update` whenever a feed comes, goes or makes a gesture, and often while any feed does not play."""

    def __init__(self) -> None:
        self.members: list[Member] = []  # in the order that they were found
        self.is_undecided = False  # about a feed that will soon be placed without anyone's help
        self._has_seen_live_pad = False
        self._former: dict[Feed, Member] = {}  # whose a feed was, before it was taken for a copy

    def update(self, feeds: Sequence[Feed], expects_more: bool, now_s: float) -> None:
        """`feeds` are those that have sent samples, in the backend's order. With `expects_more`, others soon may."""
        self._has_seen_live_pad |= any(feed.pad.activity.live for feed in feeds)
        self._former = {feed: member for feed, member in self._former.items() if feed in feeds}
        for member in self.members:
            member.feeds = [feed for feed in member.feeds if feed in feeds]
            member.put_best_feed_first()
            self._note_facts(member)
        self._join_copies()
        for member in list(self.members):
            self._split_off_strangers(member, now_s)

        self.is_undecided = False
        wanted: list[Member] = []  # those that must be claimed
        expects_more = expects_more or not all(feed.is_known for feed in feeds)
        for feed in feeds:
            if not any(feed in member.feeds for member in self.members):
                wanted += self._place(feed, feeds, expects_more, now_s)
        self._give_out_claim_buttons(wanted, now_s)

    def _note_facts(self, member: Member) -> None:
        for feed in member.feeds:
            if feed.identity not in member.identities:  # its address may have come late
                nameless = feed.identity._replace(address="")
                member.identities = [known for known in member.identities if known != nameless] + [feed.identity]
            if feed.gesture:
                member.first_used_s = min(member.first_used_s, feed.gesture.at_s)

    # Feeds that are new.

    def _place(self, feed: Feed, feeds: Sequence[Feed], expects_more: bool, now_s: float) -> list[Member]:
        """Give a feed to its member if that is clear. If someone must say, return those whose it may be."""
        if not feed.is_known or self._may_replace_a_feed(feed) or (feed.frozen and expects_more):
            self.is_undecided = True
            return []
        identity = feed.identity
        away = [member for member in self.members if not member.feeds]
        likely = [member for member in away if any(map(identity.has_address_of, member.identities))]
        if feed.frozen and self._has_seen_live_pad and not likely:
            real_feeds = [other for other in feeds if not other.frozen]
            if not feed.has_acted_without(real_feeds, now_s):
                return []
        if not likely and (member := self._present_with_address(identity)):
            self._add(feed, member)
            return []
        likely = likely or [member for member in away if any(map(identity.looks_like, member.identities))]
        if len(likely) == 1:
            self._add(feed, likely[0])
            return []
        possible = likely or [member for member in away if _may_have_changed_link(member, identity)]
        if not possible:
            self._add(feed, self._new_member())
        elif claimed := _claimed_by(feed, possible):
            self._add(feed, claimed)
        else:
            return possible
        return []

    def _may_replace_a_feed(self, new: Feed) -> bool:
        """A lost link takes a moment to be noticed, and its pad may be back before that."""
        placed = (feed for member in self.members for feed in member.feeds)
        rivals = (feed for feed in placed if feed.link is new.link and feed.identity.address == new.identity.address)
        return any(feed.may_have_gone_by(new.began_s) for feed in rivals)

    def _present_with_address(self, identity: Identity) -> Member | None:
        """Clones can share an address, so two feeds on one link are two pads."""
        for member in self.members:
            is_on_link = any(feed.link is identity.link for feed in member.feeds)
            if not is_on_link and any(map(identity.has_address_of, member.identities)):
                return member
        return None

    def _new_member(self) -> Member:
        self.members.append(Member())
        return self.members[-1]

    def _add(self, feed: Feed, member: Member) -> None:
        member.feeds.append(feed)
        member.put_best_feed_first()
        self._note_facts(member)

    def _give_out_claim_buttons(self, wanted: list[Member], now_s: float) -> None:
        for member in self.members:
            if member.feeds or member not in wanted:
                member.claim_button = ""
        for member in self.members:
            if member in wanted and not member.feeds and not member.claim_button:
                taken = {other.claim_button for other in self.members}
                member.claim_button = next((button for button in CLAIM_BUTTONS if button not in taken), "")
                member.claim_offered_s = now_s

    # Feeds that turn out to be one pad, or two.

    def _join_copies(self) -> None:
        """The member that was used first stays, since it is the one that may have a seat."""
        by_use = sorted(self.members, key=lambda member: member.first_used_s)
        for index, kept in enumerate(by_use):
            for other in by_use[index + 1 :]:
                if kept.playing and other.playing and other.playing.is_copy_of(kept.playing):
                    for feed in other.feeds:
                        self._former[feed] = other
                        self._add(feed, kept)
                    other.feeds, other.identities = [], []
            if kept.playing and not kept.playing.frozen:  # a frozen copy must not hide that the real pad has gone
                for feed in [feed for feed in kept.feeds if feed.frozen]:
                    _take_away(feed, kept)

    def _split_off_strangers(self, member: Member, now_s: float) -> None:
        for playing, spare in product(member.feeds[:1], member.feeds[1:]):
            is_news = spare.gesture is not None and spare.gesture.at_s > playing.began_s + playing.pad.device.silence_s
            if is_news and spare.has_acted_without([playing], now_s):
                stranger = max(playing, spare, key=lambda feed: (feed in self._former, feed.began_s))
                _take_away(stranger, member)
                former = self._former.pop(stranger, None)
                self._add(stranger, former or self._new_member())
                return


def _take_away(feed: Feed, member: Member) -> None:
    member.feeds.remove(feed)
    member.identities = [known for known in member.identities if known != feed.identity]


def _may_have_changed_link(member: Member, identity: Identity) -> bool:
    """A pad that has been seen on this link would look as it did then."""
    was_on_link = any(known.link is identity.link for known in member.identities)
    return not was_on_link and any(map(identity.may_be_on_other_link, member.identities))


def _claimed_by(feed: Feed, members: Sequence[Member]) -> Member | None:
    """The claim is made when the button is let go, so that the press does nothing else."""
    gesture = feed.gesture
    if gesture is None or feed.held:
        return None
    offered = (member for member in members if member.claim_offered_s < gesture.at_s)
    return next((member for member in offered if gesture.what == {member.claim_button}), None)
