import pytest

from ds4maze.play import clock as clock_module
from ds4maze.play.clock import LONGEST_LEAP_MS, STALL_MS, THINK_S, Clock, thinking_limit
from tests.support.fake_time import FakeTime


@pytest.fixture
def time():
    return FakeTime()


@pytest.mark.parametrize(("speed", "game_ms", "left_s"), [(1, 500, 3.5), (4, 2000, 0.5), (0.5, 250, 7.5)])
def test_game_time_runs_at_its_speed(time, speed, game_ms, left_s):
    clock = Clock(speed, time.now_s)
    time.seconds += 0.5
    assert clock.seconds_until(4000) == left_s
    assert clock.read(4000) == game_ms
    assert clock.seconds_until(4000) == left_s


def test_the_time_until_a_moment_that_has_passed_is_negative(time):
    clock = Clock(1, time.now_s)
    time.seconds += 1
    assert clock.seconds_until(250) == -0.75


def test_setting_it_forgets_the_time_that_has_passed(time):
    clock = Clock(1, time.now_s)
    time.seconds += 60
    clock.set(3000)
    time.seconds += 0.25
    assert clock.read(99_000) == 3250


def test_fractions_of_a_millisecond_add_up(time):
    clock = Clock(1, time.now_s)
    for _ in range(2048):
        time.seconds += 1 / 4096
        now_ms = clock.read(1000)
    assert now_ms == 500


def test_waking_a_little_late_counts_in_full(time):
    clock = Clock(1, time.now_s)
    time.seconds += 0.5
    assert clock.read(500 - STALL_MS + 1) == 500


@pytest.mark.parametrize("speed", [1, 4])
def test_a_stall_is_cut_short_and_never_made_up(time, speed):
    clock = Clock(speed, time.now_s)
    time.seconds += 30
    after_stall_ms = clock.read(200)
    assert after_stall_ms == 200 + STALL_MS * speed
    assert clock.read(99_000) == after_stall_ms


def test_no_speed_asks_for_much_play_at_once(time):
    clock = Clock(1e6, time.now_s)
    time.seconds += 1
    assert clock.read(due_ms=20) == 20 + LONGEST_LEAP_MS


def test_an_overdue_timer_does_not_turn_time_back(time):
    clock = Clock(1, time.now_s)
    clock.set(5000)
    assert clock.read(1000) == 5000


def test_a_search_is_out_of_time_once_its_moment_has_passed(time, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(clock_module.time, "perf_counter", time.now_s)
        out_of_time = thinking_limit()
        at_first = out_of_time()
        time.seconds += 2 * THINK_S
        assert (at_first, out_of_time()) == (False, True)
