import pytest

from ds4maze.engine.actions import Action
from ds4maze.storage.key_bindings import DEFAULT_KEYS
from ds4maze.terminal.themes import Theme
from ds4maze.widgets.wording import format_lead, format_score, format_time, format_value, key_hints, with_keys


@pytest.mark.parametrize(("t_ms", "text"), [(999, "0:00"), (59_999, "0:59"), (65_000, "1:05"), (3_600_000, "60:00")])
def test_a_time_is_whole_minutes_and_seconds(t_ms, text):
    assert format_time(t_ms) == text


def test_a_score_in_milliseconds_is_shown_in_seconds_and_any_other_with_its_unit():
    assert [format_score(1500, "ms"), format_score(12, "moves")] == ["1.50 s", "12 moves"]
    assert [format_score(1, unit) for unit in ("moves", "points", "eaten")] == ["1 move", "1 point", "1 eaten"]


@pytest.mark.parametrize(
    ("lead_ms", "text"),
    [
        (None, "ghost passed"),
        (49, "even with ghost"),
        (-49, "even with ghost"),
        (51, "0.1 s ahead"),
        (-2000, "2.0 s behind"),
    ],
)
def test_a_lead_is_in_tenths_of_a_second(lead_ms, text):
    assert format_lead(lead_ms) == text


def test_values_are_shown_in_words_and_without_needless_zeros():
    values = [None, True, False, 0, 1, 8.0, 0.25, Theme.DARK]
    assert [format_value(value) for value in values] == ["none", "on", "off", "0", "1", "8", "0.25", "dark"]


def test_hints_name_the_first_key_of_each_action_that_has_one():
    keys = {Action.PAUSE: ["x", "p"], Action.BACK: ["escape"], Action.HELP: [], Action.QUIT: []}
    assert key_hints(keys, *keys) == "x pause  Esc back  Ctrl-C quit"


def test_a_star_stands_for_all_the_keys_of_an_action():
    assert with_keys("{stop}; {*stop}", DEFAULT_KEYS) == "5; 5 or ."
