from contextlib import suppress
from itertools import pairwise

import pytest

from ds4maze.engine.actions import Action
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.events import Change, Event
from ds4maze.renderers.blocks import BlocksRenderer
from ds4maze.widgets.console import NOTICE_S, Quit
from tests.support.fake_console import FakeConsole

FRAME_S = 1 / 40


@pytest.fixture(autouse=True)
def round_beat(monkeypatch):
    monkeypatch.setattr(BlocksRenderer, "frame_s", FRAME_S)


def loop(fake, draw=Canvas.note_motion, timer_s=None):
    """Show and wait until the player quits, with a timer that falls due at even times. Returns the events' kinds."""
    kinds = []
    with suppress(Quit):
        while True:
            fake.console.show(draw)
            kinds.append(fake.console.wait(timer_s and timer_s - fake.seconds % timer_s).kind)
    return kinds


@pytest.mark.parametrize("timer_s", [None, 0.02, 0.007])
def test_a_moving_picture_gets_even_frames_without_drift_whatever_timers_there_are(monkeypatch, timer_s):
    fake = FakeConsole(monkeypatch, allowed_s=10.01)
    loop(fake, timer_s=timer_s)
    assert fake.frame_times == pytest.approx([index * FRAME_S for index in range(401)], abs=0.0015)


def test_a_press_shows_at_once_and_does_not_move_the_beat(monkeypatch):
    fake = FakeConsole(monkeypatch, [(0.03, Action.LEFT)], allowed_s=0.08)
    loop(fake)
    assert fake.frame_times == pytest.approx([0, 0.025, 0.03, 0.05, 0.075], abs=0.001)


def test_frames_that_a_stall_missed_are_not_made_up_for(monkeypatch):
    fake = FakeConsole(monkeypatch, allowed_s=2)

    def draw(canvas):
        canvas.note_motion()
        fake.seconds += 1 if len(fake.frames) == 3 else 0

    loop(fake, draw)
    gaps = [later - earlier for earlier, later in pairwise(fake.frame_times[4:])]
    assert gaps == pytest.approx([FRAME_S] * len(gaps), abs=0.001) and len(gaps) > 30


def test_a_frame_is_told_from_a_timeout(monkeypatch):
    kinds = loop(FakeConsole(monkeypatch, allowed_s=0.08), timer_s=0.06)
    assert kinds == [Change.FRAME, Change.FRAME, Change.NONE]


def test_timers_between_the_frames_of_a_moving_picture_wake_nothing(monkeypatch):
    kinds = loop(FakeConsole(monkeypatch, allowed_s=1.01), timer_s=0.007)
    assert kinds == [Change.NONE] * 40


def test_a_still_picture_wakes_nothing_and_shows_each_timer(monkeypatch):
    fake = FakeConsole(monkeypatch)
    assert loop(fake, draw=lambda _: None) == [] and len(fake.frames) == 1
    fake = FakeConsole(monkeypatch, allowed_s=0.11)
    loop(fake, draw=lambda _: None, timer_s=0.02)
    assert len(fake.frames) == 6


def test_a_loop_that_shows_nothing_is_told_of_a_frame_only_once(monkeypatch):
    console = FakeConsole(monkeypatch, [(5, Action.ACT)]).console
    console.show(Canvas.note_motion)
    assert [console.wait(None).kind for _ in range(2)] == [Change.FRAME, Action.ACT]


def test_no_frames_are_made_while_the_terminal_is_behind(monkeypatch):
    fake = FakeConsole(monkeypatch, allowed_s=1)
    fake.console.session.skipped_frame = True
    loop(fake)
    assert len(fake.frames) <= 5


def test_muting_is_said_for_a_while_and_no_screen_sees_the_key(monkeypatch):
    presses = [(1, Action.MUTE), (1.1, Event(Action.MUTE, repeat=True)), (9, Action.MUTE)]
    fake = FakeConsole(monkeypatch, presses)
    assert Action.MUTE not in loop(fake, draw=lambda _: None)
    assert [call.args[1] for call in fake.console.speaker.set.call_args_list] == [False, True]
    assert (fake.times_of("Sound off"), fake.times_of("Sound on")) == ([1, 1.1], [9])
    assert fake.frame_times == pytest.approx([0, 1, 1.1, 1 + NOTICE_S, 9, 9 + NOTICE_S], abs=0.001)
