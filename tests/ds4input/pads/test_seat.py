"""Which pad plays. The pads are synthetic, and time passes only as the test says."""

import pytest

from ds4input import Sample
from ds4input.pads.backend import Device, Link
from ds4input.pads.seat import CLAIM_S, IDLE_S, Candidate, Seat

STEP_S = 0.01
MAC = "a4:ae:12:00:00:01"


class Room:
    """Pads that each send a sample at every step, and a seat that is shown those that it wants."""

    def __init__(self, number=None):
        self.seat = Seat(number)
        self.now_s = 0
        self.played = []  # the path of each pad that took the seat
        self._kinds = {}
        self._open = {}
        self._steps = 0

    @property
    def playing(self):
        return self.seat.pad and self.seat.pad.device.path.decode()

    @property
    def open_paths(self):
        return {device.path.decode() for device in self._open}

    def plug(self, path, kind="live", serial=None, model="DualShock 4"):
        self._kinds[Device(model, Link.UNKNOWN, path.encode(), path if serial is None else serial)] = kind
        return self

    def unplug(self, path):
        self._kinds = {device: kind for device, kind in self._kinds.items() if device.path != path.encode()}
        self._open = {device: pad for device, pad in self._open.items() if device in self._kinds}
        self.seat.update(list(self._open.values()), self.now_s)

    def wait(self, seconds=1, pressing=()):
        for _ in range(round(seconds / STEP_S)):
            self._step(pressing)
        return self.playing

    def press(self, *paths):
        self.wait(0.1, paths)
        return self.wait(0.1)

    def _step(self, pressing):
        self.now_s += STEP_S
        self._steps += 1
        if not self.seat.is_settled(self.now_s):
            wanted = self.seat.note_listing(list(self._kinds), self.now_s)
            self._open = {device: self._open.get(device) or Candidate(device) for device in wanted}
        for device, pad in self._open.items():
            kind = self._kinds[device]
            accel = {"live": (self._steps % 2 / 1000, 1, 0), "frozen": (0, 0.67, -0.74)}.get(kind, (0, 0, 0))
            buttons = frozenset(["cross"] if device.path.decode() in pressing else [])
            pad.had_time = kind in ("silent", "buttons")
            if kind != "silent":
                pad.activity.update(Sample(self.now_s * 1000, accel, buttons=buttons), self.now_s)
            before = self.seat.pad
            self.seat.update(list(self._open.values()), self.now_s)
            if self.seat.pad not in (before, None):
                self.played.append(self.playing)


@pytest.fixture
def room():
    """The player has been using their pad, and another is charging."""
    room = Room().plug("mine", serial=MAC).plug("spare")
    room.wait()
    assert room.press("mine") == "mine"
    return room


@pytest.mark.parametrize("kind", ["live", "frozen", "buttons"])
def test_a_lone_pad_plays_from_its_first_sample(kind):
    assert Room().plug("only", kind).wait(STEP_S) == "only"


@pytest.mark.parametrize(
    ("kinds", "winner"),
    [
        ("live live", 0),
        ("frozen live", 1),
        ("silent live", 1),
        ("buttons live", 1),
        ("frozen buttons", 1),
        ("frozen frozen", 0),
        ("silent frozen", 1),
        ("frozen silent live live", 2),
    ],
)
def test_the_first_pad_with_the_best_sensor_plays_and_no_other_ever_does(kinds, winner):
    room = Room()
    for place, kind in enumerate(kinds.split()):
        room.plug(str(place), kind)
    room.wait(3)
    assert room.played == [str(winner)]


@pytest.mark.parametrize("used", [False, True])
def test_a_real_pad_that_comes_later_displaces_a_frozen_one(used):
    room = Room().plug("virtual", "frozen")
    room.wait()
    if used:
        room.press("virtual")
    assert room.plug("real").wait(0.1) == "real"


def test_a_frozen_pad_that_copies_the_real_ones_buttons_never_plays():
    room = Room().plug("virtual", "frozen", serial="").plug("real")
    room.wait()
    room.press("virtual")
    room.unplug("real")
    room.unplug("virtual")
    room.wait()
    room.plug("virtual again", "frozen", serial="").plug("real").wait()
    room.press("virtual again")
    assert room.played == ["real", "real"]


def test_a_frozen_pad_takes_an_empty_seat_only_if_no_real_one_is_there(room):
    room.unplug("mine")
    room.plug("virtual", "frozen").wait()
    assert room.press("virtual") is None
    room.unplug("spare")
    assert room.press("virtual") == "virtual"


