"""Several pads at once, through the fake hidapi and a DSU server on loopback."""

import sys
import threading
import time
from contextlib import ExitStack, closing

import pytest

from ds4input import InputError
from ds4input.pads.output import RESTING_LIGHT
from ds4maze.engine.actions import Action
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.events import UNEVENTFUL, Change
from ds4maze.input.options import InputMode, InputOptions
from ds4maze.input.party_pads import PartyPads
from ds4maze.storage.settings import Settings
from tests.support.dsu_server import Phone, serve, wait_for  # noqa: F401
from tests.support.fake_hid import hidraw
from tests.support.pads import address_report, shake_g

RED, GREEN = (200, 0, 0), (0, 200, 0)
ADDRESSES = ("a4:ae:12:00:00:01", "a4:ae:12:00:00:02")


@pytest.fixture(autouse=True)
def fake_hidapi(monkeypatch):
    monkeypatch.setitem(sys.modules, "hidraw", hidraw)
    monkeypatch.setattr("ds4input.pads.pad_search.SCAN_S", 0.05)


class Room:
    """An event queue, with all the events that it has given."""

    def __init__(self, stack):
        self.queue = EventQueue()
        self.events = []
        self._stack = stack

    def open(self, **options):
        return self._stack.enter_context(closing(PartyPads(self.queue, Settings(), InputOptions(**options))))

    def wait(self, _timeout_s=None):
        event = self.queue.wait(0.01)
        if event.kind not in UNEVENTFUL:
            self.events.append((event.kind, event.player))
        return event

    def until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, self.events
            self.wait()

    def until_event(self, kind, player):
        """Returns the events up to that one, and forgets them."""
        self.until(lambda: (kind, player.number) in self.events)
        events, self.events = self.events, []
        return events

    def seat(self, count, **options):
        self.party = self.open(**options)
        players = self.party.wait_for(count, self.wait)
        self.events.clear()
        return players


@pytest.fixture
def room():
    with ExitStack() as stack:
        yield Room(stack)


def test_each_pad_has_its_own_presses_shakes_and_neutral_pose(room, pads):
    first, second = pads(name="a").plug(), pads(name="b", bluetooth=True).plug()
    first.pitch, second.pitch = -20, -50
    one, two = room.seat(2)
    room.until(lambda: min(player.pad.grip.pose.t_ms for player in (one, two)) > 400)
    assert [player.pad.grip.pose.pitch for player in (one, two)] == pytest.approx([-20, -50], abs=2)
    assert [player.controls.pitch for player in (one, two)] == pytest.approx([0, 0], abs=20)
    second.press("cross")
    first.shaking = True
    assert room.until_event(Change.SHAKEN, one) == [(Action.ACT, two.number), (Change.SHAKEN, one.number)]


def test_rumble_and_light_go_to_one_pad_and_closing_stops_them(room, plug_pads):
    first, second, third = plug_pads(3)
    one, two, _ = room.seat(3)
    one.pad.light(RED)
    two.pad.light(GREEN)
    two.pad.rumble(10, 20, 60_000)
    room.until(lambda: first.lights and (10, 20) in second.motors)
    room.party.close()
    room.until(lambda: first.lights[-1] == second.lights[-1] == RESTING_LIGHT)
    assert (set(first.lights), set(second.lights)) == ({RED, RESTING_LIGHT}, {GREEN, RESTING_LIGHT})
    assert (set(first.motors), second.motors[-1], third.outputs) == ({(0, 0)}, (0, 0), [])
    assert room.queue.players == []


def test_twins_with_no_serial_that_swap_ports_come_back_by_the_addresses_that_they_give(room, pads):
    def plug(port, address):
        return pads(name=port, serial="", features=[address_report(address)]).plug()

    before = [plug("a", ADDRESSES[0]), plug("b", ADDRESSES[1])]
    one, two = room.seat(2)
    one.pad.light(RED)
    two.pad.light(GREEN)
    for pad in before:
        pad.unplug()
    room.until(lambda: not one.pad.connected and not two.pad.connected)
    second = plug("a", ADDRESSES[1])
    room.until(lambda: second.lights)
    first = pads(name="c", serial=ADDRESSES[0].replace(":", ""), bluetooth=True).plug()
    room.until(lambda: first.lights and one.pad.connected and two.pad.connected)
    assert (first.lights, second.lights, room.party.players) == ([RED], [GREEN], [one, two])


def test_a_pad_on_both_links_is_one_player_and_keeps_playing_when_its_cable_is_pulled(room, pads):
    cable = pads(name="a", serial="", features=[address_report(ADDRESSES[0])]).plug()
    wireless = pads(name="b", serial=ADDRESSES[0].upper(), bluetooth=True).plug()
    (player,) = room.seat(1)
    player.pad.light(RED)
    room.until(lambda: cable.lights or wireless.lights)
    cable.unplug()
    room.until(lambda: wireless.lights)
    wireless.press("cross")
    assert room.until_event(Action.ACT, player) == [(Action.ACT, player.number)]
    assert (room.party.players, wireless.lights[-1]) == ([player], RED)


def test_a_cable_that_silences_bluetooth_takes_over_with_the_same_clock_and_light(room, pads):
    wireless = pads(name="b", serial=ADDRESSES[0], bluetooth=True).plug()
    (player,) = room.seat(1)
    stamps = []
    player.pad.watcher = lambda sample: stamps.append(sample.t_ms)
    player.pad.light(RED)
    wireless.wait_for_reports(100)
    cable = pads(name="a", serial=ADDRESSES[0]).plug()
    cable.wait_for_reports(20)
    wireless.silent = True
    room.until(lambda: cable.lights and len(wireless.motors) > 1)
    cable.press("cross")
    assert room.until_event(Action.ACT, player) == [(Action.ACT, player.number)]
    assert stamps == sorted(stamps)
    assert set(cable.lights + wireless.lights) == {RED}


