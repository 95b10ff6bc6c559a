"""Two people on one synthetic keyboard. As on a real one, only the key that was pressed last repeats."""

import pytest

from ds4maze import games
from ds4maze.engine.actions import Action
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.keys.keyboard import CARRY_ON_S
from ds4maze.input.keys.shared_keyboard import SharedKeyboard
from ds4maze.storage.key_bindings import with_changes
from ds4maze.storage.settings import Settings
from ds4maze.terminal.keys import Key
from ds4maze.terminal.parser import Parser
from tests.support.keyboards import PRESS, RELEASE, REPEAT, SYSTEMS, X11, agreed_flags, encode

EVERY_FLAG = 31
STEP_MS = 10


class Desk:
    def __init__(self, supported=None, repeat=X11, settings=None, game="maze"):
        queue = EventQueue()
        self.host, self.letters, self.arrows = (queue.add_player(settings or Settings()) for _ in range(3))
        self.shared = SharedKeyboard(self.host.keyboard, self.letters.keyboard, self.arrows.keyboard)
        self.events = []
        self._flags, self._repeat, self._parser = agreed_flags(supported), repeat, Parser()
        self._now_ms = 10_000
        self._repeating = None  # the key, and when it next repeats
        for player in queue.players:
            player.keyboard.steer_with(games.load(game).key_tap)

    def down(self, name):
        self._send(name, PRESS)
        self._repeating = name, self._now_ms + self._repeat.delay_ms

    def up(self, name):
        self._send(name, RELEASE)
        if self._repeating and self._repeating[0] == name:
            self._repeating = None

    def tap(self, name):
        self.down(name)
        self.wait(60)
        self.up(name)

    def wait(self, for_ms):
        """Returns every pair of what the letters and the arrows held meanwhile."""
        seen = set()
        for _ in range(0, for_ms, STEP_MS):
            self._now_ms += STEP_MS
            if self._repeating and self._repeating[1] <= self._now_ms:
                name, due_ms = self._repeating
                self._repeating = name, due_ms + self._repeat.interval_ms
                self._send(name, REPEAT)
            for player in (self.host, self.letters, self.arrows):
                self.events += player.keyboard.handle_time(self._now_ms / 1000)
            seen.add(("+".join(self.letters.controls.held), "+".join(self.arrows.controls.held)))
        return seen

    def actions_of(self, player):
        return [event.kind for event in self.events if event.player == player.number]

    def _send(self, name, phase):
        for key in self._parser.feed(encode(name, phase, self._flags)):
            self.events += self.shared.handle_key(key._replace(at_s=self._now_ms / 1000))


def test_each_half_gets_its_own_keys_and_the_rest_are_for_everybody():
    desk = Desk()
    for name in ("a", "left", "w", "enter", "space", "p", "down", "x", "."):
        desk.tap(name)
    assert desk.actions_of(desk.letters) == [Action.LEFT, Action.UP, Action.ACT, Action.STOP]
    assert desk.actions_of(desk.arrows) == [Action.LEFT, Action.ACT, Action.DOWN, Action.STOP]
    assert desk.actions_of(desk.host) == [Action.PAUSE]


@pytest.mark.parametrize("repeat", SYSTEMS)
@pytest.mark.parametrize("supported", [None, EVERY_FLAG])
def test_a_hold_outlasts_the_other_players_hold_and_taps(supported, repeat):
    desk = Desk(supported, repeat)
    desk.down("d")
    desk.wait(1000)
    desk.down("left")
    assert {letters for letters, _ in desk.wait(1000)} == {"right"}
    assert desk.wait(5000) == {("right", "left")}
    desk.up("left")
    for _ in range(10):
        desk.tap("up")
        assert {letters for letters, _ in desk.wait(400)} == {"right"}


@pytest.mark.parametrize("repeat", SYSTEMS)
@pytest.mark.parametrize("lag_ms", [10, 100, 200])
def test_two_who_set_off_together_in_the_labyrinth_both_keep_rolling(lag_ms, repeat):
    desk = Desk(repeat=repeat, game="labyrinth")
    desk.down("d")
    desk.wait(lag_ms)
    desk.down("left")
    desk.wait(800)
    assert desk.wait(3000) == {("right", "left")}
    assert desk.letters.controls.stick == desk.arrows.controls.stick


@pytest.mark.parametrize(("game", "lag_ms"), [("maze", 50), ("breakout", 50), ("labyrinth", 700)])
def test_a_tap_stays_a_tap_where_taps_must_be_exact_or_the_other_hold_began_too_late_to_hide_it(game, lag_ms):
    desk = Desk(game=game)
    desk.tap("d")
    desk.wait(lag_ms)
    desk.down("left")
    desk.wait(800)
    assert desk.wait(1000) == {("", "left")}


def test_two_taps_together_in_the_labyrinth_stay_taps_when_a_hold_comes_later():
    desk = Desk(game="labyrinth")
    desk.tap("d")
    desk.tap("left")
    desk.wait(1500)
    desk.down("up")
    desk.wait(800)
    assert desk.wait(1000) == {("", "up")}


def test_with_releases_a_hold_ends_when_its_own_key_comes_up():
    desk = Desk(EVERY_FLAG)
    desk.tap("enter")
    desk.down("d")
    desk.down("left")
    desk.wait(1000)
    desk.up("d")
    assert desk.wait(1000) == {("", "left")}


@pytest.mark.parametrize("own_key", ["x", "a", "d"])
def test_without_releases_a_hold_that_was_carried_on_ends_at_its_players_next_key(own_key):
    desk = Desk()
    desk.down("d")
    desk.wait(1000)
    desk.down("left")
    desk.wait(1500)
    desk.up("d")
    desk.tap(own_key)
    assert desk.wait(1000) == {("", "left")}


def test_no_key_sticks_once_both_have_let_go():
    desk = Desk()
    desk.down("d")
    desk.wait(1000)
    desk.tap("left")
    desk.up("d")
    desk.wait(round(CARRY_ON_S * 1000))
    assert desk.wait(100) == {("", "")}


def test_neither_a_tap_nor_a_hold_that_has_ended_is_carried_on():
    desk = Desk()
    desk.down("d")
    desk.wait(1000)
    desk.up("d")
    desk.wait(200)
    desk.tap("left")
    desk.tap("a")
    desk.tap("right")
    assert desk.wait(500) == {("", "")}


def test_quick_taps_by_turns_are_each_one_press():
    desk = Desk()
    for _ in range(6):
        desk.tap("d")
        desk.wait(20)
        desk.tap("left")
        desk.wait(30)
    assert desk.actions_of(desk.letters) == [Action.RIGHT] * 6
    assert desk.actions_of(desk.arrows) == [Action.LEFT] * 6


def test_someone_alone_at_the_keyboard_has_all_their_own_keys():
    desk = Desk(settings=Settings(keys=with_changes({Action.LEFT: ("f",)})))
    desk.shared.give_all_to(desk.arrows.keyboard)
    for name in ("f", "d", "space"):
        desk.tap(name)
    assert desk.actions_of(desk.arrows) == [Action.LEFT, Action.RIGHT, Action.ACT]
    desk.shared.give_all_to(None)
    desk.tap("d")
    assert desk.actions_of(desk.letters) == [Action.RIGHT]


def test_on_azerty_the_letters_are_in_the_same_places_and_q_does_not_quit():
    desk = Desk()
    (event,) = desk.shared.handle_key(Key("q", place="a"))
    assert (event.kind, event.player) == (Action.LEFT, desk.letters.number)
    assert desk.shared.letters_name == "ZQSD"