def test_a_press_does_not_seat_a_pad_before_it_is_known_not_to_be_frozen():
    room = Room().plug("real")
    room.wait()
    room.plug("virtual", "frozen").wait(2 * STEP_S)
    room.press("virtual")
    assert room.played == ["real"]


def test_a_pad_that_has_shown_a_live_sensor_is_not_later_taken_for_a_virtual_one(room):
    room.unplug("mine")
    assert room.plug("mine", "frozen", serial=MAC).wait() == "mine"


def test_no_seat_is_kept_for_a_frozen_pad():
    room = Room().plug("virtual", "frozen")
    room.wait()
    room.unplug("virtual")
    assert room.plug("real").wait() == "real"


@pytest.mark.parametrize("serial", [MAC, "A4-AE-12-00-00-01", "a4ae12000001", ""])
def test_the_players_pad_gets_its_place_back_on_either_link(room, serial):
    room.unplug("mine")
    assert room.wait(2) is None
    assert room.plug("other link", serial=serial).wait(STEP_S) == "other link"


def test_the_seat_is_kept_even_for_a_pad_that_was_only_held_still():
    room = Room().plug("mine").plug("spare")
    room.wait()
    room.unplug("mine")
    assert room.wait(5) is None


@pytest.mark.parametrize("number", [None, 1])
def test_pads_without_serials_are_told_apart_by_which_was_there_all_along(number):
    room = Room(number).plug("mine", serial="")
    room.wait()
    room.press("mine")
    room.plug("spare", serial="").wait()
    room.unplug("mine")
    assert room.wait(2) is None
    assert room.plug("another model", serial="", model="DualSense").wait() is None
    assert room.plug("mine again", serial="").wait() == "mine again"


def test_a_pad_without_a_serial_may_return_at_a_path_that_another_has_left():
    room = Room().plug("first", serial="").plug("second", serial="")
    room.wait()
    room.unplug("first")
    room.unplug("second")
    room.wait()
    assert room.plug("second", serial="").wait() == "second"


def test_a_return_gives_no_claim_to_a_pad_of_the_same_model():
    room = Room().plug("mine", serial="").plug("spare", serial="")
    room.wait()
    room.unplug("mine")
    room.plug("mine", serial="").wait()
    room.press("mine")
    room.wait(IDLE_S + 1)
    assert room.press("spare") == "mine"


def test_a_pad_on_both_links_keeps_to_one_and_falls_back_on_the_other():
    room = Room().plug("cable", serial=MAC).plug("bluetooth", serial=MAC)
    room.wait()
    assert room.press("bluetooth") == "cable"
    room.unplug("cable")
    assert room.wait(STEP_S) == "bluetooth"


def test_another_pad_takes_an_empty_seat_when_it_is_used(room):
    room.unplug("mine")
    room.wait()
    assert room.press("spare") == "spare"


def test_a_pad_that_is_being_played_keeps_the_seat_and_the_others_are_let_go(room):
    room.wait(10)
    assert room.press("spare") == "mine"
    assert room.seat.is_settled(room.now_s)


def test_a_pad_that_returns_is_still_the_one_that_was_being_played(room):
    room.unplug("mine")
    room.wait()
    room.plug("mine", serial=MAC).wait()
    assert room.press("spare") == "mine"


def test_a_pad_that_nobody_has_used_gives_way_to_one_that_is_used():
    room = Room().plug("charging").plug("held")
    assert room.wait() == "charging"
    assert room.press("held") == "held"


def test_a_pad_that_lost_the_seat_takes_it_back_only_by_use_and_only_from_an_idle_one(room):
    room.unplug("mine")
    room.wait()
    room.press("spare")
    room.plug("mine", serial=MAC).plug("third").wait(0.5)
    assert room.press("mine") == "spare"
    assert room.wait(IDLE_S + 1) == "spare"
    assert room.press("third") == "spare"
    assert room.press("mine") == "mine"


def test_that_claim_runs_out(room):
    room.unplug("mine")
    room.wait()
    room.press("spare")
    room.plug("mine", serial=MAC).wait(CLAIM_S)
    assert room.press("mine") == "spare"


@pytest.mark.parametrize("kind", ["live", "frozen"])
def test_a_numbered_seat_is_for_that_pad_alone(kind):
    room = Room(number=2).plug("first").plug("second", kind).plug("third")
    assert room.wait() == "second" and room.open_paths == {"second"}
    room.unplug("second")
    room.wait()
    assert room.press("first", "third") is None and not room.open_paths
    assert room.plug("second", kind).wait() == "second"
