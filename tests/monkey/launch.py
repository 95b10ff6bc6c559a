"""One launch of the program in this process, from its command line to its end, with the monkey at the controls."""

import signal
from contextlib import contextmanager
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest

from ds4maze import notices
from ds4maze.commands import main
from ds4maze.storage import folders, kept_races
from ds4maze.storage.recording_files import load_recording
from ds4maze.widgets.console import Console
from tests.monkey.clock import MadeUpClock, MadeUpThread
from tests.monkey.monkey import Monkey
from tests.monkey.pads import Pads
from tests.monkey.screens import screen_that_is_drawing
from tests.monkey.window import Window

MOST_CPU_S = 120
EVENTS_SHOWN = 25
PROTOCOLS = [None, 31, None, 31, 3]  # of the keyboard: none, all of it, or releases without all keys
EXTRA_FLAGS = [[], [], [], ["--no-animation"], ["--theme", "light"], ["--theme", "colour-blind"]]
_THEIR_OWN = ("TMUX", "STY", "DISPLAY", "XKB_DEFAULT_LAYOUT", "NO_COLOR", "XTERM_VERSION", "COLORFGBG")


class Launch:
    """All that happens follows from the `seed`, which is any text, and from what is in the data folder."""

    def __init__(self, seed, route, graphics):
        dice = Random(seed)
        self.reached = set()  # of each screen that was drawn: its name, the renderer, and whether releases were told
        self.window = Window(dice.choice([(80, 24), (100, 30)]), dice.choice(PROTOCOLS), dice.choice([256, 1 << 24]))
        self._seed = seed
        self._dice = dice
        self._route = route
        self._arguments = _words_of(route.line)
        self._graphics = graphics
        if route.line != "monitor":
            self._arguments += dice.choice(EXTRA_FLAGS + [["--ascii"]] * (graphics == "text"))
        self._screen = None
        self._clock = MadeUpClock(late_s=dice.choice([0.005, 0.04, 0.06, 0.08]))
        self._pads = Pads(self._clock)
        self._pads.all[0].is_plugged = dice.random() < 0.3
        self.monkey = Monkey(dice, self._clock, self.window, self._pads, lambda: self._screen)

    def run(self, event_count):
        with pytest.MonkeyPatch.context() as monkeypatch, _cpu_limit():
            self._install(monkeypatch)
            self.monkey.start(self._route.steps, event_count)
            assert main._parse_and_run(self._arguments) == 0
        self.window.check_restored()
        assert not self._pads.readers, "a pad was left open"
        assert not [warning for warning in notices.take_warnings() if not warning.startswith("the graphics were")]

    @contextmanager
    def explaining_failure(self):
        try:
            yield
        except BaseException as error:
            error.add_note(
                f"Seed {self._seed}, in {self._graphics}: ds4maze {' '.join(self._arguments)}. The last events:"
            )
            error.add_note("\n".join(self.monkey.events[-EVENTS_SHOWN:]))
            raise

    def _install(self, monkeypatch):
        for name in _THEIR_OWN:
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("DS4MAZE_GRAPHICS", self._graphics)
        for part in (self.window, self._pads, self._clock):
            part.install(monkeypatch)
        make_thread = partial(MadeUpThread, self._clock, self._dice.choice([0.01, 0.3]))
        monkeypatch.setattr("ds4maze.task.threading", SimpleNamespace(Thread=make_thread))
        monkeypatch.setattr("ds4maze.play.options.os", SimpleNamespace(urandom=self._dice.randbytes))
        monkeypatch.setattr("ds4maze.start_up.finish", lambda: None)  # it would keep all garbage for good
        show = Console.show

        def show_and_note(console, draw, *needed):
            self._screen = screen_that_is_drawing()
            show(console, partial(self._draw, console.session, draw), *needed)

        monkeypatch.setattr(Console, "show", show_and_note)

    def _draw(self, session, draw, canvas):
        draw(canvas)
        if session.choice:
            self.reached.add((self._screen, session.choice.kind, session.reports_releases))


def check_recordings(checked):
    """Every recording in the data folder must replay to its result. `checked` has the contents of those that did."""
    for path in sorted(folders.recent_runs().parent.rglob("*.jsonl*")):
        content = path.read_bytes()
        if content not in checked:
            recording = load_recording(path)
            assert recording.result, f"{path} has no result"
            playback = recording.playback()
            playback.advance(playback.end_ms)
            assert (playback.game.outcome, playback.game.score()) == (recording.result.outcome, recording.result.score)
            checked.add(content)


def _words_of(line):
    words = [word.replace("LEVELS", str(folders.own_levels())) for word in line.split()]
    if "LAST_RACE" in words:
        words[-1:] = map(str, kept_races.paths_in(kept_races.all_races()[0]))
    return words


@contextmanager
def _cpu_limit():
    """Ends a loop that never waits. Windows has no such timer."""
    if not hasattr(signal, "setitimer"):
        yield
        return
    before = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("a hang: the program never waits"))
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_CPU_S)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
