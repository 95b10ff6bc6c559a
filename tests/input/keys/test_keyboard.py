"""One press is one action, and no key sticks, in every kind of terminal."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4maze.engine.actions import Action
from tests.support import LEFT, RIGHT
from tests.support.keyboards import SYSTEMS, Typist
from tests.support.playing import match

EVERY_TERMINAL = [None, *range(32)]
KITTY = 31


def actions(typist, until_ms=9000):
    return [event.kind for _, event in typist.listen(until_ms)]


def still_maze():
    return match("maze", difficulty=0, fall_ms=60_000)


@pytest.mark.parametrize("supported", EVERY_TERMINAL)
def test_one_press_is_one_action_under_any_subset_of_the_protocol(supported):
    typist = Typist(supported)
    for index, name in enumerate(["enter", "enter", "backspace", "tab", "up", "up", "p", "p", "space"]):
        typist.hold(name, 250 * index)
    assert actions(typist) == ["act", "act", "undo", "hint", "up", "up", "pause", "pause", "act"]


@pytest.mark.parametrize("repeat", SYSTEMS)
@pytest.mark.parametrize("supported", [None, 1, 3, 9, 11, KITTY])
@pytest.mark.parametrize(("name", "action"), [("p", "pause"), ("enter", "act"), ("r", "restart"), ("i", "hint")])
def test_holding_a_command_gives_it_once(name, action, supported, repeat):
    typist = Typist(supported, repeat).hold(name, 0, 2000).hold(name, 2400, 2000)
    assert actions(typist) == [action, action]


def test_a_first_press_is_never_delayed_and_a_doubtful_one_only_briefly():
    typist = Typist().hold("p", 100).hold("p", 700).hold("p", 3000)
    assert [t_ms for t_ms, _ in typist.listen(4000)] == [100, 810, 3000]


def test_a_doubtful_press_keeps_its_place_before_the_next_key():
    assert actions(Typist().hold("p", 0).hold("p", 500).hold("left", 520)) == ["pause", "pause", "left"]


def test_a_hold_that_began_before_we_listened_or_that_a_slow_link_bunches_is_still_one():
    typist = Typist()
    for t_ms in (*range(0, 600, 33), *[900] * 8, *range(933, 1200, 33)):
        typist.send(t_ms, "p")
    assert actions(typist) == ["pause"]


def test_keys_that_were_typed_ahead_each_count():
    typist = Typist()
    typist.send(0, "\r\r" + LEFT * 9)
    assert actions(typist) == ["act"] * 2 + ["left"] * 9


@pytest.mark.parametrize("supported", [None, KITTY])
def test_in_a_menu_a_held_direction_repeats_and_so_does_undo(supported):
    heard = actions(Typist(supported).hold("down", 0, 1000).hold("backspace", 2000, 1000))
    assert heard == [Action.DOWN] * 10 + [Action.UNDO] * 10


@pytest.mark.parametrize("supported", EVERY_TERMINAL)
@pytest.mark.parametrize("name", ["right", "d"])
def test_each_tap_is_one_column_in_the_maze(name, supported):
    typist = Typist(supported)
    for t_ms in (0, 130, 260, 900, 1560, 4000):
        typist.hold(name, t_ms, 70)
    assert typist.played(still_maze(), 9000).x == 19 + 6


@pytest.mark.parametrize("evidence", ["", "\x1b[13u\x1b[13;1:3u"], ids=["no release", "only of other keys"])
def test_a_terminal_that_only_claims_releases_is_not_believed(evidence):
    typist = Typist(KITTY)
    typist.send(0, evidence + RIGHT)
    assert typist.played(still_maze(), 9000).x == 20


def test_a_hold_whose_release_is_lost_ends_and_the_terminal_is_then_not_believed():
    typist = Typist(KITTY).hold("left", 0)
    typist.send(200, RIGHT)
    typist.listen(3100)
    assert typist.player.keyboard.held == {"right"}
    typist.listen(3300)
    typist.send(3400, RIGHT)
    typist.listen(3500)
    assert typist.player.keyboard.held == set()


def test_with_releases_two_keys_are_held_at_once_and_the_later_of_two_opposites_wins():
    typist = Typist(KITTY).hold("up", 0).hold("right", 100, 2500, repeats=False)
    typist.hold("down", 300, 300).hold("left", 900, 300)
    held = []
    for t_ms in (200, 400, 800, 1000, 1300, 2700):
        typist.listen(t_ms)
        held.append(typist.player.keyboard.held)
    assert held == [{"right"}, {"right", "down"}, {"right"}, {"left"}, {"right"}, set()]


def test_the_first_release_shows_that_another_key_is_still_down():
    typist = Typist(KITTY).hold("down", 0, 2500, repeats=False).hold("right", 300)
    typist.listen(2400)
    assert typist.player.keyboard.held == {"down"}
    typist.listen(2600)
    assert typist.player.keyboard.held == set()


def test_a_key_from_before_the_protocol_was_on_is_not_taken_to_be_down():
    typist = Typist(KITTY).hold("right", 300)
    typist.send(0, LEFT)
    typist.listen(100)
    typist.player.keyboard.forget_presses()
    typist.listen(500)
    assert typist.player.keyboard.held == set()


@pytest.mark.parametrize("supported", [None, KITTY])
@pytest.mark.parametrize("game_over_ms", [100, 1000])
def test_a_hold_that_outlasts_the_game_does_nothing_in_the_next_menu(supported, game_over_ms):
    typist = Typist(supported).hold("right", 0, 3000).hold("right", 5000, 1000)
    typist.played(still_maze(), game_over_ms)
    typist.player.keyboard.steer_with(None)
    assert actions(typist, 4900) == []
    assert actions(typist) == [Action.RIGHT] * 10


def test_the_later_presses_of_a_glide_count_as_repeats():
    typist = Typist().hold("right", 0)
    typist.player.keyboard.steer_with(match("breakout").definition.key_tap)
    first, *later = [event for _, event in typist.listen(2000)]
    assert not first.repeat and later and all(event.repeat for event in later)


def test_a_key_is_released_by_its_code_though_its_name_has_changed():
    typist = Typist(KITTY).hold("x", 0)
    typist.send(100, "\x1b[39:52:52;2;52u")
    typist.send(300, "\x1b[39::52;1:3u")
    typist.listen(200)
    assert typist.player.keyboard.held == {"left"}
    typist.listen(310)
    assert typist.player.keyboard.held == set()


ANY_KEY = st.sampled_from(
    [RIGHT, LEFT, "d", "n", "\x1b[100u", "\x1b[100;1:2u", "\x1b[100;1:3u", "\x1b[1;1:2C", "\x1b[1;1:3C", "\x1b[1;1:3D"]
)


@given(st.sampled_from(["maze", "breakout", "labyrinth"]), st.lists(st.tuples(st.integers(0, 2000), ANY_KEY)))
def test_whatever_a_terminal_sends_nothing_stays_held(name, keys):
    typist = Typist()
    typist.player.keyboard.steer_with(match(name).definition.key_tap)
    for t_ms, text in keys:
        typist.send(t_ms, text)
    typist.listen(5100)
    assert (typist.player.keyboard.held, typist.player.keyboard.next_deadline_s) == (set(), None)
