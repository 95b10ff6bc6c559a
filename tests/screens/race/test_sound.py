"""What is heard of a race, on the fake console."""

from contextlib import suppress

from ds4maze.engine.cues import Cue
from ds4maze.input.options import InputMode, InputOptions
from ds4maze.play.options import PlayOptions
from ds4maze.play.race.contest import Race
from ds4maze.play.race.entrants import Entrant
from ds4maze.screens.race.race_screen import RaceScreen
from ds4maze.widgets.console import Quit
from tests.support.fake_console import FakeConsole
from tests.support.playing import match


def test_each_of_the_last_five_seconds_ticks_once(monkeypatch):
    fake = FakeConsole(monkeypatch, animation=False)
    with fake.console.party(InputOptions(InputMode.KEYBOARD)) as party, suppress(Quit):
        race = Race(match("slider"), [Entrant(party.letters), Entrant(party.arrows)], max_ms=8000)
        RaceScreen(fake.console, party, race, PlayOptions()).play([[], []])
    assert race.now_ms == 8000
    assert fake.heard == [Cue.TICK] * 5
