"""Keys become samples, and `?` lists them whatever else is on the terminal."""

import re
from itertools import groupby
from math import hypot
from pathlib import Path

import pytest

from ds4input.ds4rd import keys
from ds4input.ds4rd.keyboard import keyboard_samples
from ds4input.ds4rd.shared_keyboard import Keyboard
from ds4input.ds4rd.simulated_pad import SimulatedPad
from ds4input.shared.angles import angles
from tests.ds4input.ds4rd.test_script import integrated_height_m, phases, timed_height_m
from tests.support import DS4RD, LEFT, RIGHT, UP

LIST_LINES = len(keys.KEY_LIST)


def type_keys(*typed, then=0, interval_ms=16, realistic=False):
    """Type each string an interval after the last, wait for `then` more, quit, and return the samples."""
    strings = iter([*typed, *[""] * then, "q"])
    keyboard = Keyboard(lambda: next(strings), lambda: None, lambda _: None)
    return list(keyboard_samples(keyboard, SimulatedPad(interval_ms, realistic)))


def test_an_arrow_tilts_until_another_arrow_or_space():
    samples = type_keys(LEFT, "", "\x1bOC", "f", " ")
    assert [sample.accel for sample in samples] == [(1, 0, 0), (1, 0, 0), (-1, 0, 0), (0, -1, 0), (0, 1, 0)]


@pytest.mark.parametrize("pieces", [("\x1b", "[C"), ("\x1b[", "C"), ("\x1b", "O", "C")])
def test_an_arrow_that_comes_in_pieces_is_no_letter(pieces):
    sample = type_keys(*pieces)[-1]
    assert sample.accel == (-1, 0, 0) and not sample.buttons


def test_minus_and_plus_change_this_tilt_and_the_next():
    samples = type_keys(RIGHT, "+", "-", "-" * 11, LEFT, "=", " -", UP, "-" * 30)
    wanted = [(90, 0), (90, 0), (85, 0), (30, 0), (-30, 0), (-35, 0), (0, 0), (0, 30), (0, 5)]
    assert [tuple(map(round, angles(*sample.accel))) for sample in samples] == wanted


def test_the_released_keys_press_the_same_buttons():
    names = "triangle circle cross square options share l1 l2 l3 r1 r2 r3 up left down right"
    assert [set(type_keys(key)[0].buttons) for key in "tcxsoh123890ijkl"] == [{name} for name in names.split()]


@pytest.mark.parametrize("interval_ms", [1, 4, 16, 33, 99, 100, 500])
def test_a_tap_is_one_press_to_a_program_that_debounces_for_100_ms(interval_ms):
    down_ms = [sample.t_ms for sample in type_keys("x", then=300, interval_ms=interval_ms) if sample.buttons]
    assert down_ms[0] == 0 and down_ms[-1] < 100


def test_quick_taps_are_apart_and_a_repeating_key_stays_down():
    def presses(samples):
        return sum(is_down for is_down, _ in groupby(bool(sample.buttons) for sample in samples))

    assert presses(type_keys(*["x", *[""] * 6] * 3)) == 3
    assert presses(type_keys(*["x", ""] * 20)) == 1


@pytest.mark.parametrize("release", ["X", "x", " "])
def test_a_capital_holds_its_button(release):
    samples = type_keys("X", *[""] * 50, release, then=10)
    assert samples[50].buttons == {"cross"} and not samples[-1].buttons


@pytest.mark.parametrize("interval_ms", [4, 16, 100])
def test_a_stick_is_pushed_for_250_ms_and_springs_back(interval_ms):
    pushed_ms = [sample.t_ms for sample in type_keys("d", then=100, interval_ms=interval_ms) if sample.sticks[0] > 100]
    assert pushed_ms[0] == 0 and 250 <= pushed_ms[-1] < 250 + interval_ms


def test_each_stick_goes_each_way():
    assert [type_keys(typed)[0].sticks for typed in ("wa", "zd", "WA", "ZD", "daZ")] == [
        (-128, -128, 0, 0),
        (127, 127, 0, 0),
        (0, 0, -128, -128),
        (0, 0, 127, 127),
        (-128, 0, 0, 127),
    ]


@pytest.mark.parametrize("realistic", [False, True])
def test_the_drops_read_their_heights(realistic):
    assert timed_height_m(type_keys("", "v", then=50, realistic=realistic)) == pytest.approx(2, rel=0.05)
    assert integrated_height_m(type_keys("", "V", then=100, realistic=realistic)) == pytest.approx(9, rel=0.03)


def test_keys_do_not_cut_a_drop_short():
    samples = type_keys("", "v", "v", "e", LEFT, then=95)
    assert phases(samples) == [("rest", 1), ("fall", 40), ("impact", 3), ("rest", 56)]
    assert samples[42].accel == (0, 3.5, 0) and samples[-1].accel == (1, 0, 0)


@pytest.mark.parametrize(("key", "swings"), [("r", 2), ("R", 8)])
def test_rocking_goes_on_through_a_repeating_key_until_space(key, swings):
    samples = type_keys(*[key] * 125, " ")
    assert len(list(groupby(sample.accel[0] > 0 for sample in samples if sample.accel[0]))) == swings
    assert samples[-1].accel == (0, 1, 0)


def test_a_shake_lasts_a_second():
    moving_ms = [sample.t_ms for sample in type_keys("e", then=100) if hypot(*sample.gyro)]
    assert moving_ms == list(range(0, 1000, 16))


def test_a_realistic_keyboard_turns_the_pad_slowly():
    samples = type_keys("", LEFT, then=40, realistic=True)
    assert 0.2 < samples[12].accel[0] < 0.8 and samples[12].gyro[2] > 300
    assert samples[-1].accel[0] == pytest.approx(1, abs=0.015)


