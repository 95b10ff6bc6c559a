import pytest

from ds4maze.engine.script import NotReady
from ds4maze.play.clock import STALL_MS, Clock
from ds4maze.play.log_pacer import LogPacer
from tests.support.fake_time import FakeTime
from tests.support.players import sample

INTERVAL_MS = 125
SAMPLES = [sample(t_ms) for t_ms in range(0, 600, 50)]


def pacer_for(samples, speed=1):
    time = FakeTime()
    return time, LogPacer(iter(samples), Clock(speed, time.now_s), INTERVAL_MS)


def stamps_after(time, pacer, delay_s=INTERVAL_MS / 1000):
    time.seconds += delay_s
    return [due.t_ms for due in pacer.due_samples()]


@pytest.mark.parametrize(
    ("speed", "first", "second"),
    [(1, [0, 50, 100], [150, 200, 250]), (2, [0, 50, 100, 150, 200, 250], [300, 350, 400, 450, 500])],
)
def test_each_sample_is_given_once_when_it_is_due(speed, first, second):
    time, pacer = pacer_for(SAMPLES, speed)
    assert [stamps_after(time, pacer), stamps_after(time, pacer)] == [first, second]
    assert not pacer.ended


def test_an_empty_pipe_is_not_the_end():
    time, pacer = pacer_for([sample(0), NotReady.AWAITING_INPUT, sample(50)])
    assert (stamps_after(time, pacer), pacer.ended) == ([0], False)
    assert (stamps_after(time, pacer), pacer.ended) == ([50], True)


def test_the_time_before_the_start_does_not_count():
    time, pacer = pacer_for(SAMPLES)
    time.seconds += 30
    pacer.hold_at_start()
    assert stamps_after(time, pacer, 0) == [0]


def test_a_stall_does_not_rush_through_the_log():
    time, pacer = pacer_for(SAMPLES)
    assert stamps_after(time, pacer, 30) == [due.t_ms for due in SAMPLES if due.t_ms <= INTERVAL_MS + STALL_MS]
