from ds4maze.engine.cues import Cue, CueEvent, CueLog, CueReader


def log_with(*times_ms):
    log = CueLog()
    for at_ms in times_ms:
        log.add(CueEvent(Cue.TICK, at_ms))
    return log


def test_each_reader_gets_each_later_cue_once():
    log = log_with(1)
    first, second = CueReader(log), CueReader(log)
    event = CueEvent(Cue.BUMP, 2, (3, 4))
    log.add(event)
    assert (first.take(), first.take(), second.take()) == ([event], [], [event])


def test_a_view_finds_the_cues_from_a_time_on():
    assert [event.at_ms for event in log_with(10, 20, 30).since(20)] == [20, 30]
    assert log_with(10).since(11) == []


def test_cues_that_nobody_reads_take_no_more_memory():
    assert len(log_with(*range(10_000)).latest) < 100