def test_no_key_has_two_meanings_and_the_list_has_them_all():
    tables = [keys.TILT_CHANGES_DEG, keys.ROCKS, keys.DROPS_M, keys.BUTTONS, keys.STICKS, keys.HELD_BUTTONS]
    meant = [keys.QUIT, keys.LIST, keys.FACE_DOWN, keys.SHAKE, *(key for table in tables for key in table)]
    assert len(set(meant)) == len(meant)
    listed = " ".join(keys.KEY_LIST).split()
    assert [key for key in meant if key not in listed and key.lower() not in listed] == ["="]


def shell(terminal, line, **options):
    return terminal(["bash", "-c", f"trap : INT; {line}; echo over; seq 1000 1040; sleep 60"], **options)


def newest_stamp(window):
    return max(map(int, re.findall(r"^ +(\d+),", window.text, re.M)), default=0)


@pytest.mark.parametrize("ending", ["?q", "q", "\x03"])
def test_the_list_stays_under_lines_that_scroll_and_leaves_no_trace(terminal, ending):
    window = shell(terminal, f"{DS4RD} -t -g --keyboard | cat")
    window.until(lambda: newest_stamp(window))
    window.send("?")
    window.until("q quits")
    listed_at_ms = newest_stamp(window)
    window.until(lambda: newest_stamp(window) > listed_at_ms + 500)
    assert tuple(line.rstrip() for line in window.lines[-LIST_LINES:]) == keys.KEY_LIST
    window.send(ending)
    window.until("1040")
    assert [line.strip() for line in window.lines] == [*map(str, range(1018, 1041)), ""]
    assert window.restored


def test_over_an_ncurses_program_the_list_takes_only_the_last_row(terminal, lab):
    window = shell(terminal, f"{DS4RD} -t -g -b --keyboard | ./lab")
    window.until("tilted not")
    picture = list(window.lines)
    for line in keys.KEY_LIST:
        window.send("?")
        window.until(line)
        assert window.lines[:-1] == picture[:-1]
        assert ("? for more" in window.lines[-1]) == (line != keys.KEY_LIST[-1])
    window.send("?" + LEFT)
    window.until("tilted left")
    assert window.lines == [line.replace("not ", "left") for line in picture]


def test_the_list_does_not_erase_what_an_ncurses_program_prints_last(terminal, lab):
    last_words = "(./lab; seq 30; printf won)"
    window = terminal(["sh", "-c", f"{DS4RD} -t -g -b --keyboard | {last_words}"])
    window.until("tilted not")
    window.send("?")
    window.until("? for more")
    window.send("t")
    assert window.finish() == 0 and window.lines[-1].startswith("won")


def test_with_the_output_in_a_file_it_names_its_keys_and_shows_each_new_angle(terminal):
    window = shell(terminal, f"{DS4RD} -t -g --keyboard > out")
    window.until("? lists the keys, and q ends")
    window.send("-")
    window.until("tilt by 85 degrees")
    window.send("?")
    window.until("arrows 85 deg")
    window.send("--")
    window.until("arrows 75 deg")
    assert "keys" not in Path("out").read_text()


def test_nothing_is_written_over_an_ncurses_program_unasked(terminal, lab):
    started = "until stty -a < /dev/tty | grep -q -- '-echo '; do sleep 0.1; done"
    window = shell(terminal, f"({started}; {DS4RD} -t -g -b --keyboard) | ./lab")
    window.until("tilted not")
    window.send("-" + LEFT)
    window.until("tilted left")
    assert b"lists the keys" not in window.raw and b"deg" not in window.raw


@pytest.mark.parametrize(
    ("groups", "first"), [("t b jl jr bt", ["Tap:", "Sticks:"]), ("t g jl", ["Tilt:", "Move:"]), ("bd", ["D-pad:"])]
)
def test_the_list_begins_with_the_keys_that_the_flags_can_show(groups, first):
    lines = keys.key_lines(frozenset(groups.split()))
    assert [line.split()[0] for line in lines[: len(first)]] == first
    assert sorted(lines) == sorted(keys.KEY_LIST) and max(map(len, lines)) + len("  ? for more") < 80


def test_after_a_resize_the_list_is_shown_afresh(terminal):
    window = shell(terminal, f"{DS4RD} -t -g --keyboard")
    window.until(lambda: newest_stamp(window))
    window.send("?")
    window.until("q quits")
    window.resize(80, 40)
    window.send("?")
    window.until(lambda: "q quits" in window.lines[-1])


def test_a_small_window_gets_a_line_at_a_time(terminal):
    window = shell(terminal, f"{DS4RD} -t -g --keyboard", size=(50, 6))
    window.until(lambda: newest_stamp(window))
    window.send("??")
    window.until(lambda: window.lines[-1].startswith("Move:") and newest_stamp(window) > 300)
    assert "Tilt:" not in window.text


@pytest.mark.parametrize("term", ["xterm", "dumb"])
def test_the_output_starts_over_zero_and_never_holds_the_list(terminal, term):
    window = terminal(["sh", "-c", f"{DS4RD} -t --keyboard > out"], env={"TERM": term})
    window.until(lambda: Path("out").exists() and Path("out").read_text())
    window.send("?")
    window.until("q quits")
    window.send("q")
    assert window.finish() == 0 and (b"\x1b" in window.raw) == (term != "dumb")
    stamps = [int(line) for line in Path("out").read_text().splitlines()]
    assert stamps == list(range(4, stamps[-1] + 1, 16))
