import pytest

from ds4maze.engine.actions import Action
from ds4maze.engine.controls import tap
from ds4maze.engine.game import Outcome
from ds4maze.engine.run import Run
from ds4maze.engine.script import NotReady
from ds4maze.input.events import Event
from ds4maze.play import real_time
from ds4maze.play.clock import STALL_MS, Clock
from ds4maze.play.real_time import LONGEST_STEP_MS, RealTime
from ds4maze.play.seats import Seat
from tests.support.fake_time import FakeTime
from tests.support.runs import NotingGame


@pytest.fixture
def time():
    return FakeTime()


def loop_for(time, *runs, speed=1):
    return RealTime([Seat(run) for run in runs], Clock(speed, time.now_s))


def about(*seconds):
    return pytest.approx(list(seconds), abs=1e-4)


@pytest.mark.parametrize(("speed", "sleep_s"), [(1, 0.2), (4, 0.05)])
def test_it_sleeps_until_the_next_timer(time, speed, sleep_s):
    game = NotingGame(tick_ms=200)
    loop = loop_for(time, Run(game), speed=speed)
    for _ in range(3):
        loop.step(time.wait)
    assert time.timeouts == about(sleep_s, sleep_s, sleep_s)
    assert [t_ms for t_ms, _ in game.ticks] == [200, 400, 600]


def test_it_wakes_for_the_caller_or_the_timer_whichever_is_first(time):
    loop = loop_for(time, Run(NotingGame(tick_ms=200)))
    loop.step(time.wait, wake_ms=50)
    loop.step(time.wait, wake_ms=1000)
    assert time.timeouts == about(0.05, 0.15)


def test_a_game_with_no_timer_sleeps_long(time):
    loop_for(time, Run(NotingGame())).step(time.wait)
    assert time.timeouts == about(LONGEST_STEP_MS / 1000)


def test_an_event_is_returned_with_the_game_played_up_to_it(time):
    game, event = NotingGame(tick_ms=200), Event(Action.PAUSE, 0)
    assert loop_for(time, Run(game)).step(time.event_after(0.07, event)) == event
    assert (game.now_ms, game.ticks) == (70, [])


def test_a_pause_does_not_count(time):
    game = NotingGame(tick_ms=200)
    loop = loop_for(time, Run(game))
    loop.step(time.event_after(0.05))
    time.seconds += 30
    loop.resume()
    loop.step(time.wait)
    assert time.timeouts == about(0.2, 0.15)
    assert game.now_ms == 200


def test_a_stall_does_not_fast_forward(time):
    game = NotingGame(tick_ms=200)
    loop_for(time, Run(game)).step(time.event_after(30))
    assert game.now_ms == 200 + STALL_MS


@pytest.mark.parametrize(("reason", "timeout_s"), [(NotReady.THINKING, 0), (NotReady.AWAITING_INPUT, None)])
def test_a_script_that_is_not_ready_holds_game_time(time, monkeypatch, reason, timeout_s):
    monkeypatch.setattr(real_time, "thinking_limit", lambda _: lambda: True)
    game = NotingGame(tick_ms=200)
    loop = loop_for(time, Run(game, iter([50, reason, reason, tap("act"), 9000])))
    loop.step(time.wait)
    loop.step(time.wait)
    for _ in range(2):
        loop.step(time.event_after(5))
        assert (time.timeouts[-1], game.now_ms) == (timeout_s, 50)
    assert game.given == [(50, tap("act"))]
    loop.step(time.wait)
    assert time.timeouts[-1:] == about(0.15)


def test_two_games_share_one_clock_and_each_timer_wakes_it(time):
    fast, slow = NotingGame(tick_ms=200), NotingGame(tick_ms=300)
    loop = loop_for(time, Run(fast), Run(slow))
    for now_ms in (200, 300, 400, 600):
        loop.step(time.wait)
        assert fast.now_ms == slow.now_ms == now_ms


def test_a_game_that_has_ended_neither_wakes_nor_holds_back_the_other(time):
    ended, playing = NotingGame(tick_ms=10), NotingGame(tick_ms=300)
    loop = loop_for(time, Run(ended), Run(playing))
    ended.end(Outcome.LOST)
    loop.step(time.wait)
    loop.resume()
    loop.step(time.wait)
    assert time.timeouts == about(0.3, 0.3)
    assert (ended.now_ms, playing.now_ms) == (0, 600)


def test_it_has_stalled_only_while_a_pipe_has_long_given_nothing(time):
    def script():
        yield from [NotReady.AWAITING_INPUT] * 20
        yield from range(100, 10_000, 100)

    loop, stalled = loop_for(time, Run(NotingGame(tick_ms=200), script())), []
    for _ in range(30):
        loop.step(lambda timeout_s: time.wait(timeout_s or 0.02))
        stalled.append(loop.has_stalled)
    assert not any(stalled[:5]) and stalled[15] and not stalled[-1]