def test_a_frozen_pad_beside_a_real_one_is_a_player_only_by_a_press_of_its_own(room, pads):
    frozen = pads(name="a", frozen=True).plug()
    pads(name="b", bluetooth=True).plug()
    (real,) = room.seat(1)
    assert (room.party.players, real.pad.last_name) == ([real], "DualShock 4 v2 (Bluetooth)")
    frozen.press("cross")
    room.until(lambda: len(room.party.players) == 2)
    room.until_event(Action.ACT, room.party.players[1])


def test_phones_come_first_rumble_alone_and_keep_their_players_in_other_slots(room, pads, serve):  # noqa: F811
    phones = [Phone(mac=bytes([1, 2, 3, 4, 5, n])) for n in range(3)]
    server = serve(dict(enumerate(phones)))
    pads(serial="01:02:03:04:05:02").plug()  # which the server serves too
    pads(name="z").plug()
    players = room.seat(4, dsu=server.address, backend="hidapi")
    assert len(room.party.players) == 4
    assert [player.pad.last_name[:10] for player in players[:2]] == ["DSU slot 1", "DSU slot 2"]
    players[1].pad.rumble(0, 99, 60_000)
    room.until(lambda: server.rumbles)
    assert {slot for slot, *_ in server.rumbles} == {1}

    server.phones = {0: phones[1], 1: phones[0]}
    room.until(lambda: [player.pad.last_name[:10] for player in players[:2]] == ["DSU slot 2", "DSU slot 1"])
    assert len(room.party.players) == 4


def test_a_phone_is_shaken(room, serve):  # noqa: F811
    class ShakenPhone(Phone):
        def next_packet(self, slot, now_s, period_s):
            self.fields["accel"] = (shake_g(now_s), -1, 0)
            return super().next_packet(slot, now_s, period_s)

    server = serve({0: Phone(), 3: ShakenPhone()})
    still, shaken = room.seat(2, dsu=server.address)
    assert (Change.SHAKEN, still.number) not in room.until_event(Change.SHAKEN, shaken)


def test_a_pad_that_cannot_be_opened_is_the_problem_and_explains_the_shortage(room, pads):
    pads(name="a").plug()
    locked = pads(name="b", locked=True).plug()
    with pytest.raises(InputError, match=r"need 2 pads, but only 1 was found\. .*Permission denied.*ds4maze doctor"):
        room.seat(2)
    assert room.party.problem == "DualShock 4 v2 cannot be opened (Permission denied)"
    locked.unplug()
    room.until(lambda: not room.party.problem)


def test_a_missing_library_is_a_problem_unless_pads_were_asked_for(room, monkeypatch):
    monkeypatch.setitem(sys.modules, "hidraw", None)
    monkeypatch.setitem(sys.modules, "hid", None)
    monkeypatch.setattr("importlib.util.find_spec", lambda _: None)
    assert "hidapi is not installed" in room.open().problem
    assert room.open(mode=InputMode.KEYBOARD).problem == ""
    with pytest.raises(InputError, match="hidapi is not installed"):
        room.open(mode=InputMode.PAD)


def test_the_keyboard_alone_searches_for_nothing(room):
    threads = set(threading.enumerate())
    assert room.open(mode=InputMode.KEYBOARD).has_searched
    assert set(threading.enumerate()) <= threads


def test_the_host_hands_its_pad_over_and_takes_it_back_with_nothing_stale(room, pads):
    pad = pads().plug()
    host = room.queue.add_player(Settings())
    host.pad.start_search(None, None, optional=False)
    host.pad.light(GREEN)
    wait_for(lambda: pad.lights)
    pad.buttons = {"cross"}  # it chose the race, and stays down
    pad.wait_for_reports(15)
    host.pad.stop_search()

    room.party = room.open()
    (player,) = room.party.wait_for(1, room.wait)
    player.pad.light(RED)
    room.until(lambda: RED in pad.lights and player.pad.grip.pose.actions)
    assert (room.events, host.pad.status) == ([(Change.PAD_FOUND, player.number)], None)
    room.events.clear()
    pad.buttons = {"circle"}  # which leaves the race
    pad.wait_for_reports(15)
    room.party.close()

    with closing(host.pad):
        host.pad.start_search(None, None, optional=False)
        host.pad.light(GREEN)
        room.until(lambda: len(pad.lights) == 5)
        pad.press("triangle")
        assert room.until_event(Action.HINT, host) == [(Change.PAD_FOUND, host.number), (Action.HINT, host.number)]
        assert pad.lights == [GREEN, RESTING_LIGHT, RED, RESTING_LIGHT, GREEN]


def test_handing_over_does_not_wait_for_a_search_that_is_stuck(room, monkeypatch):
    began, may_end, ended = threading.Event(), threading.Event(), threading.Event()

    def stuck_listing(*_):
        began.set()
        may_end.wait(20)
        ended.set()
        return []

    monkeypatch.setattr(hidraw, "enumerate", stuck_listing)
    monkeypatch.setattr("ds4input.pads.pad_search.CLOSE_TIMEOUT_S", 60)
    host = room.queue.add_player(Settings())
    host.pad.start_search(None, None, optional=False)
    assert began.wait(20)
    host.pad.stop_search()
    room.open().close()
    assert not ended.is_set()
    may_end.set()
