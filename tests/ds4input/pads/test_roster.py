"""Synthetic feeds on a simulated clock."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4input import Sample
from ds4input.pads.backend import Device, Link
from ds4input.pads.feed import Feed
from ds4input.pads.roster import Roster
from ds4input.pads.seat import Candidate
from tests.support.pads import gravity, shake_g

USB, BLUETOOTH, NETWORK = Link.USB, Link.BLUETOOTH, Link.NETWORK
STEP_S = 0.01


class Table:
    """Feeds that each send a sample for every step."""

    def __init__(self):
        self.roster = Roster()
        self.feeds = []
        self.silent = set()
        self.now_s = 0
        self._sensors = {}

    def plug(self, address="", link=USB, name="DualShock 4 v2", pitch=-30, frozen=False, virtual=False, wait_s=0.4):
        device = Device(name, link, b"%d" % len(self._sensors), address, may_be_virtual=virtual)
        feed = Feed(Candidate(device), self.now_s)
        feed.address = feed.address or ""
        self.feeds.append(feed)
        self._sensors[feed] = (gravity(pitch=pitch), frozen)
        self.run(wait_s)
        return feed

    def unplug(self, *feeds):
        self.feeds = [feed for feed in self.feeds if feed not in feeds]
        self.run(STEP_S)

    def press(self, button, *feeds):
        self.run(0.08, dict.fromkeys(feeds, button))
        self.run(1.2)

    def shake(self, *feeds):
        self.run(1, shaken=feeds)
        self.run(1.2)

    def run(self, seconds, held=None, shaken=()):
        for _ in range(round(seconds / STEP_S)):
            self.now_s += STEP_S
            for feed in self.feeds:
                if feed not in self.silent:
                    self._send(feed, (held or {}).get(feed), feed in shaken)
            self.roster.update(self.feeds, False, self.now_s)

    def _send(self, feed, button, is_shaken):
        (x, y, z), frozen = self._sensors[feed]
        x += 0 if frozen else 0.001 * math.sin(1000 * self.now_s) + is_shaken * shake_g(self.now_s)
        sample = Sample(1000 * self.now_s, (x, y, z), buttons=frozenset([button] if button else []))
        feed.pad.activity.update(sample, self.now_s)
        feed.update(sample, self.now_s)

    @property
    def playing(self):
        return [member.playing for member in self.roster.members]

    @property
    def claim_buttons(self):
        return [member.claim_button for member in self.roster.members]


@pytest.fixture
def table():
    return Table()


@given(st.lists(st.tuples(st.integers(0, 3), st.sampled_from([USB, BLUETOOTH, NETWORK])), max_size=14))
def test_pads_with_addresses_each_keep_one_member_however_their_links_come_and_go(toggles):
    table, feeds, order = Table(), {}, []
    for pad, link in toggles:
        if (pad, link) in feeds:
            table.unplug(feeds.pop((pad, link)))
        else:
            address = f"a4:ae:12:00:00:0{pad}" if link is USB else f"A4-AE-12-00-00-0{pad}"
            feeds[pad, link] = table.plug(address, link, wait_s=0.05)
        order += [pad] * (pad not in order)
        expected = [{feed for (owner, _), feed in feeds.items() if owner == each} for each in order]
        assert [set(member.feeds) for member in table.roster.members] == expected


def test_a_pad_that_is_back_before_its_silence_is_noticed_is_no_new_pad(table):
    old = table.plug("aa", BLUETOOTH)
    table.silent.add(old)
    new = table.plug("aa", BLUETOOTH)
    table.unplug(old)
    assert table.playing == [new]


def test_a_cable_takes_over_at_once_from_a_link_that_it_silences(table):
    wireless, cable = table.plug("aa", BLUETOOTH), table.plug("aa", USB)
    assert table.playing == [wireless]
    table.silent.add(wireless)
    table.run(0.3)
    assert table.playing == [cable]


def test_a_pad_that_a_server_also_serves_plays_on_the_link_that_has_a_light(table):
    table.plug("aa", NETWORK, "DSU slot 1")
    local = table.plug("aa")
    assert table.playing == [local]


def test_clones_that_share_an_address_are_two_pads_on_one_link(table):
    feeds = [table.plug("aa"), table.plug("aa")]
    assert table.playing == feeds


def test_clones_that_share_an_address_on_two_links_part_when_the_spare_acts_alone(table):
    first, second = table.plug("aa"), table.plug("aa", BLUETOOTH)
    table.run(1)
    table.press("cross", first, second)
    assert table.playing == [first]
    table.press("cross", second)
    assert table.playing == [first, second]


def test_a_lone_pad_without_an_address_comes_back_unasked(table):
    first, second = table.plug(), table.plug()
    table.unplug(first)
    back = table.plug()
    assert table.playing == [back, second]


@pytest.mark.parametrize("stranger", [{"name": "DualSense"}, {"address": "bb"}, {}])
def test_a_stranger_never_takes_the_place_of_a_pad_with_an_address(table, stranger):
    table.unplug(table.plug("aa"))
    new = table.plug(**stranger)
    assert table.playing == [None, new]


@pytest.mark.parametrize("address", ["", "aa"])
def test_two_pads_that_nothing_tells_apart_must_be_claimed(table, address):
    table.unplug(table.plug(address), table.plug(address))
    assert table.claim_buttons == ["", ""]
    one, other = table.plug(address), table.plug(address)
    table.press("cross", one)
    assert (table.playing, table.claim_buttons) == ([None, None], ["triangle", "square"])
    table.press("square", one)
    assert (table.playing, table.claim_buttons) == ([other, one], ["", ""])


def test_a_press_from_before_the_question_claims_nothing(table):
    table.unplug(table.plug(), table.plug())
    back = table.plug(wait_s=STEP_S)
    table.run(STEP_S, {back: "triangle"})
    table.run(1)
    assert table.playing == [None, None]


def test_a_pad_that_gives_no_address_on_its_other_link_must_be_claimed(table):
    table.unplug(table.plug("aa", BLUETOOTH))
    cable = table.plug()
    assert table.playing == [None]
    table.press("triangle", cable)
    assert table.playing == [cable]


def test_a_frozen_copy_is_never_a_player_even_when_the_real_pad_goes(table):
    real, copy = table.plug("aa", BLUETOOTH), table.plug("bb", frozen=True)
    table.press("cross", copy, real)
    table.unplug(real)
    table.run(2)
    assert table.playing == [None]


def test_a_frozen_pad_plays_once_it_acts_alone(table):
    real, frozen = table.plug("aa"), table.plug("bb", frozen=True)
    assert table.playing == [real]
    table.press("cross", frozen)
    assert table.playing == [real, frozen]


def test_a_frozen_pad_that_came_first_gives_way_to_the_pad_that_it_copies(table):
    copy = table.plug("bb", frozen=True)
    table.press("cross", copy)
    real = table.plug("aa", BLUETOOTH)
    table.press("cross", real, copy)
    assert table.playing == [real, None]
    table.unplug(real)
    table.run(1)
    assert table.playing == [None, None]


COPIES = {
    "a server that gives no address": {"link": NETWORK, "name": "DSU slot 1"},
    "a cable that gives no address": {},
    "a virtual pad with motion": {"address": "bb", "name": "DualShock 4 v1", "virtual": True},
}


@pytest.mark.parametrize("gesture", ["press", "shake"])
@pytest.mark.parametrize("kind", COPIES)
def test_feeds_that_act_as_one_are_one_pad_until_they_act_apart(table, kind, gesture):
    real, copy = table.plug("aa", BLUETOOTH), table.plug(**COPIES[kind])
    act = table.shake if gesture == "shake" else lambda *feeds: table.press("cross", *feeds)
    for _ in range(2):
        act(real, copy)
        assert table.playing == [real, None]
    act(copy)
    act(real, copy)
    assert table.playing == [real, copy]


def test_a_cable_whose_address_comes_late_is_still_found_to_be_a_copy(table):
    wireless, cable = table.plug("aa", BLUETOOTH), table.plug()
    cable.address = "aa"
    table.press("cross", wireless, cable)
    assert table.playing == [wireless, None]


@pytest.mark.parametrize("other", [{"address": "bb"}, {"link": NETWORK, "pitch": -25}])
def test_two_people_may_press_at_the_same_moment(table, other):
    feeds = [table.plug("aa", BLUETOOTH), table.plug(**other)]
    table.press("cross", *feeds)
    assert table.playing == feeds
