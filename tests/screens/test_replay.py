from contextlib import suppress
from pathlib import Path

import pytest

from ds4maze.engine.actions import Action
from ds4maze.input.events import Event
from ds4maze.input.sources.source import Source
from ds4maze.play.options import PlayOptions
from ds4maze.renderers.text import TextRenderer
from ds4maze.screens import replay_viewer
from ds4maze.screens.race.replay import watch_race
from ds4maze.screens.replay import ReplayScreen
from ds4maze.storage.recording_files import load_recording
from ds4maze.widgets.console import Quit
from tests.support import LEFT, RIGHT, UP
from tests.support.fake_console import FakeConsole
from tests.support.long_runs import long_labyrinth


def test_the_viewer_pauses_steps_seeks_and_changes_speed(screen, headless):
    headless("maze", 0, "--input", "autopilot", "--record", "tape")
    viewer = screen("replay tape --speed 0.01")
    viewer.until("0:00.0 / 0:24")
    for keys, seen in (
        (" ", "paused, 0.01x"),
        (".", "depth 1/"),
        (RIGHT * 2, "0:10.3"),
        (LEFT, "depth 15/"),
        (UP * 3, "paused, 0.25x"),
        (UP * 12 + " ", "won, 24.85 s"),
    ):
        viewer.send(keys)
        viewer.until(seen)


def watch_slowly(monkeypatch, presses):
    """Watch two recordings, paused, on a machine where a seek plays one stretch in each 0.01 s."""
    recording = load_recording(long_labyrinth("long.jsonl", 30))
    fake = FakeConsole(monkeypatch, [(0, Action.PAUSE), *presses], allowed_s=9, renderer=TextRenderer())

    def out_of_time():
        fake.seconds += 0.01
        return True

    monkeypatch.setattr(replay_viewer, "thinking_limit", lambda _: out_of_time)
    with suppress(Quit):
        watch_race(fake.console, [recording] * 2, ["one", "two"])
    return fake


def last_time_shown(fake):
    return fake.frames[-1][1].lines()[-1].split()[0]


def test_presses_that_come_together_make_one_seek_which_shows_its_progress(monkeypatch):
    fake = watch_slowly(monkeypatch, [(1, Action.RIGHT)] * 4)
    assert fake.times_of("seeking 0:20")
    assert fake.times_of("0:12.0 / 0:30")
    assert last_time_shown(fake) == "0:20.0"


def test_a_held_key_does_not_queue_up_behind_a_long_seek(monkeypatch):
    repeats = [(1 + number / 30, Event(Action.RIGHT, 0, repeat=True)) for number in range(1, 16)]
    assert last_time_shown(watch_slowly(monkeypatch, [(1, Action.RIGHT), *repeats])) == "0:10.0"


@pytest.mark.parametrize("action", [Action.PAUSE, Action.BACK, Action.QUIT])
def test_a_long_seek_can_be_stopped_or_left(monkeypatch, action):
    fake = watch_slowly(monkeypatch, [*[(1, Action.RIGHT)] * 5, (1.2, action)])
    assert "0:02.0" <= last_time_shown(fake) <= "0:03.0"


@pytest.mark.parametrize(("name", "options"), [("labyrinth", {}), ("snake", {"stage": 3}), ("maze", {"stage": 9})])
def test_going_back_keeps_the_painted_board_and_shows_it_as_it_was(monkeypatch, headless, name, options):
    flags = [word for option, value in options.items() for word in (f"--{option}", value)]
    headless(name, *flags, "--input", "autopilot", "--max-ms", 6000, "--record", "tape")
    presses = [(0, Action.PAUSE), (1, Action.RIGHT), (2, Action.LEFT)]
    fake = FakeConsole(monkeypatch, presses, allowed_s=3, size=(160, 70), animation=False)
    with suppress(Quit):
        ReplayScreen(fake.console, load_recording(Path("tape")), Source(), PlayOptions()).run()
    assert fake.times_of("0:05.0")
    assert len({id(scene.board) for _, scene in fake.scenes}) == 1
    assert fake.frames[-1][1].lines()[1:] == fake.frames[0][1].lines()[1:]
