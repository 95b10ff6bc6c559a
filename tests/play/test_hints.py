from itertools import count

import pytest

from ds4maze.engine.controls import tap
from ds4maze.engine.script import NotReady
from ds4maze.play import hints
from ds4maze.play.hints import HintFinder

FIRST, SECOND = tap("show", (0, 0)), tap("show", (1, 1))


@pytest.fixture(autouse=True)
def each_search_has_time_for_two_steps(monkeypatch):
    def limit():
        steps = count()
        return lambda: next(steps) >= 2

    monkeypatch.setattr(hints, "thinking_limit", limit)


def test_nothing_is_sought_until_a_hint_is_asked_for():
    finder = HintFinder(iter([FIRST]))
    assert finder.search() is None
    assert not finder.searching and not finder.ever_asked


def test_a_long_search_goes_on_over_several_calls():
    finder = HintFinder(iter([NotReady.THINKING] * 5 + [FIRST]))
    finder.ask()
    assert [(finder.search(), finder.searching) for _ in range(3)] == [(None, True), (None, True), (FIRST, False)]


def test_each_asking_gives_one_hint_and_is_remembered():
    finder = HintFinder(iter([FIRST, SECOND]))
    for hint in (FIRST, SECOND):
        finder.ask()
        assert [finder.search(), finder.search()] == [hint, None]
    assert finder.ever_asked
