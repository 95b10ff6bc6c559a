import pytest

from ds4input.shared.keyboard_layout import names_azerty
from ds4maze.engine.actions import Action
from ds4maze.input.keys.layout import Layout
from ds4maze.storage.key_bindings import DEFAULT_KEYS, with_changes
from ds4maze.terminal.keys import Key


def never_asked():
    raise AssertionError("the system was asked")


def actions(layout, letters, places=None):
    keys = [Key(letter, place=places[index] if places else "") for index, letter in enumerate(letters)]
    return [" ".join(layout.actions_of(key)) for key in keys]


@pytest.mark.parametrize("letters", ["wasd", "zqsd", "wars", ",aoe"], ids=["QWERTY", "AZERTY", "Colemak", "Dvorak"])
def test_the_keys_in_wasds_places_steer_where_the_terminal_tells_places(letters):
    assert actions(Layout(DEFAULT_KEYS, never_asked), letters, "wasd") == ["up", "left", "down", "right"]


def test_other_keys_go_by_their_letter():
    assert actions(Layout(DEFAULT_KEYS, never_asked), "pqc", places="rxi") == ["pause", "quit", "recentre"]


def test_on_azerty_the_key_in_qs_place_does_not_quit():
    layout = Layout(DEFAULT_KEYS, never_asked)
    assert actions(layout, "aq", places="qa") == ["left", "left"]
    assert layout.bindings[Action.QUIT] == []


def test_switching_back_to_qwerty_brings_q_back():
    assert actions(Layout(DEFAULT_KEYS, never_asked), "qq", places="aq") == ["left", "quit"]


@pytest.mark.parametrize(("azerty", "expected"), [(True, ["left", "up"]), (False, ["quit", "undo"])])
def test_where_the_terminal_sends_only_letters_the_system_is_asked_once_and_only_for_q_and_z(azerty, expected):
    answers = [azerty]
    layout = Layout(DEFAULT_KEYS, answers.pop)
    actions(layout, "wasdp")
    assert answers == [azerty]
    assert actions(layout, "qz") == expected


def test_what_the_player_has_bound_is_left_alone():
    bindings = with_changes({Action.PAUSE: ["z"], Action.LEFT: ["left"]})
    assert actions(Layout(bindings, lambda: True), "zq") == ["pause", "quit"]


@pytest.mark.parametrize(
    ("layouts", "variants", "expected"),
    [("fr", "", True), ("be,us", "oss,", True), ("us,fr", "", False), ("fr", "bepo", False), ("ca", "fr", False)],
)
def test_which_xkb_layouts_are_azerty(layouts, variants, expected):
    assert names_azerty(layouts, variants) == expected
